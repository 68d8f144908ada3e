"""The HAL on a real Pico. As a context manager, it makes every way out of the app a safe one."""

import gc
import os
import time

import micropython
from machine import Pin
from micropython import const

from firmware.hal.disk import FolderDisk
from firmware.hal.fair import fair_roll
from firmware.hal.pico import watchdog
from firmware.hal.pico.bus import Bus
from firmware.hal.pico.buzzer import Buzzer
from firmware.hal.pico.inputs import Inputs
from firmware.hal.pico.motor import Motor
from firmware.hal.pico.sleeper import Sleeper
from firmware.hal.pico.usb import Usb
from firmware.loading import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GATE_MACHINE = const(0)
_SAMPLER_MACHINE = const(1)
# Well within the watchdog's patience.
_LONGEST_SLEEP_MS = const(1000)
_MOST_GARBAGE_BYTES = const(48_000)
_BYTES_FOR_AN_ANSWER = const(24_000)  # the busiest press and its screen make 17 KB of garbage
_PLUGS = const(1000)  # of 16 bytes each


class Pico:
    def __init__(self) -> None:
        self._watchdog = watchdog.Watchdog()
        self.feed_watchdog = self._watchdog.feed
        self.fault = self._watchdog.fault
        self.expect_loading()
        # A clone's flash chip may be too slow for full speed. Then the box restarts without it.
        self._watchdog.start()
        try:
            if not self.fault:
                _speed_up()
            gate, sampler = _assemble()
        finally:
            self._watchdog.stop()
        self.ticks_ms, self.ticks_diff = time.ticks_ms, time.ticks_diff
        self._sleeper = Sleeper()
        self.motor = Motor(_GATE_MACHINE, gate, self._sleeper.wake)
        self.inputs = Inputs(_SAMPLER_MACHINE, sampler, self._sleeper.wake)
        self.buzzer = Buzzer()
        self.bus = Bus()
        self.disk = FolderDisk("/data")
        self.usb = Usb()
        self._tidy_presses = 0

    def __enter__(self) -> "Pico":
        if self.fault:
            self._log("Restarted: " + self.fault, None)
        self._watchdog.start()
        return self

    def __exit__(self, kind: object, error: "BaseException | None", trace: object) -> None:
        """Outputs off. Then restart after a crash, or leave the chip to mpremote after Ctrl-C."""
        micropython.kbd_intr(-1)
        self.motor.stop()
        self.buzzer.silence()
        self.inputs.close()
        if isinstance(error, Exception):
            fault = watchdog.OUT_OF_MEMORY if isinstance(error, MemoryError) else watchdog.CRASHED
            self._log(fault, error)
            # A box that crashes again untouched would restart for ever, and shut the installer out.
            if self.inputs.presses or not self.fault:
                self._watchdog.restart(fault)
            Pin("LED", Pin.OUT, value=1)
        self._watchdog.stop()

    def idle(self, ms: int) -> None:
        until = time.ticks_add(time.ticks_ms(), min(ms, _LONGEST_SLEEP_MS))
        while not self.has_news():
            left = time.ticks_diff(until, time.ticks_ms())
            if left <= 0:
                return
            self._sleeper.sleep(1 if self.inputs.settling() else left)

    def has_news(self) -> bool:
        return self.inputs.waiting() or self.motor.dropped() or self.usb.waiting()

    def expect_loading(self) -> None:
        """Code loaded among much garbage leaves the heap too broken up for a large object."""
        gc.threshold(_MOST_GARBAGE_BYTES)

    def tidy(self) -> None:
        """The safest moment is just after a press has been answered: no other comes so soon."""
        inputs = self.inputs
        due = inputs.presses != self._tidy_presses or gc.mem_free() < _BYTES_FOR_AN_ANSWER
        if due and not (inputs.waiting() or inputs.settling()):
            self._tidy_presses = inputs.presses
            gc.threshold(-1)  # in play it would set off collections in the middle of an answer
            gc.collect()
            _plug_holes()

    def roll(self, low: int, high: int) -> int:
        return fair_roll(os.urandom, low, high)

    def _log(self, message: str, error: "BaseException | None") -> None:
        try:
            from firmware import faults

            faults.record(self.disk, message, error)
            unload(faults.__name__, "logging")
        except MemoryError:
            pass  # the next start logs the reason, though not the traceback


def _plug_holes() -> None:
    """Fill the small gaps low in the heap, or every larger object is sought through them all."""
    all(zip(range(_PLUGS)))  # makes that many one-item tuples, with no loop in Python


def _speed_up() -> None:
    from firmware.hal.pico import processor

    processor.speed_up()
    unload(processor.__name__)


def _assemble() -> "tuple[Any, Any]":
    """The PIO programs, with their source and the assembler dropped from the heap."""
    from firmware.hal.pico import programs

    unload(programs.__name__, "rp2")
    return programs.gate, programs.sampler
