"""The `Disk` of the HAL, as a folder. Plain `os` calls, so it runs on CPython as well."""

import os

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable


class Reserve:
    """Holds a piece of the heap until it is needed, since a worn heap may have no other."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.held: bytearray | None = None

    def __enter__(self) -> None:
        self.held = None

    def take(self, *_: object) -> None:
        try:
            self.held = self.held or bytearray(self._size)
        except MemoryError:
            pass  # The piece is still in use, and is taken at the next chance.

    __exit__ = take  # This saves a frame where the stack is at its deepest.


class FolderDisk:
    def __init__(self, root: str, uncounted_blocks: int = 0, reserve: int = 0) -> None:
        """`uncounted_blocks` are free, though the filesystem says not.

        `reserve` is the bytes of heap to hold back for opening a file.
        """
        self._uncounted_blocks = uncounted_blocks
        self._room = Reserve(reserve)
        self._room.take()
        self._root = root
        try:
            os.mkdir(root)
        except OSError:
            # It is there already, or the disk is full and each write will say so.
            pass

    def names(self) -> list[str]:
        return sorted(os.listdir(self._root))

    def size(self, name: str) -> int:
        return os.stat(self._path(name))[6]

    def read(self, name: str, offset: int = 0, length: int = -1) -> bytes:
        with self._room:
            return _read(self._path(name), offset, length)

    def write(self, name: str, *pieces: bytes) -> None:
        self.stream(name, pieces)

    def stream(self, name: str, pieces: "Iterable[bytes]") -> None:
        with self._room:
            _write(self._path(name), "wb", pieces)

    def append(self, name: str, *pieces: bytes) -> None:
        with self._room:
            _write(self._path(name), "ab", pieces)

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._path(name), self._path(new_name))

    def remove(self, name: str) -> None:
        os.remove(self._path(name))

    def free(self) -> int:
        stats = os.statvfs(self._root)
        return stats[1] * (stats[4] + self._uncounted_blocks)

    def _path(self, name: str) -> str:
        return self._root + "/" + name


# These have returned, and so let go of the file, by the time that its room is taken back.


def _read(path: str, offset: int, length: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(offset)
        return file.read(length)


def _write(path: str, mode: str, pieces: "Iterable[bytes]") -> None:
    with open(path, mode) as file:
        for piece in pieces:
            file.write(piece)
