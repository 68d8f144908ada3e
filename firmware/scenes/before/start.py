"""The first screen: the last settings, the board's speed, and one tap to start."""

from micropython import const

from firmware import activities
from firmware.football import words
from firmware.football.game import Permit, Refused
from firmware.scenes import opening
from firmware.scenes.scene import Scene
from firmware.ui.canvas import WIDTH
from firmware.ui.glyphs import HEADLINE
from firmware.ui.pieces import FOOT_Y, LEFT, RIGHT, gauge, label, tag

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.box import Box
    from firmware.rules.house import Rules
    from firmware.ui.pieces import Piece

_ANSWER_MS = const(50)  # loading code holds the loop up, so the click and the screen answer first
_PRACTICE_MS = const(2000)
_GAMES = {"clock": "Clock mode", "referee": "Referee", "dice": "Dice game"}


class Start(Scene):
    phase = "start"
    turns_in_a_run = True  # the speed is set by watching the figures move, BAM 1.4.1

    def __init__(self, box: "Box", heap_is_fresh: bool) -> None:
        self._box = box
        self._heap_is_fresh = heap_is_fresh
        self._running = False
        self._next: Callable[[], None] | None = None
        self._answer_ms = _ANSWER_MS
        if box.settings.speed < box.settings.min_speed:
            box.change_setting("speed", box.settings.min_speed)
        rules = box.store.load_rules()
        box.display.name_teams(rules)
        self._teams = "%s v %s" % (rules.home_name, rules.away_name)
        self._alone = rules.box_calls != "nobody" and box.settings.game == "referee"
        self._terms = _terms(rules, box.settings.game)

    def view(self) -> object:
        settings = self._box.settings
        pieces = [label("REFBOX", 0, 0, 60, LEFT, HEADLINE)]
        pieces += tag(
            "Solitaire" if self._alone else _GAMES[settings.game], 5, 60, WIDTH - 60, RIGHT
        )
        if self._box.hal.heap.size < activities.LEAST_HEAP:
            pieces += tag("TOO LITTLE MEMORY", 17, 0, WIDTH) + [
                label("Install the RPI_PICO build", 27)
            ]
        else:
            pieces += [label(self._teams, 18), label(self._terms, 27)]
        return pieces + self._speed() + [label(self._hint(), 47), label(self._foot(), FOOT_Y)]

    def press(self, gesture: str) -> None:
        if gesture not in ("clock", "knob"):
            raise Refused("CLOCK: starts the game")
        self._box.play("click")
        self._next = self._kick_off if gesture == "clock" else self._open_menu

    def advance(self, ms: int) -> None:
        if self._next:
            self._answer_ms -= ms
            if self._answer_ms <= 0:
                self._next()

    def due_ms(self) -> int:
        return self._answer_ms if self._next else super().due_ms()

    def ignores(self, control: str) -> bool:
        return self._next is not None

    def turn(self, clicks: int, stride: int) -> None:
        settings = self._box.settings
        if settings.game == "dice":
            raise Refused("Push the knob for the menu")
        if settings.motor != "dc":
            raise Refused("Set the speed on the board")
        speed = max(settings.min_speed, min(100, settings.speed + clicks * stride))
        if speed != settings.speed:
            self._box.change_setting("speed", speed)
            self._box.play("dial")

    def permit(self, team: int) -> "Permit | None":
        settings = self._box.settings
        if settings.game == "dice":
            return None
        # With no motor to test, the coaches can try working their own switch to the cue.
        return Permit(_PRACTICE_MS, timed=True) if settings.motor == "none" else Permit()

    def locked(self, team: int) -> None:
        raise Refused("No board in this game")

    def board_started(self, team: int) -> None:
        self._running = True

    def board_stopped(self, cause: str) -> None:
        self._running = False

    def _kick_off(self) -> None:
        box = self._box
        box.hal.heap.expect_loading()
        if box.store.load_game() is not None:  # A saved game is left only if memory was short.
            box.show(activities.load("firmware.scenes.before.making_way").SavedGame(box))
        elif not box.store.make_room():
            box.show(activities.load("firmware.scenes.before.making_way").FullShelf(box))
        else:
            if not self._heap_is_fresh:
                opening.start_afresh(box)
            opening.kick_off(box)

    def _open_menu(self) -> None:
        self._box.show(activities.load("firmware.scenes.before.set_up").SetUp(self._box))

    def _speed(self) -> "list[Piece]":
        settings = self._box.settings
        if settings.game == "dice":
            return []
        if settings.motor == "none":
            return [label("Use the board's own switch", 37)]
        if settings.motor == "relay":
            return [label("Speed: the board's own dial", 37)]
        return [
            label("Speed", 37, 0, 26, LEFT),
            label("%d%%" % settings.speed, 37, WIDTH - 22, 22, RIGHT),
        ] + gauge(settings.speed, 29, 37, 75)

    def _hint(self) -> str:
        cued = self._box.settings.motor == "none"
        if self._running:
            return "Practice: run with the tone" if cued else "Test run: board is on"
        if self._box.settings.game == "dice":
            return ""
        return "Tap a switch to try the cue" if cued else "Hold a switch to test"

    def _foot(self) -> str:
        if self._next:
            return "One moment"
        return "Let go to stop" if self._running else "CLOCK: start   KNOB: menu"


def _counted(count: int, word: str) -> str:
    return "%d %s%s" % (count, word, "s" * (count != 1))


def _terms(rules: "Rules", game: str) -> str:
    if game == "dice":
        return "4 x " + _counted(rules.tmp_snaps, "snap")
    if rules.period_plays:
        length = _counted(rules.period_plays, "play")
    elif rules.period_possessions:
        length = _counted(rules.period_possessions, "drive")
    else:
        length = words.minutes(rules.period_length) if rules.period_length else "untimed"
    return "%d x %s, %s" % (
        rules.periods,
        length,
        "Monster" if rules.board == "monster" else "small",
    )
