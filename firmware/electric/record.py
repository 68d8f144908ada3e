"""An accepted play, put into words and figures for the game record."""

from firmware.electric import penalties, results
from firmware.football import words
from firmware.football.plays import log_play
from firmware.football.situation import GOAL, SCRIMMAGE, TRY
from firmware.football.teams import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.game import ElectricGame
    from firmware.electric.state import Play, Standing

_GAINS = ("down", "complete")


def log_amendment(game: "ElectricGame") -> None:
    """A result that was dialed again is logged once the knob has come to rest."""
    if game.state.play.amendment_due:
        log(game)


def log(game: "ElectricGame") -> None:
    before, after, play = game.before, game.state.situation, game.state.play
    play.amendment_due = 0
    kind = "two_point" if before.next == TRY and play.kind in ("run", "pass") else play.kind
    result = results.name(before, play)
    facts: dict[str, Any] = {}
    if play.flag:
        facts["penalty"] = penalties.for_the_record(game, play.flag)
        gained = result in _GAINS and results.end_spot(before, play) > before.at
        added_on = play.flag_on_return or (play.flag[0] != before.ball and gained)
        if facts["penalty"]["accepted"] and not added_on:
            result = "penalty"
    if result not in results.WIPED_OUT:
        facts["yards"] = play.kick_yards
        if play.kind == "pass":
            facts["complete"] = results.is_complete(play)
        if game.state.referee:
            facts.update(_yardage(before, play))
    if play.fake:
        facts["fake"] = True
    if play.again:
        facts["again"] = True
    play.again = kind == "no_play"
    ordinary = result == "complete" or result in results.ORDINARY
    if ordinary and after.ball != before.ball and kind != "onside":
        facts["downs"] = True
    log_play(game, before, kind, result, _sentence(game, kind, result, facts), **facts)


def _yardage(before: "Standing", play: "Play") -> "dict[str, int]":
    end, figures = results.end_spot(before, play), {}
    if play.kind == "field_goal" and play.leg:
        figures["yards"] = results.field_goal_length(before)
    elif play.kind in ("run", "pass", "spike") and not play.taken:
        figures["yards"] = end - before.at
    elif play.taken and play.kind != "pass" and play.likeliest is not None:
        if play.kick_yards is None and play.result != "blocked":
            figures["yards"] = GOAL - play.likeliest - before.at
        if play.leg == "return":
            figures["return_yards"] = end - play.likeliest
    return figures


def _sentence(game: "ElectricGame", kind: str, result: str, facts: "dict[str, Any]") -> str:
    """Such as "HOME run +7" or "AWAY punt: return, ball at own 31"."""
    before, after, play = game.before, game.state.situation, game.state.play
    text = game.team_name(before.ball) + (" fake " if play.fake else " ") + words.plain(kind)
    gained = kind in ("run", "pass") and facts.get("yards") is not None and result != "incomplete"
    if gained:
        text += " %+d" % facts["yards"]
    if result != "down" and not (gained and result == "complete"):
        text += ": " + words.plain(result)
    if "downs" in facts:
        text += ", over on downs"
    elif after.score != before.score and result not in ("touchdown", "safety", "good"):
        text += ", touchdown" if after.next == TRY else ", safety"
    elif play.taken and game.state.referee and after.next == SCRIMMAGE:
        text += ", ball at " + words.own_or_far(after.at)
    flag = facts.get("penalty")
    if flag:
        text += "; %s on %s" % (flag["name"], game.team_name(SIDES.index(flag["team"])))
        text += ", declined" if flag["accepted"] is False else ""
    return text
