"""The filesystem, mounted so that an open file takes 380 bytes of heap instead of 1,148.

A heap that a game has worn may have no larger piece. MicroPython gives each open file four times
the size of the least write, so that size is made a quarter of the flash's page. It is not stored
in the filesystem, which MicroPython's own mount therefore reads and writes as before.
"""

import vfs
from _rp2 import Flash  # type: ignore[import-not-found]  # `rp2` would bring its assembler
from micropython import const

_PAGE = const(256)  # bytes
_LEAST_WRITE = const(64)


def mount() -> None:
    filesystem = vfs.VfsLfs2(_PartPages(), progsize=_LEAST_WRITE)  # type: ignore[arg-type]
    vfs.umount("/")
    vfs.mount(filesystem, "/")


class _PartPages:
    """Writes part of a page as a whole one that is padded with 0xFF, which changes no bit."""

    def __init__(self) -> None:
        flash = Flash()
        self.readblocks, self.ioctl, self._write = flash.readblocks, flash.ioctl, flash.writeblocks
        self._page = bytearray(_PAGE)

    def writeblocks(self, block: int, data: bytearray, offset: int) -> None:
        """This must not fail halfway, so it copies a byte at a time, which takes no heap."""
        page, size = self._page, len(data)
        if size == _PAGE and offset % _PAGE == 0:
            self._write(block, data, offset)
            return
        for first in range(offset - offset % _PAGE, offset + size, _PAGE):
            for at in range(_PAGE):
                index = first + at - offset
                page[at] = data[index] if 0 <= index < size else 0xFF
            self._write(block, page, first)
