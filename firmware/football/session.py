"""A game being played: its undo steps, its record and its save."""

from micropython import const

from firmware.football.game import Refused

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.football.game import Game


_UNDO_DEPTH = const(20)


class Session:
    def __init__(self, game: "Game", record: str, last_id: int = 0) -> None:
        self.game = game
        self.record = record
        self.last_roll: dict[str, Any] | None = None
        self._last_id = last_id
        self._unwritten: list[dict[str, Any]] = []
        # Each step is its label, its play, the last event before it, and the state before it:
        # a snapshot or, once packed, the way back to it from the next step's.
        self._steps: list[tuple[str, int, int, Any]] = []
        self._merging = False
        # While a step is being made, this holds the state and the count of cues before it.
        self._unfinished: tuple[dict[str, Any], int] | None = None

    def step(
        self,
        action: "Callable[..., Any]",
        arguments: "tuple[object, ...]" = (),
        name: str = "",
        merge: bool = False,
    ) -> bool:
        """Run `action` as one undo step, or as part of the last if both `merge`.

        It returns something false if it left nothing to undo, and else the step's name if need be.
        A step that the heap fails is safe to repeat, since it is put back first.
        """
        self._put_back()
        self._number_events()
        before = self.game.state.snapshot()
        self._unfinished = (before, len(self.game.outbox.cues))
        try:
            label = action(*arguments)
        except Refused:
            self._put_back()
            raise
        if label:
            label = name or label
            if not (merge and self._merging and self._steps[-1][0] == label):
                self._steps.append((label, before.get("play_number", 0), self._last_id, before))
            self._merging = merge
        self._unfinished = None
        return bool(label)

    def _put_back(self) -> None:
        if self._unfinished:
            before, cues = self._unfinished
            self.game.state.restore(before)
            self.game.outbox.events.clear()
            del self.game.outbox.cues[cues:]
            self._unfinished = None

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
            earlier = self.game.state.rewind(self.game.state.snapshot(), steps[-2][3])
            steps[-2] = steps[-2][:3] + (earlier,)
        self.game.outbox.log("undo", what=label, to=last_id)
        steps.pop()  # This comes last, so that an undo which the heap fails can be tried again.
        self.last_roll = None
        self._merging = False
        return label

    def shorten(self, depth: int) -> bool:
        """Keep only so many undo steps, and the dice they need. Return True if any steps went."""
        too_many = len(self._steps) > depth
        if too_many:
            del self._steps[:-depth]
            self.game.dice.forget_before(min([step[1] for step in self._steps]))
        return too_many

    def pack(self) -> bool:
        """Shrink every undo step but the newest. Return False if none was left to shrink.

        This takes too long to do during a press.
        """
        self.shorten(_UNDO_DEPTH)
        steps, state, any_shrank = self._steps, self.game.state, False
        for at in range(len(steps) - 1):
            if not (self._is_packed(at) or self._is_packed(at + 1)):
                newer = state.from_data(steps[at + 1][3]).to_data()
                packed = steps[at][:3] + (state.way_back(newer, steps[at][3]),)
                steps[at], steps[at + 1] = packed, steps[at + 1][:3] + (newer,)
                any_shrank = True
        return any_shrank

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
