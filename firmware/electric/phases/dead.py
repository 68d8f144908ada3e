"""The dead ball: the result is entered and accepted, and the next center goes down."""

from micropython import const

from firmware.electric import (
    action_box,
    clocks,
    dial,
    game_clock,
    kicks,
    periods,
    result_view,
    results,
    stops,
    whistle,
)
from firmware.electric.phases.phase import Phase
from firmware.electric.phases.setup import TEMPOS, next_tempo
from firmware.electric.state import OVER
from firmware.football import words
from firmware.football.situation import KICKOFFS, SCRIMMAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.football.view import View

# An automatic center waits this long after a shake, a turn or a big result.
_TIME_TO_READ_MS = const(5000)


class Dead(Phase):
    WHY_LOCKED = "Dead ball: board locked"
    TAKES_HOLD = True
    LENDS_A_FREE_SWITCH = True

    def enter(self, game: "ElectricGame") -> None:
        rules = game.rules
        if not rules.auto_center:
            clocks.start(game, clocks.WAIT_FOR_CENTER, rules.center_reminder)
        elif game.state.play.kind != "no_play":  # BAM 4.4.3
            clocks.start(game, clocks.WAIT_FOR_CENTER, max(1, rules.auto_center_delay))
        play = game.state.play
        if rules.auto_shake and play.leg and not (play.shakes or action_box.refusal(game)):
            action_box.shake(game)
        if rules.auto_center and (game.state.news or _changes_hands(game)):
            _put_off_center(game)

    def hint(self, game: "ElectricGame") -> str:
        play = game.state.play
        if play.status != OVER:
            return "CLOCK: center down"
        return "CLOCK: accept" if action_box.refusal(game) else "CLOCK: accept  BOX: shake"

    def view(self, game: "ElectricGame") -> "View":
        if game.result_is_open():
            return _result_view(game)
        situation = game.state.situation
        view = game.show_next_play(game.scoreboard(word=TEMPOS.get(game.state.tempo, "DEAD BALL")))
        view.arrow, view.foot = situation.ball, self.hint(game)
        team = game.team_name(situation.ball)
        if situation.next == SCRIMMAGE and not game.state.referee:
            view.headline = team + " ball"
            return view
        view.headline = words.next_play(situation)
        if situation.next in KICKOFFS:
            view.lines = (kicks.line_up(game),)
        else:
            view.lines = ("%s at %s" % (team, words.own_or_far(situation.at)),)
        return view

    def horn(self, game: "ElectricGame", countdown: str) -> None:
        state = game.state
        if game.rules.auto_center and not state.play.flag and not game_clock.has_run_out(game):
            self.clock(game)
            state.play.closed = False  # nobody chose to close it, so it is open until all are set
        game.cues.append("remind")

    def clock(self, game: "ElectricGame") -> "str | None":
        if periods.move_on(game, whistle.accept(game)):
            return "result"
        game.enter("setup")
        return "center down"

    def confirm(self, game: "ElectricGame") -> "str | None":
        """A push moves the knob on: from the result to the spot, to the ruling, to accepting."""
        state, play = game.state, game.state.play
        if play.status != OVER or not result_view.shows_a_choice(game):
            return None
        if state.referee and play.knob == "result" and play.result in ("down", "recovered"):
            play.knob = "spot"
        elif state.referee and play.flag and play.knob != "ruling":
            play.knob = "ruling"
        else:
            periods.move_on(game, whistle.accept(game))
        return "result"

    def clock_hold(self, game: "ElectricGame") -> "str | None":
        play = game.state.play
        if play.status != OVER:  # with no play to go on with, it was only a slow tap
            return self.clock(game)
        if play.leg == "kick":
            whistle.set_result(game, "good")
            return self.clock(game)
        return stops.go_on(game)

    def tap(self, game: "ElectricGame", team: int) -> "str | None":
        play = game.state.play
        keeps_the_ball = team == game.state.situation.ball and not play.taken
        if play.status == OVER and not keeps_the_ball:
            return stops.go_on(game)
        return next_tempo(game, team)

    def box(self, game: "ElectricGame") -> "str | None":
        _put_off_center(game)
        return action_box.shake(game)

    def turn(self, game: "ElectricGame", clicks: int, stride: int) -> "str | None":
        label = dial.turn(game, clicks, stride)
        _put_off_center(game)
        return label


def _result_view(game: "ElectricGame") -> "View":
    view = result_view.draw(game)
    if game.state.tempo and not (result_view.shows_a_flag(game) or _changes_hands(game)):
        view.word = TEMPOS[game.state.tempo]
    if stops.may_be_in_the_air(game):
        view.lines = ("Hold CLOCK: caught",)
    elif game_clock.has_run_out(game) and not view.lines:
        view.lines = ("Last play. Hold KNOB: menu",)
    return view


def _changes_hands(game: "ElectricGame") -> bool:
    """Whether the result that is showing is a score or a change of ball."""
    if not game.result_is_open():
        return False
    return results.changes_hands(game.before, whistle.projected(game), game.state.play)


def _put_off_center(game: "ElectricGame") -> None:
    if game.rules.auto_center and clocks.is_open(game, clocks.WAIT_FOR_CENTER):
        ms = clocks.left(game, clocks.WAIT_FOR_CENTER) or 0
        clocks.start(game, clocks.WAIT_FOR_CENTER, max(ms, _TIME_TO_READ_MS))
