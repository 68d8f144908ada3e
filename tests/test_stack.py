"""The Pico's stack is 8 KB, and a call that overruns it restarts the box. CPython never notices."""

import random
import sys
from pathlib import Path

import pytest

from electric.masher import Masher
from refbox.sim.bench import Bench

pytestmark = pytest.mark.unloading

# On the emulated chip, opening a file under 26 frames overran it. An import is counted as three.
MOST_FRAMES = 25
LEAGUES = {
    "the book": {"auto_shake": True},
    "solitaire": {"box_calls": "both", "one_switch": True, "huddle_time": 12_000},
}


def deepest_during(action):
    frames, deepest = [], []

    def watch(frame, event, _):
        code = frame.f_code
        if event in ("call", "return") and "firmware" in code.co_filename:
            count = 3 if code.co_name == "<module>" else 1
            if event == "return":
                del frames[-count:]
                return
            frames.extend([code] * count)
            if len(frames) > len(deepest):
                deepest[:] = frames

    sys.setprofile(watch)
    try:
        action()
    finally:
        sys.setprofile(None)
    return [code.co_qualname for code in deepest]


@pytest.mark.long
@pytest.mark.parametrize("league", LEAGUES)
def test_no_press_calls_too_deep(league):
    coaches = Masher(random.Random(league), "referee", LEAGUES[league])
    coaches.bench.hal.heap.free = 0  # Nothing is then loaded ahead, so imports come at any depth.
    frames = deepest_during(lambda: coaches.mash(400))
    assert 10 < len(frames) <= MOST_FRAMES, " > ".join(frames)


def test_a_flag_that_is_rolled_on_a_return_leaves_room_to_read_its_chart():
    script = (Path(__file__).parent / "scenarios/bam/7.4.1_foul_on_a_return.refbox").read_text()
    bench = Bench()
    bench.hal.heap.free = 0
    frames = deepest_during(lambda: bench.run(script))
    assert 10 < len(frames) <= MOST_FRAMES, " > ".join(frames)


def test_a_flag_from_the_menu_on_a_return_leaves_room_to_load_its_rulings():
    bench = Bench()
    bench.hal.heap.free = 0
    bench.run("game referee next=kickoff\ntap clock\ntap clock\ndice 4 8\ntap box\nhold home 2.5")
    bench.run("tap clock\nhold home 2\nexpect awaiting result\nhold knob 0.8\nchoose Flag on HOME")
    frames = deepest_during(lambda: bench.choose("Offside"))
    assert "Rulings.outcomes" in frames
    assert len(frames) <= MOST_FRAMES, " > ".join(frames)
