"""The only code that loads or unloads code. All of it at once would not fit the Pico's heap.

The box is in one activity at a time: its first screen, a game or a summary. The box's own code
always stays, and a game's stays until the game ends. Any other module is a part, which may go.
"""

import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

LEAST_HEAP = 225_664  # bytes: the benchmark's night has 8,000 fewer than a Pico on 1.24.1

# This is the box's own code, with a space on both sides of each name. One text takes little heap.
OWN = (
    " activities app box controls drive faults"
    " football.dice football.game football.move football.outbox football.plain football.scoreboard"
    " football.session football.situation football.view football.words"
    " hal.disk hal.fair hal.pins hal.pico.board hal.pico.bus hal.pico.flash hal.pico.heap"
    " hal.pico.inputs hal.pico.knob hal.pico.outputs hal.pico.polling"
    " rules.house rules.values scenes.knob scenes.match scenes.room scenes.scene"
    " storage.records storage.slots storage.store"
    " ui.canvas ui.display ui.gestures ui.glyphs ui.panel ui.pieces ui.sounds ui.text "
)
_PACKAGE = const("firmware.")
_FOR_POWER_ON = const(("rp2", "ssd1306_start"))
_staying: "set[str]" = set()
_before_loading: "list[Callable[[], None]]" = []


def load(name: str, to_stay: bool = False) -> "Any":
    """Return a module, importing it if it is not loaded."""
    if name not in sys.modules:
        for prepare in _before_loading:
            prepare()
        __import__(name)
    if to_stay:
        _staying.add(name)
    return sys.modules[name]


def is_loaded(name: str) -> bool:
    return name in sys.modules


def parts_of(package: str) -> "Callable[[str], Any]":
    """Return the function with which a game loads its own modules by name."""
    return lambda part: load(package + part)


def call_before_loading(prepare: "Callable[[], None]") -> None:
    _before_loading[:] = [prepare]


def end_activity() -> None:
    """Unload all but the box's own code."""
    _staying.clear()
    for library in _FOR_POWER_ON:
        sys.modules.pop(library, None)
    keep([name for name in sys.modules if " %s " % name[len(_PACKAGE) :] in OWN])


def settle() -> None:
    """Have all that is loaded now stay until the activity ends."""
    _staying.update(sys.modules)


def keep(parts: "Sequence[str]") -> bool:
    """Unload every part but these. Return True if any went."""
    count = len(sys.modules)
    idle = [name for name in sys.modules if name not in _staying and name not in parts]
    for name in sorted(idle, reverse=True):  # A package comes after all that is inside it.
        if name.startswith(_PACKAGE) and not _holds_a_module(name):
            _unload(name)
    return len(sys.modules) < count


def _holds_a_module(package: str) -> bool:
    if hasattr(sys.modules[package], "__path__"):
        for name in sys.modules:
            if name.startswith(package) and name != package:
                return True
    return False


def _unload(module: str) -> None:
    del sys.modules[module]
    package, _, name = module.rpartition(".")
    if hasattr(sys.modules.get(package), name):
        delattr(sys.modules[package], name)
