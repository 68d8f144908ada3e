"""A record read from its end, a piece at a time: none is ever whole on the heap."""

from micropython import const

from firmware.storage.reading import ROLL, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.hal.interface import Disk

_PIECE = const(512)
_LONGEST_LINE = const(8192)
_SIDES = ("home", "away")
_NEVER_STRUCK = ("undo", "pause", "resume", "power_cut")


def standing_events(disk: "Disk", name: str) -> "Iterator[dict[str, Any]]":
    """Newest first, without rolls, and without what was undone, played again or damaged."""
    highest_id = None
    next_play: dict[str, Any] | None = None
    for line in _lines_backward(disk, name):
        if line.startswith(ROLL):  # half of all lines, and slow to decode
            continue
        try:
            event = decode(line)
            kind = event["type"]
            if not _is_sound(event):
                continue
            if kind in _NEVER_STRUCK:
                if "to" in event and (highest_id is None or event["to"] < highest_id):
                    highest_id = event["to"]
            elif kind == "roll" or (highest_id is not None and event["id"] > highest_id):
                continue
            elif kind == "play":
                later, next_play = next_play, event
                if later and _replaces(later, event):
                    continue
        except (KeyError, TypeError, ValueError):
            continue
        yield event


def _is_sound(event: "dict[str, Any]") -> bool:
    """Flash that has lost a bit can leave a line that still reads as JSON."""
    if "score" not in event:
        return bool(event["type"] != "play")
    numbers = [event["period"]] + [event["score"][side] for side in _SIDES]
    if event["type"] == "play":
        numbers += [event[key] for key in ("clock_ms", "yards") if event[key] is not None]
        flag = event["penalty"] or {"team": None, "accepted": None}
        sides = event["team"] in _SIDES and (flag["team"] or "home") in _SIDES
        if not (sides and "accepted" in flag and isinstance(event["text"], str)):
            return False
    return all(isinstance(number, int) for number in numbers)


def _replaces(later: "dict[str, Any]", play: "dict[str, Any]") -> bool:
    """A ruling with no snap borrows the last play's number, so it says when it is a repeat."""
    ruling = play["kind"] == "no_play"
    alike = later["n"] == play["n"] and (later["kind"] == "no_play") == ruling
    return alike and (not ruling or "again" in later)


def _lines_backward(disk: "Disk", name: str) -> "Iterator[bytes]":
    try:
        end, unfinished = disk.size(name), b""
        while end > 0:
            start = max(0, end - _PIECE)
            lines = (disk.read(name, start, end - start) + unfinished).split(b"\n")
            while len(lines) > 1:
                yield lines.pop()
            end, unfinished = start, lines[0][:_LONGEST_LINE]
        yield unfinished
    except OSError:
        pass  # a full disk never took the record
