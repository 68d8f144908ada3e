"""What the loop asks of whichever scene has the controls."""

from micropython import const

from firmware.football.game import Responder

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


class Scene(Responder):
    """Any method that takes a press may raise Refused."""

    phase = ""
    counts_every_press = False  # If set, a quick second press is not taken for a stutter.
    turns_in_a_run = False  # whether the knob still counts while the board runs

    def view(self) -> object:
        """Return a View, or anything else that the display can draw."""
        raise NotImplementedError

    def press(self, gesture: str) -> None:
        """Take "clock", "clock_hold", "home", "away", "box", "back", "knob" or "knob_hold"."""

    def turn(self, clicks: int, stride: int) -> None:
        """Take a turn of the knob. `stride` is 1, or more when the knob is spun."""

    def advance(self, ms: int) -> None:
        """Let time pass."""

    def responder(self) -> Responder:
        """A scene answers for itself, unless a game is running in it."""
        return self

    def locked(self, team: int) -> None:
        """Answer a hold of the switch of `team` that may not run the board."""

    def board_started(self, team: int) -> None:
        pass

    def board_stopped(self, cause: str) -> None:
        """`cause` is "release", "limit", or the control that stopped it: "clock", "back", "knob".

        That control's press goes no further.
        """

    def tidy(self) -> bool:
        """Use a quiet moment after the screen has changed. Return True to be given another."""
        return False

    def make_room(self, thorough: bool) -> None:
        """The heap has run out, so free code that is idle, or if `thorough`, all that can go."""

    def unsaved(self) -> bool:
        return False

    def save(self) -> None:
        """Write what is unsaved. The loop asks when a flash write will delay nothing."""

    def report(self) -> "dict[str, Any]":
        return {"game": None, "phase": self.phase}
