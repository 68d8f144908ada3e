"""The flag on a play (BAM 7.4.9), if there is one, and the ruling that is chosen."""

from micropython import const

from firmware.electric.book import results

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.electric.book.values import BamSituation, Flag
    from firmware.electric.officials.clocks import GameClock
    from firmware.electric.officials.outcomes import Outcomes
    from firmware.electric.state import ElectricState
    from firmware.electric.vocabulary import Charted
    from firmware.football.game import Parts
    from firmware.rules.house import Rules


class Rulings:
    def __init__(
        self, state: "ElectricState", rules: "Rules", game_clock: "GameClock", part: "Parts"
    ) -> None:
        self._state = state
        self._rules = rules
        self._game_clock = game_clock
        self._part = part
        self._charted: Charted = {}  # the charts are on flash, and too slow to read at each redraw

    def note(self, flag: "Flag | None") -> None:
        flags = self._state.play.flags
        flags.flag, flags.ruling = flag, None
        self._charted.clear()

    def outcomes(self) -> "Outcomes | None":
        """Return the outcomes of each ruling on the flag, or None if no flag is down."""
        flag = self._state.play.flags.flag
        if flag is None:
            return None
        for needed in ("book.fouls", "book.penalties"):
            self._part(needed)  # An import within an import would overrun the stack.
        kind: type[Outcomes] = self._part("officials.outcomes").Outcomes
        return kind(flag, self._state, self._rules, self._game_clock, self._charted)

    def needs_the_receiver(self) -> bool:
        """Say whether the flag is for interference on a returned interception (BAM 7.4.6)."""
        play = self._state.play
        if not (play.ball.returned and self._state.before().keeps_downs):
            return False
        outcomes = self.outcomes()
        return bool(outcomes and outcomes.at_the_receiver)

    def choose(self, ruling: "int | None" = None) -> None:
        """Fix the coach's ruling as the one given, or else as the one that is showing."""
        if outcomes := self.outcomes():
            chosen = outcomes.ruling if ruling is None else ruling
            self._state.play.flags.ruling = max(0, min(chosen, len(outcomes.choices) - 1))

    def projected(self, outcomes: "Outcomes | None") -> "BamSituation":
        """Return the situation once the result that is showing has been accepted."""
        if outcomes:
            return outcomes.projected()
        before, ball = self._state.before(), self._state.play.ball
        return results.counted(before, results.stand(before, ball, self._rules), ball, None)

    def settle_the_period(self, after: "BamSituation", outcomes: "Outcomes | None") -> None:
        """As its play is accepted, a foul by the defense can end the half, or extend it."""
        state = self._state
        if outcomes and outcomes.ends_the_half():
            self._game_clock.run_off(state.clock_ms)
        elif outcomes and not after.keeps_downs and state.clock_ms <= 0:
            ordinary = state.play.ball.result in results.ORDINARY
            after.untimed_down = ordinary and outcomes.foul.team != state.before().ball
