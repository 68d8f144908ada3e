"""All that the box keeps. A bad file or a full disk becomes a message, and play goes on."""

from micropython import const

from firmware import activities
from firmware.rules.house import Rules, Settings
from firmware.storage import records
from firmware.storage.slots import Slots, in_pieces, replace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from firmware.hal.interface import Disk
    from firmware.rules.values import Values

    AnyValues = TypeVar("AnyValues", bound=Values)

VERSIONS = {"settings": 1, "rules": 2, "game": 3}
GAME_RULES = "game.rules"
DISPLACED = "displaced.json"
ROLLS = "rolls.json"
_ENOSPC = const(28)
_ROOM_AGAIN = const(16384)  # bytes: enough for a save and a record to go on


class Store:
    def __init__(self, disk: "Disk") -> None:
        self.problems: list[str] = []
        self._slots = {name: Slots(disk, name, VERSIONS[name], self.problems) for name in VERSIONS}
        self._slots["game"].companions = (GAME_RULES,)
        self.disk = disk
        self._whole_record = ""  # the one that is known to end with a whole line
        self.rules: Rules | None = None  # These belong to the game in progress.
        self.rules_checksum = ""  # It is empty until the rules are on flash.
        self._failing: set[str] = set()
        self.full = False

    def load_settings(self) -> Settings:
        return self._load_values("settings", Settings)

    def save_settings(self, settings: Settings) -> None:
        self._save("settings", settings.overrides)

    def load_rules(self) -> Rules:
        """Return the next game's rules. Their charts stay on flash, valid until the next save."""
        rules, slots = self._load_values("rules", Rules), self._slots["rules"]
        if slots.counter and slots.version_read < slots.version:
            self._save_rules(rules)  # version 1 can only be read whole
        return rules

    def save_rules(self, rules: Rules) -> None:
        """Replace all of the next game's rules."""
        self._save_rules(rules)
        self.attempt("tidy the rules", self._remove, DISPLACED)

    def change_rules(self, changes: "dict[str, Any]") -> None:
        self._save_rules(self.load_rules().changed(changes))

    def load_game(self) -> "dict[str, Any] | None":
        """Return the saved game, if any. One that an earlier Refbox saved also has `version`."""
        saved, slots = self._load("game"), self._slots["game"]
        if saved is not None and slots.version_read < slots.version:
            saved["version"] = slots.version_read
        return saved

    def save_game(self, data: "dict[str, Any]") -> None:
        """Save the game with the checksum of its rules, and never before they are on flash."""
        if self.rules and not self.rules_checksum:
            store_rules = activities.load("firmware.storage.starting").store_rules
            self.attempt("save the game", store_rules, self, self.rules)
            if not self.rules_checksum:
                return
        if self.rules_checksum:
            data.setdefault("rules", self.rules_checksum)
        self._save("game", data)

    def clear_game(self) -> None:
        self.attempt("clear the saved game", self._clear_game)

    def save_rolls(self, record: str, rolls: "list[Any]") -> None:
        """Save only the play's dice. That takes a few milliseconds, and a whole save a hundred."""
        pieces = [('["%s",' % record).encode()] + in_pieces(rolls) + [b"]"]
        self.attempt("save the game", self.disk.stream, ROLLS, pieces)

    def set_aside_game(self) -> None:
        """Set aside a save that is whole, but that this firmware cannot play."""
        self._set_aside("game")

    def new_record(self) -> str:
        """Return the next record's name, or "" if removing copied records leaves no room."""
        return self.attempt("list the records", _shelf().new_record, self.disk) or ""

    def make_room(self) -> bool:
        """Remove copied records until a new one has room. Return False if that is not enough."""
        return self.attempt("list the records", _shelf().make_room, self.disk) is not False

    def append_record(self, name: str, events: "Sequence[dict[str, Any]]") -> None:
        if name and events:
            self.attempt("add to the record", self._append_with_room, name, events)

    def attempt(self, job: str, action: "Callable[..., Any]", *args: object) -> "Any":
        """Run `action`, and report a disk error. A job that keeps failing is reported once."""
        try:
            result = action(*args)
        except OSError as error:
            self.full |= error.errno == _ENOSPC
            if job not in self._failing:
                self._failing.add(job)
                cause = "is full" if error.errno == _ENOSPC else "failed"
                self.problems.append("Storage %s: cannot %s." % (cause, job))
            return None
        self._failing.discard(job)
        self.full = self.full and self.disk.free() < _ROOM_AGAIN
        return result

    def _save_rules(self, rules: Rules) -> None:
        self.attempt("save the rules", self._slots["rules"].save, lambda: _stored().text(rules))

    def _clear_game(self) -> None:
        self.rules, self.rules_checksum = None, ""
        self._slots["game"].clear()
        self._remove(ROLLS, GAME_RULES)

    def _remove(self, *names: str) -> None:
        for name in self.disk.names():
            if name in names:
                self.disk.remove(name)

    def _append_with_room(self, name: str, events: "Sequence[dict[str, Any]]") -> None:
        try:
            self._append(name, events)
        except OSError:  # a very long game may outgrow the room that was made for it
            _shelf().make_room(self.disk, name)
            self._append(name, events)

    def _append(self, name: str, events: "Sequence[dict[str, Any]]") -> None:
        disk, pieces = self.disk, [records.encode(event) for event in events]
        is_whole, self._whole_record = name == self._whole_record, ""
        if is_whole:
            disk.append(name, *pieces)
        elif name in disk.names():
            disk.append(name, b"\n" * records.ends_mid_line(disk, name), *pieces)
        elif self.rules and events[0]["type"] == "start":
            replace(disk, name, _stored().with_rules(pieces, self.rules))
        else:
            disk.append(name, *pieces)
        self._whole_record = name

    def _load_values(self, name: str, kind: "type[AnyValues]") -> "AnyValues":
        try:
            return kind(self._load(name))
        except (TypeError, ValueError):
            self._set_aside(name)
            return kind()

    def _load(self, name: str) -> "dict[str, Any] | None":
        value: dict[str, Any] | None = self.attempt(
            "read the saved " + name, self._slots[name].load
        )
        return value

    def _save(self, name: str, value: "dict[str, Any]") -> None:
        pieces = in_pieces(value) + [b"\n"]
        self.attempt("save the " + name, self._slots[name].save, lambda: pieces)

    def _set_aside(self, name: str) -> None:
        self.attempt("set aside the " + name, self._slots[name].set_aside)


def _stored() -> "Any":
    return activities.load("firmware.rules.stored")


def _shelf() -> "Any":
    return activities.load("firmware.storage.shelf")
