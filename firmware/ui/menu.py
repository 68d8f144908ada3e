"""A list worked by the knob: turn to a line, and push to run it, open it or change its value."""

from micropython import const

from firmware.football.menu_items import Action, Item, Submenu, Value
from firmware.ui import glyphs
from firmware.ui.canvas import WIDTH
from firmware.ui.glyphs import SMALL
from firmware.ui.pieces import FOOT_Y, LEFT, RIGHT, headline, icon, label, measure, pill, rect

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from firmware.ui.pieces import Piece

NO_ROOM = "Too little memory"
_TRIES = const(3)
_ROWS = const(5)
_ROWS_Y = const(10)
_ROW_WIDTH = WIDTH - 4  # The scroll bar has the rest.
_THUMB = const(12)  # The scroll bar's thumb has one size, however long the list is.
_LONG_LIST = const(20)  # A spun knob strides through this many choices.
_VERY_LONG_LIST = const(200)


class _Level:
    def __init__(self, title: str, source: "Callable[[], Sequence[Item]]") -> None:
        self.title = title
        self.source = source
        self.items: Sequence[Item] = ()
        self.cursor = 0
        self.top = 0

    def refresh(self) -> None:
        self.items = ()  # the heap has no room for two sets of a long page's lines
        self.items = self.source()
        self.move_to(min(self.cursor, len(self.items) - 1))

    def move_to(self, cursor: int) -> None:
        """The list scrolls a line early, so that the next line is always in sight."""
        self.cursor = cursor = max(0, cursor)
        top = min(max(self.top, cursor + 2 - _ROWS), cursor - 1)
        self.top = max(0, min(top, len(self.items) - _ROWS))


class Menu:
    def __init__(self, title: str, items: "Callable[[], Sequence[Item]]", foot: str) -> None:
        self._levels = [_Level(title, items)]
        self._foot = foot
        self._edited: Value | None = None
        self._choice: Any = None
        self._stale = True
        self._failures = 0
        self.opening = False  # A slow submenu is waiting for its lines.

    def turn(self, clicks: int, stride: int) -> None:
        level = self._level()
        if self._edited:
            self._choice = _stepped(self._edited.choices, self._choice, clicks, stride)
        elif level.items:
            level.move_to((level.cursor + clicks) % len(level.items))

    def push(self) -> None:
        level = self._level()
        item = level.items[level.cursor] if level.items else None
        if self._edited:
            self.keep_value()
        elif isinstance(item, Value):
            self._edited, self._choice = item, item.value
        elif isinstance(item, Submenu):
            level.items = ()  # They are asked for afresh on the way back.
            self._levels.append(_Level(item.label, item.items))
            self._stale, self.opening = True, item.slow
        elif isinstance(item, Action):
            self._change(item.run)

    def take_shortcut(self) -> bool:
        """Open the first page with a shortcut, or from it the next. Return False if none has."""
        self._level()
        top = self._levels[0]
        top.refresh()
        pages = [at for at, item in enumerate(top.items) if item.shortcut]
        if self._edited or not pages:
            return False
        further = [at for at in pages if at > top.cursor] if self.depth() else []
        del self._levels[1:]
        top.move_to((further or pages)[0])
        self.push()
        return True

    def place(self) -> "list[int]":
        return [level.cursor for level in self._levels]

    def go_to(self, place: "list[int]") -> None:
        """Open the page of an earlier menu's `place`, at the same line."""
        self._level().move_to(place[0])
        self.push()
        self._levels[-1].cursor = place[1]

    def keep_value(self) -> None:
        """Store the value that is being edited, if any is."""
        value, self._edited = self._edited, None
        if value and self._choice != value.value:
            self._change(value.store, self._choice)

    def back(self) -> bool:
        """Leave the editor or the page. Return False at the top of the menu."""
        if self._edited:
            self._edited = None
        elif len(self._levels) > 1:
            self._levels.pop()
            self._stale, self.opening = True, False
        else:
            return False
        return True

    def depth(self) -> int:
        """Return 0 at the top of the menu, 1 in a page, and so on."""
        return len(self._levels) - 1

    def refresh(self) -> None:
        """Something has changed, so ask for the lines afresh when they are next needed."""
        self._levels[-1].items = ()
        self._stale = True

    def catch_up(self) -> bool:
        """Fetch lines that were put off, at a quiet moment. Return True if the view has changed."""
        opening = self.opening
        self._level()
        return opening

    def view(self) -> "list[Piece]":
        if self._edited:
            return _editor(self._edited, self._choice)
        if self.opening:
            return [label(self._levels[-1].title, 0), label("One moment", 28)]
        level = self._level()
        foot = "BACK: up  " + self._foot if self.depth() else self._foot
        # The band comes first, because a rectangle is quickest to draw on a blank page.
        pieces = [pill(0, _ROWS_Y - 1 + 9 * (level.cursor - level.top), _ROW_WIDTH)]
        pieces += [label(level.title, 0), label(foot, FOOT_Y)]
        side = (WIDTH - measure(level.title)) // 2 - 4
        if side > 0:
            pieces += [rect(0, 3, side, 1), rect(WIDTH - side, 3, side, 1)]
        for row, item in enumerate(level.items[level.top : level.top + _ROWS]):
            pieces += _row(item, _ROWS_Y + 9 * row)
        if len(level.items) > _ROWS:
            offset = (9 * _ROWS - _THUMB) * level.top // (len(level.items) - _ROWS)
            pieces.append(rect(WIDTH - 2, _ROWS_Y - 1 + offset, 2, _THUMB))
        return pieces

    def _level(self) -> _Level:
        if self._stale:
            try:
                self._levels[-1].refresh()
            except MemoryError:  # The box makes room and asks again. No page may end a game.
                self._failures += 1
                if self._failures < _TRIES or not self.depth():
                    raise
                self._levels[-1].items = [Item(NO_ROOM), Item("Switch off and on again")]
                self._levels[-1].move_to(0)
            self._stale, self.opening, self._failures = False, False, 0
        return self._levels[-1]

    def _change(self, change: "Callable[..., object]", *arguments: object) -> None:
        self._levels[-1].items = ()  # the change may need their room, and they are asked afresh
        try:
            change(*arguments)
        finally:
            self.refresh()


