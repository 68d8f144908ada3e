"""The Action Box (BAM 7.1): when it may be shaken, and the shake."""

from micropython import const

from firmware.electric import news, results
from firmware.electric.state import OVER
from firmware.football.game import Refused
from firmware.football.situation import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame

_DICE = ("d6", "d6", "d6", "d12", "d12")  # the pair, the side, who or what, how long: BAM 7.1.1
_DICE_THAT_COUNT = (3, 2, 5, 5, 4, 4)  # for each double
_DROP = const(2)  # the double, BAM 7.1.4
_GLANCE_MS = const(1500)


def refusal(game: "ElectricGame") -> str:
    """Why the box may not be shaken for this play, if it may not."""
    play = game.state.play
    if not game.rules.action_box:
        return "No Action Box in these rules"
    if play.closed:
        return "No play to shake for"  # BAM 7.1.2
    if play.shakes >= game.rules.shakes:
        return "Already shaken for this play"
    return ""


def shake(game: "ElectricGame") -> str:
    why_not = refusal(game)
    if why_not:
        raise Refused(why_not)
    play = game.state.play
    play.shakes += 1
    play.shook_here = True
    name = "shake" if play.shakes == 1 else "second shake"
    faces = game.roll(name, _DICE)
    dice = tuple(zip(_DICE, faces))
    double = faces[0] if faces[0] == faces[1] else 0
    if not double or (double == _DROP and not _may_drop(game)):
        game.cues.append("pip")
        game.log_roll(name, dice, "NOTHING")
        news.announce(game, "NOTHING", (), dice[:2], _GLANCE_MS)
        return "shake"
    game.cues.append("warble")
    from firmware.electric import doubles  # loaded ahead, by the game's `tidy`

    headline, lines = doubles.apply(game, faces)
    game.log_roll(name, dice, ", ".join((headline,) + lines))
    news.announce(game, headline, lines, dice[: _DICE_THAT_COUNT[double - 1]])
    return "shake"


def _may_drop(game: "ElectricGame") -> bool:
    """A catch or interception, before the runner moves (BAM 5.4.3.6), and no score (7.1.4)."""
    play = game.state.play
    if play.kind != "pass" or play.leg not in results.BEFORE_THE_THROW:
        return False
    held = play.caught or play.taken
    if play.status < OVER:
        return held or game.state.phase == "pass"
    return (held or play.result == "down") and results.end_spot(game.before, play) < GOAL
