"""The scene of a game in progress: each move is an undo step, and a pause opens the menu."""

from micropython import const

from firmware import activities
from firmware.football.game import Refused
from firmware.football.move import Move
from firmware.football.situation import by_side
from firmware.scenes import knob
from firmware.scenes.room import MENU, Room
from firmware.scenes.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from firmware.box import Box
    from firmware.football.game import Responder
    from firmware.football.session import Session
    from firmware.ui.menu import Menu


class Match(Scene):
    def __init__(self, box: "Box", session: "Session") -> None:
        self.box = box
        self.session = session
        self.game = session.game
        box.display.name_teams(self.game.rules)
        self._room = Room(box, session)
        self._menu: Menu | None = None
        self._chosen: tuple[str, object, str] | None = None
        # While the menu's code is being loaded, its first screen answers a pause.
        self._first_of_menu: object = None
        if not self.over:
            self._open_menu()
        self._close_menu()

    @property
    def over(self) -> bool:
        return self.game.state.phase == "final"

    def view(self) -> object:
        if not self._menu:
            self._room.make_way_for_the_screen(self._in_the_menu())
        if self._in_the_menu():
            unloaded = self._menu is None and not activities.is_loaded(MENU[-1])
            return (unloaded and self._first_of_menu) or self._open_menu().view()
        if not self.over or self.game.revealing():
            return self.game.view()
        view = self.game.view()
        view.foot = "CLOCK: summary  KNOB: fix"
        return view

    def act(self, move: str, argument: object = None, name: str = "", merge: bool = False) -> bool:
        """Make a move as one undo step named `name`, or as part of the last if both `merge`."""
        return self._step(self.game.act, self._arguments(move, argument), name or move, merge)

    def _arguments(self, move: str, argument: object) -> "tuple[str, object]":
        if move == "take_back":  # A game reads no disk.
            self._save_now()
            argument = (argument, lambda: self._read_back(rolls=True))
        return move, argument

    def choose(self, move: str, argument: object, name: str) -> None:
        """A line of the menu leaves its move here, since the Pico's stack has no room for both."""
        self._chosen = (move, argument, name)

    def _step(
        self,
        action: "Callable[..., bool]",
        arguments: "tuple[object, ...]",
        name: str,
        merge: bool = False,
    ) -> bool:
        """Make a move, and answer it with a sound. Return False if it left nothing to undo."""
        game = self.game
        changed: bool = self.box.with_room(self.session.step, action, arguments, name, merge)
        if changed and not game.outbox.cues:
            game.outbox.sound("dial" if merge else "click")
        self._sound()
        if not game.state.paused:
            self._close_menu()
        return changed

    def standing_events(self) -> "Iterator[dict[str, Any]]":
        """Save, and return the record's standing events, newest first. No record has none."""
        self._save_now()
        return self._read_back(rolls=False)

    def _read_back(self, rolls: bool) -> "Iterator[dict[str, Any]]":
        if self.session.record:
            hal, read = self.box.hal, activities.load("firmware.storage.reading").standing_events
            for event in read(hal.disk, self.session.record, False, rolls):
                hal.feed_watchdog()  # On a short heap, five plays take seconds to read.
                yield event

    def take_backs(self) -> "Iterator[dict[str, Any]]":
        """Yield the plays that the move "take_back" can go back to, newest first."""
        yield from activities.load("firmware.football.rewinding").plays(self.standing_events())

    def undo(self) -> str:
        """Take back the last step, and return its name."""
        self.game.skip_reveal()
        self.game.outbox.cues.clear()
        name: str = self.box.with_room(self.session.undo)
        self.box.play("undo")
        self._close_menu()
        return name

    def skip_reveal(self) -> bool:
        """Jump to the end of a roll whose dice are falling. Return False if there is none."""
        revealing = self.game.revealing()
        if revealing:
            self.game.skip_reveal()
            self._sound()
        return revealing

    def press(self, gesture: str) -> None:
        game = self.game
        if gesture == "back":
            if self._menu and self._menu.back():
                self.box.play("click")
            elif self.over and self._menu:
                self._close_menu()
                self.box.play("click")
            else:
                self._undo_and_say_so()
            return
        taken = self.skip_reveal() or (
            self._in_the_menu() and self.box.with_room(self._works_the_menu, gesture)
        )
        chosen, self._chosen = self._chosen, None
        if chosen:
            place = self._make_way_for(chosen[0])
            try:  # Going through `act` would take one more frame of the Pico's stack.
                self._step(game.act, self._arguments(*chosen[:2]), chosen[2])
            except Refused:
                if place:
                    self.box.with_room(lambda: self._open_menu().go_to(place))
                raise
        if taken:
            return
        if self.over and gesture == "knob":
            self.box.with_room(self._open_menu)
            self.box.play("click")
        elif self.over and not knob.move_for(game, gesture):
            self.show_summary()
        elif game.is_late(gesture):
            return
        elif move := self.box.with_room(knob.move_for, game, gesture):
            if move.id == "shake":
                self.box.with_room(self._room.make_way_for_a_shake)
            self._step(game.take, (move,), knob.name_of(move))
        elif gesture == "knob":  # with nothing to confirm, a push pauses
            game.take(Move("dismiss"))
            self._step(game.take, (Move("pause"),), "pause")
        else:
            raise Refused(self.box.with_room(game.why_not, gesture))

    def _make_way_for(self, move: str) -> "list[int] | None":
        """A flag or a take-back needs the room of the menu. If that goes, return where it was."""
        if not self._menu or move not in ("flag", "other_foul", "take_back"):
            return None
        place, self._menu = self._menu.place(), None
        self.box.with_room(self._room.leave_the_menu, move != "take_back")
        return place

    def _works_the_menu(self, gesture: str) -> bool:
        """Give a press to the menu, or return False after keeping the value being edited."""
        if gesture == "knob":
            menu = self._open_menu()
            self.box.play("click")  # any sound of the choice's own takes its place
            menu.push()
            return True
        if gesture == "box" and self._open_menu().take_shortcut():
            self.box.play("click")
            return True
        if self._menu:
            self._menu.keep_value()
            self._menu.refresh()  # a refusal restores the state that its lines were made from
        return False

    def turn(self, clicks: int, stride: int) -> None:
        if self.skip_reveal() and self.over:
            return
        if self._in_the_menu():
            self.box.with_room(lambda: self._open_menu().turn(clicks, stride))
            self.box.play("dial")
        elif self.over:
            self.show_summary()
        else:
            move = self.box.with_room(knob.turned, self.game, clicks, stride)
            self._step(self.game.take, (move,), "knob turn", merge=True)

    def advance(self, ms: int) -> None:
        game = self.game
        if game.state.paused:
            return
        if self.box.with_room(game.acts_within, ms):  # That may need code to be loaded.
            self.box.with_room(self.session.step, game.advance, (ms,))
        else:
            game.advance(ms)
        self._sound()

    def responder(self) -> "Responder":
        return self if self.game.state.paused else self.game

    def locked(self, team: int) -> None:
        if self.skip_reveal():
            return
        if self.game.state.paused:
            raise Refused("Paused: board locked")
        raise Refused(self.box.with_room(self.game.locked, team))

    def board_started(self, team: int) -> None:
        self.box.with_room(self.session.step, self.game.board_started, (team,))

    def board_stopped(self, cause: str) -> None:
        if cause == "back":
            self._undo_and_say_so()
            return
        self.box.with_room(self.session.step, self.game.board_stopped, (cause,))
        self._sound()
        if cause == "knob":
            self.act("pause")

    def tidy(self) -> bool:
        packed = self.session.pack()  # This comes first, or quick presses would fill the heap.
        return self._tidy_the_code() or packed

    def _tidy_the_code(self) -> bool:
        menu, room = self._menu, self._room
        if menu and menu.depth():
            # Further in, the page's own code is in use.
            if menu.opening and menu.depth() == 1 and room.make_way_for_a_page():
                return True
            opened = menu.catch_up()
            self.box.stale |= opened
            return opened or room.load_behind_a_page()
        if menu:
            menu.catch_up()
        elif self._in_the_menu() and activities.is_loaded(MENU[-1]):
            self._open_menu()
            self.box.stale = True  # The menu is drawn in place of the picture of it.
        return room.tidy(self._in_the_menu())

    def make_room(self, thorough: bool) -> None:
        if not self._in_the_menu():
            self._menu = None
        elif self._menu and thorough:
            self._menu.refresh()
        self._room.clear(self._in_the_menu(), thorough)

    def unsaved(self) -> bool:
        return self.session.has_news()

    def save(self) -> None:
        box, session = self.box, self.session
        box.with_room(self._record, session.take_events())
        box.hal.heap.lend_a_reserve()  # The save's text may leave no room to open its file.
        box.with_room(lambda: box.store.save_game(session.to_data()))

    def _record(self, events: "list[dict[str, Any]]") -> None:
        for event in events:
            if event["type"] == "play" and "text" not in event:  # A dice play words itself.
                sentence = activities.load("firmware.storage.play_by_play").sentence
                event["text"] = sentence(event, by_side(self.game.scoreboard.names))
        self.box.store.append_record(self.session.record, events)

    def _save_now(self) -> None:
        if self.unsaved():
            self.save()

    def report(self) -> "dict[str, Any]":
        return self.session.report()

    def _in_the_menu(self) -> bool:
        """A game that is over has no pause, but has a menu from which to take a play back."""
        return self.game.state.paused or (self.over and self._menu is not None)

    def _undo_and_say_so(self) -> None:
        self.box.notify("Undid " + self.undo())

    def _sound(self) -> None:
        """Play the game's cues, but first save any new roll, so no power cut can reroll it."""
        cues, dice = self.game.outbox.cues, self.game.dice
        if dice.unsaved:
            dice.unsaved = False
            rolls = dice.to_data(self.game.state.play_number)
            self.box.with_room(self.box.store.save_rolls, self.session.record, rolls)
        while cues:
            self.box.play(cues.pop(0))
            self.box.stale = True

    def _open_menu(self) -> "Menu":
        if self._menu is None:
            self._menu = activities.load(MENU[-1]).pause_menu(self)
            if not (self.over or self._first_of_menu):
                self._first_of_menu = self._menu.view()
        return self._menu

    def _close_menu(self) -> None:
        self._menu = None
        settings = self.box.settings
        self.game.fit_switches(settings.free_switch, cued=settings.motor == "none")

    def show_summary(self) -> None:
        self._save_now()
        finished = self.box.with_room(activities.load, "firmware.scenes.finished")
        self.box.show(self.box.with_room(finished.Finished, self.box, self.session))
        self.box.play("click")
