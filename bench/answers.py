"""How soon the box answers a finger, and a clock's zero."""

from concurrent.futures import Executor
from dataclasses import dataclass
from random import Random
from typing import Any

from bench.coach import CLICK_MS, KNOB, RUN_MS, BusyCoach, Coach, DiceCoach, Move
from bench.figure import Figure, worst_ms
from bench.rig import BOUNCE_MS, probed, report
from firmware.ui.gestures import LONG_PRESS_MS
from tests.chip.emulator import Chip

SILENCE_MS = 160  # This is longer than any rest within a cue.
REVEAL_REST_MS = 1500  # This is longer than any rest between two dice of the dice game.
FRAME_GAP_MS = 25  # longer than any pause between the pages of one frame
SETUP_MS = 2000
HORN_MS = 400  # no other note is this long
SHORTEST_PRESS_MS = 30
CLICKS = 6
_SLOWEST_MS = 700
TAP_OR_HOLD = ("clock", "knob", "home", "away")
SOUND_TARGET_MS = 30
SCREEN_TARGET_MS = 70
_MOST_MS = {
    "in play": (SOUND_TARGET_MS, SCREEN_TARGET_MS),
    "in a pause": (SOUND_TARGET_MS, SCREEN_TARGET_MS),
    "that throws a flag from the menu": (SOUND_TARGET_MS, 200),
    "that rolls dice or falls in a flash write": (None, None),
}


@dataclass
class Answer:
    move: Move
    made_ms: float
    sound_ms: float
    screen_ms: float | None  # None if the screen had no reason to change
    in_flash_write: bool
    paused: bool
    throws_a_flag: bool = False

    @property
    def where(self) -> str:
        if self.in_flash_write:
            return "that rolls dice or falls in a flash write"
        if self.throws_a_flag:
            return "that throws a flag from the menu"
        return "in a pause" if self.paused else "in play"


def gesture(pool: Executor, phases: int) -> list[Figure]:
    """A referee game has the most kinds of gesture, so it gets twice the tries."""
    games = [
        pool.submit(answers_to, "game referee next=kickoff", BusyCoach, 2 * phases, SILENCE_MS),
        pool.submit(answers_to, "game dice", DiceCoach, phases, REVEAL_REST_MS),
    ]
    answers = [answer for game in games for answer in game.result()]
    figures = []
    for where, (sound_ms, screen_ms) in _MOST_MS.items():
        chosen = [answer for answer in answers if answer.where == where]
        sounds = [answer.sound_ms for answer in chosen]
        screens = [answer.screen_ms for answer in chosen if answer.screen_ms]
        figures += [
            worst_ms(f"Gesture {where} to its sound", sounds, sound_ms),
            worst_ms("... to its finished screen", screens, screen_ms),
        ]
    return figures


def horn(pool: Executor, phases: int) -> list[Figure]:
    return [worst_ms("Horn after a clock's zero", pool.submit(_horns, phases).result(), 30)]


def inputs(pool: Executor, phases: int) -> list[Figure]:
    presses, clicks, in_flash = pool.submit(_losses, phases).result()
    return [
        Figure(
            f"Presses of 30 ms lost ({in_flash} of them fell in a flash write)",
            f"{presses} of {2 * phases}",
            "none",
            not presses,
        ),
        Figure(
            "Knob clicks lost at 30 a second", f"{clicks} of {CLICKS * phases}", "none", not clicks
        ),
    ]


def answers_to(
    script: str,
    kind: type[Coach],
    count: int,
    silence_ms: float,
    rules: dict[str, Any] | None = None,
) -> list[Answer]:
    """Play on until `count` gestures have been answered outside a flash write."""
    answers: list[Answer] = []
    random = Random(0)
    with probed(script, rules) as chip:
        coach = kind(chip)
        while sum(not answer.in_flash_write for answer in answers) < count:
            move = coach.choose()
            assert move, "the game was too short"
            if answers and answers[-1].paused and answers[-1].move == KNOB:
                answers[-1].throws_a_flag |= coach.state["phase"] != "paused"
            chip.run_until(lambda: not chip.buzzer.since(chip.now_ms - silence_ms), 20_000, 20)
            chip.run(random.uniform(100, 1100))  # A sooner press could be ignored as a stutter.
            began = chip.now_ms
            coach.make(move)
            chip.run(move.held_ms + 150)
            if move.held_ms != RUN_MS:  # a run's answer is the board itself
                _wait_for_the_screen(chip, began)
                _wait_for_a_save_to_end(chip)
                answers.append(measure(chip, move, began, coach.state["phase"] == "paused"))
    return answers


