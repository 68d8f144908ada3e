"""The one simulated HAL: for tests, scripts, the simulator's page and the manual's pictures."""

from firmware.hal.ample_heap import AmpleHeap
from refbox.sim.contacts import SimInputs, SimMotor
from refbox.sim.devices import SimBus, SimBuzzer, SimUsb
from refbox.sim.dice import LoadedDice
from refbox.sim.disk import MemoryDisk
from refbox.sim.panel import SimPanel
from refbox.sim.timeline import Timeline, ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hal.interface import Disk


class SimHal:
    """The hardware lasts through power cuts; only the firmware on it starts afresh."""

    def __init__(self, seed: int = 0, disk: "Disk | None" = None, panel: str = "ssd1306") -> None:
        self.time = Timeline()
        self.motor = SimMotor(self.time)
        self.inputs = SimInputs(self.time, self.motor)
        self.buzzer = SimBuzzer(self.time)
        self.panel = SimPanel(panel)
        self.bus = SimBus(self.time, self.panel)
        self.disk: Disk = MemoryDisk() if disk is None else disk
        self.usb = SimUsb()
        self.dice = LoadedDice(seed)
        self.fault: str | None = None
        self.started_afresh = ""
        self.fresh_starts = 0  # how many were asked for
        self.heap = AmpleHeap(233_664)  # a Pico's, on MicroPython 1.24.1; nothing enforces it
        self.longest_unfed_ms = 0  # what a watchdog would have had to put up with
        self._fed_at = 0

    def cut_power(self) -> None:
        self.motor.stop()
        self.buzzer.silence()
        self.panel.reset()
        self.bus.recover()

    def restore_power(self, fault: "str | None") -> None:
        self.fault = fault
        self.time.restart_ticks()
        self.inputs.forget()
        self.usb.forget()
        self._fed_at = self.time.now

    def woken(self) -> bool:
        """Say whether `idle` would return at once."""
        return self.inputs.waiting() or self.motor.dropped or self.usb.waiting()

    def ticks_ms(self) -> int:
        return self.time.ticks_ms()

    def ticks_diff(self, later: int, earlier: int) -> int:
        return ticks_diff(later, earlier)

    def idle(self, ms: int) -> None:
        if not self.woken():
            self.time.spend(ms, self.woken)
        self.motor.dropped = False

    def feed_watchdog(self) -> None:
        self.longest_unfed_ms = max(self.longest_unfed_ms, self.time.now - self._fed_at)
        self._fed_at = self.time.now

    def start_afresh(self, purpose: str) -> None:
        self.fresh_starts += 1

    def roll(self, low: int, high: int) -> int:
        return self.dice.roll(low, high)
