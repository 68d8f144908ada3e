"""A game that is over, put away to make room for its summary."""

from micropython import const

from firmware import activities
from firmware.football.scoreboard import Scoreboard
from firmware.football.situation import State
from firmware.scenes.match import Match
from firmware.scenes.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.box import Box
    from firmware.football.session import Session
    from firmware.football.view import View


class Finished(Scene):
    """Holds a finished game without its code, and answers presses while the summary loads."""

    def __init__(self, box: "Box", session: "Session") -> None:
        game, state = session.game, State()
        state.situation.score = game.state.situation.score
        self.box = box
        self.session = session
        self.scoreboard = Scoreboard(state, game.scoreboard.names, game.scoreboard.periods)
        self._report = session.report()
        self._game = (game.name, game.rules, game.dice)
        self._state = game.state.snapshot()
        session.game = None  # type: ignore[assignment]  # MicroPython's `del` would keep it alive.

    def page(self, word: str, lines: "tuple[str, ...]", foot: str = "CLOCK: done") -> "View":
        view = self.scoreboard.view(word=word, lines=lines, foot=foot)
        view.period, view.ball = "FINAL", None
        return view

    def view(self) -> object:
        return self.page("SUMMARY", ("Adding up...",))

    def tidy(self) -> bool:
        self.box.loader.end_activity()
        self.box.hal.heap.expect_loading()
        self.box.show(activities.load("firmware.scenes.summary").Summary(self))
        return False

    def take_up(self) -> None:
        """Go back to the final score, from where BACK can undo the game's end."""
        games = activities.load("firmware.scenes.games")
        self.session.game = games.load_game(self.box, *self._game)
        self.session.game.state.restore(self._state)
        self.box.show(Match(self.box, self.session))

    def report(self) -> "dict[str, Any]":
        return self._report.copy()
