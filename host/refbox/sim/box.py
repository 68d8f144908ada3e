"""The whole firmware on the simulated HAL, with fingers to work it. Times given are in seconds."""

from firmware import activities
from firmware.app import App
from firmware.rules.house import Rules
from firmware.scenes.games import new_match
from firmware.storage.reading import expand
from firmware.storage.store import Store
from refbox.sim import screen
from refbox.sim.hal import SimHal
from refbox.sim.hands import Hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hal.interface import Disk

_RESTLESS_STEPS = 100
_LONGEST_MENU = 200


class NoSuchLine(Exception):
    """The menu line that was asked for is not there."""


class SimBox(Hands):
    """After every method the firmware has answered: state, texts and pixels are up to date."""

    app: App
    loader: "Any" = activities

    def __init__(
        self,
        seed: int = 0,
        disk: "Disk | None" = None,
        rules: "dict[str, Any] | None" = None,
        panel: str = "ssd1306",
    ) -> None:
        """`rules` are stored on the box first, as `refbox rules push` would."""
        self.hal = SimHal(seed, disk, panel)
        self.cues: list[tuple[int, str]] = []  # (ms, name) of each sound that was asked for
        self.spins = 0  # how often the loop would not sleep, with nothing to do
        self.powered = False
        self._stalled_until = 0
        self._sleep_until = 0
        if rules is not None:
            Store(self.hal.disk).save_rules(Rules(rules))
        self.power_on()

    @property
    def now(self) -> int:
        """Return the milliseconds since the box was first switched on."""
        return self.hal.time.now

    @property
    def state(self) -> "dict[str, Any]":
        return self.app.report()

    @property
    def texts(self) -> "list[str]":
        return screen.texts(self.app.box.display) if self.powered else []

    @property
    def menu_line(self) -> "str | None":
        return screen.menu_line(self.app.box.display) if self.powered else None

    @property
    def clipped(self) -> "list[str]":
        return screen.clipped(self.app.box.display)

    @property
    def pixels(self) -> bytes:
        """Return what the panel shows, from the bytes that reached it."""
        return self.hal.panel.pixels

    @property
    def motor_on(self) -> bool:
        return self.hal.motor.running()

    @property
    def cueing(self) -> bool:
        """Say whether a box with no motor is calling a run of the board, or counting one in."""
        return self.app.box.settings.motor == "none" and self.app.report()["phase"] == "live"

    @property
    def motor_runs(self) -> "list[dict[str, int]]":
        return self.hal.motor.runs

    def shows(self, text: str) -> bool:
        """Say whether `text` is part of one piece of text on the screen, in any letter case."""
        return any(_squashed(text) in _squashed(piece) for piece in self.texts)

    def record(self) -> bytes:
        """Save the game that is showing, and return its record."""
        name = self.state.get("record")
        if name and self.app.box.scene.unsaved():
            self.app.box.scene.save()
        return expand(self.hal.disk.read(name)) if name in self.hal.disk.names() else b""

    def game(self, name: str, rules: "dict[str, Any] | None" = None, **start: "Any") -> None:
        """Start at a dead ball. `start` has the keys of a script's `game` line, and `time_ms`."""
        box = self.app.box
        overrides = dict(box.store.load_rules().overrides if rules is None else rules)
        if "board" in start:
            overrides["board"] = start.pop("board")
        box.show(new_match(box, name, Rules(overrides), start))
        box.scene.save()
        self.wait(0)

    def set(self, name: str, value: object) -> None:
        """Change one of the box's settings, as its menu would."""
        self.app.box.change_setting(name, value)
        self.app.box.stale = True
        self.wait(0)

    def press(self, control: str) -> None:
        self.hal.inputs.move(control, True)
        self.wait(0)

    def release(self, control: str) -> None:
        self.hal.inputs.move(control, False)
        self.wait(0)

    def click(self, direction: int) -> None:
        self.hal.inputs.click(direction)
        self.wait(0)

    def choose(self, words: str) -> None:
        """Turn right to the next menu line that begins with `words`, and push."""
        box = self.app.box
        if self.powered and box.notice and self.menu_line is None:
            self.wait((box.notice_until - box.now) / 1000)  # it may be covering the lit line
        passed: list[str] = []
        for _ in range(_LONGEST_MENU):
            line = self.menu_line
            if line is None:
                raise NoSuchLine("no menu is open; the screen shows " + " | ".join(self.texts))
            if _squashed(line).startswith(_squashed(words)):
                self.tap("knob")
                return
            if passed[:1] == [line]:
                break
            passed.append(line)
            self.turn(1)
        raise NoSuchLine("no line begins so; the menu has " + " | ".join(passed))

    def dice(self, *faces: int, origin: str = "the queue") -> None:
        self.hal.dice.queued.extend([(face, origin) for face in faces])

    def wait(self, seconds: float) -> None:
        hal, until = self.hal, self.now + round(seconds * 1000)
        if not self.powered or self._stalled_until > until:
            hal.time.spend(until - self.now)
            return
        hal.time.spend(max(0, self._stalled_until - self.now))
        while True:
            self._step()
            if self.now >= until:
                return
            hal.idle(min(self._sleep_until, until) - self.now)

    def stall(self, seconds: float) -> None:
        """Hold the loop up for this long from now, as a fault would. No time passes here."""
        self._stalled_until = self.now + round(seconds * 1000)

    def power_off(self) -> None:
        self.powered = False
        self.hal.cut_power()

    def power_on(self, fault: "str | None" = None) -> None:
        """`fault` is what the HAL will give as the reason for the restart."""
        if self.powered:
            return
        self.hal.restore_power(fault)
        self.powered = True
        self._stalled_until = 0
        self.loader.end_activity()  # a Pico starts with no game loaded
        self.app = App(self.hal, loader=self.loader)
        self._listen_for_cues()
        self.wait(0)

    def _step(self) -> None:
        """Turn the loop until it wants to sleep."""
        for _ in range(_RESTLESS_STEPS):
            self.hal.idle(0)
            sleep = self.app.step()
            if sleep and not self.hal.woken():
                self._sleep_until = self.now + sleep
                return
        # On a chip even a spinning loop lets time pass.
        self.spins += not sleep
        self._sleep_until = self.now + 1

    def _listen_for_cues(self) -> None:
        sounds = self.app.box.sounds
        play = sounds.play

        def noting(cue: str, now: int) -> None:
            if cue != "tick" or self.app.box.settings.ticks:
                self.cues.append((self.now, cue))
            play(cue, now)

        sounds.play = noting  # type: ignore[method-assign]


def _squashed(text: str) -> str:
    return " ".join(text.lower().split())
