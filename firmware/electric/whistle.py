"""The end of a play: the whistle, accepting its result, and reopening it."""

from micropython import const

from firmware.electric import game_clock, penalties, periods, record, results
from firmware.electric.state import ACCEPTED, OVER
from firmware.football.situation import GOAL, SCRIMMAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.electric.state import Standing
    from firmware.electric.vocabulary import Flag, Result

_ONSIDE_CARRY = const(20)  # from the kickoff's spot to ten yards past the tee, BAM 6.2.1


def blow(game: "ElectricGame", result: "Result") -> None:
    """The play is over. `result` is the likeliest one, until the knob says otherwise."""
    state, play = game.state, game.state.play
    play.status = OVER
    play.armed = play.adjusting = ()
    play.over_at = state.now
    play.end_clock = state.clock_ms
    onside = play.leg in ("onside", "loose") or result == "failed"
    spot_tells_all = state.referee and not (onside or play.kind in results.PLACE_KICKS)
    play.knob = "spot" if spot_tells_all else "result"
    set_result(game, result)
    game.enter("dead")


def set_result(game: "ElectricGame", result: "Result") -> None:
    play = game.state.play
    play.result = result
    if play.kind == "onside" and play.leg != "return":  # the result says who has the ball
        play.taken = result == "down"
        play.flag_on_return = play.house_flag and result != "failed"
        kicked_to = game.before.at + _ONSIDE_CARRY
        play.likeliest = GOAL - kicked_to if play.taken else kicked_to
    game_clock.charge_incompletion(game)


def rule_incomplete(game: "ElectricGame") -> None:
    """Whatever was called, nobody caught the pass."""
    reopen(game)
    play = game.state.play
    play.caught = play.taken = play.short = False
    play.spot = play.likeliest = None
    blow(game, "incomplete")


def throw_flag(game: "ElectricGame", flag: "Flag") -> None:
    play = game.state.play
    play.flag = flag
    if play.status < OVER:
        game_clock.hold(game)  # BAM 4.2.1
        return
    reopen(game)
    spot_is_owed = play.leg and play.spot is None
    if game.state.referee and not spot_is_owed:
        play.knob = "ruling"


def projected(game: "ElectricGame") -> "Standing":
    """The situation once the result that is showing has been accepted."""
    state, before = game.state, game.before
    if state.play.flag and state.referee:
        return penalties.projected(game)
    after = results.stand(before, state.play, game.rules)
    results.count(before, after, state.play)
    if not state.referee and after.next == SCRIMMAGE:
        after.first_down(after.ball, after.at)  # clock mode counts no downs
    return after


def accept(game: "ElectricGame") -> bool:
    """Make the result good. True if it is a score or a change of ball."""
    state, play = game.state, game.state.play
    if play.status != OVER:
        return False
    before, after = state.situation, projected(game)
    if play.flag:
        penalties.settle_the_period(game, after)
    play.before, state.situation, play.status = before, after, ACCEPTED
    record.log(game)
    changed = results.changes_hands(before, after, play)
    if changed or game_clock.result_stops_it(game):
        game_clock.hold(game, for_result=True)
    if changed:
        state.tempo = ""
    if after.score != before.score:
        game.cues.append("score")
    return changed


def accept_at_once(game: "ElectricGame") -> None:
    """The coaches have nothing to enter, unless there is a flag to rule on."""
    if game.state.play.flag is None:
        periods.move_on(game, accept(game))


def reopen(game: "ElectricGame") -> None:
    """Take back an accepted result, to be accepted afresh."""
    state, play = game.state, game.state.play
    if play.status != ACCEPTED:
        return
    state.situation = game.before
    game_clock.back_to_the_whistle(game)
    play.before, play.status, play.amendment_due = None, OVER, 0
    game.enter("dead")