def _stepped(choices: "Sequence[Any]", choice: "Any", clicks: int, stride: int) -> "Any":
    """A value that lies between two choices steps to the nearer one that way."""
    count = len(choices)
    if count >= _LONG_LIST:
        clicks *= stride * stride if count >= _VERY_LONG_LIST else stride
    below = 0
    for at, each in enumerate(choices):
        if each == choice:
            below = at
            break
        below += isinstance(each, int) and isinstance(choice, int) and each < choice
    else:
        below -= clicks > 0
    return choices[max(0, min(count - 1, below + clicks))] if count else choice


def _row(item: "Item", y: int) -> "list[Piece]":
    pieces = []
    room = _ROW_WIDTH - 4
    if isinstance(item, Value):
        value = item.show(item.value)
        width = measure(value)
        if width > room // 2:
            width = min(width, max(room // 2, room - measure(item.label) - 4))
        room -= width + 4
        return [
            label(item.label, y, 2, room, LEFT),
            label(value, y, room + 6, width, RIGHT),
        ]
    if isinstance(item, Submenu):
        room -= 5
        pieces.append(icon(SMALL, b">", room + 4, y))
    return pieces + [label(item.label, y, 2, room, LEFT)]


def _editor(item: Value, choice: "Any") -> "list[Piece]":
    pieces = [
        label(item.label, 0),
        rect(0, 10, WIDTH, 1, 2),
        headline(item.show(choice), 20, 7, WIDTH - 14),
        label("" if choice == item.value else "was " + item.show(item.value), 42),
        label("KNOB: set   BACK: cancel", FOOT_Y),
    ]
    if item.choices and choice != item.choices[0]:
        pieces.append(icon(SMALL, glyphs.LEFT, 0, 25))
    if item.choices and choice != item.choices[-1]:
        pieces.append(icon(SMALL, glyphs.RIGHT, WIDTH - 4, 25))
    return pieces
