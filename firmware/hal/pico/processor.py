"""The processor's clock. Ticks come straight from the crystal, so no game clock depends on it."""

import sys
from time import sleep_ms

import machine
from micropython import const

# RP2040 datasheet, 2.15.3: it runs at 200 MHz once its core supply is raised to 1.15 V.
_FULL_HZ = const(200_000_000)
_REGULATOR = const(0x40064000)
_ON_AT_1_15_VOLTS = const(0xC1)
_SETTLING_MS = const(2)


def speed_up() -> None:
    """Before any driver starts, as each works out its dividers once. A Pico 2 is left alone."""
    if "RP2040" in sys.implementation._machine:
        machine.mem32[_REGULATOR] = _ON_AT_1_15_VOLTS
        sleep_ms(_SETTLING_MS)
        machine.freq(_FULL_HZ)
