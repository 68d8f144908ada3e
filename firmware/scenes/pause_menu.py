"""The pause menu: the game's own lines, then those that are the same in every game."""

from firmware.football.menu_items import Action, Item, Submenu
from firmware.scenes.speed_change import SpeedChange
from firmware.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.scenes.match import Match


def pause_menu(match: "Match") -> Menu:
    def perform(label: str, change: "Callable[[], object]") -> None:
        """A choice is an undo step if it changed the game."""

        def action() -> "str | None":
            before = match.game.state.snapshot()
            change()
            return None if match.game.state.snapshot() == before else label

        match.step(action)

    return Menu("PAUSED", lambda: _items(match), "CLOCK: resume", perform)


def _items(match: "Match") -> "list[Item]":
    items: list[Item] = [Action("Resume", match.game.resume)]
    items += match.game.menu()
    items.append(Submenu("Last plays", lambda: _last_plays(match), slow=True))
    if match.game.name != "dice" and match.box.settings.motor == "dc":
        items.append(Action("Board speed", lambda: match.box.show(SpeedChange(match))))
    return items + [
        Submenu("Sound and settings", lambda: _settings(match), slow=True),
        Submenu("End this game", lambda: _ending(match)),
    ]


def _last_plays(match: "Match") -> "list[Item]":
    from firmware.scenes.summary import last_plays

    return last_plays(match)


def _settings(match: "Match") -> "list[Item]":
    from firmware.rules.menus import setting_items

    return setting_items(match.box, in_a_game=True)


def _ending(match: "Match") -> "list[Item]":
    """The cursor opens on a line that does nothing, so a double push ends no game."""
    return [
        Item("The score stands as it is"),
        Action("End it now", lambda: match.game.finish("abandoned")),
    ]
