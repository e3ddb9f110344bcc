"""What Windows and the installer are told about the app."""

from pathlib import Path

from PyInstaller.utils.win32 import versioninfo as resource

from lvbgui import __version__

_NUMBERS = (*map(int, __version__.split(".")[:3]), 0)
_ENGLISH, _UNICODE = 0x0409, 1200


def version_resource(program: str) -> resource.VSVersionInfo:
    texts = {
        "ProductName": "lvbgui",
        "FileDescription": "lvbgui",  # its name in Task Manager and in "Open with"
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{program}.exe",
    }
    table = resource.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [resource.StringStruct(*text) for text in texts.items()]
    )
    return resource.VSVersionInfo(
        resource.FixedFileInfo(_NUMBERS, _NUMBERS),
        [
            resource.StringFileInfo([table]),
            resource.VarFileInfo([resource.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )


def write_installer_header(path: Path, app: Path) -> None:
    """For installer.nsi. It names every file, so that the uninstaller deletes no other."""
    contents = sorted(app.rglob("*"), reverse=True)  # a folder comes after what it holds
    lines = [
        f"!define VERSION {__version__}",
        f"!define VERSION_NUMBERS {'.'.join(map(str, _NUMBERS))}",
        f"!define KILOBYTES {sum(each.stat().st_size for each in contents) // 1024}",
        "!macro DeleteAppFiles",
        *(
            f'{"RMDir" if each.is_dir() else "Delete"} "$INSTDIR\\{each.relative_to(app)}"'
            for each in contents
        ),
        "!macroend\n",
    ]
    path.write_text("\n".join(lines), encoding="utf-8-sig")
