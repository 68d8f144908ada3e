"""The life of one down: the snap, the whistle, accepting its result, and reopening it."""

from micropython import const

from firmware.electric.book import record
from firmware.electric.book.values import PLACE_KICKS
from firmware.electric.state import ACCEPTED, CALLED, OVER, SNAPPED, Play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.book.values import Flag
    from firmware.electric.officials.clocks import GameClock
    from firmware.electric.officials.lineup import Lineup
    from firmware.electric.officials.outcomes import Outcomes
    from firmware.electric.officials.rulings import Rulings
    from firmware.electric.state import ElectricState
    from firmware.electric.vocabulary import Next, Result
    from firmware.football.outbox import Outbox


_KNOB_AT_REST_MS = const(600)  # a spot is recorded and saved once, not at every click


class Down:
    def __init__(
        self,
        state: "ElectricState",
        game_clock: "GameClock",
        lineup: "Lineup",
        rulings: "Rulings",
        outbox: "Outbox",
    ) -> None:
        self._state = state
        self._game_clock = game_clock
        self._lineup = lineup
        self._rulings = rulings
        self._outbox = outbox

    def close(self, status: int = ACCEPTED, keep: bool = False) -> None:
        """End the play, which can then not be shaken for, challenged or dialed again.

        With `keep`, the Correct menu can still reopen it.
        """
        self.log_amendment()
        state, play = self._state, self._state.play
        if not keep or play.logged:
            self.forget_last_play()
        elif play.number and play.status == ACCEPTED:
            state.last_play = play
        if not keep and play.number and play.status != ACCEPTED:
            state.play_number -= 1  # The play is dropped, so the next one gets its dice.
        play = state.play = Play()
        play.status, play.closed = status, status != CALLED

    def forget_last_play(self) -> None:
        self._state.last_play = None

    def go_back(self) -> None:
        """Make the last play the current one again."""
        state = self._state
        assert state.last_play
        state.play, state.last_play = state.last_play, None
        state.play_number = state.play.number

    def set_closed(self, closed: bool) -> None:
        """A closed play takes no shake and no challenge (BAM 4.4.3)."""
        self._state.play.closed = closed

    def begin(self) -> None:
        state = self._state
        self.close(CALLED, keep=True)
        state.play.number = state.play_number = state.next_number()

    def skip_a_number(self) -> None:
        """Dice are remembered by the play's number, so this makes the next roll a fresh one."""
        self._state.play_number = self._state.next_number()

    def snap(self) -> None:
        state = self._state
        state.play.status = SNAPPED
        self._game_clock.note_snap()
        self._rulings.note(state.play.flags.flag or state.noted)
        state.snaps += 1
        self._lineup.snap()
        self.forget_last_play()

    def whistle(self, result: "Result") -> str:
        """End the play. `result` is the likeliest one, and stands until the knob changes it."""
        state, play = self._state, self._state.play
        play.status, play.over_at = OVER, state.now
        self._game_clock.note_whistle()
        onside = (play.ball.is_onside() and play.progress.last_run) or result == "failed"
        spot_tells_all = state.situation.keeps_downs and not (
            onside or play.ball.kind in PLACE_KICKS
        )
        first = "spot" if spot_tells_all else "result"
        play.entry.ask_for("receiver" if self._rulings.needs_the_receiver() else first)
        self.rule(result)
        return "dead"

    def rule(self, result: "Result") -> None:
        self._state.play.ball.rule(result, self._state.before())
        self._game_clock.charge_incompletion()

    def rule_incomplete(self) -> str:
        self.reopen()
        self._state.play.ball.hit_the_ground()
        return self.whistle("incomplete")

    def go_on(self) -> None:
        """Resume a play whose whistle was only a stop."""
        play = self._state.play
        if play.ball.kind != "onside":  # An onside kick's result says who has the ball.
            self.rule("down")
        play.status = SNAPPED
        play.ball.place(None)

    def throw(self, flag: "Flag") -> "Next":
        play = self._state.play
        self._rulings.note(flag)
        if play.status < OVER:
            self._game_clock.hold()  # BAM 4.2.1
            return None
        after = self.reopen()
        spot_is_owed = play.progress.last_run and play.ball.spot is None
        if self._rulings.needs_the_receiver():  # A return's end does not tell where he stood.
            play.entry.ask_for("receiver")
        elif self._state.situation.keeps_downs and not spot_is_owed:
            play.entry.ask_for("ruling")
        return after

    def ends_drive(self) -> bool:
        """Say whether the result that is showing is a score or a change of ball."""
        state = self._state
        if state.play.status != OVER:
            return False
        return self._rulings.projected(self._rulings.outcomes()).drive != state.before().drive

    def accept(self) -> bool:
        """Make the result count. Return True if it is a score or a change of ball."""
        state, play = self._state, self._state.play
        if play.status != OVER:
            return False
        outcomes = self._rulings.outcomes()
        before, after = state.situation, self._rulings.projected(outcomes)
        changed = after.drive != before.drive
        self._rulings.settle_the_period(after, outcomes)
        play.before, state.situation, play.status = before, after, ACCEPTED
        if play.number:
            self._lineup.pick_center_up()
        self._log(outcomes)
        if changed or self._game_clock.result_stops_it():
            self._game_clock.hold(for_result=True)
        if changed:
            self._lineup.set_tempo("")
        if after.score != before.score:
            self._outbox.sound("score")
        return changed

    def reopen(self) -> "Next":
        """Take back an accepted result, to be accepted afresh."""
        state, play = self._state, self._state.play
        if play.status != ACCEPTED:
            return None
        if play.ball.kind != "no_play" or play.logged:
            self._outbox.log("reopen", n=state.play_number)
        state.situation = state.before()
        self._game_clock.back_to_the_whistle()
        play.before, play.status, play.amendment_due = None, OVER, 0
        return "dead"

    def amend(self) -> "Next":
        """Apply a change to an accepted result. The clocks run on if the same play is next."""
        state, play = self._state, self._state.play
        play.before = state.before()
        now, after = state.situation, self._rulings.projected(self._rulings.outcomes())
        same_drive = now.drive == after.drive and now.score == after.score
        if not (same_drive and now.ball == after.ball and now.next == after.next):
            return self.reopen()
        after.untimed_down = now.untimed_down
        self._rulings.choose()  # The likelier ruling could change before this one is recorded.
        state.situation, play.amendment_due = after, state.now + _KNOB_AT_REST_MS
        self._game_clock.reconsider()
        return None

    def replay(self) -> str:
        """Wipe the down out, and give its time back."""
        play = self._state.play
        self.reopen()
        play.status = OVER
        play.ball.wipe_out()
        self._rulings.note(None)
        self.accept()
        self._game_clock.back_to_the_snap()
        self.close()
        return "dead"

    def log_amendment(self) -> None:
        """A result that was dialed again is logged once the knob has come to rest."""
        if self._state.play.amendment_due:
            self._log(self._rulings.outcomes())

    def _log(self, outcomes: "Outcomes | None") -> None:
        state, play = self._state, self._state.play
        before, after = state.before(), state.situation
        penalty, counted = outcomes.for_the_record() if outcomes else (None, play.ball)
        ran = play.progress.runs > 0
        facts = record.figures(before, after, counted or play.ball, ran, penalty, bool(counted))
        if not play.number and play.flags.flag and play.flags.flag.when == "after":
            facts["first_down"] = False  # the series was new already
        if play.logged:
            facts["again"] = True
        if saved := self._unsaid(facts, outcomes):
            facts["saved"] = saved
        play.amendment_due, play.logged = 0, play.ball.kind == "no_play"
        self._outbox.log_play(before, facts)

    def _unsaid(self, facts: "dict[str, Any]", outcomes: "Outcomes | None") -> "dict[str, Any]":
        """Return what a take-back needs beyond the play's facts. Most plays need nothing."""
        state, play, ball = self._state, self._state.play, self._state.play.ball
        before, timing = state.before(), play.timing
        saved: dict[str, Any] = {}
        if outcomes or not (play.number and record.tells_all(ball, facts)):
            counts = (before.plays, before.drive, before.possessions, before.onside_failures)
            saved["began"] = (before.next,) + counts
        if not play.number:
            return saved
        if saved:
            saved["ball"] = ball.to_data()
        if outcomes:
            saved["foul"] = (outcomes.foul.yards, outcomes.foul.effect, outcomes.foul.spot)
        if play.stops.scrambled:
            saved["scrambled"] = play.stops.scrambled
        if before.line == before.at:
            saved["line"] = before.line
        if timing.at_whistle and timing.at_whistle - timing.charged > state.clock_ms:
            saved["clock_ms"] = timing.at_whistle - timing.charged
        return saved
