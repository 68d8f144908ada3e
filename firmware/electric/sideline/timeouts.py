"""Timeouts (BAM 4.5)."""

from micropython import const

from firmware.electric import game_clock, kicks, news, periods, whistle
from firmware.electric.phases.breaks import INTERMISSIONS
from firmware.electric.state import CALLED, SNAPPED
from firmware.football.game import Refused
from firmware.football.teams import SIDES, plus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame

_FIFTH_TIMEOUT_YARDS = const(5)


def call_timeout(game: "ElectricGame", team: int) -> str:
    state = game.state
    if not state.timeouts[team]:
        raise Refused("No timeouts left")
    if team in state.no_timeout:  # BAM 4.5.5, 5.2.7.1
        raise Refused("Not until the next snap")
    _stop_play(game)
    state.timeouts = plus(state.timeouts, team, -1)
    _take(game, team)
    return "timeout"


def injury_timeout(game: "ElectricGame", team: int) -> None:
    """BAM 4.5.6: with none left, a team may still have one for an injured player."""
    state = game.state
    if state.timeouts[team]:
        call_timeout(game, team)
        return
    _stop_play(game)
    situation, clock_ran = state.situation, not state.clock_held
    state.injury_timeouts = plus(state.injury_timeouts, team, 1)
    lines = ["Remove the injured man"]
    if clock_ran and state.injury_timeouts[team] > 1:
        lines.append("%d yards on %s" % (_FIFTH_TIMEOUT_YARDS, game.team_name(team)))
        game.close_play()
        situation.walk_off(team, _FIFTH_TIMEOUT_YARDS)
    if clock_ran and situation.lead(situation.ball) <= 0 and game_clock.exists(game):
        lines.append("%d s run off the clock" % (game.rules.injury_runoff // 1000))
        state.clock_ms = max(0, state.clock_ms - game.rules.injury_runoff)
        state.play.end_clock = None
    _take(game, team)
    if periods.is_over(game):
        periods.end(game)
    news.announce(game, "INJURY", tuple(lines))


def check_dead_ball(game: "ElectricGame") -> None:
    state = game.state
    if state.phase == "toss" or (state.phase == "break" and state.break_for in INTERMISSIONS):
        raise Refused("The period has not begun")
    kicked = state.play.status == CALLED and kicks.is_rolled(game)
    if state.play.status == SNAPPED or kicked:  # BAM 4.5.2
        raise Refused("Not during a play")


def _stop_play(game: "ElectricGame") -> None:
    check_dead_ball(game)
    whistle.accept(game)
    if periods.is_over(game) or periods.is_won(game):
        raise Refused("The period is over")
    periods.warn_of_two_minutes(game)


def _take(game: "ElectricGame", team: int) -> None:
    state = game.state
    state.no_timeout += (team,)
    state.play.stopped_clock = False
    state.clock_held, state.paused, state.tempo = True, False, ""
    game.log("timeout", team=SIDES[team], left=state.timeouts[team])
    game.take_break("timeout", game.rules.timeout_length)  # BAM 4.5.3
