"""A PWM output that is truly low when off. A slice that is merely stopped can stay high."""

from machine import PWM, Pin


class PwmPin:
    def __init__(self, number: int) -> None:
        self._pin = Pin(number, Pin.OUT, value=0)
        self._pwm: PWM | None = None

    def drive(self, freq: int, duty_u16: int) -> None:
        self._pwm = PWM(self._pin, freq=freq, duty_u16=duty_u16)

    def off(self) -> None:
        self._pin.init(Pin.OUT, value=0)
        if self._pwm:
            self._pwm.deinit()
