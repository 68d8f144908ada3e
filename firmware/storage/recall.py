"""Reading back what was saved. Play only ever writes, so it does without this code."""

import json

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.storage.slots import Slots

_LARGEST = const(16384)  # many times any real value; a larger file is never read into the heap


def newest(slots: "Slots") -> "dict[str, Any] | None":
    """The newest whole value. A file that cannot be read is set aside, and the user is told."""
    slots.counter = None
    present = slots.disk.names()
    slots.unmade = [file for file in slots.files if file not in present]
    highest, value, trouble = 0, None, ""
    try:
        for file in [file for file in slots.files if file in present]:
            try:
                counter, found = _read(slots, file)
            except (OSError, ValueError) as error:
                _keep(slots, file)
                trouble = "newer" if isinstance(error, _Newer) else "damaged"
                continue
            if counter > highest:
                highest, value = counter, found
                slots.make_last(file)
    finally:
        if trouble:
            slots.tell(_excuse(trouble, value is not None))
    slots.counter = highest
    return value


def set_aside(slots: "Slots") -> None:
    """For a value that is whole, but that this firmware cannot use."""
    slots.tell("not for this Refbox. The file is kept.")
    if slots.counter is None:
        newest(slots)
    slots.counter = None  # if a rename fails, the next save must look again
    for file in slots.files:
        if file not in slots.unmade:
            _keep(slots, file)


class _Newer(ValueError):
    """The file is of a later format."""


def _read(slots: "Slots", file: str) -> "tuple[int, dict[str, Any]]":
    """Its counter and its value. Raises ValueError if it is not whole."""
    data = slots.disk.read(file, 0, min(slots.disk.size(file), _LARGEST))
    line, body = data.split(b"\n", 1)
    magic, name, version, rest = line.decode().split(" ", 3)
    if magic == "refbox" and name == slots.name:
        if int(version) > slots.version:
            raise _Newer
        if line[-8:] == slots.checksum(line[:-8], body):
            value = json.loads(body)
            if isinstance(value, dict):
                return int(rest[:-9]), value
    raise ValueError


def _keep(slots: "Slots", file: str) -> None:
    present, number = slots.disk.names(), 1
    while "%s.kept%d" % (file, number) in present:
        number += 1
    slots.disk.rename(file, "%s.kept%d" % (file, number))
    slots.unmade.append(file)


def _excuse(trouble: str, other_is_whole: bool) -> str:
    if trouble == "newer":
        return "from a newer Refbox. The file is kept."
    return "damaged. " + ("Using the other copy." if other_is_whole else "The file is kept.")
