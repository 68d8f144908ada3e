"""The only code that loads or unloads code. All of it at once would not fit the Pico's heap."""

import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

LEAST_HEAP = 225_664  # bytes: the benchmark's night has 8,000 fewer than a Pico on 1.24.1

# Each row lists modules and whole packages, with a space on both sides of each. A module belongs
# to the longest name here that fits it. A module that no name fits stays once it has been loaded.
TABLE = {
    # The activities. The box is in one at a time.
    "first screen": " scenes.before scenes.opening scenes.games scenes.side_scene ui.menu"
    " football.menu_items ui.layout ui.top_bar rules.menus rules.catalog rules.kinds rules.declared"
    " storage.reading storage.standing storage.older_lines ",
    "board game": " electric electric.plays.steps electric.plays.playbook electric.plays.run"
    " electric.phases.phase electric.phases.between_plays electric.screens.pieces ",
    "dice game": " dice_game football.report football.corrections football.scripted_start"
    " scenes.pause_menu ui.menu football.menu_items ui.layout ui.top_bar ui.dice ui.dice_glyphs ",
    "summary": " scenes.summary scenes.finished scenes.last_plays scenes.opening scenes.side_scene"
    " football.menu_items ui.layout ui.top_bar"
    " storage.tally storage.reading storage.standing storage.older_lines storage.play_by_play ",
    # These come and go during a game. An open menu page takes the room of the game's parts.
    "parts": " electric.plays electric.phases electric.screens electric.officials.doubles"
    " electric.officials.outcomes electric.book.fouls electric.book.penalties electric.headlines"
    " electric.solitaire ",
    "report": " electric.report football.report ",
    "pause menu": " scenes.pause_menu ui.menu football.menu_items electric.sideline.menu"
    " electric.overruling ",
    "pages": " electric.sideline electric.overruling.challenges electric.overruling.flags"
    " electric.overruling.timeouts electric.overruling.this_play electric.overruling.corrections"
    " scenes.speed_change electric.overruling.taking_back electric.book.rebuilding"
    " dice_game.taking_back football.rewinding"
    " electric.details electric.prompt dice_game.prompt football.prompt ",
    # These are unloaded as soon as they have run.
    "once": " hal.pico.programs lib.rp2 lib.ssd1306_start rules.stored storage.shelf"
    " storage.starting storage.loading electric.older_saves electric.scripted_start ",
}
_PACKAGE = const("firmware.")
# Reading the table is slow, so each loaded module is looked up once.
_staying: "set[str]" = set()
_rows: "dict[str, int]" = {}  # Each other module has a bit for each of its rows.
_before_loading: "list[Callable[[], None]]" = []


def load(name: str) -> "Any":
    """Return a module of `firmware`, importing it if it is not loaded."""
    module = _PACKAGE + name
    if module not in sys.modules:
        for prepare in _before_loading:
            prepare()
        __import__(module)
    return sys.modules[module]


def is_loaded(name: str) -> bool:
    return _PACKAGE + name in sys.modules


def parts_of(package: str) -> "Callable[[str], Any]":
    """Return the function with which a game loads its own modules by name."""
    return lambda part: load(package + part)


def call_before_loading(prepare: "Callable[[], None]") -> None:
    _before_loading[:] = [prepare]


def keep(rows: "Sequence[str]", names: "Sequence[str]" = ()) -> bool:
    """Unload all but these rows of the table and these modules. Return True if anything went."""
    wanted, named = _bits(rows), [_PACKAGE + name for name in names]
    went = _unload_the_rest(wanted, named)  # This comes first, since looking up takes some room.
    return (_look_up_the_new() and _unload_the_rest(wanted, named)) or went


def _unload_the_rest(wanted: int, named: "list[str]") -> bool:
    count = len(_rows)
    idle = [module for module in _rows if not (_rows[module] & wanted or module in named)]
    for module in sorted(idle, reverse=True):  # A package comes after all that is inside it.
        if not _holds_a_module(module):
            _unload(module)
    return len(_rows) < count


def _look_up_the_new() -> bool:
    new = [module for module in sys.modules if module not in _staying and module not in _rows]
    for module in new:
        _look_up(module)
    return bool(new)


def _look_up(module: str) -> None:
    name = module[len(_PACKAGE) :] if module.startswith(_PACKAGE) else "lib." + module
    while name:
        word = " %s " % name
        if bits := _bits([row for row in TABLE if word in TABLE[row]]):
            _rows[module] = bits
            return
        name = name.rpartition(".")[0]
    _staying.add(module)


def _bits(rows: "Sequence[str]") -> int:
    return sum([1 << at for at, row in enumerate(TABLE) if row in rows])


def _holds_a_module(package: str) -> bool:
    if not hasattr(sys.modules.get(package), "__path__"):
        return False
    return any(each.startswith(package) and each != package for each in sys.modules)


def _unload(module: str) -> None:
    del _rows[module]
    sys.modules.pop(module, None)
    package, _, name = module.rpartition(".")
    if hasattr(sys.modules.get(package), name):
        delattr(sys.modules[package], name)
