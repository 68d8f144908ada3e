"""The `Disk` of the HAL, as a folder. Plain `os` calls, so it runs on CPython as well."""

import os

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable


class FolderDisk:
    def __init__(self, root: str, uncounted_blocks: int = 0) -> None:
        """`uncounted_blocks` are free, though the filesystem says not."""
        self._uncounted_blocks = uncounted_blocks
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
        with open(self._path(name), "rb") as file:
            file.seek(offset)
            return file.read(length)

    def write(self, name: str, *pieces: bytes) -> None:
        self.stream(name, pieces)

    def stream(self, name: str, pieces: "Iterable[bytes]", mode: str = "wb") -> None:
        with open(self._path(name), mode) as file:
            for piece in pieces:
                file.write(piece)

    def append(self, name: str, *pieces: bytes) -> None:
        self.stream(name, pieces, "ab")

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._path(name), self._path(new_name))

    def remove(self, name: str) -> None:
        os.remove(self._path(name))

    def free(self) -> int:
        stats = os.statvfs(self._root)
        return stats[1] * (stats[4] + self._uncounted_blocks)

    def _path(self, name: str) -> str:
        return self._root + "/" + name
