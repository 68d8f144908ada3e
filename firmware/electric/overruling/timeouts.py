"""Timeouts (BAM 4.5)."""

from micropython import const

from firmware.electric.officials.crew import Handler
from firmware.electric.overruling import why_not_dead
from firmware.football.game import Refused, refuse
from firmware.football.move import TAPS, Move
from firmware.football.situation import AWAY, HOME, SIDES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator


_FIFTH_TIMEOUT_YARDS = const(5)


class Timeouts(Handler):
    USES = "rules outbox announcer game_clock down board periods"

    def moves(self) -> "Iterator[Move]":
        for team in (HOME, AWAY):
            yield Move("timeout", team, TAPS[team], self._refusal(team))
        for team in (HOME, AWAY):
            yield Move("injury_timeout", team, (), why_not_dead(self.state, self.board))

    def _refusal(self, team: int) -> str:
        if not self.state.timeouts[team]:
            return "No timeouts left"
        if team in self.state.no_timeout:  # BAM 4.5.5, 5.2.7.1
            return "Not until the next snap"
        return why_not_dead(self.state, self.board)

    def timeout(self, team: int) -> str:
        refuse(self._refusal(team))
        self._stop_play()
        return self.periods.take_timeout(team)

    def injury_timeout(self, team: int) -> str:
        """BAM 4.5.6: with none left, a team may still have one for an injured player."""
        state = self.state
        if state.timeouts[team]:
            return self.timeout(team)
        refuse(why_not_dead(state, self.board))
        self._stop_play()
        situation, clock_ran, yards, run_off = state.situation, not state.clock_held, 0, 0
        self.periods.count("injury_timeouts", team, 1)
        if clock_ran and state.injury_timeouts[team] > 1:
            yards = _FIFTH_TIMEOUT_YARDS
            self._walk_off(team)
        if clock_ran and situation.lead(situation.ball) <= 0 and self.game_clock.exists():
            run_off = self.rules.injury_runoff
            self.game_clock.run_off(run_off)
            self.game_clock.forget_whistle()
        self.announcer.announce("injury_timeout", team=team, yards=yards, ms=run_off)
        after = self.periods.take_timeout(team)
        return self.periods.end() if self.periods.is_over() else after

    def _walk_off(self, team: int) -> None:
        """Walk off the penalty for an extra timeout, which cannot be declined, and record it."""
        self.down.close()
        now = self.state.situation
        before = now.copy()
        now.walk_off(team, _FIFTH_TIMEOUT_YARDS)
        yards = abs(now.at - before.at) if now.keeps_downs else _FIFTH_TIMEOUT_YARDS
        foul = {"team": SIDES[team], "name": "Extra timeout", "yards": yards, "accepted": True}
        facts = {"kind": "no_play", "result": "penalty", "penalty": foul}
        self.outbox.log_play(before, facts)

    def _stop_play(self) -> None:
        self.down.accept()
        if self.periods.is_over() or self.periods.is_won():
            raise Refused("The period is over")
        self.periods.warn_of_two_minutes()
