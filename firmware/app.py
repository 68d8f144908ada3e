"""The one loop: inputs, then the scene, then motor, sound, screen and, when it is quiet, flash."""

from micropython import const

from firmware import activities
from firmware.box import Box
from firmware.controls import Controls

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.hal.interface import Hal
    from firmware.link import Link

_LONGEST_SLEEP_MS = const(1000)
_SAVE_AFTER_MS = const(250)  # By then a press's sound is under way or over.
_SAVE_CLEARANCE_MS = const(600)  # a flash write can take hundreds of milliseconds
_PROBLEM_MS = const(6000)
_SHORT_FOOT = const(14)  # letters


class App:
    def __init__(self, hal: "Hal", **parts: "Any") -> None:
        """`parts` are the box's `make_display`, `make_sounds` and `loader`, if not the usual."""
        self.box = Box(hal, **parts)
        self.controls = Controls(self.box)
        self._link: Link | None = None  # It is loaded when a computer first speaks.
        self._redraw_at = 0  # in the scene's time
        self._save_at: int | None = None
        self._untidy = False
        activities.load("firmware.scenes.opening").power_on(self.box)

    def step(self) -> int:
        """Do what is due. Returns how many milliseconds may pass before the next step."""
        box, controls = self.box, self.controls
        box.hal.feed_watchdog()
        now = box.read_time()
        controls.take_edges()
        controls.catch_up(now)
        box.sounds.step(box.read_time())
        self._draw()
        quiet = not controls.busy and box.scene.responder().horn_ms() >= _SAVE_CLEARANCE_MS
        sleep = box.display.step(box.read_time())
        # This is quicker than a turn of the loop.
        while not sleep and quiet and not controls.has_edges():
            box.sounds.step(box.read_time())
            sleep = box.display.step(box.now)
        if sleep:
            sleep = min(sleep, self._serve_link(quiet))
            if sleep or self._save_is_due():  # a busy link may put off anything but a save
                sleep = min(sleep, self._do_chores(quiet))
        now = box.read_time()
        if box.notice:
            sleep = min(sleep, box.notice_until - now)
        if self._redraw_at > now or not controls.busy or controls.scene_time >= now:
            sleep = min(sleep, self._redraw_at - now)
        sleep = min(sleep, box.sounds.step(now), controls.due_ms(now), _LONGEST_SLEEP_MS)
        return 0 if box.stale else max(0, sleep)

    def report(self) -> "dict[str, Any]":
        """Return the state object that scripts and the USB link see."""
        return self.box.scene.report()

    def _draw(self) -> None:
        box = self.box
        if box.notice and box.now >= box.notice_until:
            box.clear_notice()
        if not box.notice and box.store.problems:
            box.notify(box.store.problems.pop(0), _PROBLEM_MS)
        if box.stale or self.controls.scene_time >= self._redraw_at:
            box.stale = False
            box.with_room(self._show)
            self._redraw_at = self.controls.scene_time + box.scene.responder().due_ms()
            self._untidy = True
            if self._link:
                self._link.note_change()

    def _show(self) -> None:
        view = self.box.scene.view()
        self.box.display.show(view, self.box.notice or self._lasting_notice(view))

    def _lasting_notice(self, view: "Any") -> str:
        """Return the warning of full storage, which repeats the down and distance it covers."""
        if not self.box.store.full:
            return ""
        short = getattr(view, "field", None) and len(view.foot) <= _SHORT_FOOT
        return "Storage full. " + view.foot if short else "Storage is full"

    def _serve_link(self, quiet: bool) -> int:
        box = self.box
        if not self._link:
            if not box.hal.usb.waiting():
                return _LONGEST_SLEEP_MS
            self._link = box.with_room(activities.load, "firmware.link").Link(box.hal, self.report)
        try:
            sleep: int = box.with_room(self._link.step, box.now, quiet)
        except MemoryError:  # No computer may end a game.
            self._link.put_off(box.now)
            sleep = 0
        self._untidy |= not sleep  # a reply leaves garbage too
        return sleep

    def _do_chores(self, quiet: bool) -> int:
        """Flash writes and garbage collection stall the loop, so they wait for a quiet moment."""
        box = self.box
        due = self._save_is_due()
        if not quiet or self.controls.has_edges():
            return _LONGEST_SLEEP_MS
        if due:
            self._save_at, self._untidy = None, True
            self._save()
            return 0
        if self._untidy and not box.hal.inputs.settling():
            # Collect first, so that what the scene keeps is not strewn among garbage.
            self._untidy = box.hal.heap.tidy() or box.with_room(box.scene.tidy)
            return 0
        return _LONGEST_SLEEP_MS if self._save_at is None else self._save_at - box.now

    def _save_is_due(self) -> bool:
        box = self.box
        if self._save_at is None and (box.settings_unsaved or box.scene.unsaved()):
            self._save_at = box.now + _SAVE_AFTER_MS
        return self._save_at is not None and box.now >= self._save_at

    def _save(self) -> None:
        box = self.box
        if box.settings_unsaved:
            box.settings_unsaved = False
            box.with_room(box.store.save_settings, box.settings)
        if box.scene.unsaved():
            box.scene.save()
