"""Starting up, and lasting a league night."""

from concurrent.futures import Executor
from random import Random

from bench.coach import Coach
from bench.figure import Figure, worst_ms
from bench.rig import probed, report
from refbox.boxfiles import sources
from refbox.sim.bench import Bench
from tests.chip.emulator import Chip
from tests.chip.games import SIMULATOR, box_image, wait_for

KB = 1024
LEAST_FREE = 60 * KB
GAMES = 10
RULES = {"running_clock": True, "overtime": "none"}
# What a play takes off the game clock. A long game has enough plays to vary; the others, to fill
# the undo steps.
LONG_GAME_PLAY_MS, PLAY_MS = 300_000, 900_000
LAST_PLAYS_FROM_THE_END = 4  # of the pause menu


def boot(pool: Executor, phases: int) -> list[Figure]:
    first = pool.submit(_boot_ms, "", "REFBOX")
    offer = pool.submit(_boot_ms, "game referee", "RESUME?")
    return [
        worst_ms("Power to first screen", [first.result()], 1500),
        worst_ms("Power to the offer to resume a game", [offer.result()]),
    ]


def heap(pool: Executor, phases: int) -> list[Figure]:
    games = min(GAMES, max(2, phases // 10))
    night = pool.submit(_late_in_games, games)
    worn = pool.submit(_late_after_everything)
    played = night.result()
    first, last = (min(late["free"] for late in game) for game in (played[0], played[-1]))
    reports = [late for game in played for late in game]
    least = min(late["free"] for late in reports)
    return [
        Figure(
            f"Free heap late in a game, undo full: least in {games} games",
            _kb(least),
            "60 KB",
            least >= LEAST_FREE,
        ),
        Figure(
            f"... in game 1, and in the same game played as game {games}",
            f"{first} and {last} bytes",
            "no lower",
            last >= first,
        ),
        Figure(
            "... with a computer following the game",
            _kb(min(late["free_linked"] for late in reports)),
        ),
        Figure(
            "... once every menu, the self-test and the dice game have been used",
            _kb(min(late["free"] for late in worn.result())),
        ),
        worst_ms("One garbage collection", [late["collect_us"] / 1000 for late in reports]),
    ]


def drift(pool: Executor, phases: int) -> list[Figure]:
    with SIMULATOR:
        worst = _drift_ms()
    what = "Game-clock drift in an hour of stalls and a tick wrap (simulated HAL)"
    return [Figure(what, f"{worst} ms", "0 ms", not worst)]


def _drift_ms() -> int:
    """An hour of plays on a clock that never stops. The simulated ticks wrap after 3 s."""
    hour_ms, random, worst = 3_600_000, Random(0), 0
    rules = {"periods": 1, "period_length": hour_ms, "running_clock": True, "two_minutes": 0}
    bench = Bench()
    bench.game("clock", rules)
    ends_at = bench.now + hour_ms
    while bench.now < ends_at - 60_000:
        for line in "tap clock", "wait 20", "tap clock", "hold away 3", "wait 5":
            bench.run(line)
            stall_s = random.randint(1, 900) / 1000
            bench.stall(stall_s)
            bench.wait(stall_s)
            worst = max(worst, abs(bench.state["game_clock_ms"] - (ends_at - bench.now)))
    return worst


def _boot_ms(script: str, text: str) -> float:
    """The very image that users get, with no probe, on its first power-up."""
    with Chip(box_image(script)) as chip:
        wait_for(chip, text)
        return chip.repaints[-1]


def _late_in_games(games: int) -> list[list[dict[str, int]]]:
    """The first game and the last are the same, to the press."""
    with probed("set game referee", RULES, in_a_game=False) as chip:
        return [
            _play_a_game(chip, LONG_GAME_PLAY_MS if game in (0, games - 1) else PLAY_MS)
            for game in range(games)
        ]


def _late_after_everything() -> list[dict[str, int]]:
    with probed("set game referee", RULES, in_a_game=False, prelude=_load_everything()) as chip:
        return _play_a_game(chip, PLAY_MS)


def _load_everything() -> str:
    """A program that imports every module of the box and forgets it, which leaves its names."""
    names = [path.removesuffix(".py").replace("/", ".") for path in sources() if "lib/" not in path]
    return f"""
import sys
def load_everything():
    kept = list(sys.modules)
    for name in {" ".join(names)!r}.split():
        __import__(name)
        gc.collect()
        if gc.mem_free() < 50_000 or name == {names[-1]!r}:
            probe.unload(*[name for name in sys.modules if name not in kept])
load_everything()
del load_everything
"""


def _play_a_game(chip: Chip, play_ms: int) -> list[dict[str, int]]:
    """From the first screen and back to it, with a report before each move of the last quarter."""
    wait_for(chip, "REFBOX", 20_000)
    chip.tap("clock")
    wait_for(chip, "TOSS")
    _look_at_the_last_plays(chip)
    coach, late = Coach(chip), []
    while move := coach.choose():
        now = coach.state
        if now["period"] == 4:
            late.append(report(chip))
        if now.get("awaiting") == "result" and move.control == "clock":
            chip.skip(play_ms)
            chip.run(1200)  # the box is deaf for a moment after a horn
        coach.make(move)
        chip.run(move.held_ms + 450)
    chip.run(1200)
    chip.tap("clock")
    wait_for(chip, "BY PERIOD")
    chip.tap("clock")
    return late


def _look_at_the_last_plays(chip: Chip) -> None:
    chip.hold("knob", 100, rest_ms=1000)
    chip.turn(-LAST_PLAYS_FROM_THE_END)
    chip.run(1500)
    chip.tap("knob")
    wait_for(chip, "No plays are recorded")
    chip.tap("clock")


def _kb(size: int) -> str:
    return f"{size / KB:.1f} KB"