def _wait_for_the_screen(chip: Chip, began: float) -> None:
    """A press that has to load code is answered late, and is the one that matters most."""
    chip.run_until(lambda: chip.buzzer.since(began), 2 * _SLOWEST_MS, 20)
    sounded = chip.buzzer.since(began)[0].start_ms
    while chip.repaints[-1] < sounded and chip.now_ms < sounded + _SLOWEST_MS:
        chip.run(20)
    chip.run_until(lambda: chip.repaints[-1] < chip.now_ms - FRAME_GAP_MS, _SLOWEST_MS)


def _wait_for_a_save_to_end(chip: Chip) -> None:
    writes = chip.flash_writes
    chip.run_until(lambda: not writes or writes[-1].end_ms < chip.now_ms - 150, 5000, 20)


def measure(chip: Chip, move: Move, began: float, paused: bool) -> Answer:
    """Time an answer from a click's last step, or from when a press proves a tap or a hold."""
    sounds = chip.buzzer.since(began)
    if not sounds:
        raise RuntimeError(f"{move.control} made no sound at {began:.0f} ms")
    sounded = sounds[0].start_ms
    made = began + CLICK_MS * 3 / 4 if move.control == "turn" else began
    decided = began + min(move.held_ms, LONG_PRESS_MS)
    if move.control in TAP_OR_HOLD and sounded > decided:
        made = decided
    painted = None
    for time in (time for time in chip.repaints if time > sounded):
        if painted and time > painted + FRAME_GAP_MS:
            break
        painted = time
    saving = any(w.end_ms > made and w.start_ms < (painted or sounded) for w in chip.flash_writes)
    return Answer(move, made, sounded - made, painted and painted - made, saving, paused)


def _horns(phases: int) -> list[float]:
    """Time the horn of the offense's set-up, run out and undone at each phase of the clock."""
    delays, random = [], Random(0)
    with probed("game referee", {"offense_setup": SETUP_MS, "center_reminder": 0}) as chip:
        for _ in range(phases):
            chip.run(random.uniform(0, 300))
            zero = chip.now_ms + SETUP_MS
            chip.hold("clock", 100, rest_ms=SETUP_MS + HORN_MS)
            note = next(note for note in chip.buzzer.since(zero) if note.length_ms > HORN_MS / 2)
            delays.append(note.start_ms - zero)
            chip.hold("back", 50, rest_ms=300)
    return delays


def _losses(phases: int) -> tuple[int, int, int]:
    """An undo is saved, so each BACK brings on a flash write for the next press to fall in."""
    times = []
    with probed("game referee") as chip:
        chip.tap("clock")
        before = report(chip)
        for phase in range(phases):
            chip.set_erase_ms(400 if phase % 10 == 0 else 45)
            times.append(_short_press(chip, "back", 0))
            _wait_for_a_save(chip)
            times.append(_short_press(chip, "clock", 60 * phase / phases))
            chip.turn(CLICKS, 1000 / 30, bounce_ms=1)
            chip.run(2500 if phase % 10 == 0 else 700)
        after = report(chip)
        in_flash = sum(
            any(
                w.start_ms < time + SHORTEST_PRESS_MS and w.end_ms > time for w in chip.flash_writes
            )
            for time in times
        )
    return (
        len(times) - (after.presses - before.presses),
        CLICKS * phases - (after.clicks - before.clicks),
        in_flash,
    )


def _wait_for_a_save(chip: Chip) -> None:
    writes = len(chip.flash_writes)
    chip.run_until(lambda: len(chip.flash_writes) > writes, 3000)


def _short_press(chip: Chip, control: str, after_ms: float) -> float:
    chip.press(control, after_ms, BOUNCE_MS)
    chip.release(control, after_ms + SHORTEST_PRESS_MS, BOUNCE_MS)
    return chip.now_ms + after_ms
