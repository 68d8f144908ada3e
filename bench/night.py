"""Whole nights on less heap than any supported Pico has, with a computer watching."""

from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from bench import largest
from bench.evening import Evening
from bench.figure import Figure, kb, worst_ms
from bench.rig import probed
from firmware.ui.menu import NO_ROOM
from refbox import house

TAKEN_AWAY = 8000  # bytes
TAKEN_FROM_THE_WORST = 4000
RULES = {"running_clock": True, "overtime": "none", "tmp_snaps": 4}
_FULL_LENGTH = 100  # phases
_MOST_NAMES = 2540  # For one more name, MicroPython 1.24 wants 15 KB in one piece.


def night(pool: Executor, phases: int) -> list[Figure]:
    plays = max(4, phases * 2 // 5)
    evening = pool.submit(_play_a_night, plays).result()
    seen = evening.seen
    what = f"A night of {plays} plays, with {TAKEN_AWAY:,} bytes of heap taken away"
    least = {each.part: 0 for each in seen}
    for part in least:
        least[part] = min(each.heap.free for each in seen if each.part == part)
    return [
        *_figures(what, evening),
        *(Figure(f"... least free in {part}", kb(free)) for part, free in least.items()),
        worst_ms("One garbage collection", [each.heap.collect_us / 1000 for each in seen]),
    ]


def worst(pool: Executor, phases: int, rules_file: Path | None = None) -> list[Figure]:
    """A league's `rules_file` takes the place of the largest rules, and is played as it is."""
    # With 0, the quarters go by the clock.
    plays_a_quarter = 0 if phases >= _FULL_LENGTH else max(1, phases // 3)
    rules = house.load(rules_file) if rules_file else largest.rules(period_plays=plays_a_quarter)
    evening = pool.submit(_play_the_worst_night, rules).result()
    plays = max(each.play for each in evening.seen)
    what = f"The worst night, of {plays} plays, with {TAKEN_FROM_THE_WORST:,} bytes taken away"
    return _figures(what, evening)


def menu(pool: Executor, phases: int) -> list[Figure]:
    """Measure the night only as far as its first pass through the pause menu, which is quick."""
    return _figures("A kickoff and the whole pause menu", pool.submit(_play_to_the_menu).result())


def _play_a_night(plays: int) -> Evening:
    """Raises RuntimeError if the box runs out of memory."""
    with probed("set game referee", RULES, in_a_game=False, taken_away=TAKEN_AWAY) as chip:
        evening = Evening(chip)
        evening.play_the_board_game(plays)
        evening.read_the_summary()
        evening.change_game(1)
        evening.play_the_dice_game()
        evening.read_the_summary()
        evening.change_game(-1)
        evening.play_the_board_game(8, menus=False)
        return evening


def _play_the_worst_night(rules: dict[str, Any]) -> Evening:
    with probed(
        "set game referee", rules, in_a_game=False, taken_away=TAKEN_FROM_THE_WORST
    ) as chip:
        evening = Evening(chip)
        evening.play_through_overtime()
        evening.read_the_summary()
        return evening


def _play_to_the_menu() -> Evening:
    with probed("set game referee", RULES, in_a_game=False, taken_away=TAKEN_AWAY) as chip:
        evening = Evening(chip)
        evening.play_to_the_menu()
        return evening


def _figures(what: str, evening: Evening) -> list[Figure]:
    seen = evening.seen
    tightest = min(seen, key=lambda each: each.heap.free)
    without_room = len({(e.where, e.play) for e in seen if e.heap.lit_line == NO_ROOM})
    names = max(each.heap.names for each in seen if each.play)
    return [
        Figure(f"{what}: least free", kb(tightest.heap.free), "never out of memory"),
        Figure("... which was in", f"{tightest.part}: {tightest.where}"),
        Figure("... smallest largest free block", kb(min(each.heap.largest for each in seen))),
        Figure("... pages of the menu that found no room", str(without_room)),
        Figure("... times that the computer had to wait", str(evening.put_off)),
        Figure(
            "... most names on the heap",
            f"{names:,}",
            f"at most {_MOST_NAMES:,}",
            names <= _MOST_NAMES,
        ),
    ]
