"""A play's situation, ball, flag and last run, rebuilt from its line in the record."""

from micropython import const

from firmware.electric.book.results import WIPED_OUT
from firmware.electric.book.values import PLACE_KICKS, Ball, Flag
from firmware.football import rewinding
from firmware.football.situation import GOAL, KICKOFFS, SIDES, TOUCHBACK, TRY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.book.values import BamSituation
    from firmware.rules.house import Rules


_OF_THE_BALL = const(
    ("incomplete", "sack", "out_of_bounds", "fair_catch", "no_return", "touchback")
)
_KICKS = const(("kickoff", "free_kick", "punt", "coffin"))
_CALLS = {"run": "play", "pass": "play", "free_kick": "kickoff", "spike": ""}


def before_it(
    play: "Any", earlier: "list[Any]", now: "BamSituation", rules: "Rules"
) -> "BamSituation":
    """Rebuild the situation as `play` began, from the counts of `now` and the `earlier` plays."""
    before: BamSituation = rewinding.lined_up(play, now)
    before.keeps_downs = play["at"] is not None
    saved = play.get("saved", {})
    before.line = saved.get("line", before.line)
    failed = [each for each in earlier if each["result"] == "failed"]
    before.onside_failures = len(failed) if before.next in KICKOFFS else 0
    if "began" in saved:
        before.next, _, _, _, before.onside_failures = saved["began"]
    time_was_up = [e for e in earlier if (e["period"], e["clock_ms"]) == (play["period"], 0)]
    before.untimed_down = bool(time_was_up) and before.next != TRY
    moved = rules.try_line - rules.two_point_line if play["kind"] == "two_point" else 0
    before.try_moved = (before.drive, moved)
    return before


def ball_of(play: "Any", before: "BamSituation") -> Ball:
    """Rebuild a play's ball. An older record has no spot for a play that was wiped out."""
    saved = play.get("saved", {}).get("ball")
    ball = Ball.from_data(saved or _ball(play, before))
    if ball.result == "replay" or (ball.kind == "onside" and not saved):
        ball.rule(ball.result if ball.result in ("failed", "recovered") else "down", before)
    return ball


def flags_of(play: "Any") -> "dict[str, Any]":
    """Rebuild a play's flag. An older record has only its name and yards."""
    penalty = play["penalty"]
    if not penalty:
        return {}
    yards, effect, spot = play.get("saved", {}).get("foul", (penalty["yards"], "", None))
    flag = Flag(SIDES.index(penalty["team"]), penalty["name"], yards, effect)
    flag = flag.copy(when=penalty.get("when", "before"), spot=spot)
    return {"flag": flag.to_data(), "ruling": int(penalty["accepted"] is False)}


def progress_of(ball: Ball) -> "dict[str, Any]":
    """Rebuild a play's call and the board's last run, by their names in `plays/`."""
    kind = ball.kind
    if ball.returned:
        run = "return"
    elif kind in PLACE_KICKS:
        run = "" if ball.result == "fumble" else "kick"
    elif kind == "pass":
        run = "after the catch" if ball.caught else "drop"
    else:
        run = {"run": "run", "punt": "rush", "onside": "onside"}.get(kind, "")
    call = "fake" if ball.fake else _CALLS.get(kind, kind)
    return {"call": call, "step": run, "last_run": run, "runs": int(bool(run))}


def _ball(play: "Any", before: "BamSituation") -> "dict[str, Any]":
    kind, result, yards = play["kind"], play["result"], play["yards"]
    if kind == "two_point":
        kind = "pass" if "complete" in play else "run"
    ball = {"kind": kind, "fake": bool(play.get("fake")), "result": "down"}
    if kind in PLACE_KICKS:
        ball["result"] = "no_good" if result in WIPED_OUT else result
    elif result in _OF_THE_BALL + ("blocked", "failed", "recovered", "turnover"):
        ball["result"] = result
    elif kind == "pass" and not play.get("complete") and result != "interception":
        ball["result"] = "sack" if play.get("sack") or (yards or 0) < 0 else "incomplete"
    ball["fumble"] = "lost" if result == "fumble" else play.get("fumble", "")
    if kind in _KICKS or result == "interception":
        ball.update(_changed_hands(play, before))
    elif kind == "onside":
        ball["spot"] = play["end_at"] if result in ("return", "recovered") else None
    elif yards is not None and kind not in PLACE_KICKS and ball["result"] != "incomplete":
        ball["spot"] = spot = before.at + yards
        ball["short"] = spot == before.line and not play["first_down"]
    no_gain = result == "safety" or (yards is not None and yards <= 0)
    ball["caught"] = bool(play.get("complete")) and no_gain  # The dial would take it for a sack.
    points = max(play["points"].values())
    # A spot in the end zone would make it a touchback.
    spot_tells = before.keeps_downs and not (points == 2 and kind in _KICKS)
    if points and not spot_tells and kind not in PLACE_KICKS:
        ball["result"] = "safety" if points == 2 and before.next != TRY else "touchdown"
    return ball


def _changed_hands(play: "Any", before: "BamSituation") -> "dict[str, Any]":
    result, yards, points = play["result"], play["yards"], max(play["points"].values())
    measured = before.keeps_downs and result != "interception"
    returned = "return_yards" in play if measured else result in ("return", "interception")
    returned &= play["kind"] != "coffin"  # A coffin corner kick is never returned (BAM 6.3.12).
    fielded_at = max(0, GOAL - before.at - (yards or 0)) if before.keeps_downs else TOUCHBACK
    spot = GOAL if points == 6 else 0 if points else play["end_at"]
    if "return_yards" in play:
        spot = fielded_at + play["return_yards"]
    elif result == "touchback" or result in WIPED_OUT:
        spot = None
    ball = {"changed_hands": True, "returned": returned, "fielded_at": fielded_at, "spot": spot}
    return dict(ball, kick_yards=yards) if play["kind"] == "punt" else ball
