"""The scene of a game in progress: presses become undo steps, and a pause opens the menu."""

from firmware.football.game import NEVER, Refused
from firmware.loading import keep
from firmware.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.box import Box
    from firmware.football.game import Run
    from firmware.football.session import Session
    from firmware.ui.menu import Menu


class Match(Scene):
    def __init__(self, box: "Box", session: "Session") -> None:
        self.box = box
        self.session = session
        self.game = session.game
        self.game.free_switch = box.settings.free_switch
        self._menu: Menu | None = None
        self._crowded = False  # by code that play does not need
        # The menu's code is slow to load. Where it cannot stay, its first screen answers meanwhile.
        self._first_of_menu = self._open_menu().view()
        self._menu = None

    @property
    def over(self) -> bool:
        return self.game.state.phase == "final"

    def view(self) -> object:
        if self.game.state.paused:
            unloaded = self._menu is None and self.game.FILLS_THE_HEAP
            return self._first_of_menu if unloaded else self._open_menu().view()
        if not self.over or self.game.revealing():
            return self.game.view()
        view = self.game.view()
        view.foot = "CLOCK: summary"
        return view

    def press(self, gesture: str) -> None:
        game = self.game
        if gesture != "back" and self._skips_reveal():
            return
        if gesture == "back":
            if game.state.paused and self._open_menu().back():
                self.box.play("click")
            else:
                self._undo()
        elif self.over and not game.has_last_word(gesture):
            self._show_summary()
        elif gesture == "knob_hold":
            self.step(game.pause)
        elif gesture != "knob":
            resumes = game.state.paused and gesture == "clock"
            self.step(game.resume if resumes else lambda: game.press(gesture))
        elif game.state.paused:
            menu = self._open_menu()
            self.box.play("click")  # any sound of the choice's own takes its place
            menu.push()
        elif not self.step(game.confirm):
            self.step(game.pause)

    def turn(self, clicks: int, stride: int) -> None:
        if self._skips_reveal() and self.over:
            return
        if self.over:
            self._show_summary()
        elif self.game.state.paused:
            self._open_menu().turn(clicks, stride)
            self.box.play("dial")
        else:
            self.step(lambda: self.game.turn(clicks, stride), "dial")

    def advance(self, ms: int) -> None:
        if not self.game.state.paused:
            self.game.advance(ms)
            self._sound()

    def due_ms(self) -> int:
        return NEVER if self.game.state.paused else self.game.due_ms()

    def horn_ms(self) -> int:
        return NEVER if self.game.state.paused else self.game.horn_ms()

    def takes_hold(self, control: str) -> bool:
        return not self.game.state.paused and self.game.takes_hold(control)

    def ignores(self, control: str) -> bool:
        return not self.game.state.paused and self.game.ignores(control)

    def permit(self, team: int) -> "Run | None":
        return None if self.game.state.paused else self.game.permit(team)

    def locked(self, team: int) -> None:
        if self._skips_reveal():
            return
        raise Refused("Paused: board locked" if self.game.state.paused else self.game.locked(team))

    def board_started(self, team: int) -> None:
        self.session.step(lambda: self.game.board_started(team))

    def board_stopped(self, cause: str) -> None:
        if cause == "back":
            self._undo()
            return
        self.game.board_stopped(cause)
        self._sound()
        if cause == "knob":
            self.step(self.game.pause)

    def tidy(self) -> None:
        self.game.tidy()
        self.session.pack()
        if self.game.state.paused:
            self.box.stale |= self._open_menu().catch_up()
        elif self.over:
            self._crowded = True
            keep("firmware.scenes.summary", True)
        elif self._crowded and self.game.FILLS_THE_HEAP:
            from firmware.scenes.seldom import make_room

            self._crowded = False
            make_room()

    def unsaved(self) -> bool:
        return self.session.has_news()

    def save(self) -> None:
        store = self.box.store
        store.append_record(self.session.record, self.session.take_events())
        if self.over:
            store.clear_game()
        else:
            store.save_game(self.session.to_data())

    def report(self) -> "dict[str, Any]":
        return self.session.report()

    def step(self, action: "Callable[[], str | None]", cue: str = "click") -> bool:
        changed = self.session.step(action, merge=cue == "dial")
        if changed and not self.game.cues:
            self.game.cues.append(cue)
        self._sound()
        if not self.game.state.paused:
            self._close_menu()
        return changed

    def _skips_reveal(self) -> bool:
        revealing = self.game.revealing()
        if revealing:
            self.game.skip_reveal()
            self._sound()
        return revealing

    def _undo(self) -> None:
        self.game.skip_reveal()
        self.game.cues.clear()
        self.box.notify("Undid " + self.session.undo())
        self.box.play("undo")
        self._close_menu()

    def _sound(self) -> None:
        cues = self.game.cues
        while cues:
            self.box.play(cues.pop(0))
            self.box.stale = True

    def _open_menu(self) -> "Menu":
        if self._menu is None:
            from firmware.scenes.pause_menu import pause_menu

            self._menu, self._crowded = pause_menu(self), True
        return self._menu

    def _close_menu(self) -> None:
        self._menu = None
        self.game.free_switch = self.box.settings.free_switch

    def _show_summary(self) -> None:
        from firmware.scenes.summary import Summary

        self.box.show(Summary(self))
        self.box.play("click")
