"""What every game is: it offers moves, is handed time and dice, and gives sounds and events."""

from micropython import const

from firmware.football.move import CLOCK, Move

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any

    from firmware.football.dice import Dice
    from firmware.football.menu_items import Act, Item
    from firmware.football.outbox import Outbox
    from firmware.football.prompt import Prompt
    from firmware.football.scoreboard import Scoreboard
    from firmware.football.situation import State
    from firmware.football.view import View
    from firmware.rules.house import Rules

    # Gives one of the game's modules by its name, such as "plays.punt".
    Parts = Callable[[str], Any]


NEVER = 60_000  # Nothing waits longer than this many milliseconds.
NOT_NOW = "That cannot be done now"

# These take any number as their argument. The move that is offered has the present one.
_ANY_NUMBER = const(("select", "spot", "over_at"))


class Refused(Exception):
    """The rules do not allow a move. The text says why, in up to 40 letters."""


def refuse(reason: str) -> None:
    """Raise Refused, if there is a reason."""
    if reason:
        raise Refused(reason)


class Permit:
    """A permit lets the board run. A `timed` run lasts `limit_ms`, and others end on release."""

    speed = 0  # The self-test sets this percentage to try speeds out.

    def __init__(self, limit_ms: int = 60_000, timed: bool = False) -> None:
        self.limit_ms = limit_ms
        self.timed = timed


class Responder:
    """Answers what the loop asks of a scene or a game between presses. These are the defaults."""

    def due_ms(self) -> int:
        """Return how long until the view changes, or a cue sounds, with no press."""
        return NEVER

    def horn_ms(self) -> int:
        """Return how long the loop may be held up without making a horn late."""
        return NEVER

    def takes_hold(self, control: str) -> bool:
        """Say whether holding `control` differs from tapping it. If not, it acts at once."""
        return False

    def ignores(self, control: str) -> bool:
        """Say whether a press of `control` that begins now means nothing at all."""
        return False

    def permit(self, team: int) -> "Permit | None":
        """Return the terms on which the switch of `team` may run the board, if it may."""
        return None

    def count_in_due(self) -> "int | None":
        """With no motor, return the coach whose timed run CLOCK would now count in."""
        return None


