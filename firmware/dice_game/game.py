"""The dice game as the box sees it. A roll counts at once; the reveal only shows it."""

from firmware.dice_game import penalties
from firmware.dice_game.phases import PHASES, Dead
from firmware.dice_game.reveal import Reveal
from firmware.dice_game.state import DiceState
from firmware.football.game import Game, Refused
from firmware.football.situation import KICKOFF
from firmware.football.teams import HOME, SIDES, by_side, other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.dice_game.phases import Phase
    from firmware.football.dice import Dice
    from firmware.football.menu_items import Item
    from firmware.football.view import View
    from firmware.rules.house import Rules

SCRIPT_QUARTER_MS = 15 * 60_000  # a script's `time` is that share of a quarter's snaps


class DiceGame(Game):
    state: DiceState

    def __init__(self, name: str, rules: "Rules", dice: "Dice") -> None:
        super().__init__(name, rules, dice)
        self.state = DiceState()
        self.state.situation.kick_off(HOME)
        self.state.calls = (rules.tmp_penalty_calls,) * 2
        self.reveal = Reveal(self.cues)
        if rules.tmp_box_coach in SIDES:
            self.state.box_team = SIDES.index(rules.tmp_box_coach)

    def press(self, gesture: str) -> "str | None":
        if self.state.paused:
            raise Refused("Paused: CLOCK resumes")
        if gesture in SIDES:
            return self.call_penalty(SIDES.index(gesture))
        phase = self._phase()
        if gesture != "box" and not phase.asks:
            raise Refused("BOX rolls the dice")
        return phase.go()

    def turn(self, clicks: int, stride: int) -> "str | None":
        return self._phase().turn(clicks)

    def confirm(self) -> "str | None":
        phase = self._phase()
        return phase.go() if phase.asks else None

    def view(self) -> "View":
        return self.reveal.view() if self.reveal.rolls else self._phase().view()

    def menu(self) -> "list[Item]":
        from firmware.dice_game import menu

        return menu.items(self)

    def advance(self, ms: int) -> None:
        self.reveal.advance(ms)

    def due_ms(self) -> int:
        return self.reveal.due_ms()

    def revealing(self) -> bool:
        return bool(self.reveal.rolls)

    def skip_reveal(self) -> None:
        self.reveal.skip()

    def has_last_word(self, gesture: str) -> bool:
        """The play that ends a game is as open to a penalty call as any other."""
        return gesture in SIDES and penalties.may_call(self, SIDES.index(gesture))

    def locked(self, team: int) -> str:
        return "No board here: tap for a penalty call"

    def skip_to(self, start: "dict[str, Any]") -> None:
        from firmware.football.skipping import skip_to

        state = self.state
        skip_to(state, start)
        ball = state.situation.ball
        state.first_kicker = ball if state.situation.next == KICKOFF else other(ball)
        gone = max(0, SCRIPT_QUARTER_MS - max(1, start.get("time_ms", SCRIPT_QUARTER_MS)))
        state.snaps = gone * self.rules.tmp_snaps // SCRIPT_QUARTER_MS

    def finish(self, how: str = "time", **facts: object) -> None:
        if how == "abandoned":
            self.state.last = None
        super().finish(how, **facts)

    def log(self, event: str, **facts: object) -> None:
        if event == "correction" and self.state.phase == "dead":
            # A flag would go back to the snap and lose the correction.
            self.state.last = None
            self.state.clicks = 0
        super().log(event, **facts)

    def report(self) -> "dict[str, Any]":
        from firmware.football.report import common_facts

        state, phase = self.state, self._phase()
        report = common_facts(self)
        report["call"] = phase.call if isinstance(phase, Dead) else None
        report["rolling"] = self.reveal.is_rolling()
        report["plays_left"] = self.snaps_left()
        report["penalty_calls"] = by_side(state.calls)
        report["box_coach"] = None if state.box_team is None else SIDES[state.box_team]
        return report

    def snaps_left(self) -> int:
        return self.rules.tmp_snaps - self.state.snaps

    def call_penalty(self, team: int) -> str:
        if team == self.state.box_team:
            raise Refused("The box makes its own penalty calls")
        return penalties.call(self, team)

    def coaches(self, box_team: "int | None") -> str:
        return "Two coaches" if box_team is None else self.team_name(other(box_team)) + " v the box"

    def hand_to_box(self, team: "int | None") -> None:
        self.state.box_team = team
        self.log("coaches", box=None if team is None else SIDES[team])

    def _phase(self) -> "Phase":
        return PHASES[self.state.phase](self)
