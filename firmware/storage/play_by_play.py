"""A record's plays in words: what each came to, and whose line it is."""

from micropython import const

from firmware.football import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

SNAPS = ("run", "pass", "spike")
WIPED_OUT = ("penalty", "replay")
_WORDS = {
    "two_point": "two-point try",
    "onside": "onside kick",
    "coffin": "coffin corner punt",
    "fumble": "fumble lost",
    "replay": "replayed",
    "down": "",
    "complete": "",
    "touchdown": "",
    "safety": "",
}


def other(side: str) -> str:
    return "away" if side == "home" else "home"


def is_intercepted(play: "Any") -> bool:
    """A pass whose fumble is lost back to the passers was intercepted first."""
    lost = play["kind"] == "pass" and play["result"] == "fumble" and not play.get("sack")
    return bool(play["result"] == "interception" or (lost and play["ball"] == play["team"]))


def is_sack(play: "Any") -> bool:
    """An older record shows a sack with a fumble only by the yards lost with no catch."""
    result = play["result"]
    if play["kind"] != "pass" or play.get("complete") or result in WIPED_OUT:
        return False
    stripped = result == "fumble" and (play["yards"] or 0) < 0
    return bool(stripped or play.get("sack") or result in ("sack", "safety"))


def earns_first_down(play: "Any") -> bool:
    """Winning back a loose ball starts a new series, but earns nothing."""
    return bool(play["first_down"] and play["result"] != "fumble")


def tell(play: "Any", names: "Any") -> "tuple[str, str]":
    """Return the side that made the play, and words such as "kickoff return +25"."""
    flag = play["penalty"]
    if flag and (play["result"] == "penalty" or play["kind"] == "no_play"):
        side = flag["team"] or play["team"]
        return side, "flag: " + _foul(play, "") + _outcome(play, side, names)
    side, text = _deed(play)
    text += _outcome(play, side, names) + ", taken back" * bool(play.get("taken_back"))
    if flag and flag["team"]:
        text += "; " + _foul(play, " on " + names[flag["team"]])
    return side, text


def sentence(play: "Any", names: "Any") -> str:
    """Word a play for its own line in the record, as in "Bears run +7". Flash is short."""
    side, text = tell(dict(play, first_down=False), names)
    return "%s %s" % (names[side], text)


def tell_correction(event: "Any") -> str:
    """Word a correction, as in "Bears score: 7 to 0"."""
    return "%s: %s to %s" % (event["what"], event["was"], event["now"])


def _deed(play: "Any") -> "tuple[str, str]":
    team, kind, result, yards = play["team"], play["kind"], play["result"], play["yards"]
    name = ("fake kick, " if play.get("fake") else "") + _words(kind)
    back, kept = play.get("return_yards"), play.get("fumble") == "kept"
    returned = "" if back is None else " %+d" % back
    if result == "interception":
        return other(team), "interception" + (returned and ", return" + returned)
    if result == "blocked":
        return other(team), "block of the " + name + (returned and ", return" + returned)
    if result == "fumble" and play["points"][other(team)] == 6:
        return other(team), "fumble return"
    if result == "return" or (result == "fumble" and kind not in SNAPS and play["ball"] == team):
        length = " (kick of %d)" % yards if yards and kind in ("punt", "coffin") else ""
        lost = ": fumble lost" if result == "fumble" else ": fumble kept" * kept
        return other(team), name + " return" + returned + length + lost
    detail = _words(result)
    if is_intercepted(play):
        detail = "intercepted, fumbled back"
    elif is_sack(play):
        name, detail = "sacked", "" if result == "sack" else detail
    elif play.get("miss"):
        detail += ", " + words.plain(play["miss"])
    if kept:
        detail += ", " * bool(detail) + "fumble kept"
    if kind in ("run", "pass") and yards is not None and result != "incomplete":
        name += " %+d" % yards
    elif yards and kind in ("punt", "coffin", "field_goal"):
        name += " of %d" % yards
    return team, name + (detail and ": " + detail)


def _outcome(play: "Any", side: str, names: "Any") -> str:
    """Word what a play led to: a score, a first down, or where a new possession begins."""
    points, at = max(play["points"]["home"], play["points"]["away"]), play["end_at"]
    if play["kind"] in ("extra_point", "two_point") or points == 3:
        return ""
    if points == 6:
        return ": touchdown" + ("" if play["points"][side] else " for " + names[other(side)])
    if points:
        return ": safety"
    if play.get("downs"):
        return ", over on downs"
    if earns_first_down(play):
        return ", first down"
    if at is None or play["ball"] == play["team"]:
        return ""
    whose = "" if play["ball"] == side else names[play["ball"]] + " "
    return ", %sball at %s" % (whose, words.own_or_far(at))


def _foul(play: "Any", on: str) -> str:
    flag = play["penalty"]
    text: str = flag["name"].lower() + on
    if flag["accepted"] is False:
        return text + ", declined"
    return text + ", %d yd" % flag["yards"] if flag["yards"] else text


def _words(name: str) -> str:
    return _WORDS.get(name, words.plain(name))
