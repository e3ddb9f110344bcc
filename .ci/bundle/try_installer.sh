# Does with dist/lvbgui-setup.exe what a user would. Sourced by .ci/windows, in its copy of the source.

roaming=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming
app=${roaming%/*}/Local/Programs/lvbgui
data=$roaming/lvbgui/lvbgui
shortcut="$roaming/Microsoft/Windows/Start Menu/Programs/lvbgui.lnk"
apps_entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\lvbgui'
document="$roaming/Saved ★.lvb"
version=$(python3 -c 'import lvbgui; print(lvbgui.__version__)')
results=$logs/results

# In seconds. Only what has gone wrong takes this long, even on a busy machine.
patience=600

# soon COMMAND asks again until it holds, and says what went wrong the last time.
soon() {
    local deadline=$((SECONDS + patience))
    until "$@" >"$work/attempt.log" 2>&1; do
        ((SECONDS < deadline)) || fail "Waited in vain for: $*"$'\n'"$(cat "$work/attempt.log")"
        sleep 1
    done
}
has() { grep -qF -- "$2" <<<"$1" || fail "\"$2\" is not in: $1"; }
registered() { win "$patience" reg query "$1" >/dev/null; }
# A command that ran out of time (124) has not said no.
not() { if "$@"; then false; else (($? != 124)); fi; }
install() { win "$patience" dist/lvbgui-setup.exe /S; }

# It goes on in a copy of itself, which cannot be waited for. Its last step is this entry.
uninstall() {
    timeout "$patience" wine64 "$app/uninstall.exe" /S >>"$work/wine.log" 2>&1
    soon not registered "$apps_entry"
}

# check_program NAME SUBSYSTEM
check_program() {
    has "$(x86_64-w64-mingw32-objdump -p "$app/$1" | grep ^Subsystem)" "$2"
    has "$(x86_64-w64-mingw32-strings -e l "$app/$1" | grep -A1 ProductVersion)" "$version"
}

# shows_a_chart PICTURE looks for the charts' blue, in the half of the window that has no inputs.
# The first frame comes before the layout has settled, so the last look must have seen as much.
shows_a_chart() {
    local before=$blue
    import -window root "$1" || return
    blue=$(convert "$1" -gravity SouthEast -crop 50%x60%+0+0 -fill black -fuzz 8% \
        +opaque "#2166ac" -fill white +opaque black -format '%[fx:round(mean*w*h)]' info:)
    echo "$blue blue pixels, after $before"
    ((blue > 1000 && blue == before))
}

# open_window FILE TITLE PICTURE, as a double click on FILE would.
open_window() {
    local blue=0
    timeout "$patience" wine64 start /unix "$1" </dev/null >>"$work/wine.log" 2>&1
    soon xdotool search --onlyvisible --name "$2"
    soon shows_a_chart "$results/$3"
}

# As the installer judges it: the file of a running program cannot be opened for writing.
has_ended() {
    # Without /f it only asks, as the close button does. It fails once there is nothing to ask.
    not win "$patience" taskkill /im lvbgui-window.exe &&
        win "$patience" "$python" -c 'import sys; open(sys.argv[1], "r+b")' \
            "$(windows_path "$app/lvbgui-window.exe")"
}

close_window() {
    soon has_ended
    if [ -e "$data/errors.log" ]; then fail "$(cat "$data/errors.log")"; fi
}

# An earlier run in this folder may have stopped half way.
if [ -e "$app/uninstall.exe" ]; then uninstall; fi
rm -rf "$app" "$data" "$results"
win "$patience" reg delete 'HKCU\Software\lvbgui' /f >/dev/null || true
mkdir "$results"
cp tests/data/documents/format-1.lvb "$document"

step "Installing"
install
diff -r --exclude uninstall.exe dist/lvbgui "$app"
has "$(win "$patience" reg query "$apps_entry" /v DisplayVersion)" "$version"
# Read and not followed: Wine loses those letters of its path that are outside the code page.
has "$(x86_64-w64-mingw32-strings -e l "$shortcut")" lvbgui-window.exe
check_program lvbgui.exe "Windows CUI"
check_program lvbgui-window.exe "Windows GUI"
has "$(cat "$app/licences/Python.txt")" "PYTHON SOFTWARE FOUNDATION LICENSE"
has "$(cat "$app/licences/texts/LGPL-3")" "GNU LESSER GENERAL PUBLIC LICENSE"
has "$(find "$app"/licences/xlrd-* -type f -exec cat {} +)" "David Giffin"
test -s "$app/_internal/lvbgui/docs/guide/pity.md"

step "Without a screen"
stop_wine
(
    unset DISPLAY WINEQT_QPA_FONTDIR
    start_wine
    has "$(win "$patience" "$app/lvbgui.exe" --version)" "lvbgui $version"
    win "$patience" "$app/lvbgui.exe" "$(windows_path "$document")" \
        --export "$(windows_path "$results/export")" | tee "$results/answers.txt"
    has "$(win "$patience" "$app/lvbgui.exe" '−5★.lvb' --export none || true)" '−5★.lvb'
)
for tab in $(win "$patience" "$python" -c \
    'from lvbgui.views.shell.tabs import TABS; print(*(tab.key for tab in TABS), end="")'); do
    test -s "$results/export/$tab.png"
done
stop_wine
start_wine

step "In a window"
open_window "$app/lvbgui-window.exe" '^lvbgui$' first-start.png
install && status=0 || status=$?
((status == 2)) || fail "While the app ran, the installer ended with $status and not 2."
close_window

step "Upgrading, and opening a document"
cp tests/data/libraries/format-1.sqlite "$data/library.sqlite"
echo "The user's own." >"$app/notes.txt"
rm "$app/licences/README.txt"
install
diff -r --exclude uninstall.exe --exclude notes.txt dist/lvbgui "$app"
cmp tests/data/libraries/format-1.sqlite "$data/library.sqlite"
# Windows shows a user's file types under HKCR, where the shell looks. Wine does not.
win "$patience" reg copy 'HKCU\Software\Classes' HKCR /s /f >/dev/null
open_window "$document" '^Saved.*lvbgui$' document.png
close_window

step "Uninstalling"
cp -r "$data" "$results/data"
uninstall
diff -r "$results/data" "$data"
test "$(ls -A "$app")" = notes.txt
test ! -e "$shortcut"
not registered 'HKCU\Software\Classes\.lvb'
not registered 'HKCU\Software\Classes\lvbgui.document'

megabytes() { du -s --apparent-size --block-size=1MB "$1" | cut -f1; }
echo "The installer takes $(megabytes dist/lvbgui-setup.exe) MB, and the app $(megabytes dist/lvbgui) MB."
