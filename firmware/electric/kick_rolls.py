"""The dice charts for kickoffs, punts and coffin corners (BAM 6.1.3, 6.3.6, 6.3.12)."""

from micropython import const

from firmware.electric import kicks, legs, news, results, whistle
from firmware.football import words
from firmware.football.dice import chart_row
from firmware.football.situation import FREE_KICK, FREE_KICK_SPOT, KICKOFF_SPOT, TOUCHBACK
from firmware.football.teams import other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.game import ElectricGame
    from firmware.electric.vocabulary import Result, Roll

_PERCENTILE = ("black", "white")  # BAM 6.3.6
_OUT_OF_BOUNDS = const(40)  # BAM 6.1.3
_FREE_KICK_SHIFT = KICKOFF_SPOT - FREE_KICK_SPOT


def roll(game: "ElectricGame") -> str:
    """The roll that the play is waiting for."""
    kind = game.state.play.kind
    return {"punt": _punt, "coffin": _coffin_corner}.get(kind, _kickoff)(game)


def _kickoff(game: "ElectricGame") -> str:
    """BAM 6.1.3."""
    play = game.state.play
    dice, (line, *hangs) = _roll(game, "kickoff", game.rules.kickoff_chart)
    shifted = game.state.situation.next == FREE_KICK and game.rules.free_kick_shift
    shift = _FREE_KICK_SHIFT if shifted else 0
    play.taken = True
    if line == "touchback":
        _no_return(game, dice, "TOUCHBACK", 0)
    elif line == "out":
        _no_return(game, dice, "OUT OF BOUNDS", _OUT_OF_BOUNDS + shift)
    else:
        line += shift
        _land(game, dice, "%d YD" % line if line else "END ZONE", line, hangs)
        if play.hang_ms:
            play.armed = ("hang",)
            game.cues.append("armed")
    return "kickoff roll"


def _punt(game: "ElectricGame") -> str:
    """BAM 6.3.6, 6.3.7."""
    play = game.state.play
    dice, (yards, *hangs) = _roll(game, "punt", game.rules.punt_chart)
    play.taken = True
    play.kick_yards = yards
    line = kicks.punted_to(game, yards)
    if line <= 0:
        _no_return(game, dice, "%d YD" % yards, 0)
    else:
        _land(game, dice, "%d YD" % yards, line, hangs)
        if play.hang_ms:
            legs.adjust(game, (game.state.situation.ball,), "hang")  # BAM 6.3.4
    return "punt roll"


def _coffin_corner(game: "ElectricGame") -> str:
    """BAM 6.3.12."""
    dice, (line,) = _roll(game, "coffin", game.rules.coffin_chart)
    game.state.play.taken = True
    if line == "blocked":
        _no_return(game, dice, "BLOCKED", results.kicker_spot(game.before), "blocked")
    else:
        _no_return(game, dice, "THE %d" % line, line)
    return "coffin roll"


def _roll(game: "ElectricGame", name: str, chart: "Any") -> "tuple[Roll, Any]":
    tens, units = game.roll(name, _PERCENTILE)
    return tuple(zip(_PERCENTILE, (tens, units))), chart_row(chart, 10 * tens + units or 100)


def _land(game: "ElectricGame", dice: "Roll", headline: str, line: int, hangs: "list[int]") -> None:
    play = game.state.play
    play.hang_ms = hangs[game.rules.board == "monster"]
    if not play.hang_ms:
        _no_return(game, dice, headline, line)
        return
    play.likeliest = line
    hang = words.duration(play.hang_ms) + " hang"
    lines: tuple[str, ...] = (hang if play.kind == "punt" else "%s, %s" % (headline, hang),)
    if play.kind == "punt" and game.state.referee:
        lines += ("Lands at the %d" % words.yard_line(line),)
    _tell(game, dice, headline, lines)


def _no_return(
    game: "ElectricGame", dice: "Roll", headline: str, line: int, result: "Result" = "no_return"
) -> None:
    state, play = game.state, game.state.play
    game.snap()
    play.likeliest = line
    whistle.blow(game, result if line else "touchback")
    where = game.team_name(other(state.situation.ball)) + " ball"
    if state.referee or (play.kind != "punt" and result != "blocked"):
        where += " at the %d" % words.yard_line(line or TOUCHBACK)
    said = "No return" if line else "Touchback"
    _tell(game, dice, headline, (said, where) if play.kind == "punt" else (where,))
    whistle.accept_at_once(game)


def _tell(game: "ElectricGame", dice: "Roll", headline: str, lines: "tuple[str, ...]") -> None:
    text = ", ".join(lines if lines[0].startswith(headline) else (headline,) + lines)
    game.log_roll(game.state.play.kind, dice, text)
    news.announce(game, headline, lines, dice)
