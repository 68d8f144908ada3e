"""A game being played: its undo steps, its record and its save."""

import json

from micropython import const

from firmware.football.game import Refused
from firmware.football.plain import rewind, way_back

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.football.game import Game


_UNDO_DEPTH = const(20)
_SCRAP = const(79)  # letters


class Session:
    def __init__(self, game: "Game", record: str, last_id: int = 0) -> None:
        self.game = game
        self.record = record
        self.last_roll: dict[str, Any] | None = None
        self._last_id = last_id
        self._unwritten: list[dict[str, Any]] = []
        # Each step is its label, its play, the last event before it, and the state before it:
        # a snapshot or, once packed, the way back to it from the next step's, as scraps of JSON.
        self._steps: list[tuple[str, int, int, Any]] = []
        self._merging = False

    def step(
        self,
        action: "Callable[..., Any]",
        *arguments: object,
        name: str = "",
        merge: bool = False,
        make_room: "Callable[[], None] | None" = None,
    ) -> bool:
        """Run `action` as one undo step, or as part of the last if both `merge`.

        It returns something false if it left nothing to undo, and else the step's name if need be.
        If the heap fails it, it is run again from the start after `make_room`.
        """
        self._number_events()
        before, cues = None, len(self.game.outbox.cues)
        label: Any
        while True:
            try:
                before = before or self.game.state.snapshot()
                try:
                    label = action(*arguments)
                    break
                except Refused:
                    self._put_back(before, cues)  # The heap may fail this too.
                    raise
            except MemoryError:
                if not make_room:
                    raise
            make_room()
            make_room = None
            self._put_back(before, cues)
        if not label:
            return False
        label = name or label
        if not (merge and self._merging and self._steps[-1][0] == label):
            self._steps.append((label, before.get("play_number", 0), self._last_id, before))
        self._merging = merge
        self.shorten(_UNDO_DEPTH)
        return True

    def _put_back(self, before: "dict[str, Any] | None", cues: int) -> None:
        if before:
            self.game.state.restore(before)
        self.game.outbox.events.clear()
        del self.game.outbox.cues[cues:]

    def next_undo(self) -> "str | None":
        """Return the name of the step that `undo` would take back."""
        return self._steps[-1][0] if self._steps else None

    def undo(self) -> str:
        if not self._steps:
            raise Refused("Nothing to undo")
        self._number_events()
        steps = self._steps
        label, _, last_id, before = steps[-1]
        self.game.state.restore(before)
        if self._is_packed(-2):
            earlier = self.game.state.snapshot()
            rewind(earlier, json.loads("".join(steps[-2][3])))
            steps[-2] = steps[-2][:3] + (earlier,)
        self.game.outbox.log("undo", what=label, to=last_id)
        steps.pop()  # This comes last, so that an undo which the heap fails can be tried again.
        self.last_roll = None
        self._merging = False
        return label

    def shorten(self, depth: int) -> None:
        """Keep only so many undo steps, and only the dice that those could bring back."""
        if len(self._steps) > depth:
            del self._steps[:-depth]
            self.game.dice.forget_before(min([step[1] for step in self._steps]))

    def pack(self) -> None:
        """Shrink every undo step but the newest. This takes too long to do during a press."""
        steps = self._steps
        for at in range(len(steps) - 1):
            if not (self._is_packed(at) or self._is_packed(at + 1)):
                newer = self.game.state.from_data(steps[at + 1][3]).to_data()
                steps[at + 1] = steps[at + 1][:3] + (newer,)
                try:
                    steps[at] = steps[at][:3] + (_in_scraps(way_back(newer, steps[at][3])),)
                except MemoryError:
                    pass  # A step that stays whole is only larger.

    def _is_packed(self, at: int) -> bool:
        return -len(self._steps) <= at and type(self._steps[at][3]) is tuple

    def has_news(self) -> bool:
        return bool(self._unwritten or self.game.outbox.events)

    def take_events(self) -> "list[dict[str, Any]]":
        self._number_events()
        events, self._unwritten = self._unwritten, []
        return events

    def to_data(self) -> "dict[str, Any]":
        self._number_events()
        game = self.game
        return {
            "game": game.name,
            "state": game.state.to_data(),
            "dice": game.dice.to_data(game.state.play_number),
            "record": self.record,
            "last_id": self._last_id,
        }

    def report(self) -> "dict[str, Any]":
        self._number_events()
        report = self.game.report()
        report["last_roll"] = self.last_roll
        report["record"] = self.record or None
        return report

    def _number_events(self) -> None:
        events = self.game.outbox.events
        while events:  # Each leaves the outbox only once all that needs heap has been done.
            event = events[0]
            event["id"] = self._last_id + 1
            if event["type"] == "roll":
                self.last_roll = {key: event[key] for key in ("id", "name", "dice", "text")}
            elif event["type"] == "take_back":
                self.last_roll = None
            self._unwritten.append(event)
            self._last_id = events.pop(0)["id"]


def _in_scraps(way: "list[Any]") -> "tuple[str, ...]":
    """Scraps fill the heap's small holes, where one long text would break up a large one."""
    text = json.dumps(way, separators=(",", ":"))
    return tuple([text[at : at + _SCRAP] for at in range(0, len(text), _SCRAP)])
