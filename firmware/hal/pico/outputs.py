"""The motor's gate and speed, and the passive buzzer."""

from time import sleep_us, ticks_diff, ticks_ms

from machine import PWM, Pin
from micropython import const
from rp2 import StateMachine

from firmware.hal import pins
from firmware.hal.pico.polling import WAKE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_TICKS_PER_MS = const(10)
_PIO_HZ = const(100_000)
_COUNT_MASK = const(0xFFFFFFF)
# The fifth open sample in a row drops the gate, 0.4 to 0.5 ms after the switch opened.
_GLITCH_TICKS = const(4)
_ARMING_US = const(100)
_SPEED_HZ = const(20_000)

_LOUDEST_DUTY = const(32768)


class PwmPin:
    """A PWM output that is truly low when off. A slice that is merely stopped can stay high."""

    def __init__(self, number: int) -> None:
        self._pin = Pin(number, Pin.OUT, value=0)
        self._pwm: PWM | None = None

    def drive(self, freq: int, duty_u16: int) -> None:
        self._pwm = PWM(self._pin, freq=freq, duty_u16=duty_u16)

    def off(self) -> None:
        self._pin.init(Pin.OUT, value=0)
        if self._pwm:
            self._pwm.deinit()


class PicoMotor:
    """Python only arms the gate. The PIO program drops it."""

    def __init__(self, machine: int, program: "Any") -> None:
        self._gate = Pin(pins.MOTOR_GATE, Pin.OUT, value=0)
        self._speed = PwmPin(pins.SPEED_PWM)
        self._program = program
        self._machine = StateMachine(machine)
        self._machine.irq(WAKE, hard=True)
        self._armed = False
        self._started = self._limit_ms = self._ran_ms = self._percent = 0

    def start(self, switch: str, limit_ms: int, timed: bool) -> None:
        self._drop_gate()
        self._ran_ms = 0
        if limit_ms <= 0:
            return
        machine = self._machine
        machine.init(self._program, _PIO_HZ, set_base=self._gate, jmp_pin=Pin(pins.BUTTONS[switch]))
        machine.put(limit_ms * _TICKS_PER_MS - 1)
        machine.put(_COUNT_MASK if timed else _GLITCH_TICKS)
        self._limit_ms, self._started, self._armed = limit_ms, ticks_ms(), True
        machine.active(True)
        # By then the program has raised the gate or refused, so `running` tells the truth.
        sleep_us(_ARMING_US)

    def running(self) -> bool:
        if self.dropped():
            ticks = self._limit_ms * _TICKS_PER_MS - 1 - self._machine.get() & _COUNT_MASK
            self._ran_ms, self._armed = ticks // _TICKS_PER_MS, False
        return self._armed

    def dropped(self) -> bool:
        """Say whether the gate has dropped by itself, and `running` has yet to learn of it."""
        return self._armed and bool(self._machine.rx_fifo())

    def ran_ms(self) -> int:
        if self.running():
            return min(ticks_diff(ticks_ms(), self._started), self._limit_ms - 1)
        return self._ran_ms

    def set_duty(self, percent: int) -> None:
        if not percent:
            self._speed.off()
        elif percent != self._percent:
            self._speed.drive(_SPEED_HZ, 65535 * percent // 100)
        self._percent = percent

    def stop(self) -> None:
        self._drop_gate()
        self.set_duty(0)

    def _drop_gate(self) -> None:
        # Take the pin back first: a halted state machine would leave it as it was.
        self._gate.init(Pin.OUT, value=0)
        self._machine.active(False)
        self._ran_ms, self._armed = self.ran_ms(), False


class PicoBuzzer:
    def __init__(self) -> None:
        self._pin = PwmPin(pins.BUZZER)

    def tone(self, hz: int, volume: int) -> None:
        # A square wave is the loudest. Squaring the volume makes its steps sound about even.
        self._pin.drive(hz, max(64, _LOUDEST_DUTY * volume * volume // 10_000))

    def silence(self) -> None:
        self._pin.off()
