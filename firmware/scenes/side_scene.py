"""A scene that has the controls for a while, as a game stands still behind it."""

from micropython import const

from firmware.football.game import Refused
from firmware.scenes.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


class SideScene(Scene):
    """Saves and the scoreboard see the scene behind this one."""

    def __init__(self, behind: Scene) -> None:
        self._behind = behind

    def locked(self, team: int) -> None:
        raise Refused("The board is locked")

    def make_room(self, thorough: bool) -> None:
        self._behind.make_room(thorough)

    def unsaved(self) -> bool:
        return self._behind.unsaved()

    def save(self) -> None:
        self._behind.save()

    def report(self) -> "dict[str, Any]":
        return self._behind.report()
