"""An accepted play, put into figures for the game record."""

from micropython import const

from firmware.electric.book import results
from firmware.football.situation import GOAL, TRY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.book.values import Ball, BamSituation


_HELD_ON = const(("down", "touchdown", "out_of_bounds"))  # the results that say a pass was caught
_PUNTS = const(("punt", "coffin"))  # A fumble before one is kicked reads like one on its return.


def figures(
    before: "BamSituation",
    after: "BamSituation",
    ball: "Ball",
    board_ran: bool,
    penalty: "dict[str, Any] | None",
    added_on: bool,
) -> "dict[str, Any]":
    """Return the facts of a `play` event. A penalty that is not `added_on` wipes the play out."""
    kind = "two_point" if before.next == TRY and ball.kind in ("run", "pass") else ball.kind
    facts: dict[str, Any] = {"kind": kind, "penalty": penalty}
    accepted = penalty and penalty["accepted"]
    if accepted and after.ball == ball.carrier(before):
        ball = ball.copy(fumble="", result="down" if ball.result == "fumble" else ball.result)
    result = "penalty" if accepted and not added_on else results.name(before, ball)
    facts["result"] = result
    if result not in results.WIPED_OUT:
        facts["yards"] = ball.kick_yards
        if ball.kind == "pass":
            facts["complete"] = not ball.changed_hands and (ball.caught or ball.result in _HELD_ON)
        if result in ("fumble", "safety") and ball.is_uncaught_pass() and not facts["complete"]:
            facts["sack"] = True  # no pass was thrown, BAM 7.2.5
        if before.keeps_downs:
            facts.update(_yardage(before, ball, board_ran))
        if ball.fumble == "kept":
            facts["fumble"] = "kept"
    if ball.fake:
        facts["fake"] = True
    ordinary = result == "complete" or result in results.ORDINARY
    if ordinary and after.ball != before.ball and kind != "onside":
        facts["downs"] = True
    return facts


def tells_all(ball: "Ball", facts: "dict[str, Any]") -> bool:
    """Say whether `rebuilding.py` can rebuild the ball from the figures of a play with no flag."""
    if ball.changed_hands:
        measured = ball.kind != "pass" and (ball.spot is None or "return_yards" in facts)
        if ball.fumble or ball.guessed or not measured:
            return False
    void = ball.fumble == "lost" and (facts["result"] != "fumble" or ball.kind in _PUNTS)
    return not (
        void
        or ball.dropped
        or ball.kind == "onside"
        or ball.result in ("turnover", "replay", "fumble")
    )


def _yardage(before: "BamSituation", ball: "Ball", board_ran: bool) -> "dict[str, int | None]":
    """A kick's yards run to where it was fielded or dead, and are None if nobody said where."""
    end = results.end_spot(before, ball)
    found: dict[str, int | None] = {}
    if ball.kind == "field_goal" and board_ran:
        found["yards"] = results.field_goal_length(before)
    elif ball.kind in ("run", "pass", "spike") and not ball.changed_hands:
        found["yards"] = end - before.at
    elif ball.changed_hands and ball.kind != "pass" and ball.result != "blocked":
        lands = None if ball.guessed else ball.fielded_at
        if ball.returned:
            if lands is not None:
                found["return_yards"] = end - lands
        elif ball.result == "touchback":
            lands = 0
        elif ball.spot is not None and ball.result in ("fair_catch", "no_return"):
            lands = ball.spot
        found["yards"] = None if lands is None else GOAL - lands - before.at
    return found
