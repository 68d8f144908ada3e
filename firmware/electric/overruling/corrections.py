"""Corrections: the situation, the game clock, every count, and the course of the game."""

from micropython import const

from firmware.electric.book.values import PLACE_KICKS
from firmware.electric.officials.crew import Handler
from firmware.electric.overruling import call_again, why_not_dead
from firmware.electric.state import ACCEPTED, CALLED, SNAPPED
from firmware.football import corrections, words
from firmware.football.game import Refused, refuse
from firmware.football.move import Move
from firmware.football.situation import GOAL, SCRIMMAGE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.electric.vocabulary import Next
    from firmware.football.corrections import Field


_ALLOWANCES = const(("timeouts", "scrambles", "challenges"))


class Corrections(Handler):
    USES = "rules outbox announcer game_clock down dial board periods action_box"

    def moves(self) -> "Iterator[Move]":
        """List every move but `correct`, whose arguments `fields` lists."""
        state = self.state
        if state.situation.keeps_downs:
            yield Move("change_ends")
        yield Move("reopen", refusal=self._why_not_reopen())
        yield Move("end_period", refusal=why_not_dead(state, self.board))
        if state.injured:
            yield Move("clear_injured")
        yield Move(
            "change_mode", refusal="Not during a play" if state.play.status == SNAPPED else ""
        )
        yield Move("end_game", "ended")
        yield Move("end_game", "abandoned")

    def fields(self) -> "Iterator[Field]":
        state, rules, now = self.state, self.rules, self.state.situation
        yield from corrections.of_the_situation(now, self._end_of_the_play())
        if self.game_clock.exists() or self._regulation_can_go_on():
            # The figure on the screen is the one edited, so no second is lost to rounding.
            seconds = 0 if self._regulation_can_go_on() else words.seconds(state.clock_ms)
            minutes = max(1000 * seconds, rules.period_length, rules.overtime_length) // 60_000
            yield "clock", seconds, range(60 * (minutes + 1))
        if rules.period_plays:
            yield "plays", now.plays, range(max(rules.period_plays, now.plays + 1))
        if state.phase != "toss":
            yield "period", state.period, range(1, max(rules.periods, state.period) + 1)
        for name in _ALLOWANCES:
            yield from corrections.of_each_team(name, getattr(state, name), getattr(rules, name))

    def _end_of_the_play(self) -> "Field | None":
        """While a result is showing, the spot to correct is where that play ended."""
        kind = self.state.play.ball.kind
        if not self.state.result_is_open() or kind in PLACE_KICKS or kind == "no_play":
            return None
        return "end_spot", self.dial.spot()[1], range(GOAL + 1)

    def _regulation_can_go_on(self) -> bool:
        """Overtime has not begun until its toss is settled."""
        state = self.state
        return state.phase == "toss" and state.kicks_first is None and state.regulation is not None

    def correct(self, field: str, value: "Any") -> "Next":
        """Set a field. A period that has ended goes on, if that gives it more to play."""
        state, was = self.state, corrections.value_of(field, self.fields(), value)
        if field == "end_spot":
            self.dial.place(value)
            return None
        ended = state.is_intermission() and self.periods.is_over()
        lined_up = (state.situation.ball, state.situation.next)
        team, name = corrections.whose(field)
        facts = corrections.facts(field, was, value, (self.rules.home_name, self.rules.away_name))
        of_the_situation = name not in _ALLOWANCES + ("clock", "period")
        if of_the_situation:
            self.down.log_amendment()
            if field == "plays":
                state.situation.plays = value
            else:
                corrections.correct_the_situation(state.situation, field, value)
        elif field == "clock":
            if self._regulation_can_go_on():
                self.periods.back_to_regulation()
                ended = True
            facts["clock_change_ms"] = 1000 * value - state.clock_ms
            self.game_clock.correct(1000 * value)
        elif team is None:
            self.periods.set_period(value)
            self.game_clock.set(state.clock_ms)
            self.down.forget_last_play()
        else:
            self.periods.count(name, team, value - was)
        self.outbox.log_score("correction", **facts)
        after = self.periods.begin("reopened") if ended and not self.periods.is_over() else None
        return self._start_from_it(lined_up, after) if of_the_situation else after

    def _start_from_it(self, lined_up: "tuple[int, str]", after: "Next") -> "Next":
        """Close the last play, so that its result cannot overwrite the corrected situation."""
        state = self.state
        if state.play.status == ACCEPTED:
            self.down.close()
        elif lined_up != (state.situation.ball, state.situation.next):
            self.periods.count("scrambles", lined_up[0], state.play.stops.scrambled)
            self.down.close()  # The play is dropped, and so has used no scramble.
            after = "dead"
        else:
            after = after or call_again(state)
        self.down.forget_last_play()
        phase = after or state.phase
        kicked = phase == "ready" and self.board.is_in_the_air()
        if (
            phase in ("setup", "audible", "ready")
            and not kicked
            and self.rules.box_calls != "nobody"
        ):
            return "setup"  # Solitaire must call a play for the new situation.
        return after

    def cancel_overtime(self) -> str:
        """End the game in regulation, because a correction has broken the tie at the toss."""
        if self.state.regulation:
            self.periods.back_to_regulation()
        else:
            self.periods.set_period(self.state.period - 1)
        return self.periods.finish("time")

    def change_ends(self) -> None:
        was = self.state.home_rightward
        self.periods.set_ends(not was)
        names = (self.rules.home_name, self.rules.away_name)
        self.outbox.log_score("correction", **corrections.facts("ends", was, not was, names))

    def _why_not_reopen(self) -> str:
        if self.state.play.status not in (CALLED, ACCEPTED):
            return "This play is still open"
        return "No play to reopen" if self._has_moved_on() and not self.state.last_play else ""

    def _has_moved_on(self) -> bool:
        play = self.state.play
        return play.status == CALLED or not (play.number or play.logged)

    def reopen(self) -> "Next":
        """Take back the last result, as a won challenge does, at any time up to the next snap."""
        refuse(self._why_not_reopen())
        if self._has_moved_on():
            self.down.go_back()
        after = self.down.reopen()
        self.dial.start_again()
        self.game_clock.end_break()
        return after

    def end_period(self) -> str:
        refuse(why_not_dead(self.state, self.board))
        self.down.accept()
        skipped_ms = self.game_clock.reading() or 0
        self.game_clock.run_off(self.state.clock_ms)
        self.state.situation.untimed_down = False
        return self.periods.end(skipped_ms=skipped_ms)

    def clear_injured(self) -> None:
        self.action_box.release(self.state.injured)

    def change_mode(self) -> "Next":
        """Go from clock mode to referee mode, or back."""
        state = self.state
        if state.play.status == SNAPPED:
            raise Refused("Not during a play")
        drive_ended = self.down.accept()
        if state.play.status == ACCEPTED and state.phase != "toss":
            self.down.close()
        now = state.situation
        now.keeps_downs = not now.keeps_downs
        self.outbox.log("mode", game="referee" if now.keeps_downs else "clock")
        if now.next == SCRIMMAGE:
            now.first_down(now.ball, now.at)
        moved_on = self.periods.after_result(drive_ended) if state.phase == "dead" else None
        if now.keeps_downs and not moved_on:
            self.announcer.announce("referee_mode")
        return moved_on or call_again(state)

    def end_game(self, how: str) -> str:
        """`how` is "ended", with the score as it stands, or "abandoned"."""
        return self.periods.finish(how)
