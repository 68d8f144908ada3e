"""The buttons and the knob, debounced from a record of every change of their pins."""

from time import sleep_us, ticks_add, ticks_diff, ticks_ms

from machine import Pin, mem32
from micropython import const
from rp2 import DMA, StateMachine
from uctypes import addressof

from firmware.hal import pins
from firmware.hal.pico.knob import Knob
from firmware.hal.pico.polling import WAKE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# A contact counts once it has been still this long, so neither bounce nor motor noise does.
_SETTLE_MS = const(5)
_PULL_UP_US = const(1000)

_PIO_HZ = const(20_000)
_COUNT_BITS = const(19)
_COUNT_MASK = const((1 << _COUNT_BITS) - 1)
_RING_BITS = const(10)
_RING_BYTES = const(1 << _RING_BITS)
_RING_REPORTS = const(_RING_BYTES // 4)
_MOST_REPORTS = const(0xFFFFFFF)
_PIO0_RX_REQUEST = const(4)


class PicoInputs:
    def __init__(self, machine: int, program: "Any") -> None:
        numbers = list(pins.BUTTONS.values()) + [pins.KNOB_A, pins.KNOB_B]
        self._first = min(numbers)
        contacts = [Pin(number, Pin.IN, Pin.PULL_UP) for number in numbers]
        sleep_us(_PULL_UP_US)
        self._levels = sum(
            contact.value() << number - self._first for number, contact in zip(numbers, contacts)
        )
        self._settled = self._levels
        self._buttons = {1 << number - self._first: name for name, number in pins.BUTTONS.items()}
        self._button_bits = sum(self._buttons)
        # For each button that is not yet still, by its bit: when it first and last moved.
        self._moving: dict[int, tuple[int, int]] = {}
        self._changes: list[tuple[str, int, int]] = []
        self.presses = 0
        self._knob = Knob(self._knob_levels())
        self.sampler = Sampler(machine, program, self._first)

    def read(self) -> "tuple[str, int, int] | None":
        return self._changes.pop(0) if self.waiting() else None

    def is_down(self, control: str) -> bool:
        return not Pin(pins.BUTTONS[control]).value()

    def set_knob(self, steps_per_click: int, reverse: bool) -> None:
        self._knob.fit(steps_per_click, reverse)

    def waiting(self) -> bool:
        """Say whether `read` has a change to give."""
        while not self._changes:
            now = ticks_ms()
            sample = self.sampler.take()
            if not sample:
                self._settle(now)
                break
            self._see(*sample)
        return bool(self._changes)

    def settling(self) -> bool:
        """Say whether a button has moved and is not yet still."""
        return bool(self._moving)

    def close(self) -> None:
        self.sampler.close()

    def _see(self, levels: int, when: int) -> None:
        self._settle(when)
        moved = levels ^ self._levels
        self._levels = levels
        if moved & self._button_bits:
            for bit in self._buttons:
                if moved & bit:
                    self._moving[bit] = self._moving.get(bit, (when, when))[0], when
        click = self._knob.move(self._knob_levels())
        if click:
            self._changes.append(("turn", click, when))

    def _settle(self, now: int) -> None:
        if not self._moving:
            return
        for bit in self._buttons:
            if bit in self._moving and ticks_diff(now, self._moving[bit][1]) >= _SETTLE_MS:
                first, _ = self._moving.pop(bit)
                if (self._levels ^ self._settled) & bit:
                    self._settled ^= bit
                    down = 0 if self._levels & bit else 1
                    self.presses += down
                    self._changes.append((self._buttons[bit], down, first))

    def _knob_levels(self) -> int:
        levels = self._levels << self._first
        return levels >> pins.KNOB_A & 1 | (levels >> pins.KNOB_B & 1) << 1


class Sampler:
    """Every change of the input pins, to the millisecond, with no help from the processor.

    PIO samples the pins and DMA keeps its reports in a ring, so a flash write, which blocks all
    interrupts for up to 0.4 s, loses nothing.
    """

    def __init__(self, machine: int, program: "Any", first_pin: int) -> None:
        # DMA wraps on an address boundary, so the ring is the aligned half of this.
        self._memory = bytearray(2 * _RING_BYTES)
        self._ring = addressof(self._memory) + _RING_BYTES & -_RING_BYTES
        self._taken = 0
        state_machine = StateMachine(machine)
        state_machine.init(program, _PIO_HZ, in_base=Pin(first_pin))
        state_machine.irq(WAKE, hard=True)
        self._dma: Any = DMA()
        # A channel chained to itself chains to no other. Before 1.26, an RP2350's default is wrong.
        itself = self._dma.channel  # type: ignore[attr-defined]
        control = self._dma.pack_ctrl(
            inc_read=False,
            ring_sel=True,
            ring_size=_RING_BITS,
            treq_sel=_PIO0_RX_REQUEST + machine,
            chain_to=itself,
        )
        self._dma.config(
            read=state_machine, write=self._ring, count=_MOST_REPORTS, ctrl=control, trigger=True
        )
        self._began = ticks_ms()
        state_machine.active(True)

    def close(self) -> None:
        """A soft reset would leave the DMA channel running, and pointed into the heap."""
        self._dma.ctrl = 0  # an RP2350 must be disabled before it is aborted (erratum E5)
        self._dma.active(False)

    def has_news(self) -> bool:
        return bool(_MOST_REPORTS - self._dma.count - self._taken)

    def take(self) -> "tuple[int, int] | None":
        """Return the oldest unread change, as the pins' levels and the ticks_ms when seen."""
        written = _MOST_REPORTS - self._dma.count
        if written == self._taken:
            return None
        oldest = max(self._taken, written - _RING_REPORTS + 1)
        self._taken = oldest + 1
        report = mem32[self._ring + oldest % _RING_REPORTS * 4]
        # The count and the ticks run off one crystal, and both wrap at a power of two.
        now = ticks_ms()
        age = now - self._began + (report & _COUNT_MASK) & _COUNT_MASK
        return report >> _COUNT_BITS, ticks_add(now, -age)
