"""The offer to resume a game that a power cut or a fault broke off."""

from micropython import const

from firmware import activities
from firmware.football import words
from firmware.football.game import Refused
from firmware.scenes import opening
from firmware.scenes.side_scene import SideScene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.scenes.match import Match


class Offer(SideScene):
    """Giving the game up takes BACK and then BOX, so no single button can do it by mistake."""

    counts_every_press = True  # the coaches are told to press CLOCK twice

    def __init__(self, match: "Match") -> None:
        """Raises whatever the game does, if its saved state cannot be shown."""
        super().__init__(match)
        self._match = match
        self._doubting = False
        situation = match.game.state.situation
        self._situation = words.next_play_at(situation) if situation.keeps_downs else ""
        match.game.view()
        match.game.scoreboard.final()  # This raises if the saved score is damaged.
        match.game.state.to_data()  # This raises on a field from a later Refbox.

    def view(self) -> object:
        game = self._match.game
        clock_ms = game.outbox.clock_ms()
        view = game.scoreboard.view(clock="" if clock_ms is None else words.minutes(clock_ms))
        if self._doubting:
            view.headline = "GIVE IT UP?"
            view.lines = ("It cannot be resumed later", "Its record is kept")
            view.foot = "BOX: give it up  BACK: no"
        else:
            view.headline = "RESUME?"
            short = self._match.box.hal.heap.size < activities.LEAST_HEAP
            news = "TOO LITTLE MEMORY" if short else "A game was in progress"
            view.lines = (news, self._situation)
            view.foot = "CLOCK: resume  BACK: no"
        return view

    def press(self, gesture: str) -> None:
        box = self._match.box
        if gesture == "clock":
            box.show(self._match)
        elif gesture == "back":
            self._doubting = not self._doubting
        elif gesture == "box" and self._doubting:
            if not self._match.over:
                self._match.game.act("end_game", "abandoned")
            self._match.save()
            box.store.clear_game()
            opening.first_screen(box)
        else:
            raise Refused("CLOCK: resumes the game")
        box.play("click")

    def unsaved(self) -> bool:
        return False  # switching the box on and off leaves the save as it is

    def report(self) -> "dict[str, Any]":
        report = super().report()
        report["offer"] = "resume"
        return report
