"""Keeps to one running lvbgui: a second launch hands its file to the first, and ends."""

import hashlib
import os
import time
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from lvbgui.storage.files import FileError
from lvbgui.storage.lock import LibraryLock

PATIENCE = 20.0
"""Seconds to wait for a first launch that is still starting, or already closing."""
_END, _TAKEN, _WAIT_MS = b"\0", b"!", 200


class Instance(QObject):
    called = Signal(object)
    """Another launch wants this one in front. With the path of its file, or None."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._lock, self._server = LibraryLock(folder), QLocalServer(self)
        self._name = f"lvbgui-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}"
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, file: Path | None) -> bool:
        """Take the library, or else hand `file` to the process that has it and return False."""
        deadline = time.monotonic() + PATIENCE
        while not self._lock.take():
            if self._hand_over(file, deadline):
                return False
            if time.monotonic() > deadline:
                raise FileError(
                    "lvbgui is open already, but does not answer. Close that one first."
                )
            time.sleep(_WAIT_MS / 1000)
        QLocalServer.removeServer(self._name)  # a killed run leaves its socket
        self._server.listen(self._name)
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.release()

    def _hand_over(self, file: Path | None, deadline: float) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_WAIT_MS):
            return False
        socket.write((os.fsencode(file.absolute()) if file else b"") + _END)
        return socket.waitForReadyRead(max(round(1000 * (deadline - time.monotonic())), _WAIT_MS))

    def _answer(self) -> None:
        socket, message = self._server.nextPendingConnection(), b""
        socket.disconnected.connect(socket.deleteLater)
        while not message.endswith(_END):
            if not (socket.bytesAvailable() or socket.waitForReadyRead(_WAIT_MS)):
                socket.abort()
                return
            message += socket.readAll().data()
        socket.write(_TAKEN)
        socket.flush()
        name = os.fsdecode(message.removesuffix(_END))
        self.called.emit(Path(name) if name else None)
