"""What every scene may use: the time, the settings, the store, the speaker and the notice line."""

from micropython import const

from firmware import activities
from firmware.scenes.scene import Scene
from firmware.storage.store import Store
from firmware.ui.display import Display
from firmware.ui.sounds import Sounds

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.hal.interface import Hal

_NOTICE_MS = const(2000)
_TRIES = const(3)


class Box:
    def __init__(
        self,
        hal: "Hal",
        make_display: "Callable[[Box], Any] | None" = None,
        make_sounds: "Callable[[Box], Any] | None" = None,
        loader: "Any" = activities,
    ) -> None:
        """A box with no OLED or buzzer makes its own display and sounds. One with heap to spare
        may have a `loader` that is like `activities`, but unloads nothing.
        """
        self.hal = hal
        self.loader = loader
        self.store = Store(hal.disk)
        self.settings = self.store.load_settings()
        self.scene = Scene()
        self.now = 0  # milliseconds since power-on; unlike ticks, it never wraps
        self.notice = ""
        self.notice_until = 0
        self.stale = True  # the screen needs drawing
        self.settings_unsaved = False
        self._ticks = hal.ticks_ms()
        self.display: Display = (
            make_display(self) if make_display else Display(hal.bus, self.settings)
        )
        self.sounds: Sounds = (
            make_sounds(self) if make_sounds else Sounds(hal.buzzer, self.settings)
        )
        self.fit_knob()
        loader.call_before_loading(hal.heap.expect_a_module)

    def read_time(self) -> int:
        ticks = self.hal.ticks_ms()
        self.now = self.time_of(ticks)
        self._ticks = ticks
        return self.now

    def time_of(self, ticks: int) -> int:
        return self.now + self.hal.ticks_diff(ticks, self._ticks)

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.stale = True

    def with_room(self, action: "Callable[..., Any]", *arguments: object) -> "Any":
        """Do something that is safe to repeat. If the heap fails it, make room and try again."""
        failures = 0
        while True:
            try:
                if failures:
                    self.scene.make_room(thorough=failures > 1)
                return action(*arguments)
            except MemoryError:
                failures += 1
                if failures == _TRIES:
                    raise

    def change_setting(self, name: str, value: object) -> None:
        """The new value holds at once, and is saved at the next quiet moment."""
        setattr(self.settings, name, value)
        self.settings_unsaved = True
        self.fit_knob()

    def play(self, cue: str) -> None:
        self.sounds.play(cue, self.read_time())

    def notify(self, text: str, ms: int = _NOTICE_MS) -> None:
        """Lay `text` over the foot of the screen until the next press, or for `ms`."""
        self.notice = text
        self.notice_until = self.now + ms
        self.stale = True

    def clear_notice(self) -> None:
        self.notice = ""
        self.stale = True

    def refuse(self, reason: str) -> None:
        self.play("rasp")
        self.notify(reason)

    def fit_knob(self) -> None:
        self.hal.inputs.set_knob(self.settings.knob_steps, self.settings.knob_reverse)
