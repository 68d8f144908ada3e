"""One value in two files written in turn, so that a write never touches the last good copy."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hal.interface import Disk


class Slots:
    """A file is `refbox NAME VERSION COUNTER CRC`, a newline, and one JSON object.

    Any method raises OSError if the disk does. The reading is done in `recall.py`.
    """

    def __init__(self, disk: "Disk", name: str, version: int, problems: "list[str]") -> None:
        self.disk = disk
        self.name = name
        self.version = version
        self.files = [name + ".a", name + ".b"]  # the next to be written comes first
        self.counter: int | None = None  # None until the files have been read; 0 if there are none
        self.unmade: list[str] = []
        self._problems = problems

    def load(self) -> "dict[str, Any] | None":
        from firmware.storage import recall

        return recall.newest(self)

    def set_aside(self) -> None:
        from firmware.storage import recall

        recall.set_aside(self)

    def save(self, value: "dict[str, Any]") -> None:
        counter = self._look() + 1
        file = self.files[0]
        body = json.dumps(value, separators=(",", ":")).encode() + b"\n"
        head = ("refbox %s %d %d " % (self.name, self.version, counter)).encode()
        data = head + self.checksum(head, body) + b"\n" + body
        try:
            self._write(file, data)
        except OSError:
            # On a full disk, the older copy's room is enough for the new one.
            self._remove(file)
            self._write(file, data)
        self.counter = counter
        self.make_last(file)

    def clear(self) -> None:
        """The older file goes first, so a power cut never brings back an earlier value."""
        self._look()
        for file in self.files:
            self._remove(file)

    def make_last(self, file: str) -> None:
        if self.files[0] == file:
            self.files.reverse()

    def checksum(self, head: bytes, body: bytes) -> bytes:
        return ("%08x" % crc32(body, crc32(head))).encode()

    def tell(self, trouble: str) -> None:
        self._problems.append("Saved %s: %s" % (self.name, trouble))

    def _look(self) -> int:
        if self.counter is None:
            self.load()
        return self.counter or 0

    def _write(self, file: str, data: bytes) -> None:
        if file in self.unmade:
            # littlefs makes a file empty first, which after a power cut would look damaged.
            self.disk.write("new.tmp", data)
            self.disk.rename("new.tmp", file)
            self.unmade.remove(file)
        else:
            self.disk.write(file, data)

    def _remove(self, file: str) -> None:
        if file not in self.unmade:
            self.disk.remove(file)
            self.unmade.append(file)
