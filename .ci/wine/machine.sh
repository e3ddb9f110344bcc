# Makes Debian 12's Wine 8 pass for a Windows 10 machine with Python, in the folder $work.
# Sourced by .ci/windows. What is made here stands in for Windows, and is no part of the app.

stand_ins=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
python_home=$work/python
python=$python_home/python.exe

export PATH=/usr/lib/wine:$PATH LANG=C.UTF-8 LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDEBUG=-all
# The user's folders then have a space, and letters outside any one code page.
export USER='Zoë 李'
# Off: offers to install Mono and Gecko, Linux menu entries, and a crash dialog that would wait.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;ucrtbase,mscms=n,b'
# Wine hides QT_* from its programs, and gives them WINEQT_* under that name.
export WINEQT_QPA_FONTDIR='C:\windows\Fonts'
system32=$WINEPREFIX/drive_c/windows/system32

windows_path() { echo "Z:${1//\//\\}"; }

# win SECONDS PROGRAM ARGUMENTS. Through a pipe, since Python under Wine cannot write to a file
# that the shell opened.
win() { timeout "$1" wine64 "${@:2}" </dev/null 2>&1 | cat; }

# Not through win: Wine's services start here, and would hold its pipe open.
start_wine() {
    wineserver --persistent
    timeout 300 wine64 wineboot >>"$work/wine.log" 2>&1
}

# Ends the programs of this prefix only.
stop_wine() {
    wineserver --kill || true
    wineserver --wait
}

conda_package() {
    MAMBA_ROOT_PREFIX=$work/conda micromamba create --quiet --yes --platform win-64 \
        --override-channels --channel conda-forge --prefix "$@"
}

# make_python REQUIREMENTS. Python 3.12 and later ask WMI about the machine, which aborts Wine 8.
make_python() {
    rm -rf "$python_home"
    conda_package "$python_home" python=3.11
    rm -r "$python_home/lib" # pip, where Linux would have it; to Wine this is the same as Lib
    # pip reads markers as on Linux, so it must be told of what only Windows needs.
    python3 -m pip install -qq --target "$python_home/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary :all: \
        "$@" pip colorama pefile pywin32-ctypes
}

# conda keeps the notices of Python's DLLs in its cache, where python.org's has them in its own.
copy_python_notices() {
    local name
    for name in bzip2 libexpat libffi liblzma libzlib; do
        cat "$(find "$work/conda" -path "*/win-64/$name-*/info/licenses" | sort | tail -1)"/* \
            >"$1/$name"
    done
}

stand_in() {
    rm -f "$system32/$1.dll"
    x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,--entry=0 -o "$system32/$1.dll" "$2"
}

# Windows has ICU under plain names, and conda's ends each name with its version.
stand_in_for_icu() {
    rm -rf "$work/icu"
    conda_package "$work/icu" --no-deps icu
    local real=("$work"/icu/Library/bin/icu{uc,dt}[0-9]*.dll)
    cp "${real[@]}" "$system32"
    x86_64-w64-mingw32-objdump -p "${real[0]}" | awk -v dll="$(basename "${real[0]}" .dll)" '
        BEGIN { print "EXPORTS" }
        /^\t\[ *[0-9]+\] (u|UCNV_)[A-Za-z0-9_]*_[0-9]+$/ {
            plain = $NF; sub(/_[0-9]+$/, "", plain); print plain " = " dll "." $NF
        }' >"$work/icu/icuuc.def"
    stand_in icuuc "$work/icu/icuuc.def"
}

make_windows() {
    rm -rf "$WINEPREFIX"
    mkdir "$WINEPREFIX"
    start_wine
    win 60 winecfg -v win10
    local classes='HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId'
    win 60 reg add "$classes\\Windows.UI.ViewManagement.UISettings" \
        /v DllPath /d 'C:\windows\system32\uisettings.dll' /f >/dev/null
    win 60 reg add 'HKCU\Software\Wine\Fonts\Replacements' /v Tahoma /d 'DejaVu Sans' /f >/dev/null
    stop_wine
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$system32/../Fonts"
    stand_in uisettings "$stand_ins/uisettings.c"
    stand_in mscms "$stand_ins/mscms.c"
    stand_in bcryptprimitives "$stand_ins/bcryptprimitives.def"
    stand_in_for_icu
    # Wine's own C library lacks the complex functions that numpy calls.
    cp --remove-destination "$python_home/ucrtbase.dll" "$system32"
}
