"""A record's events, read back a piece at a time, so that it is never whole on the heap."""

import json

from micropython import const

from firmware.storage.older_lines import upgrade
from firmware.storage.records import COLUMNS, FIRST_LETTER, PAIRS, PHRASES
from firmware.storage.standing import STRIKING, TakenOff, judged

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.hal.interface import Disk

ROLL = b"~A"  # how a roll's line begins

_PIECE = const(500)  # This holds the first line, apart from its rules.
_STRIDE = const(360)  # This holds any other usual line, and a worn heap has room for it.
_LONGEST_LINE = const(8192)
_RULES = const(b'"rules":{')
_DECIDING = {"play": "n", "reopen": "n", "period": "what"}


def expand(lines: bytes) -> bytes:
    """Spell out the abbreviations in one line or a whole record, which gives plain JSON."""
    return b"\n".join([_expand(line) for line in lines.split(b"\n")])


def _expand(line: bytes) -> bytes:
    if not line.startswith(b"~"):
        return line
    phrases = PHRASES.split(b"|")
    try:
        return b"".join(
            [phrases[part[0] - FIRST_LETTER] + part[1:] for part in line[1:].split(b"~")]
        )
    except IndexError:
        return line  # damaged


def decode(line: "bytes | str") -> "dict[str, Any]":
    """Return the event in a stored line, or raise ValueError if there is none."""
    return as_event(json.loads(_expand(line.encode() if isinstance(line, str) else line)))


def as_event(found: "Any") -> "dict[str, Any]":
    """Return the event for a line's parsed JSON, which is an array or an object."""
    if isinstance(found, dict):
        return found
    try:
        columns = COLUMNS[found[0]]
        if len(found) < len(columns):
            raise IndexError
        event = dict(zip(columns, found))
        for key in PAIRS:
            if key in columns:
                event[key] = {"home": event[key][0], "away": event[key][1]}
        for rest in found[len(columns) :]:
            event.update(rest)
    except (LookupError, TypeError):
        raise ValueError("not an event")
    return event


def standing_events(
    disk: "Disk", name: str, pauses: bool = True, rolls: bool = False
) -> "Iterator[dict[str, Any]]":
    """Yield events, newest first, without those undone, reopened, taken back or damaged."""
    taken_off = TakenOff()
    for event, struck_by in judged(_events(disk, name, pauses, rolls)):
        if struck_by is None and (rolls or event["type"] != "roll"):
            if taken_off.covers(event):
                event["taken_back"] = True
            yield event


def start_event(disk: "Disk", name: str) -> "dict[str, Any]":
    """Return a record's first event, perhaps without its rules, or {} if it cannot be read."""
    try:
        return decode(_first_line(disk, name))
    except (OSError, ValueError):
        return {}


def _events(disk: "Disk", name: str, pauses: bool, rolls: bool) -> "Iterator[dict[str, Any]]":
    """Yield the events, newest first, that have the keys needed to judge whether they stand."""
    for line in _lines_backward(disk, name):
        if line.startswith(ROLL) and not rolls:  # Rolls are half of all lines, and slow to decode.
            continue
        if not pauses and (b'"type":"pause"' in line or b'"type":"resume"' in line):
            continue
        try:
            event = decode(line)
            upgrade(event, lambda: start_event(disk, name).get("teams"))
            key = "to" if event["type"] in STRIKING else _DECIDING.get(event["type"], "id")
            if key not in event or not isinstance(event["id"] + event.get("to", 0), int):
                continue
        except (AttributeError, KeyError, TypeError, ValueError):
            continue
        yield event


def _lines_backward(disk: "Disk", name: str) -> "Iterator[bytes]":
    """Nothing is joined, so a worn heap needs no piece that is larger than the longest line."""
    try:
        end = disk.size(name)
        while end > 0:
            start = max(0, end - _STRIDE)
            lines = disk.read(name, start, end - start).split(b"\n")
            if len(lines) > 1:  # The first is cut, and is read again with the next piece.
                end = start + len(lines[0])
                while len(lines) > 1:
                    yield lines.pop()
                continue
            start = _start_of_line(disk, name, start)
            if not start:
                yield _first_line(disk, name)
            elif end - start <= _LONGEST_LINE:
                yield disk.read(name, start, end - start)
            end = start - 1
    except OSError:
        pass  # The disk was too full for the record to be made.


def _start_of_line(disk: "Disk", name: str, inside: int) -> int:
    while inside:
        start = max(0, inside - _STRIDE)
        if after := disk.read(name, start, inside - start).rfind(b"\n") + 1:
            return start + after
        inside = start
    return 0


def _end_of_first_line(disk: "Disk", name: str) -> int:
    end = 0
    while (piece := disk.read(name, end, _PIECE)) and b"\n" not in piece:
        end += len(piece)
    return end + max(0, piece.find(b"\n"))


def _first_line(disk: "Disk", name: str) -> bytes:
    """Return a record's first line. A long one has its rules left out, wherever they stand."""
    end = _end_of_first_line(disk, name)
    head = disk.read(name, 0, min(end, _PIECE))
    if end <= _PIECE or _RULES not in head:
        return head
    head = head[: head.find(_RULES) + len(_RULES)]
    start = max(len(head), end - _PIECE)
    tail = disk.read(name, start, end - start)
    while b"}" in tail:  # the rules end at the first brace that is not in a name
        tail = tail[tail.find(b"}") + 1 :]
        try:
            decode(head + b"}" + tail)
            break
        except ValueError:
            pass
    return head + b"}" + tail
