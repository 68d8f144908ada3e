"""What the firmware needs from a box. The Pico's drivers and the simulator each provide it.

Only the type checker reads this file; the box never imports it.
"""

from collections.abc import Iterable
from typing import Protocol


class Inputs(Protocol):
    def read(self) -> tuple[str, int, int] | None:
        """Return the oldest unread change, debounced, as (control, value, its ticks_ms).

        A button of `pins.BUTTONS` has the value 1 for down and 0 for up. The control "turn" has 1
        for a click clockwise and -1 for one back. A button held at power-on has no down edge.
        """

    def is_down(self, control: str) -> bool:
        """Say whether the contact is closed now."""

    def settling(self) -> bool:
        """Say whether a button has moved and is not yet still."""

    def set_knob(self, steps_per_click: int, reverse: bool) -> None:
        """Fit the encoder: 1, 2 or 4 quadrature steps a click, and which way is clockwise."""


class Motor(Protocol):
    def start(self, switch: str, limit_ms: int, timed: bool) -> None:
        """Raise the gate, provided that `switch` ("home" or "away") is closed.

        With no help from Python, the gate drops after `limit_ms` or, unless the run is `timed`,
        within 1 ms of the switch opening.
        """

    def running(self) -> bool:
        """Say whether the gate is high."""

    def ran_ms(self) -> int:
        """Return how long the last start held the gate, which is `limit_ms` if it ran out."""

    def set_duty(self, percent: int) -> None:
        """Set the speed PWM. At 0 the pin is low."""

    def stop(self) -> None:
        """Set the gate and the PWM low at once."""


class Buzzer(Protocol):
    def tone(self, hz: int, volume: int) -> None:
        """Sound until told otherwise, at a volume from 1 to 100."""

    def silence(self) -> None: ...


class Bus(Protocol):
    """The OLED's I2C bus. A transfer that fails raises OSError, as `machine.I2C` does."""

    def writeto(self, address: int, data: bytes | bytearray | memoryview, /) -> object: ...

    def readfrom_into(self, address: int, buffer: bytearray | memoryview, /) -> None: ...

    def recover(self) -> None:
        """Clock a stuck device off the bus and start the controller afresh."""


class Disk(Protocol):
    """One flat folder of files. A missing file or a full disk raises OSError."""

    def names(self) -> list[str]: ...

    def size(self, name: str) -> int: ...

    def read(self, name: str, offset: int = 0, length: int = -1) -> bytes: ...

    def write(self, name: str, *pieces: bytes) -> None: ...

    def stream(self, name: str, pieces: Iterable[bytes]) -> None:
        """Write a file that is too large to hold. The pieces may be read from another file."""

    def append(self, name: str, *pieces: bytes) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def free(self) -> int:
        """Return how many bytes are free."""


class Usb(Protocol):
    """The serial port. No call ever waits."""

    def waiting(self) -> bool:
        """Say whether there is a byte to read."""

    def read(self, most: int) -> bytes: ...

    def write(self, data: bytes | memoryview) -> int:
        """Send what fits, and return how many bytes that was."""


class Heap(Protocol):
    size: int
    free: int  # This many bytes were free after the last collection of garbage.

    def expect_loading(self, tight: bool = False) -> None:
        """Collect garbage now, and often until the next `tidy`, so that code is loaded compactly.

        That is slow, and slower still if the heap is so short that it must be packed `tight`.
        """

    def expect_a_module(self) -> None:
        """Collect garbage now if the heap is short, so that one more module lands compactly."""

    def lend_a_reserve(self, the_last: bool = False) -> None:
        """Free a large piece of the heap until the next `tidy`, or with `the_last`, two."""

    def code_changed(self) -> None:
        """Note that a module has gone, so that the next `tidy` collects it."""

    def tidy(self) -> bool:
        """Use a quiet moment to see to the garbage. Return True to be given another."""


class Hal(Protocol):
    @property
    def inputs(self) -> Inputs: ...

    @property
    def motor(self) -> Motor: ...

    @property
    def buzzer(self) -> Buzzer: ...

    @property
    def bus(self) -> Bus: ...

    @property
    def disk(self) -> Disk: ...

    @property
    def heap(self) -> Heap: ...

    @property
    def usb(self) -> Usb: ...

    @property
    def fault(self) -> str | None:
        """Return why the box restarted, in a few words, if a fault was the cause."""

    @property
    def started_afresh(self) -> str:
        """The purpose given to `start_afresh`, if that began this run: "game" or "first screen"."""

    def start_afresh(self, purpose: str) -> None:
        """Run the firmware again on an empty heap, which is the only way to free old code's names.

        A box that has heap to spare returns at once instead.
        """

    def ticks_ms(self) -> int:
        """Return milliseconds that wrap at 2**30. Compare them only with `ticks_diff`."""

    def ticks_diff(self, later: int, earlier: int) -> int: ...

    def idle(self, ms: int) -> None:
        """Sleep for `ms`, or until an input changes, the gate drops or USB has bytes to read."""

    def feed_watchdog(self) -> None: ...

    def roll(self, low: int, high: int) -> int:
        """Roll one fair die."""
