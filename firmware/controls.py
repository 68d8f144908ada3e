"""Gives the scene its gestures, its runs of the board and its time, in the order they happened."""

from micropython import const

from firmware import activities
from firmware.drive import Drive
from firmware.football.game import NEVER, Refused
from firmware.football.situation import SIDES
from firmware.ui.gestures import LONG_PRESS_MS, RUN, TAP_OR_HOLD, Gestures, Press

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.box import Box
    from firmware.cueing import Cueing


class Controls:
    def __init__(self, box: "Box") -> None:
        self._box = box
        self._drive: Drive | Cueing = Drive(box.hal, box.settings)
        self._gestures = Gestures()
        self._edges: list[tuple[str, int, int]] = []  # read, and not yet dealt with
        self.scene_time = box.now

    @property
    def busy(self) -> bool:
        """Say whether the board is running or a press is still undecided."""
        return self._drive.active or bool(self._gestures.open)

    # These serve play with no motor. A view that has no switches calls them itself.

    def count_in(self) -> bool:
        """Start the timed run that is due, if one is."""
        team = self._box.scene.responder().count_in_due()
        return team is not None and self._cue_run(team, self._box.now)

    def stop_run(self, cause: str) -> None:
        """End the run that is under way, as "clock", "knob" or "back" would."""
        if self._drive.active:
            self._stop_run(cause, cause, 1, self._box.now)

    def cue(self) -> "tuple[str, int] | None":
        return None if isinstance(self._drive, Drive) else self._drive.cue()

    def _cue_run(self, team: int, at: int) -> bool:
        self._gestures.open.clear()
        self._advance(at)  # time that was waiting on another press may end the permit
        scene = self._box.scene
        run = scene.responder().permit(team)
        if run is None or isinstance(self._drive, Drive):  # only a held switch starts a motor
            return False
        self._drive.start(SIDES[team], run, at)
        self._act(scene.board_started, team)
        return True

    def has_edges(self) -> bool:
        return bool(self._read_edges())

    def take_edges(self) -> None:
        self._fit_drive()
        edges = self._read_edges()
        while edges:
            control, value, ticks = edges[0]
            self._edge(control, value, self._box.time_of(ticks))
            edges.pop(0)

    def _fit_drive(self) -> None:
        box, drive = self._box, self._drive
        if drive.active or isinstance(drive, Drive) == (box.settings.motor != "none"):
            return
        if box.settings.motor == "none":
            self._drive = activities.load("firmware.cueing").Cueing(box)
        else:
            self._drive = Drive(box.hal, box.settings)

    def _read_edges(self) -> "list[tuple[str, int, int]]":
        while edge := self._box.hal.inputs.read():
            self._edges.append(edge)
        return self._edges

    def _edge(self, control: str, value: int, at: int) -> None:
        if cause := self._drive.hear(control, value, at):
            self._stop_run(cause, control, value, at)
            return
        self.catch_up(at)
        if self._drive.active and not (control == "turn" and self._box.scene.turns_in_a_run):
            return
        if control == "turn":
            self._act(self._box.scene.turn, value, self._gestures.stride(value, at))
        elif self._down(control, at) if value else self._up(control):
            self._act(self._box.scene.press, control)

    def catch_up(self, until: int) -> None:
        """Run everything that happens by itself, such as a hold or a timeout, up to `until`."""
        while (press := self._gestures.next_hold()) and press.held_at <= until:
            self._advance(press.held_at)
            self._gestures.release(press.control)
            self._held(press)
        dropped_at = self._drive.dropped_at()
        self._advance(until if dropped_at is None else min(until, dropped_at))
        if dropped_at is None or dropped_at <= until:
            cause = self._drive.poll(self._box.now)
            if cause:
                self._advance(until if dropped_at is None else dropped_at)
                self._act(self._box.scene.board_stopped, cause)
                self._advance(until)

    def due_ms(self, now: int) -> int:
        if self._edges:
            return 0
        press = self._gestures.next_hold()
        return min(press.held_at - now if press else NEVER, self._drive.due_ms(now))

    def _advance(self, until: int) -> None:
        until = self._gestures.undecided_since(until)
        ms = until - max(self.scene_time, self._drive.clocks_wait_until)
        self.scene_time = max(self.scene_time, until)
        if ms > 0:
            self._box.scene.advance(ms)

    def _down(self, control: str, at: int) -> bool:
        """Return True if the press counts at once, since holding it would mean nothing else."""
        scene, drive = self._box.scene, self._drive
        if scene.responder().ignores(control) or drive.ignores(control, at):
            return False
        if not scene.counts_every_press and self._gestures.stutters(control, at):
            return False
        if control in SIDES:
            self._switch_down(control, at)
            return False
        if scene.responder().takes_hold(control):
            self._gestures.open.append(Press(control, TAP_OR_HOLD, at, LONG_PRESS_MS))
            return False
        self._gestures.open.clear()  # Undecided presses were meant for the moment that this ends.
        return True

    def _switch_down(self, switch: str, at: int) -> None:
        team, has_motor = SIDES.index(switch), isinstance(self._drive, Drive)
        run = self._box.scene.responder().permit(team)
        if run and run.timed and not has_motor:
            self._cue_run(team, at)
        else:
            kind = RUN if run and has_motor else TAP_OR_HOLD
            self._gestures.open.append(Press(switch, kind, at, self._box.settings.hold_ms))

    def _up(self, control: str) -> bool:
        """Return True if the press has proved to be a tap for the scene."""
        press = self._gestures.release(control)
        if press and press.kind == RUN:
            self._box.notify("Hold the switch to run the board")
            return False
        return bool(press) and not (control == "clock" and self.count_in())

    def _held(self, press: Press) -> None:
        scene = self._box.scene
        if press.control not in SIDES:
            self._act(scene.press, press.control + "_hold")
            return
        team = SIDES.index(press.control)
        may_run = press.kind == RUN or not isinstance(self._drive, Drive)
        run = scene.responder().permit(team) if may_run else None
        if run is None:
            self._act(scene.locked, team)
        elif press.control in [edge[0] for edge in self._read_edges()]:
            pass  # the hold began and ended in a stall; if the switch is down, it is a new press
        elif self._drive.start(press.control, run, self._box.read_time()):
            self._gestures.open.clear()
            self._advance(press.held_at)
            self._act(scene.board_started, team)

    def _stop_run(self, cause: str, control: str, value: int, at: int) -> None:
        dropped_at = self._drive.dropped_at()
        if dropped_at is not None and dropped_at < at:
            # The run was over first, so this is a press like any other.
            cause = self._drive.poll(dropped_at) or "release"
            self._drive.stop()
            self._advance(dropped_at)
            self._act(self._box.scene.board_stopped, cause)
            self._edge(control, value, at)
            return
        self._drive.stop()
        self._advance(at)
        self._gestures.stutters(control, at)
        self._act(self._box.scene.board_stopped, cause)

    def _act(self, action: "Callable[..., None]", *arguments: "Any") -> None:
        """Pass an event to the scene. A switch that was already down must then be pressed again."""
        self._box.clear_notice()
        try:
            action(*arguments)
        except Refused as refusal:
            self._box.refuse(str(refusal))
        else:
            self._gestures.cancel_runs()
