"""What the loop polls: the USB serial port, and the sleep that a byte from it cuts short."""

import io
import select
import sys

from micropython import const
from rp2 import StateMachine

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# A PIO interrupt only has to end the processor's sleep, so its handler is a built-in that does
# nothing. MicroPython switches a handler off for good if it fails, as Python does on a full stack.
WAKE = bool

# This keeps one read or write to a few milliseconds.
_MOST_BYTES = const(64)

_POLL_REQUEST = const(3)
_HEARTBEAT_PIO_HZ = const(8000)  # a beat every 4 ms


class PicoUsb:
    """The serial port, without the waits of `print` and `input`.

    Polling promises room, or data, for one byte only, so bytes move one at a time.
    """

    def __init__(self) -> None:
        self._input, self._output = select.poll(), select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)

    def waiting(self) -> bool:
        """Say whether there is a byte to read."""
        return any(self._input.ipoll(0))

    def read(self, most: int) -> bytes:
        data = b""
        while len(data) < min(most, _MOST_BYTES) and self.waiting():
            data += sys.stdin.buffer.read(1)
        return data

    def write(self, data: "bytes | memoryview") -> int:
        has_room, write = self._output.ipoll, sys.stdout.buffer.write
        sent, most = 0, min(len(data), _MOST_BYTES)
        while sent < most and any(has_room(0)):
            write(data, sent, 1)  # type: ignore[call-overload]
            sent += 1
        return sent


class Sleeper(io.IOBase):
    """Sleeps until USB has a byte or `is_stirred`, which it asks as a stream at each interrupt."""

    def __init__(self, is_stirred: "Callable[[], bool]") -> None:
        self._is_stirred = is_stirred
        poll = select.poll()
        poll.register(self, select.POLLIN)
        poll.register(sys.stdin, select.POLLIN)
        self.sleep = poll.ipoll

    def ioctl(self, request: int, _: int) -> int:
        return select.POLLIN if request == _POLL_REQUEST and self._is_stirred() else 0


def start_heartbeat(machine: int, program: "Any") -> None:
    """Wake the loop from PIO, as an RP2350's timed wait can miss its alarm (pico-sdk 3078)."""
    state_machine = StateMachine(machine)
    state_machine.init(program, _HEARTBEAT_PIO_HZ)
    state_machine.irq(WAKE, hard=True)
    state_machine.active(True)
