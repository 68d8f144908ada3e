"""MicroPython's heap, and when its garbage is collected. It is never compacted."""

import gc

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# Garbage is collected after this many bytes. A collection takes 19 ms, so a press has no limit.
_GARBAGE_AT_POWER_ON = const(48_000)  # The game's code will fill the gaps.
_GARBAGE_AMONG_CODE = const(12_000)
_LEAST_GARBAGE = const(4000)
_ONLY_WHEN_FULL = const(-1)
_WORTH_COLLECTING = const(1500)
# A worn heap has no large piece, so two are held back. One holds a record's longest line and its
# copy, and is the last to be lent. The other holds an open file and some of its text.
_RESERVES = const((1400, 768))
_ROOM_FOR_CODE = const(8000)  # With fewer bytes free, garbage is collected before an import.


class PicoHeap:
    def __init__(self, feed_watchdog: "Callable[[], None]") -> None:
        self._reserves: list[bytearray] = []
        self._feed_watchdog = feed_watchdog
        gc.threshold(_GARBAGE_AT_POWER_ON)
        self.size = self.free = gc.mem_free() + gc.mem_alloc()
        self._littered = True

    def expect_loading(self, tight: bool = False) -> None:
        self._feed_watchdog()  # The largest rules and a game together outlast the watchdog.
        gc.collect()
        gc.threshold(_LEAST_GARBAGE if tight else _GARBAGE_AMONG_CODE)
        self.free, self._littered = gc.mem_free(), True

    def expect_a_module(self) -> None:
        if self._littered and gc.mem_free() < _ROOM_FOR_CODE:
            gc.collect()
            self.free = gc.mem_free()
        self._littered = True

    def lend_a_reserve(self, the_last: bool = False) -> None:
        while len(self._reserves) > (0 if the_last else 1):
            self._reserves.pop()  # This takes no heap, and leaves no trace in the list.

    def code_changed(self) -> None:
        self._littered = True

    def tidy(self) -> bool:
        """Looking takes 4 ms and collecting 23, so they take turns, and a press waits for one."""
        if self._littered:
            self._collect()
            return True
        self._littered = gc.mem_free() < self.free - _WORTH_COLLECTING
        return self._littered

    def _collect(self) -> None:
        gc.collect()
        gc.threshold(_ONLY_WHEN_FULL)
        try:
            for size in _RESERVES[len(self._reserves) :]:
                self._reserves.append(bytearray(size))
        except MemoryError:
            pass  # Its piece is still in use, and is taken back at a later collection.
        self.free, self._littered = gc.mem_free(), False
