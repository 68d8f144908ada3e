"""The HAL on a real Pico. As a context manager, it makes every way out of the app a safe one."""

import os
import sys
import time

import machine
import micropython
from micropython import const

from firmware import faults
from firmware.hal.disk import FolderDisk
from firmware.hal.fair import fair_roll
from firmware.hal.pico import flash
from firmware.hal.pico.bus import PicoBus
from firmware.hal.pico.heap import PicoHeap
from firmware.hal.pico.inputs import PicoInputs
from firmware.hal.pico.outputs import PicoBuzzer, PicoMotor
from firmware.hal.pico.polling import PicoUsb, Sleeper, start_heartbeat
from firmware.hal.pico.programs import gate, heartbeat, sampler

_GATE_MACHINE = const(0)
_SAMPLER_MACHINE = const(1)
_HEARTBEAT_MACHINE = const(2)
# RP2040 datasheet, 2.15.3: it runs at 200 MHz once its core supply is raised to 1.15 V.
_FULL_HZ = const(200_000_000)
_REGULATOR = const(0x40064000)
_ON_AT_1_15_VOLTS = const(0xC1)
_SETTLING_MS = const(2)
# MicroPython counts each folder's two blocks twice. Refbox has at least this many.
_FOLDERS = const(21)
# This is well within the watchdog's timeout.
_LONGEST_SLEEP_MS = const(1000)

HUNG, CRASHED, OUT_OF_MEMORY = "Program hung", "Program error", "Out of memory"

_FAULTS = (HUNG, CRASHED, OUT_OF_MEMORY)
# The watchdog's note is a fault, or what a fresh start is for.
_NOTES = _FAULTS + ("game", "first screen")
_FIRST_NOTE = const(0x0EFB0C50)
# This is longer than a save whose every erase takes the flash chip's worst 0.4 s.
_TIMEOUT_MS = const(4000)
_SCRATCH0 = const(0x0C)
_CLEAR_BITS = const(0x3000)
_ENABLE_BIT = const(30)


class Pico:
    def __init__(self) -> None:
        pico_2 = "RP2350" in sys.implementation._machine
        self._watchdog = Watchdog(pico_2)
        self.feed_watchdog = self._watchdog.feed
        self.fault = self._watchdog.fault
        self.started_afresh = self._watchdog.started_afresh
        self._starting_afresh = ""
        # A clone's flash chip may be too slow for full speed. Then the box restarts without it,
        # and a fresh start keeps whichever speed it finds.
        self._watchdog.start()
        try:
            if not (pico_2 or self.fault or self.started_afresh):
                _speed_up()
            self._start_drivers(pico_2)
        finally:
            self._watchdog.stop()

    def _start_drivers(self, pico_2: bool) -> None:
        self.ticks_ms, self.ticks_diff = time.ticks_ms, time.ticks_diff
        if pico_2:
            start_heartbeat(_HEARTBEAT_MACHINE, heartbeat)
        self.motor = PicoMotor(_GATE_MACHINE, gate)
        self.inputs = PicoInputs(_SAMPLER_MACHINE, sampler)
        self._sleeper = Sleeper(lambda: self.inputs.sampler.has_news() or self.motor.dropped())
        self.buzzer = PicoBuzzer()
        self.bus = PicoBus()
        flash.mount()
        self.disk = FolderDisk("/data", 2 * _FOLDERS)
        self.heap = PicoHeap(self.feed_watchdog)
        self.usb = PicoUsb()

    def __enter__(self) -> "Pico":
        if self.fault:
            faults.record(self.disk, "Restarted: " + self.fault)
        self._watchdog.start()
        return self

    def __exit__(self, kind: object, error: "BaseException | None", trace: object) -> None:
        """Turn the outputs off. Restart after a crash, or leave the chip to mpremote on Ctrl-C."""
        micropython.kbd_intr(-1)
        self.motor.stop()
        self.buzzer.silence()
        self.inputs.close()
        if isinstance(error, Exception):
            self.heap.lend_a_reserve(the_last=True)  # The log's entry needs some room.
            fault = OUT_OF_MEMORY if isinstance(error, MemoryError) else CRASHED
            faults.record(self.disk, fault, error)
            # A box that crashes again untouched would restart for ever, and shut the installer out.
            if self.inputs.presses or not self.fault:
                self._watchdog.restart(fault)
            machine.Pin("LED", machine.Pin.OUT, value=1)
        self._watchdog.stop(self._starting_afresh)

    def start_afresh(self, purpose: str) -> None:
        self._starting_afresh = purpose
        machine.soft_reset()  # it raises SystemExit, so the way out is through `__exit__`

    def idle(self, ms: int) -> None:
        until = time.ticks_add(time.ticks_ms(), min(ms, _LONGEST_SLEEP_MS))
        while not self.has_news():
            left = time.ticks_diff(until, time.ticks_ms())
            if left <= 0:
                return
            self._sleeper.sleep(1 if self.inputs.settling() else left)

    def has_news(self) -> bool:
        return self.inputs.waiting() or self.motor.dropped() or self.usb.waiting()

    def roll(self, low: int, high: int) -> int:
        return fair_roll(os.urandom, low, high)


def _speed_up() -> None:
    """Raise the clock speed. This comes before the drivers, which work out their dividers once.
    Ticks come straight from the crystal, so no game clock depends on the speed.
    """
    machine.mem32[_REGULATOR] = _ON_AT_1_15_VOLTS
    time.sleep_ms(_SETTLING_MS)
    machine.freq(_FULL_HZ)


class Watchdog:
    """Runs the watchdog, and leaves a note in its scratch register to say why it restarted."""

    def __init__(self, pico_2: bool) -> None:
        # These addresses need the heap, which may be full by the time they are used.
        registers = 0x400D8000 if pico_2 else 0x40058000
        self._scratch, self._clear_control = registers + _SCRATCH0, registers + _CLEAR_BITS
        # The reset cause is no help: a planned restart is a watchdog reset too. A scratch
        # register outlasts both, and only power clears it.
        note = machine.mem32[self._scratch] - _FIRST_NOTE
        self.fault = _FAULTS[note] if 0 <= note < len(_FAULTS) else None
        self.started_afresh = _NOTES[note] if len(_FAULTS) <= note < len(_NOTES) else ""

    def start(self) -> None:
        self._leave_note(HUNG)
        self._timer = machine.WDT(timeout=_TIMEOUT_MS)

    def feed(self) -> None:
        self._timer.feed()

    def restart(self, fault: str) -> None:
        self._leave_note(fault)
        machine.reset()

    def stop(self, afresh: str = "") -> None:
        """Hand the chip over to mpremote, which does not feed watchdogs, or to a fresh start."""
        machine.mem32[self._clear_control] = 1 << _ENABLE_BIT
        machine.mem32[self._scratch] = 0
        if afresh:
            self._leave_note(afresh)

    def _leave_note(self, note: str) -> None:
        machine.mem32[self._scratch] = _FIRST_NOTE + _NOTES.index(note)
