"""What a phase does unless it says otherwise: nothing runs, and every press is refused."""

from micropython import const

from firmware.electric import clocks, periods
from firmware.electric.state import ACCEPTED, CALLED
from firmware.football import words
from firmware.football.game import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.electric.vocabulary import Leg
    from firmware.football.view import View

_LONGEST_IN_SECONDS = const(99_000)


class Phase:
    """A method that takes a press returns its name for undo, or None if the press meant nothing."""

    WHY_LOCKED = "The board is locked"
    TAKES_HOLD = False  # holding CLOCK differs from tapping it
    LENDS_A_FREE_SWITCH = False  # a freed switch runs the board, even with no leg armed

    def enter(self, game: "ElectricGame") -> None:
        pass

    def view(self, game: "ElectricGame") -> "View":
        raise NotImplementedError

    def hint(self, game: "ElectricGame") -> str:
        """What to press next."""
        return ""

    def on_the_clock(self, game: "ElectricGame") -> "int | None":
        """The coach whose time is running."""
        return None

    def runs_game_clock(self, game: "ElectricGame") -> bool:
        return False

    def game_clock_alarm(self, game: "ElectricGame") -> None:
        """It has reached 2:00 or 0:00. No game clock ever cuts a live play."""
        play = game.state.play
        if play.status not in (CALLED, ACCEPTED) or play.free_from:
            return
        if periods.is_over(game):
            periods.end(game)
            clocks.deafen(game)
        else:
            periods.warn_of_two_minutes(game)

    def horn(self, game: "ElectricGame", countdown: str) -> None:
        """One of the phase's countdowns has reached zero."""

    def live_legs(self, game: "ElectricGame") -> "tuple[Leg, ...]":
        """What a switch may start now."""
        return ()

    def clock(self, game: "ElectricGame") -> "str | None":
        raise Refused(self.hint(game))

    def clock_hold(self, game: "ElectricGame") -> "str | None":
        return self.clock(game)

    def tap(self, game: "ElectricGame", team: int) -> "str | None":
        raise Refused(self.hint(game))

    def box(self, game: "ElectricGame") -> "str | None":
        raise Refused("Nothing to roll now")

    def turn(self, game: "ElectricGame", clicks: int, stride: int) -> "str | None":
        raise Refused("Nothing to choose now")

    def confirm(self, game: "ElectricGame") -> "str | None":
        return None


def roll_kick(game: "ElectricGame") -> str:
    from firmware.electric import kick_rolls  # loaded ahead, by the game's `tidy`

    return kick_rolls.roll(game)


def hands_off(game: "ElectricGame", team: int) -> None:
    """The horn for the side whose time is up."""
    game.cues.append("offense" if team == game.state.situation.ball else "defense")


def countdown(game: "ElectricGame", name: str, word: str) -> "View":
    """The screen of a phase that is on a clock. A clock that is turned off shows no number."""
    ms = clocks.left(game, name)
    view = game.scoreboard(
        word=word, arrow=game.phase.on_the_clock(game), foot=game.phase.hint(game)
    )
    if ms is None:
        view.headline = "NO CLOCK"
    else:
        view.big = words.minutes(ms) if ms > _LONGEST_IN_SECONDS else str(words.seconds(ms))
    return view
