"""After the final horn: the line score, the teams' totals and the last plays, from the record."""

from micropython import const

from firmware.football import words
from firmware.football.game import NEVER
from firmware.football.menu_items import Item
from firmware.scenes.seldom import make_room
from firmware.scenes.side_scene import SideScene
from firmware.storage.playback import standing_events
from firmware.storage.tally import Tally
from firmware.ui.glyphs import SMALL
from firmware.ui.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.scenes.match import Match

_LAST_PLAYS = const(8)
_MOST_LINES = const(4)
_WIDTH = const(110)  # of a line that is indented in the menu
_TABLE_WIDTH = const(104)
_EVENTS_A_STEP = const(8)  # a record takes too long to read in one turn of the loop
_SAVE_POLL_MS = const(50)
_NO_PLAYS = "No plays are recorded"


def last_plays(match: "Match") -> "list[Item]":
    """For the pause menu, newest first."""
    if match.unsaved():
        match.save()
    lines: list[str] = []
    plays = (event for event in _events(match) if event["type"] == "play")
    for _, play in zip(range(_LAST_PLAYS), plays):
        heading, text = _tell(match, play)
        lines += [heading] + ["  " + line for line in text]
    return [Item(line) for line in lines or [_NO_PLAYS]]


class Summary(SideScene):
    def __init__(self, match: "Match") -> None:
        super().__init__(match)
        self._unread: Iterator[dict[str, Any]] | None = _events(match)
        self._tally = Tally(_LAST_PLAYS)
        self._pages = [("SUMMARY", ["Adding up..."])]
        self._page = 0

    def view(self) -> object:
        word, lines = self._pages[self._page]
        view = self._match.game.scoreboard(word=word, lines=tuple(lines))
        view.period, view.ball = "FINAL", None
        view.foot = "KNOB: more  CLOCK: done" if len(self._pages) > 1 else "CLOCK: done"
        return view

    def press(self, gesture: str) -> None:
        box = self._match.box
        if gesture == "knob":
            self._page = (self._page + 1) % len(self._pages)
        elif gesture == "back":
            box.show(self._match)
        elif gesture == "clock":
            self._leave()
        else:
            return
        box.play("click")

    def turn(self, clicks: int, stride: int) -> None:
        self._page = (self._page + clicks) % len(self._pages)
        self._match.box.play("dial")

    def advance(self, ms: int) -> None:
        if self._unread is None or self.unsaved():
            return
        try:
            for _ in range(_EVENTS_A_STEP):
                self._tally.add(next(self._unread))
        except StopIteration:
            self._unread = None
            self._pages = self._all_pages()
            self._match.box.stale = True

    def due_ms(self) -> int:
        if self._unread is None:
            return NEVER
        return _SAVE_POLL_MS if self.unsaved() else 1

    def _leave(self) -> None:
        if self.unsaved():
            self.save()
        make_room()
        from firmware.scenes import opening

        opening.first_screen(self._match.box)

    def _all_pages(self) -> "list[tuple[str, list[str]]]":
        tally, match = self._tally, self._match
        by_period = [
            _row(match.game.period_name(n), home, away) for n, home, away in tally.periods()
        ]
        pages = [
            ("BY PERIOD", by_period[-5:]),
            ("TOTALS", [_row(*total) for total in tally.totals()]),
        ]
        for back, play in enumerate(tally.plays):
            heading, text = _tell(match, play)
            pages.append(("%d BEFORE" % back if back else "LAST PLAY", [heading] + text))
        pages.append(("STOPPAGES", ["%s: %d" % count for count in tally.interruptions()]))
        return [page for page in pages if page[1]] or [("SUMMARY", [_NO_PLAYS])]


def _events(match: "Match") -> "Iterator[dict[str, Any]]":
    return standing_events(match.box.hal.disk, match.session.record)


def _tell(match: "Match", play: "dict[str, Any]") -> "tuple[str, list[str]]":
    """When and whose it was, and the lines that say what happened."""
    when = match.game.period_name(play["period"])
    if play["clock_ms"] is not None:
        when += " " + words.minutes(play["clock_ms"])
    team = match.game.team_name(int(play["team"] == "away"))
    text = play["text"]
    if text.startswith(team + " "):
        text = text[len(team) + 1 :]
        text = text[:1].upper() + text[1:]  # a letter taken by its index would stay on the heap
    return wrap(when + " " + team, _WIDTH)[0], wrap(text, _WIDTH)[:_MOST_LINES]


def _row(label: str, home: int, away: int) -> str:
    """Spaced out so that each figure stands on its own team's side."""
    room = (_TABLE_WIDTH - SMALL.width(label.encode())) // 2
    space = SMALL.width(b" ") + SMALL.gap
    left, right = (" " * ((room - SMALL.width(str(n).encode())) // space) for n in (home, away))
    return "%d%s%s%s%d" % (home, left, label, right, away)
