"""Glue for adafruit_ssd1306, which finds the panel and knows how to start it.

Only its I2C device is needed after that, so this module and that one can be unloaded.
"""

import adafruit_bus_device
from circuit_bus import CircuitBus

adafruit_bus_device.spi_device = None  # or it would be loaded, and leave its names on the heap
import adafruit_ssd1306  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hal.interface import Bus


class _Driver(adafruit_ssd1306.SSD1306_I2C):  # type: ignore[misc]
    commands = b"\x00"  # the control byte for a run of commands

    def write_cmd(self, command: int) -> None:
        """They are gathered, so that one transfer can repeat them."""
        self.commands += bytes((command,))

    def show(self) -> None:
        """A whole frame would hold the loop up for 24 ms: the caller sends pages instead."""


def open_panel(bus: "Bus", address: int) -> "tuple[Any, bytes]":
    """The library's I2C device, and what starts the panel. ValueError if nothing answers."""
    driver = _Driver(128, 64, CircuitBus(bus), addr=address, page_addressing=True)
    # Without "display off" the commands can be repeated with no blink. The library asks for page
    # addressing with 0x10, where the datasheet has 0x02.
    return driver.i2c_device, driver.commands.replace(b"\xae\x20\x10", b"\x20\x02")
