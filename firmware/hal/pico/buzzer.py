"""The passive buzzer."""

from micropython import const

from firmware.hal.pico.pwm import PwmPin
from firmware.hal.pins import BUZZER

_LOUDEST_DUTY = const(32768)


class Buzzer:
    def __init__(self) -> None:
        self._pin = PwmPin(BUZZER)

    def tone(self, hz: int, volume: int) -> None:
        # A square wave is the loudest. Squaring the volume makes its steps sound about even.
        self._pin.drive(hz, max(64, _LOUDEST_DUTY * volume * volume // 10_000))

    def silence(self) -> None:
        self._pin.off()
