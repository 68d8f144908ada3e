"""The last plays of a game, from its record."""

from micropython import const

from firmware.football import words
from firmware.football.menu_items import Action, Item, Submenu
from firmware.football.situation import SIDES, by_side
from firmware.storage import play_by_play
from firmware.ui.text import wrap

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.football.scoreboard import Scoreboard
    from firmware.scenes.match import Match


LAST_PLAYS = 8
NO_PLAYS = "No plays are recorded"
_AT_FIRST = const(2)  # These and the line that leads on fill the screen.
_MOST_LINES = const(4)
_WIDTH = const(110)  # An indented line of the menu is this wide.


def items(match: "Match", skip: int = 0) -> "list[Item]":
    """List the last plays for the pause menu, newest first. The first screenful comes sooner."""
    lines: list[Item] = []
    told = (tell(event, match.game.scoreboard) for event in match.standing_events())
    for back, (heading, *text) in zip(range(LAST_PLAYS), filter(None, told)):
        if back >= skip:
            lines += [Item(heading)] + [Item("  " + line) for line in text]
        if back + 1 == _AT_FIRST and not skip:
            lines.append(Submenu("Earlier plays", lambda: items(match, _AT_FIRST), slow=True))
            break
    return lines or [Item(NO_PLAYS)]


def take_backs(match: "Match") -> "list[Item]":
    """The cursor opens on a line that does nothing, so a double push takes nothing back."""
    lines: list[Item] = []
    for back, play in enumerate(match.take_backs(), 1):
        for at, line in enumerate(tell(play, match.game.scoreboard)):
            label = "  " + line if at else "%d: %s" % (back, line)
            lines.append(Action(label, match.choose, "take_back", play["n"], "take-back"))
    return [Item("Turn to a play, and push" if lines else NO_PLAYS)] + lines


def tell(event: "dict[str, Any]", scoreboard: "Scoreboard") -> "list[str]":
    """Return lines on when a play or a correction came and what it was, or none for other events.

    Corrections are listed because the plays around them would not add up otherwise.
    """
    try:
        if event["type"] == "play":
            names = by_side(scoreboard.names)
            side, text = play_by_play.tell(event, names)
            whose = scoreboard.names[SIDES.index(side)]
        elif event["type"] == "correction":
            whose, text = "Correction", play_by_play.tell_correction(event)
        else:
            return []
        when = scoreboard.period_name(event["period"])
        if event["clock_ms"] is not None:
            when += " " + words.minutes(event["clock_ms"])
    except (AttributeError, KeyError, TypeError, ValueError):
        return []  # damaged, though it reads as JSON
    return [when + " " + whose] + wrap(words.capital(text), _WIDTH)[:_MOST_LINES]
