"""Glue for Adafruit's libraries: a MicroPython I2C bus, as they expect `busio.I2C` to be."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hal.interface import Bus


class CircuitBus:
    """The panel has the bus to itself, so there is nothing to lock."""

    def __init__(self, bus: "Bus") -> None:
        self._bus = bus

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, data: bytes, *, start: int = 0, end: int = 0) -> None:
        self._bus.writeto(address, memoryview(data)[start:end])

    def readfrom_into(self, address: int, into: bytearray, *, start: int = 0, end: int = 1) -> None:
        self._bus.readfrom_into(address, memoryview(into)[start:end])
