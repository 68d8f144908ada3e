"""The screen of a play whose result is not yet accepted."""

from micropython import const

from firmware.electric import flag_view, results, whistle
from firmware.football import words
from firmware.football.situation import GOAL, SCRIMMAGE, TOUCHBACK, TRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.electric.state import Standing
    from firmware.football.view import View

_PLAYS_WITH_HELP = const(4)
_HEADLINES = {
    "down": "PLAY OVER",
    "penalty": "REPLAY DOWN",
    "recovered": "KICKERS' BALL",
    "fumble": "FUMBLE LOST",
}


def shows_a_choice(game: "ElectricGame") -> bool:
    """Whether a push of the knob has something to confirm."""
    play = game.state.play
    ordinary = play.result in ("down", "incomplete") and not (play.taken or play.fumble == "lost")
    return game.state.referee or not ordinary or game.before.next != SCRIMMAGE


def shows_a_flag(game: "ElectricGame") -> bool:
    """It takes the place of the news of its own roll."""
    state = game.state
    if not (state.play.flag and state.referee and game.result_is_open()):
        return False
    return state.news is None or state.news[1] == "PENALTY"


def draw(game: "ElectricGame") -> "View":
    state, play = game.state, game.state.play
    if play.flag and state.referee:
        return flag_view.draw(game, play.flag)
    after = whistle.projected(game)
    view = game.scoreboard(word="RESULT", headline=_headline(game, after))
    if state.referee and play.knob == "spot":
        _show_spot(game, view, after)
        return view
    view.foot = game.phase.hint(game)
    if results.changes_hands(state.situation, after, play) or play.kind == "onside":
        view.lines = (_outcome(game, after),)
    if play.flag and play.result != "penalty":
        view.lines += ("Flag: turn left to replay",)
    elif play.kind == "onside" and play.knob == "result":
        view.lines += ("Turn: who has the ball",)
    elif view.headline == "NO GOOD" and not (play.taken or play.result == "fumble"):
        view.lines += ("Turn right: good",)
    elif not view.lines and play.result != "penalty":
        view.lines = ("Turn: score or turnover",)
    return view


def _show_spot(game: "ElectricGame", view: "View", after: "Standing") -> None:
    """The yard line as painted, with the gain small."""
    before, play = game.before, game.state.play
    spot = TOUCHBACK if play.result == "touchback" else results.end_spot(before, play)
    line = before.line if before.next == SCRIMMAGE and not play.taken else None
    view.field = game.strip(results.carrier(before, play), spot, line)
    view.foot = _outcome(game, after)
    if play.spot is None and game.state.snaps <= _PLAYS_WITH_HELP and play.result == "down":
        view.foot = "Turn: spot  CLOCK: accept"
    if play.dropped and play.result == "incomplete":
        view.lines = ("Dropped",)
    elif play.result == "incomplete":
        lost = play.fumble == "lost"
        view.lines = ("Turn left to the passer" if lost else "Turn: sack or catch",)
    elif 0 < spot < GOAL and play.result != "touchback":
        view.word = "SPOT" if view.headline in ("PLAY OVER", "NO GOOD") else view.headline
        if spot == line and play.fumble != "lost":
            view.word = "SHORT" if results.is_short(before, play) else "FIRST"
        view.big, view.headline = str(words.yard_line(spot)), ""
        start = play.likeliest if play.taken or play.kind == "onside" else before.at
        view.aside = "%+d" % (spot - (start or 0))


def _headline(game: "ElectricGame", after: "Standing") -> str:
    points = sum(after.score) - sum(game.before.score)
    if points in (2, 6) and game.before.next != TRY:
        return "SAFETY" if points == 2 else "TOUCHDOWN"
    name = results.name(game.before, game.state.play)
    return _HEADLINES.get(name) or words.plain(name).upper()


def _outcome(game: "ElectricGame", after: "Standing") -> str:
    team = game.short_name(after.ball)
    if after.next != SCRIMMAGE:
        return "Next: %s %s" % (team, words.NEXT[after.next].lower())
    if not game.state.referee:
        return team + " ball"
    return ("" if after.ball == game.before.ball else team + " ") + words.next_play_at(after)
