"""The knob after a play: it picks the result, dials the spot, or rules on a flag."""

from micropython import const

from firmware.electric import game_clock, penalties, results, whistle
from firmware.electric.state import ACCEPTED, OVER
from firmware.football.game import Refused
from firmware.football.situation import GOAL, SCRIMMAGE, TOUCHBACK, TRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.electric.state import Play, Standing
    from firmware.electric.vocabulary import Result

_KNOB_AT_REST_MS = const(600)  # a spot is recorded and saved once, not at every click
_SCORES_AND_TURNOVERS: "tuple[Result, ...]" = ("touchdown", "turnover", "safety")


def turn(game: "ElectricGame", clicks: int, stride: int) -> str:
    """Also after the result was accepted, up to the end of the next set-up: a forgotten spot."""
    state, play = game.state, game.state.play
    nothing_to_dial = play.kind == "no_play" and game.before.next != SCRIMMAGE and not play.flag
    if play.status < OVER or nothing_to_dial:
        raise Refused("Pick the play once both are set")
    if play.status == ACCEPTED:
        play.before = game.before
    if play.knob == "ruling":
        choices, play.ruling = penalties.outcomes(game)
        if play.status == ACCEPTED:  # the ruling is made, so it is the spot that was forgotten
            play.knob = "spot"
            _dial_spot(game, clicks * stride)
        else:
            play.ruling = _clamp(play.ruling + clicks, 0, len(choices) - 1)
    elif play.knob == "result" or not state.referee:
        _pick_result(game, clicks)
    else:
        _dial_spot(game, clicks * stride)
    if play.status == ACCEPTED:
        _amend(game)
    return "knob turn"


def _amend(game: "ElectricGame") -> None:
    """The clocks run on, unless they are now running for the wrong play."""
    state = game.state
    now, after = state.situation, whistle.projected(game)
    if (now.ball, now.next, now.score) == (after.ball, after.next, after.score):
        after.untimed_down = now.untimed_down
        state.situation = after
        state.play.amendment_due = state.now + _KNOB_AT_REST_MS
        game_clock.reconsider(game)
    else:
        whistle.reopen(game)


def _pick_result(game: "ElectricGame", clicks: int) -> None:
    play = game.state.play
    choices = list(_results(game))
    if play.result not in choices:
        choices.insert(0, play.result)
    if play.flag and not game.state.referee and "penalty" not in choices:
        choices.insert(0, "penalty")
    index = _clamp(choices.index(play.result) + clicks, 0, len(choices) - 1)
    whistle.set_result(game, choices[index])


def _results(game: "ElectricGame") -> "tuple[Result, ...]":
    """Counterclockwise first. The usual result is in the middle, and a score is next to it."""
    play = game.state.play
    if play.kind in results.PLACE_KICKS:  # after a fumble there was no kick, BAM 6.4.5, 6.6.3
        return ("fumble",) if play.result == "fumble" else ("no_good", "good", "blocked")
    if play.kind == "onside" and play.leg != "return":
        return ("failed", "down", "recovered")
    if game.before.next == TRY:
        return ("incomplete" if play.result == "incomplete" else "down", "touchdown")
    if play.taken:
        return ("touchback", "out_of_bounds", "down") + _SCORES_AND_TURNOVERS
    if play.is_uncaught_pass():
        return ("sack", "down", "incomplete") + _SCORES_AND_TURNOVERS
    return ("out_of_bounds", "down") + _SCORES_AND_TURNOVERS


def _dial_spot(game: "ElectricGame", clicks: int) -> None:
    before, play = game.before, game.state.play
    if penalties.is_spot_foul(game):  # the pass stays as it ended
        penalties.move_receiver(game, clicks)
        return
    _move_ball(before, play, clicks)
    if play.result in ("touchback", "touchdown", "safety"):  # the spot tells of these now
        whistle.set_result(game, "down")
    untold = play.result in ("incomplete", "sack", "down") and not play.dropped
    if untold and play.is_uncaught_pass():  # and of what became of a pass
        if play.spot == before.at:
            whistle.set_result(game, "incomplete")
        else:
            whistle.set_result(game, "sack" if (play.spot or 0) < before.at else "down")


def _move_ball(before: "Standing", play: "Play", clicks: int) -> None:
    """A click is a yard. The line to gain takes two, SHORT and FIRST: the chain outranks us."""
    spot = TOUCHBACK if play.result == "touchback" else results.end_spot(before, play)
    chained = before.next == SCRIMMAGE and before.line < GOAL and not play.taken
    line = before.line if chained else GOAL + 1
    past_it = spot > line or (spot == line and not results.is_short(before, play))
    notch = spot + past_it + clicks
    margin = int(play.result == "fumble")  # lost before the whistle, so not in an end zone
    play.spot = _clamp(notch - (notch > line), margin, GOAL - margin)
    play.short = notch == line


def _clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
