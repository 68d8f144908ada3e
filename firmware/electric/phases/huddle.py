"""Runs the set-up in solitaire, where the box picks plays and the huddle takes a fixed time."""

from micropython import const

from firmware.electric.book import periods
from firmware.electric.phases.setup import Setup
from firmware.electric.state import CALLED
from firmware.football.move import CLOCK, TAPS, Move
from firmware.football.situation import AWAY, HOME, KICKOFFS, SCRIMMAGE, SIDES, other

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.electric.solitaire.strategy import Strategy
    from firmware.electric.vocabulary import Next


# This many hurry-ups, or spikes, take as long as one huddle.
_HURRY_UPS = const(3)
_SPIKES = const(6)
_LAST_SECOND_MS = const(1000)


class Huddle(Setup):
    USES = Setup.USES + " dice playbook announcer part"

    def begin(self) -> "Next":
        state = self.state
        state.called, state.calls = "", (None, None)
        timed = state.situation.next == SCRIMMAGE and self.game_clock.may_run()
        if timed and (after := self._manage_the_clock()):
            return after
        super().begin()
        self._call_the_offense()
        self.announcer.cut_short()  # News must not hide the call.
        return None

    def uses_game_time(self) -> bool:
        return not self.rules.huddle_time and super().uses_game_time()

    def ask(self) -> str:
        if not self.countdowns.is_open("offense"):
            return "defense_set"
        return "offense_set" if self._owes_the_defense() and not self.state.tempo else super().ask()

    def moves(self) -> "Iterator[Move]":
        if self.rules.one_switch:
            yield from self.usual_move(CLOCK + TAPS[HOME] + TAPS[AWAY])
        if self.countdowns.is_open("offense") and self._owes_the_defense():
            defense = other(self.state.situation.ball)
            yield Move("defense_set", None, TAPS[defense], "The offense sets first")
        yield from super().moves()

    def entered(self) -> "Next":
        """Pick the play again after a change of spot, and work the huddle's cost out afresh."""
        if self.state.play.timing.holds_clock:
            self.game_clock.back_to_the_whistle()
        if after := super().entered():
            return after
        if self.countdowns.is_open("offense"):
            self._call_the_offense()
        else:
            self._run_off_the_huddle()
        return None

    def both_set(self) -> "Next":
        self.offense_set()
        return "ready"

    def offense_set(self) -> "Next":
        state = self.state
        if self._owes_the_defense() and state.tempo != "spike":
            strategy = self._strategy(self._huddle_ms())
            text = self._plays().defense(strategy, self._faces(), self.rules)
            state.calls = (state.calls[0], text)
            self._log("defense", other(state.situation.ball), text)
        self._run_off_the_huddle()
        return super().offense_set()

    def _call_the_offense(self) -> None:
        state, rules, team = self.state, self.rules, self.state.situation.ball
        if not self._box_coaches(team):
            return
        must_punt = self._must_punt()
        tendency = (rules.home_tendency, rules.away_tendency)[team]
        strategy, plays = self._strategy(self._huddle_ms()), self._plays()
        state.called, text = plays.offense(strategy, must_punt, tendency, self._faces(), rules)
        self.playbook.spot_the_ball(state.called, state.situation)
        if text != state.calls[0]:
            state.calls = (text, None)
            self._log("offense", team, text)

    def _must_punt(self) -> bool:
        late = self.game_clock.in_last_two_minutes()
        return self.playbook.must_punt(self.state.situation, self.state.period, late)

    def _owes_the_defense(self) -> bool:
        """Say whether the box must pick a defense. It picks none against a known kick."""
        situation = self.state.situation
        kick = situation.next in KICKOFFS or self.state.called not in ("", "run", "pass")
        return not kick and self._box_coaches(other(situation.ball))

    def _box_coaches(self, team: int) -> bool:
        return self.rules.box_calls in ("both", SIDES[team])

    # The code that picks plays is loaded only to pick one, so that a pause has room for its menu.

    def _strategy(self, huddle_ms: int = 0) -> "Strategy":
        kind: type[Strategy] = self.part("solitaire.strategy").Strategy
        return kind(self.state, self.rules, huddle_ms)

    def _plays(self) -> "Any":
        return self.part("solitaire.plays")

    def _faces(self) -> "tuple[int, ...]":
        return self.dice.roll(self._number(), "call", self._plays().DICE)

    def _log(self, side: str, team: int, text: str) -> None:
        self.outbox.log("call", n=self._number(), team=SIDES[team], side=side, text=text)

    def _number(self) -> int:
        """Return the number of the play to come."""
        state = self.state
        return state.play_number if state.play.status == CALLED else state.next_number()

    def _huddle_ms(self) -> int:
        """Return the time that this set-up has yet to take off the game clock."""
        state, rules = self.state, self.rules
        runs = state.situation.next == SCRIMMAGE and self.game_clock.may_run()
        if not runs or rules.running_clock:
            return 0
        return rules.huddle_time // {"hurry": _HURRY_UPS, "spike": _SPIKES}.get(state.tempo, 1)

    def _run_off_the_huddle(self) -> None:
        if ms := self._huddle_ms():
            self.game_clock.run_off(max(0, min(ms, self.state.clock_ms - _LAST_SECOND_MS)))
            self.game_clock.hold(for_result=True)  # The huddle's time is then taken only once.

    def _manage_the_clock(self) -> "Next":
        """Choose solitaire's timeouts and tempo, and end a period that would run out in set-up."""
        state, rules, strategy = self.state, self.rules, self._strategy()
        offense = state.situation.ball
        punting = self._box_coaches(offense) and strategy.gives_up_the_ball(self._must_punt())
        for team in (other(offense),) if punting else (HOME, AWAY):
            may = state.timeouts[team] and team not in state.no_timeout
            if may and self._box_coaches(team) and strategy.wants_timeout(team):
                self.outbox.sound("warble")
                self.announcer.announce("timeout", team=team)
                return self.periods.take_timeout(team)
        if strategy.hurrying and self._box_coaches(offense) and not punting:
            self.lineup.set_tempo(state.tempo or "hurry")
        ms, ends_half = self._huddle_ms(), periods.ends_half(state.period, rules)
        if ends_half and rules.two_minutes and 0 < state.clock_ms - rules.two_minutes <= ms:
            self.game_clock.run_off(state.clock_ms - rules.two_minutes)
            self.periods.warn_of_two_minutes()
        elif ms >= state.clock_ms:
            can_snap = state.clock_ms > rules.huddle_time // _SPIKES
            if not (ends_half and can_snap and not (strategy.stalling or punting)):
                self.game_clock.run_off(ms)
                return self.periods.end()
        return None
