; Packs dist\lvbgui, as lvbgui.spec built it on Windows, into dist\lvbgui-setup.exe.

; NSIS for Windows makes only 32-bit installers, which 64-bit Wine cannot run. The app is the same.
!define /ifndef PROCESSOR x86
Target ${PROCESSOR}-unicode
SetCompressor /SOLID lzma

!cd ../..
!include build\lvbgui\installer.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define WINDOW "$INSTDIR\lvbgui-window.exe"
!define SHORTCUT "$SMPROGRAMS\lvbgui.lnk"
!define DOCUMENT lvbgui.document
!define APPS_ENTRY Software\Microsoft\Windows\CurrentVersion\Uninstall\lvbgui

Name lvbgui
OutFile dist\lvbgui-setup.exe
BrandingText "lvbgui ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\lvbgui"
InstallDirRegKey HKCU ${APPS_ENTRY} InstallLocation

!define MUI_ICON build\lvbgui\lvbgui.ico
!define MUI_UNICON build\lvbgui\lvbgui.ico
!define MUI_WELCOMEPAGE_TEXT "Exact odds and the best next move, for gacha banners and golf.$\n$\n\
    This installs lvbgui ${VERSION} for you alone, and adds it to the Start menu. It replaces \
    any other version. Your library and your documents stay as they are."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes lvbgui. Your library and your documents are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion ${VERSION_NUMBERS}
VIAddVersionKey ProductName lvbgui
VIAddVersionKey FileDescription "lvbgui setup"
VIAddVersionKey ProductVersion ${VERSION}
VIAddVersionKey FileVersion ${VERSION}
VIAddVersionKey LegalCopyright ""

; A running program's file cannot be opened for writing. A silent run gives up, with exit code 2.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "lvbgui is running. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAppIsClosed FOLDER
    !insertmacro WaitUntilClosed "${FOLDER}\lvbgui-window.exe"
    !insertmacro WaitUntilClosed "${FOLDER}\lvbgui.exe"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; The installed version's own uninstaller knows its files, of which this one may lack some.
Section RemoveInstalledVersion
    ReadRegStr $1 HKCU ${APPS_ENTRY} InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilAppIsClosed $1
        ; With _?= it runs in place and can be waited for, but cannot delete itself.
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}
SectionEnd

Section Install
    !insertmacro WaitUntilAppIsClosed $INSTDIR
    SetOutPath $INSTDIR
    File /r dist\lvbgui\*
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath $DOCUMENTS ; where the shortcut starts, and so where the first Save As does
    CreateShortcut "${SHORTCUT}" "${WINDOW}"

    WriteRegStr HKCU Software\Classes\.lvb "" ${DOCUMENT}
    WriteRegStr HKCU Software\Classes\${DOCUMENT} "" "lvbgui document"
    WriteRegStr HKCU Software\Classes\${DOCUMENT}\DefaultIcon "" "${WINDOW},0"
    WriteRegStr HKCU Software\Classes\${DOCUMENT}\shell\open\command "" '"${WINDOW}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU ${APPS_ENTRY} DisplayName lvbgui
    WriteRegStr HKCU ${APPS_ENTRY} DisplayVersion ${VERSION}
    WriteRegStr HKCU ${APPS_ENTRY} DisplayIcon "${WINDOW}"
    WriteRegStr HKCU ${APPS_ENTRY} InstallLocation $INSTDIR
    WriteRegStr HKCU ${APPS_ENTRY} UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU ${APPS_ENTRY} QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU ${APPS_ENTRY} EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU ${APPS_ENTRY} NoModify 1
    WriteRegDWORD HKCU ${APPS_ENTRY} NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilAppIsClosed $INSTDIR
    !insertmacro DeleteAppFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "${SHORTCUT}"

    ; Another program may have taken the type since.
    ReadRegStr $0 HKCU Software\Classes\.lvb ""
    ${If} $0 == ${DOCUMENT}
        DeleteRegValue HKCU Software\Classes\.lvb ""
        DeleteRegKey /ifempty HKCU Software\Classes\.lvb
    ${EndIf}
    DeleteRegKey HKCU Software\Classes\${DOCUMENT}
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU ${APPS_ENTRY}
SectionEnd