class Game(Responder):
    """A move may raise Refused at any point, since the session then puts the state back."""

    # These parts lay out the "menu", rule on a "shake", and show a "flag" and then throw it.
    PARTS_FOR: "dict[str, tuple[str, ...]]" = {}

    state: "State"  # restored in place, so that whatever was handed it may keep it
    outbox: "Outbox"
    scoreboard: "Scoreboard"

    def __init__(self, name: str, rules: "Rules", dice: "Dice", part: "Parts") -> None:
        self.name = name
        self.rules = rules
        self.dice = dice
        self.part = part

    def prompt(self) -> "Prompt":
        prompt: Prompt = self.part("prompt").prompt(self)
        return prompt

    def moves(self) -> "Iterator[Move]":
        """Yield the moves that the box has gestures for. The first that lists a gesture gets it."""
        if self.state.paused:
            yield Move("resume", None, CLOCK)
            yield from self.moves_in_a_pause()
            return
        yield from self.moves_in_play()
        yield Move("dismiss")
        if self.state.phase not in ("live", "final"):
            yield Move("pause", None, ("knob_hold",))

    def act(self, move: str, argument: "Any" = None) -> bool:
        """Make a move of the prompt's or an overruling. Return False if it left nothing to undo."""
        offered = _find(move, argument, self.moves())
        if not offered and self.overrule(move, _spread(argument)):
            return True
        offered = offered or _find(move, argument, self.prompt().moves)
        if not offered:
            raise Refused(NOT_NOW)
        offered.argument = argument
        return self.take(offered)

    def take(self, move: Move) -> bool:
        """Make a move that has just been offered."""
        refuse(move.refusal)
        changed = True
        if move.id in ("pause", "resume"):
            self.set_paused(move.id == "pause")
        else:
            changed = self.make(move.id, _spread(move.argument))
        self.after_a_move()
        return changed

    def after_a_move(self) -> None:
        pass

    def set_paused(self, paused: bool) -> None:
        if self.state.paused != paused:
            self.state.paused = paused
            self.outbox.log("pause" if paused else "resume")

    def take_up(self, saved: "dict[str, Any]", version: "int | None") -> None:
        """Go on, paused, from a saved state. `version` is its format, if that is an old one."""
        self.state.restore(saved)
        self.state.paused = self.state.phase != "final"

    def details(self) -> "dict[str, Any]":
        """Return what a touch screen shows beyond the report. The box never asks for this."""
        facts: dict[str, Any] = self.part("details").facts(self)
        return facts

    # Each game provides these, and the last two only if it gives permits. Stubs would cost heap.

    if TYPE_CHECKING:

        def moves_in_play(self) -> "Iterable[Move]":
            raise NotImplementedError

        def make(self, move: str, arguments: "tuple[Any, ...]") -> bool:
            """Carry out a move of the phase's, which `act` has found to be on offer."""
            raise NotImplementedError

        def overrule(self, move: str, arguments: "tuple[Any, ...]") -> bool:
            """Make a flag, a correction or the like. Return False if `move` is not one."""
            raise NotImplementedError

        def advance(self, ms: int) -> None:
            """Let time pass. Never called while paused."""
            raise NotImplementedError

        def report(self) -> "dict[str, Any]":
            """Return the state as scripts, the simulator and the scoreboard see it."""
            raise NotImplementedError

        def skip_to(self, start: "dict[str, Any]") -> None:
            """Begin at a dead ball. `start` has the keys of a `game` line, and `time_ms`."""
            raise NotImplementedError

        def view(self) -> "View":
            """Return the box's screen."""
            raise NotImplementedError

        def menu(self, act: "Act") -> "Sequence[Item]":
            """Return the box's pause menu, whose lines make their moves through `act`."""
            raise NotImplementedError

        def why_not(self, gesture: str) -> str:
            """Return the box's answer to a gesture that makes no move."""
            raise NotImplementedError

        def locked(self, team: int) -> str:
            """Return why `team` may not run the board."""
            raise NotImplementedError

        def board_started(self, team: int) -> str:
            """Returns the name that undo will give the run."""
            raise NotImplementedError

        def board_stopped(self, cause: str) -> None:
            """`cause` is "release", "limit", or the control that stopped it: "clock" or "knob"."""
            raise NotImplementedError

    # What a game with clocks or a board provides.

    def moves_in_a_pause(self) -> "Iterable[Move]":
        return ()

    def acts_within(self, ms: int) -> bool:
        """Say whether the game does more in this time than count it, as at a horn."""
        return False

    def is_late(self, gesture: str) -> bool:
        """Say whether a press now was meant for the phase that a horn has just ended."""
        return False

    def fit_switches(self, free: bool, cued: bool) -> None:
        """Tell the game if either switch runs the board (`free`), or there is no motor (`cued`)."""

    def parts_in_use(self) -> "tuple[str, ...]":
        return ()

    def parts_ahead(self) -> "tuple[str, ...]":
        """List the parts that the next presses are likely to need, the likeliest first.

        "dice" stands for the code that draws them.
        """
        return ("dice",)

    def drop_parts(self) -> None:
        """Forget any unloaded parts, which stay on the heap for as long as anything holds them."""

    # What a game that shows its dice falling provides.

    def revealing(self) -> bool:
        """Say whether the screen is still catching up with a roll that has already counted."""
        return False

    def skip_reveal(self) -> None:
        pass


def _find(id: str, argument: object, offered: "Iterable[Move]") -> "Move | None":
    for move in offered:
        if move.id == id and (move.argument == argument or id in _ANY_NUMBER):
            return move
    return None


def _spread(argument: "Any") -> "tuple[Any, ...]":
    return argument if type(argument) is tuple else () if argument is None else (argument,)
