"""The pause menu: the game's own lines, then those that are the same in every game."""

from micropython import const

from firmware import activities
from firmware.football.menu_items import Action, Item, Submenu, move_line
from firmware.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.scenes.match import Match


def pause_menu(match: "Match") -> Menu:
    if match.over:
        return Menu("FINAL", lambda: _from_the_record(match), "CLOCK: summary")
    return Menu("PAUSED", lambda: _items(match), "CLOCK: resume")


def _items(match: "Match") -> "list[Item]":
    items: list[Item] = [move_line("Resume", match.choose, "resume")]
    items += match.game.menu(match.choose)
    items += _from_the_record(match)[::-1]
    if match.game.name != "dice" and match.box.settings.motor == "dc":
        items.append(Action("Board speed", _change_speed, match))
    return items + [
        Submenu("Sound and settings", lambda: _settings(match), slow=True),
        Submenu("End this game", lambda: _ending(match)),
    ]


def _from_the_record(match: "Match") -> "list[Item]":
    def page() -> "Any":
        return activities.load("firmware.scenes.last_plays")

    return [
        Submenu("Take back a play", lambda: page().take_backs(match), slow=True),
        Submenu("Last plays", lambda: page().items(match), slow=True),
    ]


def _change_speed(match: "Match") -> None:
    match.box.show(activities.load("firmware.scenes.speed_change").SpeedChange(match))


def _settings(match: "Match") -> "Any":
    return activities.load("firmware.rules.menus").setting_items(match.box, in_a_game=True)


def _ending(match: "Match") -> "list[Item]":
    """The cursor opens on a line that does nothing, so a double push ends no game."""
    return [
        Item("The score stands as it is"),
        move_line("End it now", match.choose, "end_game", "ended"),
        move_line("Abandon: no winner", match.choose, "end_game", "abandoned"),
    ]
