"""Wires the BAM game together. It hands each move to the current phase, and enters the next."""

from micropython import const

from firmware.electric.officials.board import FREE_RUN
from firmware.electric.officials.crew import Crew
from firmware.electric.phases.phase import BEFORE_A_RUN, IGNORED
from firmware.electric.screens import pieces
from firmware.electric.state import ACCEPTED, CALLED, ElectricState
from firmware.football.game import NEVER, Game, Permit, refuse
from firmware.football.situation import FREE_KICK, GOAL, KICKOFF, LAST_DOWN, SCRIMMAGE, SIDES, TRY
from firmware.football.words import into_second

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import Any

    from firmware.electric.phases.no_motor import NoMotor
    from firmware.electric.phases.phase import Phase
    from firmware.electric.plays.steps import Run
    from firmware.electric.vocabulary import Next
    from firmware.football.dice import Dice
    from firmware.football.game import Parts
    from firmware.football.menu_items import Act, Item
    from firmware.football.move import Move
    from firmware.football.view import View
    from firmware.rules.house import Rules


_BETWEEN_PLAYS, _LINING_UP = "screens.between_plays", "screens.lining_up"
# Each phase has a module and a class there, and a module and a function there that draws it.
PHASES = {
    "toss": ("phases.toss", "Toss", "screens.toss", "toss"),
    "dead": ("phases.dead", "Dead", _BETWEEN_PLAYS, "dead"),
    "break": ("phases.breaks", "Break", _BETWEEN_PLAYS, "a_break"),
    "setup": ("phases.setup", "Setup", _LINING_UP, "setup"),
    "audible": ("phases.audible", "Audible", _LINING_UP, "audible"),
    "ready": ("phases.ready", "Ready", _LINING_UP, "ready"),
    "live": ("phases.in_play", "Live", "screens.in_play", "live"),
    "pass": ("phases.in_play", "Passing", "screens.in_play", "passing"),
    "adjust": ("phases.in_play", "Adjusting", "screens.in_play", "adjust"),
    "final": ("phases.breaks", "Final", _BETWEEN_PLAYS, "final"),
}
# The phases that the next presses may lead to, the likeliest first.
_LEADS_TO = {
    "dead": ("setup", "break"),
    "setup": ("ready", "dead"),
    "audible": ("ready",),
    "ready": ("live", "dead", "audible"),
    "live": ("dead",),
    "pass": ("dead",),
    "adjust": ("dead", "break"),
}
_FLAG_PARTS = const(("book.fouls", "book.penalties", "officials.outcomes", "screens.flag"))
_DOUBLE_PARTS = const(("dice", "headlines", "book.fouls", "officials.doubles"))
_PLAY_CALLER = const(("solitaire.strategy", "solitaire.plays"))
_LIKELY_CALLS = {
    SCRIMMAGE: ("play", "punt", "field_goal"),
    TRY: ("play", "extra_point"),
    KICKOFF: ("kickoff",),
    FREE_KICK: ("kickoff",),
}


