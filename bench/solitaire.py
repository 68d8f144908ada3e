"""How soon a press shows the box's call."""

from concurrent.futures import Executor

from bench.answers import SCREEN_TARGET_MS, SILENCE_MS, answers_to
from bench.coach import Coach
from bench.figure import Figure, worst_ms
from refbox.house import declared

# Long names load code of their own.
SOLITAIRE = declared.preset_changes("solitaire") | {
    "home_name": "Massachusetts Minutemen",
    "away_name": "Wolverhampton Wanderers",
}


def gesture(pool: Executor, phases: int) -> list[Figure]:
    presses = pool.submit(answers_to, "game referee", Coach, phases, SILENCE_MS, SOLITAIRE)
    figures = []
    for rolls, what, most_ms in (
        (False, "Gesture in solitaire to its finished screen", SCREEN_TARGET_MS),
        (True, "... if it rolls dice, as the box does to call each play", None),
    ):
        screens = [each.screen_ms for each in presses.result() if each.in_flash_write == rolls]
        figures.append(worst_ms(what, [ms for ms in screens if ms], most_ms))
    return figures
