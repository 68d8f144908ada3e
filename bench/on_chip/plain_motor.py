"""What both baselines share: a gate that Python raises and drops."""

from time import ticks_diff, ticks_ms

from machine import Pin

from firmware.hal import pins
from firmware.hal.pico.outputs import PicoMotor


class PlainMotor(PicoMotor):
    def __init__(self) -> None:
        super().__init__(0, None)
        self.switch = self._gate
        self.timed = self._high = False

    def start(self, switch: str, limit_ms: int, timed: bool) -> None:
        self.switch, self.timed = Pin(pins.BUTTONS[switch]), timed
        self._limit_ms, self._started, self._armed = limit_ms, ticks_ms(), True
        self._gate.on()
        self._high = True

    def running(self) -> bool:
        return self._high

    def overdue(self) -> bool:
        return ticks_diff(ticks_ms(), self._started) >= self._limit_ms

    def drop(self, ran_out: bool) -> None:
        if self.running():
            self._gate.off()
            self._high = False
            self._ran_ms = self._limit_ms if ran_out else ticks_diff(ticks_ms(), self._started)

    def stop(self) -> None:
        self.drop(False)
        self.set_duty(0)

    def dropped(self) -> bool:
        dropped = self._armed and not self.running()
        self._armed = self.running()
        return dropped
