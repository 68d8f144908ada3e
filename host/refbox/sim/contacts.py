"""The buttons, the knob and the motor gate, which watches a switch by itself."""

from firmware.hal import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from refbox.sim.timeline import Timeline

_SETTLE_MS = 5  # how long the Pico's driver waits for a bouncing contact to be still


class SimInputs:
    def __init__(self, time: "Timeline", motor: "SimMotor") -> None:
        self.bounce_ms = 0  # For tests of faults, a contact chatters this long after each move.
        self.encoder_steps = (
            4  # the part itself: its steps a detent, and whether A and B are swapped
        )
        self.encoder_reversed = False
        self.clicks = 0  # how far the knob has been turned
        self._steps_per_click, self._reverse, self._steps = 4, False, 0
        self._time = time
        self._motor = motor
        self._closed = motor.closed
        self._changes: list[tuple[str, int, int]] = []

    def move(self, control: str, closed: bool) -> None:
        """Press or release `control`, as a finger would."""
        if control not in pins.BUTTONS:
            raise ValueError("the box has no button named " + control)
        if closed == (control in self._closed):
            return
        time, change = self._time, (control, int(closed), self._time.ticks_ms())
        self._set(control, closed)
        if not self.bounce_ms:
            self._changes.append(change)
            return
        flips = (self.bounce_ms + 1) // 2 * 2
        for flip in range(1, flips + 1):
            time.after(flip, self._set, control, closed != flip % 2)
        time.after(flips + _SETTLE_MS, self._changes.append, change)

    def click(self, direction: int) -> None:
        """Turn the knob past one detent."""
        self.clicks += direction
        step = direction if self._reverse == self.encoder_reversed else -direction
        for _ in range(self.encoder_steps):
            self._steps += step
            if abs(self._steps) == self._steps_per_click:
                self._steps = 0
                self._changes.append(("turn", step, self._time.ticks_ms()))

    def waiting(self) -> bool:
        return bool(self._changes)

    def forget(self) -> None:
        del self._changes[:]

    def read(self) -> "tuple[str, int, int] | None":
        return self._changes.pop(0) if self._changes else None

    def is_down(self, control: str) -> bool:
        return control in self._closed

    def settling(self) -> bool:
        return False

    def set_knob(self, steps_per_click: int, reverse: bool) -> None:
        self._steps_per_click, self._reverse, self._steps = steps_per_click, reverse, 0

    def _set(self, control: str, closed: bool) -> None:
        if closed:
            self._closed.add(control)
        else:
            self._closed.discard(control)
            self._motor.switch_opened(control)


class SimMotor:
    """The motor's gate drops on time even while the loop is stalled, as the PIO program's does."""

    def __init__(self, time: "Timeline") -> None:
        self.closed: set[str] = set()  # the contacts that are closed now
        self.duty = 0
        self.duties: list[tuple[int, int]] = []  # (ms, percent) at each change
        self.dropped = False  # The gate has dropped by itself since the loop last woke.
        self._time = time
        self._ended: list[dict[str, int]] = []
        self._started_at: int | None = None
        self._ran_ms = 0
        self._watched: str | None = None

    @property
    def runs(self) -> "list[dict[str, int]]":
        """List each time that the gate was high. A run still going gives its length so far."""
        runs = list(self._ended)
        if self._started_at is not None:
            runs.append({"start_ms": self._started_at, "length_ms": self.ran_ms()})
        return runs

    def switch_opened(self, switch: str) -> None:
        if switch == self._watched:
            self._trip()

    def start(self, switch: str, limit_ms: int, timed: bool) -> None:
        self._drop_gate()
        self._ran_ms = 0
        if limit_ms > 0 and switch in self.closed:
            self._started_at = self._time.now
            self._watched = None if timed else switch
            self._deadline = self._time.after(limit_ms, self._trip)

    def running(self) -> bool:
        return self._started_at is not None

    def ran_ms(self) -> int:
        return self._ran_ms if self._started_at is None else self._time.now - self._started_at

    def set_duty(self, percent: int) -> None:
        if not 0 <= percent <= 100:
            raise ValueError(f"a duty of {percent} percent")
        if percent != self.duty:
            self.duty = percent
            self.duties.append((self._time.now, percent))

    def stop(self) -> None:
        self._drop_gate()
        self.set_duty(0)

    def _trip(self) -> None:
        self._drop_gate()
        self.dropped = True

    def _drop_gate(self) -> None:
        if self._started_at is not None:
            self._ran_ms = self.ran_ms()
            self._ended.append({"start_ms": self._started_at, "length_ms": self._ran_ms})
            self._started_at = self._watched = None
            self._time.cancel(self._deadline)
