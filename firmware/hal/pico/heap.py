"""MicroPython's heap, and when its garbage is collected. It is never compacted."""

import gc

from micropython import const

from firmware.hal.disk import Reserve

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# Garbage is collected after this many bytes. A collection takes 19 ms, so a press has no limit.
_GARBAGE_AT_POWER_ON = const(48_000)  # The game's code will fill the gaps.
_GARBAGE_AMONG_CODE = const(12_000)
_LEAST_GARBAGE = const(4000)
_ONLY_WHEN_FULL = const(-1)
_WORTH_COLLECTING = const(1500)
_RESERVE_BYTES = const(768)  # This holds an open module or chart, and a piece read from it.
_ROOM_FOR_CODE = const(8000)  # With fewer bytes free, garbage is collected before an import.


class PicoHeap:
    def __init__(self, feed_watchdog: "Callable[[], None]") -> None:
        self._reserve = Reserve(_RESERVE_BYTES)
        self._feed_watchdog = feed_watchdog
        gc.threshold(_GARBAGE_AT_POWER_ON)
        self.size = self.free = gc.mem_free() + gc.mem_alloc()
        self._littered = True

    def expect_loading(self, tight: bool = False) -> None:
        self._feed_watchdog()  # The largest rules and a game together outlast the watchdog.
        self._collect(_LEAST_GARBAGE if tight else _GARBAGE_AMONG_CODE)
        self._littered = True

    def expect_a_module(self) -> None:
        self._littered = True
        if gc.mem_free() < _ROOM_FOR_CODE:
            gc.collect()
            self.free = gc.mem_free()

    def lend_the_reserve(self) -> None:
        self._reserve.held = None

    def code_changed(self) -> None:
        self._littered = True

    def tidy(self) -> bool:
        """Looking takes 4 ms and collecting 23, so they take turns, and a press waits for one."""
        if self._littered:
            self._collect(_ONLY_WHEN_FULL)
            return True
        self._littered = gc.mem_free() < self.free - _WORTH_COLLECTING
        return self._littered

    def _collect(self, threshold: int) -> None:
        gc.collect()
        gc.threshold(threshold)
        self._reserve.take()
        self.free, self._littered = gc.mem_free(), False
