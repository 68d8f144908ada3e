"""From a view to the panel, drawing and sending only what has changed."""

from micropython import const

from firmware import activities
from firmware.football.view import View
from firmware.ui.canvas import HEIGHT, WIDTH, Canvas, pages_of
from firmware.ui.panel import Panel
from firmware.ui.pieces import fits, label, rect
from firmware.ui.text import SHORTEST, wrap

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.hal.interface import Bus
    from firmware.rules.house import Rules, Settings
    from firmware.ui.pieces import Piece

_NOTICE_LINES = const(3)
_ALL = const(0xFF)  # This has a bit for each page.


class Display:
    # These modules draw any View, and its dice.
    PARTS = {
        "layout": ("firmware.ui.top_bar", "firmware.ui.layout"),
        "dice": ("firmware.ui.dice_glyphs", "firmware.ui.dice"),
    }

    def __init__(self, bus: "Bus", settings: "Settings") -> None:
        self.canvas = Canvas()
        self._top_bar: Any = None  # only while a view is shown
        self._given: tuple[str, str] | None = None  # what the top bar shortens, if not the names
        self._fit: Callable[[Piece], Piece] | None = None
        self.shows_dice = False
        self.notice = ""
        self.notice_pieces: list[Piece] = []
        self.panel = Panel(bus, settings, self.canvas.pages)
        self.pieces: list[Piece] = []

    def name_teams(self, rules: "Rules") -> None:
        self._top_bar = self._given = self._fit = None
        if not (fits(rules.home_name, SHORTEST) and fits(rules.away_name, SHORTEST)):
            forms = activities.load("firmware.ui.short_forms").ShortForms(rules)
            self._given, self._fit = forms.given, forms.fit

    def show(self, view: "Any", notice: str = "") -> None:
        """`view` is a View, or a list of pieces. `notice` covers the bottom of the screen."""
        if notice != self.notice:
            self.notice, self.notice_pieces = notice, _lay_out_notice(notice)
        floor = self.notice_pieces[0][2] if self.notice_pieces else HEIGHT
        pieces = view
        if isinstance(view, View):
            self.shows_dice = bool(view.dice)
            layout = activities.load("firmware.ui.layout")
            self._top_bar = self._top_bar or layout.TopBar(self._given)
            pieces = layout.lay_out(view, self._top_bar, floor)
        else:
            self._top_bar = None
        if self.notice_pieces:  # What the notice would cut in two is left out.
            pieces = [piece for piece in pieces if piece[2] + piece[4] <= floor]
            pieces += self.notice_pieces
        self._draw(list(map(self._fit, pieces)) if self._fit else pieces)

    def let_go(self) -> None:
        """Let other code take the room of the code that draws. The picture stays as it is."""
        self._top_bar, self.pieces = None, []

    def step(self, now: int) -> int:
        """Send at most two pages. Return 0 while more remain, or else the ms to the next turn."""
        return self.panel.step(now)

    def _draw(self, pieces: "list[Piece]") -> None:
        changed = 0 if self.pieces else _ALL
        for these, those in ((pieces, self.pieces), (self.pieces, pieces)):
            for piece in these:
                if changed != _ALL and piece not in those:
                    changed |= pages_of(piece[2], piece[4])
        self.pieces = pieces
        self.canvas.wipe(changed)
        for piece in pieces:
            if changed == _ALL or changed & pages_of(piece[2], piece[4]):
                piece[0](self.canvas, piece)


def _lay_out_notice(notice: str) -> "list[Piece]":
    lines = wrap(notice, WIDTH - 2)
    if not lines:
        return []
    if len(lines) > _NOTICE_LINES:
        lines[_NOTICE_LINES - 1 :] = [" ".join(lines[_NOTICE_LINES - 1 :])]
    top = HEIGHT - 8 * len(lines)
    return [rect(0, top - 1, WIDTH, HEIGHT - top + 1)] + [
        label(line, top + 8 * number, 1, WIDTH - 2) for number, line in enumerate(lines)
    ]
