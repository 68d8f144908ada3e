"""Shares out the heap during a game: to the code in use, to the code that is next, and to undo."""

from micropython import const

from firmware import activities

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.box import Box
    from firmware.football.session import Session

# These are bytes of free heap, of which some 7,000 lie in holes too small for code.
_TO_LOAD_AHEAD = const(17_000)
_FOR_A_PRESS = const(13_500)  # This holds the garbage of a press and its screen.
_TO_LOAD_BEHIND_A_PAGE = const(12_000)
_FOR_A_SCREEN = const(11_000)
_FOR_A_DOUBLE = const(20_000)
_FOR_THE_LARGEST_MOVE = const(30_000)  # It has a shake, a flag and two phases.
_FEWER_UNDOS = const(10)
_FEWEST_UNDOS = const(3)
_LAYOUT = const("ui.top_bar ui.layout")
_DICE = const("ui.dice_glyphs ui.dice")
_FOR_DOUBLES = const("dice headlines book.fouls officials.doubles")
_THROWS_A_FLAG = const("electric.overruling.flags")
_SHOWS_A_FLAG = const(
    "electric.book.fouls electric.book.penalties electric.officials.outcomes electric.screens.flag"
)


def package(game: str) -> str:
    return "dice_game." if game == "dice" else "electric."


def activity(game: str) -> str:
    return "dice game" if game == "dice" else "board game"


class Room:
    """A list of parts is in order of need, and each part comes after those that it imports."""

    def __init__(self, box: "Box", session: "Session") -> None:
        self._box = box
        self._session = session
        self._game = session.game
        self._gave_way = False  # A part has just gone for lack of room, and must not come back yet.

    def tidy(self, menu: bool) -> bool:
        """Unload what is not needed, or load one part ahead. Return True if either was done."""
        free, parts = self._box.hal.free_bytes, self._in_use(menu)
        in_use = len(parts)
        parts += [part for part in self._ahead(menu) if part not in parts]
        loaded = _count_loaded(parts)
        if free < _TO_LOAD_AHEAD or self._gave_way:  # The less likely parts give way.
            self._session.shorten(_FEWER_UNDOS)
            self._gave_way = free < _FOR_A_PRESS
            parts = parts[: max(in_use, loaded - self._gave_way)]
        if self._keep(menu, parts):
            return True
        self._gave_way = False
        if loaded < in_use:
            activities.load(parts[loaded])
            return True
        if free < _FOR_A_SCREEN:
            self._session.shorten(_FEWEST_UNDOS)
        return _load_ahead(parts[loaded:])

    def make_way_for_the_screen(self, menu: bool) -> None:
        """On a short heap, the code that a move has finished with goes before a screen's comes."""
        if self._box.hal.free_bytes < _FOR_A_SCREEN:
            self._keep(menu, self._in_use(menu))

    def make_way_for_a_shake(self) -> None:
        """A double needs much code at once, so on a short heap the next phase's gives way first."""
        if self._box.hal.free_bytes < _FOR_A_DOUBLE:
            self._keep(False, self._in_use(False) + self._named(_FOR_DOUBLES.split()))

    def make_way_for_the_menu(self) -> None:
        self._keep(True, self._in_use(True) + _LAYOUT.split())

    def make_way_for_a_page(self) -> None:
        self._keep(True, [])

    def load_behind_a_page(self) -> bool:
        """Load one part that shows a flag, if a page of flags is open. Return False if not."""
        parts = self._for_a_flag() if activities.is_loaded(_THROWS_A_FLAG) else []
        has_room = self._box.hal.free_bytes >= _TO_LOAD_BEHIND_A_PAGE
        return has_room and _load_ahead(parts[_count_loaded(parts) :])

    def leave_the_menu(self, for_a_flag: bool) -> None:
        self._keep(False, self._for_a_flag() + [_THROWS_A_FLAG] if for_a_flag else [])

    def clear(self, menu: bool) -> None:
        """Free all that can be done without, so that the heap's pieces join up again."""
        hal = self._box.hal
        hal.lend_the_reserve()
        self._box.display.let_go()
        self._keep(menu, [], report=False)
        hal.expect_loading(tight=True)
        if hal.free_bytes < _FOR_THE_LARGEST_MOVE:
            self._session.shorten(_FEWEST_UNDOS)

    def _keep(self, menu: bool, parts: "list[str]", report: bool = True) -> bool:
        """Unload all of the game's parts but these. Return True if any went."""
        rows = [activity(self._game.name)] + ["pause menu"] * menu + ["report"] * report
        if not self._box.loader.keep(rows, parts):
            return False
        self._game.drop_parts()
        self._box.hal.code_changed()
        return True

    def _in_use(self, menu: bool) -> "list[str]":
        dice = ["dice"] * self._box.display.shows_dice
        return self._named(([] if menu else ["layout"] + dice) + self._game.parts_in_use())

    def _ahead(self, menu: bool) -> "list[str]":
        return self._named(["layout"] * menu + self._game.parts_ahead())

    def _for_a_flag(self) -> "list[str]":
        return self._in_use(True) + _LAYOUT.split() + _SHOWS_A_FLAG.split()

    def _named(self, parts: "list[str]") -> "list[str]":
        """Give the modules of a game's parts. "layout" and "dice" are the code that draws."""
        home, names = package(self._game.name), []
        for part in parts:
            drawing = _LAYOUT if part == "layout" else _DICE if part == "dice" else ""
            names += drawing.split() or [home + part]
        return names


def _load_ahead(parts: "list[str]") -> bool:
    """Load the first of `parts`. Return False if there is none, or it finds no room."""
    try:
        return bool(parts and activities.load(parts[0]))
    except MemoryError:
        return False


def _count_loaded(parts: "list[str]") -> int:
    """Count the parts that come before the first one that is not loaded."""
    for count, part in enumerate(parts):
        if not activities.is_loaded(part):
            return count
    return len(parts)
