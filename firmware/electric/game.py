"""The BAM game as the box sees it. It hands each press to the phase that the game is in."""

import sys

from firmware.electric import clocks, game_clock, legs, news, periods, record, result_view
from firmware.electric.phases import live
from firmware.electric.phases.adjust import Adjust
from firmware.electric.phases.breaks import Break, Final
from firmware.electric.phases.dead import Dead
from firmware.electric.phases.passing import Passing
from firmware.electric.phases.ready import Ready
from firmware.electric.phases.setup import Setup
from firmware.electric.state import OVER, SNAPPED, ElectricState, Play
from firmware.football.game import NEVER, Game, Refused
from firmware.football.teams import SIDES, other
from firmware.loading import keep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from firmware.electric.phases.phase import Phase
    from firmware.electric.state import Standing
    from firmware.football.dice import Dice
    from firmware.football.game import Run
    from firmware.football.menu_items import Item
    from firmware.football.view import View
    from firmware.rules.house import Rules

PHASES = {
    "dead": Dead(),
    "break": Break(),
    "setup": Setup(),
    "ready": Ready(),
    "live": live.Live(),
    "pass": Passing(),
    "adjust": Adjust(),
    "final": Final(),
}
# Each of these modules has a PHASE, and is on the heap only while the game is in it.
RARE_PHASES = {
    "toss": "firmware.electric.phases.toss",
    "audible": "firmware.electric.phases.audible",
}


class ElectricGame(Game):
    FILLS_THE_HEAP = True

    state: ElectricState

    def __init__(self, name: str, rules: "Rules", dice: "Dice") -> None:
        super().__init__(name, rules, dice)
        self.state = ElectricState()
        self.state.situation.spotted = name == "referee"
        self.state.play.closed = True
        periods.renew(self, new_half=True)

    def skip_to(self, start: "dict[str, Any]") -> None:
        from firmware.electric.skipping import skip_to

        skip_to(self, start)

    # Where the game stands.

    @property
    def phase(self) -> "Phase":
        name = self.state.phase
        if name in PHASES:
            return PHASES[name]
        keep(RARE_PHASES[name], True)
        phase: Phase = sys.modules[RARE_PHASES[name]].PHASE
        return phase

    @property
    def before(self) -> "Standing":
        """The situation that the current play began with."""
        return self.state.play.before or self.state.situation

    def result_is_open(self) -> bool:
        return self.state.play.status == OVER

    def awaits_roll(self) -> bool:
        return self.state.phase in ("ready", "adjust") and not self.state.play.armed

    def periods(self) -> int:
        return self.rules.periods

    def in_overtime(self) -> bool:
        return self.state.period > self.rules.periods

    def ends_half(self) -> bool:
        """Whether this period's end is the end of a half, or of overtime (BAM 4.3.2)."""
        period, periods = self.state.period, self.rules.periods
        return period >= periods or 2 * period == periods

    def knows_spot(self) -> bool:
        return self.state.referee

    def clock_ms(self) -> "int | None":
        return self.state.clock_ms if game_clock.exists(self) else None

    # Moving it on.

    def enter(self, phase: str) -> None:
        state = self.state
        record.log_amendment(self)
        state.phase, state.countdowns, state.choice = phase, (), 0
        news.cut_short(self)
        self.phase.enter(self)

    def take_break(self, why: str, length: int) -> None:
        self.state.break_for = why
        self.enter("break")
        clocks.start(self, "break", length)

    def finish(self, how: str = "time", **facts: object) -> None:
        self.enter("final")
        self.state.clock_held = True
        super().finish(how, **facts)

    def close_play(self) -> Play:
        """The last play can no longer be shaken for, challenged or dialed again."""
        record.log_amendment(self)
        play = self.state.play = Play()
        play.closed = True
        return play

    def begin_play(self) -> Play:
        play = self.close_play()
        play.closed = False
        self.state.play_number += 1
        return play

    def snap(self) -> None:
        state, play = self.state, self.state.play
        play.status, play.snap_clock = SNAPPED, state.clock_ms
        play.flag = play.flag or state.noted
        state.snaps += 1
        state.noted, state.tempo, state.no_timeout = None, "", ()
        state.overruled = state.free_next = False

    # Presses.

    def press(self, gesture: str) -> "str | None":
        state = self.state
        if state.paused:
            if gesture not in SIDES:
                raise Refused("Paused")
            from firmware.electric.sideline.timeouts import call_timeout

            return call_timeout(self, SIDES.index(gesture))
        catching = gesture == "clock_hold" and state.play.late_catch and self.result_is_open()
        if state.now < state.deaf_until and not (catching or gesture == "box"):
            return None  # it was meant for the phase that a horn has just ended
        state.news = None
        if gesture in SIDES:
            return self.phase.tap(self, SIDES.index(gesture))
        if gesture == "box":
            return self.phase.box(self)
        return self.phase.clock(self) if gesture == "clock" else self.phase.clock_hold(self)

    def turn(self, clicks: int, stride: int) -> "str | None":
        self.state.news = None
        return self.phase.turn(self, clicks, stride)

    def confirm(self) -> "str | None":
        self.state.news = None
        return self.phase.confirm(self)

    def takes_hold(self, control: str) -> bool:
        if control == "knob":  # held, it opens the menu and leaves the result open
            return self.result_is_open()
        return control == "clock" and self.phase.TAKES_HOLD

    def ignores(self, control: str) -> bool:
        if self.state.now >= self.state.deaf_until:
            return False
        return control in SIDES or (control == "clock" and self.state.phase == "final")

    def menu(self) -> "Sequence[Item]":
        from firmware.electric.sideline.menu import items

        return items(self)

    # The board.

    def permit(self, team: int) -> "Run | None":
        return legs.permit(self, team)

    def locked(self, team: int) -> str:
        if legs.started_by(self, team):
            return "Let go and hold again"
        if legs.started_by(self, other(team)):
            return self.team_name(other(team)) + " has the switch"
        return self.phase.hint(self) if self.awaits_roll() else self.phase.WHY_LOCKED

    def board_started(self, team: int) -> str:
        self.state.news = None
        return live.start(self, legs.started_by(self, team))

    def board_stopped(self, cause: str) -> None:
        live.stop(self, cause)

    # Time.

    def advance(self, ms: int) -> None:
        clocks.advance(self, ms)
        state = self.state
        if state.news_until is not None and state.now >= state.news_until:
            state.news = None
        if state.now >= state.play.amendment_due:
            record.log_amendment(self)

    def horn_ms(self) -> int:
        return clocks.to_next_alarm(self, game_clock.runs(self))

    def due_ms(self) -> int:
        due = min(clocks.to_next_second(self), news.time_left(self) or NEVER)
        left = live.time_left(self) if self.state.phase == "live" else None
        return min(due, clocks.into_second(left)) if left else due

    def tidy(self) -> None:
        """BOX either rolls a kick or shakes, so the heap holds the code for one of the two."""
        phase, kick = self.state.phase, self.awaits_roll()
        for name, module in RARE_PHASES.items():
            keep(module, name == phase)
        keep("firmware.electric.kick_rolls", kick)
        keep("firmware.electric.doubles", phase in PHASES and not kick)

    # What it shows.

    def view(self) -> "View":
        view = self.phase.view(self)
        if not result_view.shows_a_flag(self):
            news.lay_over(self, view)
        view.clock = periods.time_to_play(self)
        return view

    def report(self) -> "dict[str, Any]":
        from firmware.electric.report import facts

        return facts(self)
