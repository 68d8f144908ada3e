"""Two coaches at the emulated box, a computer that watches them, and the heap before each move."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from bench.coach import BoldCoach, BusyCoach, Coach, DiceCoach, Move
from bench.rig import Report, report
from tests.chip.emulator import Chip
from tests.chip.games import resume, wait_for
from tests.chip.screen import shows

_GAME_MS = 3_600_000
_LONGEST_MENU = 60
_LOOKS_A_WHOLE_STATE = 20
_MOST_BACKS = 10
_PATIENCE_MS = 5000
_MENU = "the pause menu"


class Sample(NamedTuple):
    part: str
    where: str  # the phase, or the last line of the pause menu's first page that was pushed
    play: int
    heap: Report


class Evening:
    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._state: dict[str, Any] = {}
        self._page = ""
        self._is_waiting = False
        self.seen: list[Sample] = []
        self.put_off = 0  # The box kept the computer waiting this many times.
        wait_for(chip, "REFBOX")

    def play_the_board_game(self, plays: int, menus: bool = True) -> None:
        """The menu is gone through in the middle of a kick, and at a result late in the game."""
        moments = [("adjust", 3), ("dead", 4)] if menus else []
        for now, move in self._moves(BusyCoach, "TOSS", "the board game"):
            if moments and now["phase"] == moments[0][0] and now["period"] >= moments[0][1]:
                moments.pop(0)
                self._go_through_the_menu()
            elif _accepts_a_result(now, move) and now["period"] < 4 + (not moments):
                self._chip.skip(_GAME_MS / plays)
                self._chip.run(1200)  # for a moment after a horn, the box takes presses to be late

    def play_to_the_menu(self) -> None:
        for now, _ in self._moves(BusyCoach, "TOSS", "the board game"):
            if now["phase"] == "adjust":
                self._go_through_the_menu()
                return

    def play_through_overtime(self) -> None:
        """Corrections keep the last quarter level, and then give the home team a lead.

        The power is cut in that quarter. The menu is gone through before that, and in overtime.
        """
        deeds = [(3, self._go_through_the_menu), (4, self._cut_the_power)]
        deeds.append((5, self._go_through_the_menu))
        for now, move in self._moves(BoldCoach, "TOSS", "the board game"):
            if _accepts_a_result(now, move) and deeds and now["period"] >= deeds[0][0]:
                deeds.pop(0)[1]()
            elif now["phase"] == "setup" and now["period"] >= 4:
                lead = now["score"]["home"] - now["score"]["away"]
                self._correct_the_score((not deeds) - lead)
        if deeds:
            raise RuntimeError("the game ended before overtime")

    def play_the_dice_game(self) -> None:
        for _ in self._moves(DiceCoach, "COACHES", "the dice game"):
            pass
        self._chip.run(10_000)  # the last roll is revealed

    def read_the_summary(self) -> None:
        self._chip.run(1200)
        self._chip.tap("clock")
        wait_for(self._chip, "BY PERIOD", 20_000)
        for _ in range(4):
            self._chip.tap("knob")
            self._look("the summary")
        self._chip.tap("clock")
        wait_for(self._chip, "REFBOX")

    def change_game(self, clicks: int) -> None:
        self._chip.tap("knob")
        wait_for(self._chip, "MENU")
        self._chip.tap("knob")
        self._turn(clicks)
        self._chip.tap("knob")
        self._look("the first screen")
        self._chip.tap("clock")
        wait_for(self._chip, "REFBOX")

    def _moves(
        self, kind: type[Coach], first_screen: str, part: str
    ) -> Iterator[tuple[dict[str, Any], Move]]:
        """Start a game, and give the state and the move just before each move is made."""
        self._chip.tap("clock")
        wait_for(self._chip, first_screen, 10_000)
        self._chip.run(1000)
        coach = kind(self._chip, self._watch)
        while move := coach.choose():
            self._sample(part)
            yield coach.state, move
            coach.make(move)
            self._chip.run(move.held_ms + 450)

    def _cut_the_power(self) -> None:
        self._chip.power_off()
        self._chip.power_on()
        resume(self._chip)
        self._chip.receive()

    def _correct_the_score(self, points: int) -> None:
        """Add `points` to the home team's score, through the pause menu."""
        if points:
            self._chip.hold("knob", 700, rest_ms=1000)
            self._turn_to("Correct")
            self._push()
            self._turn_to("score")
            self._push()
            for _ in range(abs(points)):
                self._turn(1 if points > 0 else -1)
            self._chip.tap("clock")

    def _go_through_the_menu(self) -> None:
        """Each line is pushed, and so is the last line of each page. What that does is undone."""
        self._chip.hold("knob", 700, rest_ms=1000)
        lines = self._lines()
        for line in lines[1:]:
            self._page = line
            self._turn_to(line)
            self._push()
            if self._is_in_a_page():
                self._lines()
                self._turn(-1)
                self._push()
            self._back_to_the_first_page()
        self._chip.tap("clock")
        self._page = ""

    def _back_to_the_first_page(self) -> None:
        for _ in range(_MOST_BACKS):
            self._chip.run_until(self._has_drawn, _PATIENCE_MS, 100)
            if shows(self._chip.panel.pixels, "PAUSED"):
                return
            self._push("back")
        raise RuntimeError(f"BACK did not lead out of {self._page}")

    def _has_drawn(self) -> bool:
        return self._chip.repaints[-1] < self._chip.now_ms - 100

    def _lines(self) -> list[str]:
        """Turn the knob once round the menu that is open."""
        lines = [self._sample(_MENU).lit_line]
        for _ in range(_LONGEST_MENU):
            self._turn(1)
            if (line := self._sample(_MENU).lit_line) == lines[0]:
                break
            lines.append(line)
        return lines

    def _turn_to(self, words: str) -> None:
        for _ in range(_LONGEST_MENU):
            if words in self._sample(_MENU).lit_line:
                return
            self._turn(1)
        raise RuntimeError(f"the menu has no line with {words}")

    def _is_in_a_page(self) -> bool:
        return bool(self.seen[-1].heap.lit_line) and self._state["phase"] == "paused"

    def _push(self, control: str = "knob") -> None:
        self._chip.hold(control, 100, rest_ms=2500)  # until any notice has gone
        self._look(_MENU)

    def _turn(self, clicks: int) -> None:
        self._chip.turn(clicks, 100)
        self._chip.run(300)

    def _look(self, part: str) -> None:
        self._watch(self._chip)
        self._sample(part)

    def _sample(self, part: str) -> Report:
        heap = report(self._chip, self._hear)
        where = self._page or self._state["phase"]
        self.seen.append(Sample(part, where, self._state.get("play", 0), heap))
        return heap

    def _watch(self, chip: Chip) -> dict[str, Any]:
        """Ask for the state as the scoreboard does. A question mark's error ends the replies."""
        if not self._is_waiting:
            whole = len(self.seen) % _LOOKS_A_WHOLE_STATE == 0
            chip.send(b"state\n" * whole + b"watch\n?\n")
        try:
            self._hear(chip.read_until(b'{"error"', _PATIENCE_MS))
            chip.read_until(b"\n")
            self._is_waiting = False
        except TimeoutError:  # A computer must wait while a page of the menu needs the heap.
            if self._state["phase"] != "paused":
                raise
            self.put_off += not self._is_waiting
            self._is_waiting = True
        if "fault" in self._state:
            raise RuntimeError(f"the box restarted: {self._state['fault']}")
        return self._state

    def _hear(self, lines: bytes) -> None:
        for line in lines.split(b"\n"):
            if line.startswith(b'{"error"'):
                self._is_waiting = False
            elif line.startswith(b"{"):
                reply = json.loads(line)
                self._state = reply.get("state") or self._state | reply["change"]


def _accepts_a_result(now: dict[str, Any], move: Move) -> bool:
    return now["awaiting"] == "result" and move.control == "clock"
