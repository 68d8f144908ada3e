"""State as plain data: the one mechanism behind undo, refused presses and saves."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Self


class Plain:
    """Named values whose defaults are class attributes, so a save holds only what differs.

    Every value is immutable (None, a bool, an int, a str or a tuple of these), except the parts
    named in PARTS, which are Plain themselves, or None. A value that an older save lacks takes
    its default.
    """

    PARTS: "dict[str, type[Plain]]" = {}

    def copy(self, **changes: object) -> "Self":
        """Return a shallow copy with these changes. It must have no PARTS."""
        made = type(self)()
        for values in (self.__dict__, changes):
            for name, value in values.items():
                setattr(made, name, value)
        return made

    def snapshot(self) -> "dict[str, Any]":
        """Return the values as `to_data` does, but five times as fast, by leaving defaults in."""
        data = self.__dict__.copy()
        for name in self.PARTS:
            if data.get(name):
                data[name] = data[name].snapshot()
        return data

    def to_data(self) -> "dict[str, Any]":
        data = {}
        for name, value in self.__dict__.items():
            if isinstance(value, Plain):
                data[name] = value.to_data()
            elif name in self.PARTS or value != getattr(type(self), name):
                data[name] = value
        return data

    @classmethod
    def from_data(cls, data: "dict[str, Any]") -> "Self":
        """Rebuild from a snapshot or from `to_data`, also after a trip through JSON."""
        made, parts = cls(), cls.PARTS
        for name, value in data.items():
            if type(value) is dict:
                value = parts[name].from_data(value)
            setattr(made, name, _frozen(value) if type(value) is list else value)
        return made

    def restore(self, data: "dict[str, Any]") -> None:
        """Become what `data` describes."""
        values = self.from_data(data).__dict__
        for name in list(self.__dict__):
            delattr(self, name)
        for name, value in values.items():
            setattr(self, name, value)

    @classmethod
    def way_back(cls, newer: "dict[str, Any]", older: "dict[str, Any]") -> "tuple[Any, ...]":
        """Return the names whose values differ, each followed by its older value, for `rewind`.

        A part has its own way back for a value, and a name that `older` lacks has `...`.
        """
        way: list[Any] = []
        for name in newer:
            if name not in older:
                way += (name, ...)
        for name, value in older.items():
            if value != newer.get(name, ...):
                if type(value) is dict:
                    value = cls.PARTS[name].way_back(newer.get(name) or {}, value)
                way += (name, value)
        return tuple(way)

    @classmethod
    def rewind(cls, data: "dict[str, Any]", way: "tuple[Any, ...]") -> "dict[str, Any]":
        """Turn `data` into the older data, in place, and return it."""
        for at in range(0, len(way), 2):
            name, value = way[at], way[at + 1]
            if value is ...:
                data.pop(name, None)
            elif name in cls.PARTS and value is not None:
                data[name] = cls.PARTS[name].rewind(data.get(name) or {}, value)
            else:
                data[name] = value
        return data


def _frozen(value: "Any") -> "Any":
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value
