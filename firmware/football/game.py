"""What every game is to the box: handed presses, time and dice; giving a view, cues and events."""

from firmware.football import words
from firmware.football.plain import Plain
from firmware.football.situation import GOAL, SCRIMMAGE, Situation
from firmware.football.teams import AWAY, HOME, SIDES, by_side
from firmware.football.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from firmware.football.dice import Dice
    from firmware.football.menu_items import Item
    from firmware.rules.house import Rules

NEVER = 60_000  # as long as anything asks to wait


class Refused(Exception):
    """A press that the rules do not allow. Its text, up to 40 letters, goes on the screen."""


class Run:
    """Leave to run the board. A `timed` run lasts `limit_ms`; any other also ends on release."""

    speed = 0  # percent, in place of the box's setting: the self-test tries speeds out

    def __init__(self, limit_ms: int = 60_000, timed: bool = False) -> None:
        self.limit_ms = limit_ms
        self.timed = timed


class State(Plain):
    PARTS = {"situation": Situation}

    phase = "toss"
    paused = False
    period = 1
    play_number = 0
    home_rightward = True  # which way the home team attacks on the field strip

    def __init__(self) -> None:
        self.situation = Situation()


class Game:
    """A method that takes a press returns the name that undo will give it, or None if it changed
    nothing. It may raise Refused at any point: the session puts the state back.
    """

    # If so, menus are unloaded in play, and the first screen of its `menu` must never change.
    FILLS_THE_HEAP = False

    state: State
    free_switch = False  # the box's setting

    def __init__(self, name: str, rules: "Rules", dice: "Dice") -> None:
        self.name = name
        self.rules = rules
        self.dice = dice
        self.cues: list[str] = []
        self.events: list[dict[str, Any]] = []

    # What each game provides, and the last two if it gives permits. Stubs would cost heap.

    if TYPE_CHECKING:

        def press(self, gesture: str) -> "str | None":
            """One of "clock", "clock_hold", "home", "away" and "box", even while paused."""
            raise NotImplementedError

        def turn(self, clicks: int, stride: int) -> "str | None":
            """`stride` is 1, and more when the knob is spun."""
            raise NotImplementedError

        def confirm(self) -> "str | None":
            """The knob's push. None means that no choice is showing, and the game is paused."""
            raise NotImplementedError

        def view(self) -> View:
            raise NotImplementedError

        def menu(self) -> "Sequence[Item]":
            """The pause menu. Each action or stored value is one undo step."""
            raise NotImplementedError

        def report(self) -> "dict[str, Any]":
            """The state as scripts, the simulator and the scoreboard see it."""
            raise NotImplementedError

        def skip_to(self, start: "dict[str, Any]") -> None:
            """Begin at a dead ball. `start` has the keys of a `game` line, and `time_ms`."""
            raise NotImplementedError

        def board_started(self, team: int) -> str:
            raise NotImplementedError

        def board_stopped(self, cause: str) -> None:
            """`cause` is "release", "limit", or the control that stopped it: "clock" or "knob"."""
            raise NotImplementedError

    # What a game with clocks or a board provides.

    def advance(self, ms: int) -> None:
        """Let time pass. Never called while paused."""

    def due_ms(self) -> int:
        """How long until the view changes, or a cue sounds, with no press."""
        return NEVER

    def horn_ms(self) -> int:
        """How long until a clock reaches zero."""
        return NEVER

    def tidy(self) -> None:
        """A quiet moment, for loading and unloading code."""

    def takes_hold(self, control: str) -> bool:
        """Whether holding `control` differs from tapping it. If not, it acts as it goes down."""
        return False

    def ignores(self, control: str) -> bool:
        """Whether a press of `control` that begins now means nothing at all."""
        return False

    def permit(self, team: int) -> "Run | None":
        return None

    def locked(self, team: int) -> str:
        """Why `team` may not run the board."""
        return "No board in this game"

    # What a game that shows its dice falling provides.

    def revealing(self) -> bool:
        """Whether the screen is still catching up with a roll that has already counted."""
        return False

    def skip_reveal(self) -> None:
        pass

    def has_last_word(self, gesture: str) -> bool:
        """Whether the game takes this press even though it is over."""
        return False

    # What they share.

    def pause(self) -> str:
        self.state.paused = True
        self.log("pause")
        return "pause"

    def resume(self) -> str:
        self.state.paused = False
        self.log("resume")
        return "resume"

    def finish(self, how: str = "time", **facts: object) -> None:
        self.state.phase = "final"
        self.state.paused = False
        self.cues.append("period")
        self.log("final", score=by_side(self.state.situation.score), how=how, **facts)

    def roll(self, name: str, dice: "Sequence[str]") -> "tuple[int, ...]":
        return self.dice.roll(self.state.play_number, name, dice)

    def log(self, event: str, **facts: object) -> None:
        """Add to the game record."""
        facts["type"] = event
        facts["period"] = self.state.period
        facts["clock_ms"] = self.clock_ms()
        self.events.append(facts)

    def log_roll(self, name: str, dice: "Sequence[tuple[str, int]]", text: str) -> None:
        self.log("roll", n=self.state.play_number, name=name, dice=dice, text=text)

    def log_period(self, what: str) -> None:
        self.log("period", what=what, score=by_side(self.state.situation.score))

    def clock_ms(self) -> "int | None":
        """The game clock, if there is one."""
        return None

    def knows_spot(self) -> bool:
        return True

    def periods(self) -> int:
        """How many periods come before overtime."""
        return 4

    def period_name(self, period: int = 0) -> str:
        """Of `period`, or of the one being played."""
        period = period or self.state.period
        if period > self.periods():
            return "OT"
        return "%s%d" % ("Q" if self.periods() == 4 else "H", period)

    def team_name(self, team: int) -> str:
        return self.rules.home_name if team == HOME else self.rules.away_name

    def short_name(self, team: int) -> str:
        """For a line that has many other words to hold. The side reads better than half a name."""
        name = self.team_name(team)
        return name if len(name) <= 8 else SIDES[team].upper()

    def scoreboard(self, **values: object) -> View:
        """A view with the top bar filled in."""
        view = View(**values)
        view.names = (self.team_name(HOME), self.team_name(AWAY))
        view.score = self.state.situation.score
        view.ball = self.state.situation.ball
        view.period = self.period_name()
        return view

    def final_view(self) -> View:
        situation = self.state.situation
        lead = situation.lead(HOME)
        verdict = words.wins(self.team_name(HOME if lead > 0 else AWAY)) if lead else "A tie"
        return self.scoreboard(word="FINAL", big="%d-%d" % situation.score, lines=(verdict,))

    def strip(self, team: int, at: int, line: "int | None") -> "tuple[int, int | None, bool]":
        """The field strip for spots counted from the goal of `team`."""
        if self.state.home_rightward == (team == HOME):
            return (at, line, True)
        return (GOAL - at, None if line is None else GOAL - line, False)

    def show_next_play(self, view: View) -> View:
        """Add down, distance and the field, where the box knows them."""
        if self.knows_spot():
            situation = self.state.situation
            line = situation.line if situation.next == SCRIMMAGE else None
            view.field = self.strip(situation.ball, situation.at, line)
            view.foot = words.next_play_at(situation)
        return view