class ElectricGame(Game):
    PARTS_FOR = {
        "menu": ("overruling", "sideline.menu"),
        "shake": _DOUBLE_PARTS,
        "flag": _FLAG_PARTS + ("overruling.flags",),
    }

    state: ElectricState

    def __init__(self, name: str, rules: "Rules", dice: "Dice", part: "Parts") -> None:
        super().__init__(name, rules, dice, part)
        self.state = ElectricState()
        situation = self.state.situation
        situation.keeps_downs = name == "referee"
        lines = (rules.touchback_line, rules.kickoff_line, GOAL - rules.try_line)
        # The book's own lines stay as class defaults, or every undo step would hold them.
        if lines != (situation.touchback_at, situation.kickoff_at, situation.try_at):
            situation.touchback_at, situation.kickoff_at, situation.try_at = lines
        self.crew = crew = Crew(self.state, rules, dice, part)
        self.outbox, self.scoreboard = crew.outbox, crew.scoreboard
        self._phase: tuple[str, Phase] | None = None
        self._phases = PHASES
        self.solitaire = rules.box_calls != "nobody"
        if self.solitaire or rules.huddle_time or rules.one_switch:
            self._phases = dict(PHASES, setup=("phases.huddle", "Huddle") + PHASES["setup"][2:])
        for shared in ("phases.between_plays", "plays.run"):  # Several parts import these.
            part(shared)
        crew.down.close()
        crew.periods.renew(new_half=True)

    def phase(self) -> "Phase":
        name = self.state.phase
        if self._phase is None or self._phase[0] != name:
            file, kind, _, _ = self._phases[name]
            self._phase = (name, getattr(self.part(file), kind)(self.crew))
        return self._phase[1]

    def parts_in_use(self) -> "tuple[str, ...]":
        state = self.state
        parts = self._parts_of_phase(state.phase, drawn=not (state.paused or self._shows_a_flag()))
        if state.paused:
            return parts + ("overruling", "overruling.timeouts")
        parts += self._parts_of_play() + ("phases.no_motor",) * self.crew.board.cued
        if state.play.flags.flag and state.result_is_open():
            parts += _FLAG_PARTS
        return parts + ("screens.solitaire",) * self.solitaire

    def parts_ahead(self) -> "tuple[str, ...]":
        state = self.state
        if state.paused:
            parts = self._parts_of_phase(state.phase) + ("screens.solitaire",) * self.solitaire
            return parts + self._parts_of_play() + self._parts_of_phase("break")
        parts = ("headlines", "dice") * (self.phase().ask() == "roll")
        if state.noted or (state.play.flags.flag and state.phase != "ready"):
            parts += _FLAG_PARTS[:-1]  # Even an accepted play's flag is ruled on at each press.
        if self.solitaire and state.phase == "setup" and not state.calls[1]:
            parts += _PLAY_CALLER
        for phase in _LEADS_TO.get(state.phase, ("setup", "dead")):
            parts += self._parts_of_phase(phase)
            if phase == "setup" and self.solitaire:
                parts += _PLAY_CALLER
            if phase == "ready":
                parts += self._likely_plays()[:1]
        if state.phase in ("setup", "ready"):
            return parts + self._likely_plays() + ("screens.refusals",)
        return parts + _DOUBLE_PARTS

    def _parts_of_play(self) -> "tuple[str, ...]":
        call = self.state.play.progress.call
        return (self.crew.playbook.file(call),) if call and not self.state.play.closed else ()

    def _likely_plays(self) -> "tuple[str, ...]":
        situation = self.state.situation
        punt = ("punt",) * (situation.down == LAST_DOWN)
        calls = (self.state.called,) + punt + _LIKELY_CALLS[situation.next]
        return tuple([self.crew.playbook.file(call) for call in calls if call])

    def _parts_of_phase(self, phase: str, drawn: bool = True) -> "tuple[str, ...]":
        """List a phase's modules after those they import, which would otherwise be loaded twice."""
        file, kind, screen, _ = self._phases[phase]
        return ("phases.setup",) * (kind == "Huddle") + (file,) + (screen,) * drawn

    def drop_parts(self) -> None:
        self._phase = None
        self.crew.playbook.close()

    def skip_to(self, start: "dict[str, Any]") -> None:
        self._follow(self.part("scripted_start").skip_to, self.crew, start)

    def take_up(self, saved: "dict[str, Any]", version: "int | None") -> None:
        if version:
            self.part("older_saves").upgrade(saved, version)
        super().take_up(saved, version)

    def _no_motor(self) -> "NoMotor | None":
        if not (self.crew.board.cued and self.state.phase in BEFORE_A_RUN):
            return None
        kind: type[NoMotor] = self.part("phases.no_motor").NoMotor
        return kind(self.crew)

    def moves_in_play(self) -> "Iterator[Move]":
        if no_motor := self._no_motor():
            yield from no_motor.moves(self.phase())
        yield from self.phase().moves()

    def moves_in_a_pause(self) -> "Iterable[Move]":
        moves: Iterable[Move] = self.crew.overruling("timeouts").moves()
        return moves

    def make(self, move: str, arguments: "tuple[Any, ...]") -> bool:
        if self.state.paused:  # Only a timeout gets here during a pause.
            return self.overrule(move, arguments)
        self.crew.announcer.clear()
        method = getattr(self.phase(), move, None) or getattr(self._no_motor(), move)
        return self._follow(method, *arguments)

    def overrule(self, move: str, arguments: "tuple[Any, ...]") -> bool:
        index = self.part("overruling")
        file = index.file_of(move)
        if file:
            refuse(index.why_too_late(move, self.state.phase))
            if move not in index.KEEP_THE_PAUSE:
                self.set_paused(False)
                self.crew.announcer.clear()
            self._follow(getattr(self.crew.overruling(file), move), *arguments)
            self.after_a_move()
        return bool(file)

    def after_a_move(self) -> None:
        """End overtime's toss if a team now leads. A pause leaves time to correct both scores."""
        if self.state.phase == "toss" and not self.state.paused and self.crew.periods.is_won():
            self._follow(self.crew.overruling("corrections").cancel_overtime)

    def _follow(self, action: "Callable[..., Next]", *arguments: object) -> bool:
        """Run `action`, and enter each phase that it leads to. Return False if it was ignored."""
        state, crew = self.state, self.crew
        old_news, after = state.news, action(*arguments)
        if after == IGNORED:
            return False
        while after:
            name, entrance = (after, "begin") if isinstance(after, str) else after
            crew.down.log_amendment()
            crew.countdowns.stop()
            # News may stay up in these two phases.
            if state.news is old_news or name not in ("dead", "ready"):
                crew.announcer.cut_short()
            state.phase = name
            if entrance != "carry_on":
                self.phase().move_knob(0)
            after = getattr(self.phase(), entrance)()
        hides_a_flag = state.has_a_flag_to_rule_on() and not pieces.shows_a_flag(crew)
        if state.news and (hides_a_flag or crew.countdowns.running()):
            crew.announcer.cut_short()
        return True

    def is_late(self, gesture: str) -> bool:
        state = self.state
        catching = gesture == "clock_hold" and state.play.stops.out_of_time
        in_time = gesture in ("box", "knob", "knob_hold") or (catching and state.result_is_open())
        return self.crew.countdowns.press_is_late() and not (in_time or state.paused)

    def takes_hold(self, control: str) -> bool:
        if control == "knob":  # A hold opens the menu, and leaves the result open.
            return self.state.result_is_open()
        return control == "clock" and self.phase().TAKES_HOLD

    def ignores(self, control: str) -> bool:
        at_once = control in SIDES or (control == "clock" and self.state.phase == "final")
        return at_once and self.crew.countdowns.press_is_late()

    def fit_switches(self, free: bool, cued: bool) -> None:
        self.crew.board.one_switch, self.crew.board.cued = free or self.rules.one_switch, cued

    def _run_for(self, team: int) -> "Run | None":
        return self.crew.board.run_for(team, self.phase().live_runs())

    def permit(self, team: int) -> "Permit | None":
        run = self._run_for(team)
        if run is None:
            return None
        ms = self.crew.board.limit(run)
        return Permit() if ms is None else Permit(ms, timed=run.timed is not None)

    def count_in_due(self) -> "int | None":
        if self.phase().ask() != "count_in" or self.crew.board.is_on_an_offer():
            return None
        return self.crew.board.live_teams(self.phase().live_runs())[0]

    def board_started(self, team: int) -> str:
        run = self._run_for(team)
        assert run
        self.crew.announcer.clear()
        self.phase().on_start()
        self._follow(self.crew.board.start, run)
        return run.word.lower()

    def board_stopped(self, cause: str) -> None:
        board = self.crew.board
        unlimited = board.time_left() is None and board.last_run() is not FREE_RUN
        self._follow(self.phase().on_stop, cause)
        if cause == "limit" and unlimited:  # The box's own safety limit stopped the board.
            self.outbox.sound("warble")
            self._follow(self.crew.announcer.announce, "board_off")

    def _clock_runs(self) -> bool:
        return self.crew.game_clock.runs(self.phase().uses_game_time())

    def horn_ms(self, or_tick: bool = False) -> int:
        to_alarm = self.crew.game_clock.to_next_alarm() if self._clock_runs() else NEVER
        return min(to_alarm, self.crew.countdowns.to_next_zero(or_tick))

    def acts_within(self, ms: int) -> bool:
        return ms >= self.horn_ms() or bool(self.state.play.amendment_due)

    def advance(self, ms: int) -> None:
        """Time stops at every tick and zero on its way, so that a stall changes no outcome."""
        crew = self.crew
        while ms > 0:
            spent, counting = min(ms, self.horn_ms(or_tick=True)), self._clock_runs()
            ms -= spent
            crew.countdowns.advance(spent)
            if counting and crew.game_clock.spend(spent):
                self._follow(self._game_clock_alarm)
            for countdown in crew.countdowns.at_zero():
                self._follow(self.phase().horn, countdown)
        news_left = crew.announcer.time_left()
        if news_left is not None and news_left <= 0:
            crew.announcer.clear()
        if self.state.now >= self.state.play.amendment_due:
            crew.down.log_amendment()

    def _game_clock_alarm(self) -> "Next":
        """Act on the game clock reaching 2:00 or 0:00, unless a play is live."""
        play, periods = self.state.play, self.crew.periods
        if play.status not in (CALLED, ACCEPTED) or play.progress.free_from:
            return None
        if not periods.is_over():
            periods.warn_of_two_minutes()
            return None
        self.crew.countdowns.expect_late_presses()
        return periods.end()

    def due_ms(self) -> int:
        state, crew = self.state, self.crew
        due = min(crew.countdowns.to_next_second(), crew.announcer.time_left() or NEVER)
        if self._clock_runs():
            due = min(due, into_second(state.clock_ms))
        left = crew.board.time_left() if state.phase == "live" else None
        return min(due, into_second(left)) if left else due

    def report(self) -> "dict[str, Any]":
        facts: dict[str, Any] = self.part("report").facts(self.crew, self.phase())
        return facts

    def view(self) -> "View":
        crew, phase, (_, _, file, screen) = self.crew, self.phase(), PHASES[self.state.phase]
        if self._shows_a_flag():
            file, screen = "screens.flag", "flag"
        view = getattr(self.part(file), screen)(crew, phase)
        if self.solitaire:
            self.part("screens.solitaire").add_calls(crew, phase, view)
        return pieces.finish(crew, phase, view)

    def _shows_a_flag(self) -> bool:
        return self.state.phase == "dead" and self.state.has_a_flag_to_rule_on()

    def menu(self, act: "Act") -> "Sequence[Item]":
        items: Sequence[Item] = self.part("sideline.menu").items(self.crew, act)
        return items

    def why_not(self, gesture: str) -> str:
        return str(self.part("screens.refusals").why_not(self.crew, self.phase(), gesture))

    def locked(self, team: int) -> str:
        return str(self.part("screens.refusals").why_locked(self.crew, self.phase(), team))
