"""Shares out the heap during a game: to the code in use, to the code that is next, and to undo."""

from micropython import const

from firmware import activities

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.box import Box
    from firmware.football.session import Session

# These are bytes of free heap, of which some 5,000 lie in holes too small for code.
_FOR_THE_LARGEST_MOVE = const(30_000)  # It has a shake, a flag and two phases.
_TO_SPARE = const(20_000)  # With this much, even a part that nothing needs may stay.
_TO_LOAD_AHEAD = const(17_000)
_FOR_A_PRESS = const(15_000)  # This holds the garbage of a press and its screen.
_FOR_A_SCREEN = const(11_000)
_TO_LOAD_BEHIND_A_PAGE = const(8000)
_FEWER_UNDOS = const(10)
_FEWEST_UNDOS = const(3)
MENU = ["firmware.football.menu_items", "firmware.ui.menu", "firmware.scenes.pause_menu"]
_REPORT = ["firmware.football.report", "firmware.electric.report"]


def package(game: str) -> str:
    return "firmware.dice_game." if game == "dice" else "firmware.electric."


class Room:
    """A list of parts is in order of need, and each part comes after those that it imports."""

    def __init__(self, box: "Box", session: "Session") -> None:
        self._box = box
        self._heap = box.hal.heap
        self._session = session
        self._game = session.game
        self._served: object = None  # All that fits has been loaded for these needs.
        self._is_bare = False  # The heap is short, but nothing more can give way.

    def tidy(self, menu: bool) -> bool:
        """Take one step toward having the right parts loaded. Return False once they are."""
        game, free = self._game, self._heap.free
        ahead = game.parts_ahead()
        needs = (menu, self._box.display.shows_dice, game.parts_in_use(), ahead)
        if needs != self._served:
            self._served = None
        elif free >= _FOR_A_PRESS or self._is_bare:
            return False
        in_use = self._in_use(menu)
        if _count_loaded(in_use) < len(in_use):
            return (free < _TO_SPARE and self._make_way(in_use)) or _load(in_use)
        parts = in_use[:]
        for part in self._named(("layout",) + ahead):
            if part not in parts:
                parts.append(part)
        if free < _TO_SPARE and self._keep(parts):
            return True
        if not self._served and self._load_the_next(parts):
            return True
        self._served = needs  # A part that gives way from here on must not come straight back.
        self._is_bare = free < _FOR_A_PRESS and not self._give_way(parts, len(in_use))
        return True

    def _load_the_next(self, parts: "list[str]") -> bool:
        """Load the first part that is missing, or make room for it. Return False for neither."""
        loaded = _count_loaded(parts)
        if loaded == len(parts):
            return False
        if self._heap.free >= _TO_LOAD_AHEAD and _load_ahead(parts[loaded]):
            return True
        return self._session.shorten(_FEWER_UNDOS) or self._keep(parts[:loaded])

    def _give_way(self, parts: "list[str]", in_use: int) -> bool:
        """Give up the oldest undo steps, or the least likely part. Return False if none can go."""
        return (
            self._session.shorten(_FEWER_UNDOS)
            or self._keep(parts[: max(in_use, _count_loaded(parts) - 1)])
            or (self._heap.free < _FOR_A_SCREEN and self._session.shorten(_FEWEST_UNDOS))
        )

    def make_way_for_the_screen(self, menu: bool) -> None:
        """On a short heap, the code that a move has finished with goes before a screen's comes."""
        if self._heap.free < _FOR_A_SCREEN:
            self._make_way(self._in_use(menu))

    def make_way_for_a_shake(self) -> None:
        """A double needs much code at once, so on a short heap the next phase's gives way first."""
        if self._heap.free < _TO_SPARE:
            self._make_way(self._in_use(False) + self._parts_for("shake"))

    def make_way_for_a_page(self) -> bool:
        """Unload the parts ahead, and then those in use, for a page. Return True if any went."""
        return self._heap.free < _TO_SPARE and (
            self._make_way(self._in_use(True) + self._named(("layout",)))
            or self._make_way(self._menu())
        )

    def load_behind_a_page(self) -> bool:
        """Load one part that shows a flag, if a page of flags is open. Return False if not."""
        parts = self._to_show_a_flag()
        missing = parts[_count_loaded(parts) :]
        is_due = bool(missing) and activities.is_loaded(parts[-1])
        return is_due and self._heap.free >= _TO_LOAD_BEHIND_A_PAGE and _load_ahead(missing[0])

    def leave_the_menu(self, for_a_flag: bool) -> None:
        self._heap.lend_a_reserve()  # A chart or the record is about to be read.
        self._make_way(self._to_show_a_flag() if for_a_flag else [])

    def clear(self, menu: bool, thorough: bool) -> None:
        """Free what is idle, or if `thorough`, all that can go, so the heap's pieces join up."""
        self._heap.lend_a_reserve(the_last=thorough)
        if thorough:
            self._box.display.let_go()
            self._make_way(self._menu() if menu else [], report=False)
        else:
            self._make_way(self._in_use(menu))
        self._heap.expect_loading(tight=thorough)
        if thorough and self._heap.free < _FOR_THE_LARGEST_MOVE:
            self._session.shorten(_FEWEST_UNDOS)

    def _make_way(self, parts: "list[str]", report: bool = True) -> bool:
        """Keep only these parts until the next quiet moment, which loads the others again."""
        self._served = None
        return self._keep(parts, report)

    def _keep(self, parts: "list[str]", report: bool = True) -> bool:
        """Unload all parts but these and a watching computer's report. Return True if any went."""
        if not self._box.loader.keep(parts + _REPORT * report):
            return False
        self._game.drop_parts()
        self._heap.code_changed()
        return True

    def _in_use(self, menu: bool) -> "list[str]":
        drawing = ("layout",) + ("dice",) * self._box.display.shows_dice
        parts = self._named(self._game.parts_in_use())
        return parts + self._menu() if menu else self._named(drawing) + parts

    def _menu(self) -> "list[str]":
        return MENU + self._parts_for("menu")

    def _to_show_a_flag(self) -> "list[str]":
        return self._named(self._game.parts_in_use() + ("layout",)) + self._parts_for("flag")

    def _parts_for(self, need: str) -> "list[str]":
        return self._named(self._game.PARTS_FOR.get(need, ()))

    def _named(self, parts: "Sequence[str]") -> "list[str]":
        """Give the modules of a game's parts. "layout" and "dice" are the display's."""
        home, drawing = package(self._game.name), self._box.display.PARTS
        names: list[str] = []
        for part in parts:
            names += drawing[part] if part in drawing else (home + part,)
        return names


def _load(parts: "list[str]") -> bool:
    for part in parts:
        activities.load(part)
    return True


def _load_ahead(part: str) -> bool:
    """Return False if the part finds no room."""
    try:
        return _load([part])
    except MemoryError:
        return False


def _count_loaded(parts: "list[str]") -> int:
    """Count the parts that come before the first one that is not loaded."""
    for count, part in enumerate(parts):
        if not activities.is_loaded(part):
            return count
    return len(parts)
