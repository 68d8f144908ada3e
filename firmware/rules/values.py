"""Declared values as plain attributes: the defaults on the class, what differs on the object.

A chart's rows stay on flash, so its size costs no heap.
"""

import json

from micropython import const

from firmware import activities

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self

    from firmware.hal.interface import Disk

_PIECE_BYTES = const(320)  # This is more than any line, and easy to find room for.
OURS: "Iterable[Any]" = ()  # stands for a chart that the league has left as it is
_our_charts: "dict[str, StoredChart]" = {}


class Values:
    def __init__(self, overrides: "dict[str, Any] | None" = None) -> None:
        """Raises ValueError for a key that is not declared."""
        for key, value in (overrides or {}).items():
            if not hasattr(self, key):
                raise ValueError("no such rule: " + key)
            if isinstance(value, (list, tuple)):
                value = tuple([whole_row(key, row) for row in value])
            if value != getattr(self, key):
                setattr(self, key, value)

    def changed(self, changes: "dict[str, Any]") -> "Self":
        """Return a copy with these changes, without reading any chart."""
        values = self.__dict__.copy()
        values.update(changes)
        return type(self)(values)

    @property
    def overrides(self) -> "dict[str, Any]":
        """Return what differs from the defaults, for JSON. Every row is read onto the heap."""
        return {
            key: tuple(value) if isinstance(value, StoredChart) else value
            for key, value in self.__dict__.items()
            if value != getattr(type(self), key)
        }


class Charted(Values):
    """Each reading of a chart opens a file, which takes some milliseconds."""

    def row(self, name: str, roll: int) -> "tuple[Any, ...]":
        """Return the columns of the row that holds `roll`. The rules check leaves no gaps."""
        chart = getattr(self, name) or our_chart(name)
        if isinstance(chart, StoredChart):
            return chart.row(roll)[2:]
        return next(tuple(row[2:]) for row in chart if roll <= row[1])

    def rows(self, name: str) -> "list[tuple[Any, ...]]":
        """Return the columns of each row, from the lowest roll up."""
        chart, rows = getattr(self, name) or our_chart(name), []
        if not isinstance(chart, StoredChart):
            return [row[2:] for row in chart]
        for _, line in chart.lines():  # A comprehension would take a frame of the Pico's stack.
            rows.append(tuple(json.loads(line)[2:]))
        return rows


class StoredChart:
    """A stored chart is part of a file. Each line has a row's lowest roll, highest and columns."""

    def __init__(self, disk: "Disk", file: str, start: int, end: int) -> None:
        self._disk, self._file, self._start, self._end = disk, file, start, end

    def lines(self, most: int = _PIECE_BYTES) -> "Iterator[tuple[int, bytes]]":
        return lines_of(self._disk, self._file, self._start, self._end, most)

    def row(self, roll: int) -> "tuple[Any, ...]":
        for _, line in self.lines():
            if roll <= int(line.split(b",", 2)[1]):
                return tuple(json.loads(line))
        raise ValueError("no row holds that roll")

    def __iter__(self) -> "Iterator[tuple[Any, ...]]":
        return (tuple(json.loads(line)) for _, line in self.lines())

    def __eq__(self, rows: "Any") -> bool:
        return bool(rows) and tuple(self) == tuple(rows)


def lines_of(
    disk: "Disk", file: str, at: int, end: int, most: int
) -> "Iterator[tuple[int, bytes]]":
    """Yield where each line starts, and its text with no comma, reading `most` bytes at a time."""
    while at < end:
        piece, start = disk.read(file, at, min(most, end - at)), 0
        while stop := piece.find(b"\n", start) + 1:
            yield at + start, piece[start:stop].strip(b" ,\r\n")
            start = stop
        if not start:
            raise ValueError("a line has no end")
        at += start


def find_our_charts() -> None:
    if not _our_charts:
        _our_charts.update(activities.load("firmware.rules.stored").read_ours())


def our_chart(name: str) -> StoredChart:
    find_our_charts()
    return _our_charts[name]


def whole_row(chart: str, row: "Any") -> "tuple[Any, ...]":
    """Complete a foul's row with its usual time, before or after a change of ball."""
    if chart in ("offense_penalties", "defense_penalties") and not any(row[5:]):
        yards, effect = row[3:5]
        early = effect == "interference" or (yards == 5 and effect != "first_down")
        return tuple(row[:5]) + ("before" if early else "after",)
    return tuple(row)
