"""Finds the scenario scripts, and plays each once on CPython for every tier that wants it."""

from functools import cache
from pathlib import Path

from refbox.sim import script
from refbox.sim.bench import Bench
from refbox.sim.live.demo import DEMO_GAME
from wasm.trace import trace

FOLDER = Path(__file__).parent / "scenarios"
SCENARIOS = {
    path.relative_to(FOLDER).with_suffix("").as_posix(): path
    for path in sorted(FOLDER.rglob("*.refbox"))
} | {"demo": DEMO_GAME}


@cache
def steps(name):
    return script.load(SCENARIOS[name])


@cache
def play(name):
    """What there was to see after each line."""
    bench, seen = Bench(), []
    for moment in trace(bench, steps(name)):
        where = f"after line {moment['line']}"
        assert not bench.clipped, f"{where}, this did not fit: {bench.clipped}"
        assert not bench.spins, f"{where}, the loop would not sleep"
        seen.append(moment)
    return seen
