"""Writing a file whole or not at all, and saying why not."""

import contextlib
import os
import shutil
import stat
import time
import uuid
from functools import partial
from pathlib import Path

_HELD_OPEN = (5, 32)  # Windows' codes for "access denied" and "sharing violation"
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)


class FileError(Exception):
    """The message is one line that names the file and the cause."""


def write(path: Path, content: bytes, private: bool = False) -> None:
    """Write atomically: whatever happens, the file has all of its old content or all of the new.

    Only its owner can read a `private` one.
    """
    target = Path(os.path.realpath(path))
    clear_leftovers(target.parent)
    temporary = target.parent / f".lvbgui-{os.getpid()}-{uuid.uuid4().hex}.tmp"
    try:
        if exists := target.exists():
            # Renaming over a file would ignore its own permissions.
            if not (target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
                raise PermissionError("it is read-only")
            if not target.is_file():
                raise OSError("it is not an ordinary file")
        with open(
            temporary, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)
        ) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if exists and not private:
            shutil.copymode(target, temporary)
        _replace(temporary, target)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise FileError(f"Cannot save {path.name}: {cause_of(error)}") from error


def _replace(temporary: Path, target: Path) -> None:
    """Windows refuses while either file is open, as it briefly is in a virus scanner."""
    for pause in (*_PAUSES, 0):
        try:
            temporary.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(pause)
    raise PermissionError("it is protected, or open in another program")


def stamp_of(path: Path) -> tuple[int, int] | None:
    """Give something that changes whenever the file does, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def cause_of(error: Exception) -> str:
    text = " ".join((getattr(error, "strerror", None) or str(error)).split())
    return f"{text[:1].lower()}{text[1:300].rstrip('.')}."


def clear_leftovers(folder: Path) -> None:
    """Deletes the temporary files of programs that were killed in the middle of a `write`."""
    with contextlib.suppress(OSError):
        for path in list(folder.glob(".lvbgui-*-*.tmp")):
            with contextlib.suppress(OSError, ValueError, OverflowError):
                if not _may_be_writing(int(path.name.split("-")[1])):
                    path.unlink()


def _may_be_writing(process: int) -> bool:
    if os.name == "nt":  # it refuses to delete a file that is open, and has no signal 0
        return process == os.getpid()
    try:
        os.kill(process, 0)  # only asks whether it exists
    except ProcessLookupError:
        return False
    return True
