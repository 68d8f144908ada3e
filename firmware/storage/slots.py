"""One value in two files written in turn, so that a write never touches the last good copy."""

import json
from binascii import crc32

from micropython import const

from firmware import activities

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from firmware.hal.interface import Disk

_FEW = const(4)  # items of a list in one piece
_KEYS_A_PIECE = const(8)
_UNFINISHED = const("new.tmp")


class Slots:
    """A file is `refbox NAME VERSION COUNTER CRC`, a newline, and one JSON object.

    Any method raises OSError if the disk does.
    """

    companions: "tuple[str, ...]" = ()  # other files that are set aside with these

    def __init__(self, disk: "Disk", name: str, version: int, problems: "list[str]") -> None:
        self.disk = disk
        self.name = name
        self.version = self.version_read = version
        self.files = [name + ".a", name + ".b"]  # the next to be written comes first
        self.counter: int | None = None  # None until the files have been read; 0 if there are none
        self.unmade: list[str] = []
        self.problems = problems

    def load(self) -> "Any":
        return activities.load("firmware.storage.loading").load(self)

    def set_aside(self) -> None:
        activities.load("firmware.storage.loading").set_aside(self)

    def save(self, body: "Callable[[], Iterable[bytes]]") -> None:
        """Save the pieces that `body` yields, which must be the same each time."""
        counter = self._look() + 1
        file = self.files[0]
        head = ("refbox %s %d %d " % (self.name, self.version, counter)).encode()
        crc = crc32(head)
        for piece in body():
            crc = crc32(piece, crc)
        head += ("%08x\n" % crc).encode()
        try:
            self._write(file, head, body())
        except OSError:
            # On a full disk, the older copy's room is enough for the new one.
            self._remove(file)
            self._write(file, head, body())
        self.counter, self.version_read = counter, self.version
        self.make_last(file)

    def clear(self) -> None:
        """Remove both files, the older first, so a power cut never brings back an old value."""
        self._look()
        for file in self.files:
            self._remove(file)

    def make_last(self, file: str) -> None:
        if self.files[0] == file:
            self.files.reverse()

    def _look(self) -> int:
        if self.counter is None:
            self.load()
        return self.counter or 0

    def _write(self, file: str, head: bytes, body: "Iterable[bytes]") -> None:
        def pieces() -> "Iterator[bytes]":
            yield head
            yield from body

        if file in self.unmade or not isinstance(body, list):
            # littlefs makes a file empty first, which after a power cut would look damaged. And a
            # body that is read as it is written may fail halfway.
            replace(self.disk, file, pieces())
            self.unmade = [other for other in self.unmade if other != file]
        else:
            self.disk.stream(file, pieces())

    def _remove(self, file: str) -> None:
        if file not in self.unmade:
            self.disk.remove(file)
            self.unmade.append(file)


def replace(disk: "Disk", file: str, pieces: "Iterable[bytes]") -> None:
    """Write a file so that, after a power cut or an error, it is whole or is as it was."""
    try:
        disk.stream(_UNFINISHED, pieces)
    except OSError:
        if _UNFINISHED in disk.names():
            disk.remove(_UNFINISHED)
        raise
    disk.rename(_UNFINISHED, file)


def in_pieces(value: "Any") -> "list[bytes]":
    """Return an object or a list as pieces of JSON. A worn heap has no room for it whole."""
    if not isinstance(value, dict):
        starts = range(0, len(value), _FEW)
        return _bracketed(b"[", [[_inside(value[at : at + _FEW])] for at in starts], b"]")
    parts, small = [], {}
    for key, item in value.items():
        if isinstance(item, (dict, list, tuple)) and (len(item) > _FEW or len(value) == 1):
            parts.append([_inside((key,)) + b":"] + in_pieces(item))
        else:
            small[key] = item
            if len(small) == _KEYS_A_PIECE:
                parts.append([_inside(small)])
                small = {}
    return _bracketed(b"{", parts + [[_inside(small)]] if small else parts, b"}")


def _inside(value: "Any") -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()[1:-1]


def _bracketed(opening: bytes, parts: "list[list[bytes]]", closing: bytes) -> "list[bytes]":
    pieces = [opening]
    for part in parts:
        pieces += part if len(pieces) == 1 else [b","] + part
    return pieces + [closing]
