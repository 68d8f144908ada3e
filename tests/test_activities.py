"""What is loaded, as the box goes from one thing to the next."""

import random
import sys
from types import FunctionType, ModuleType

import pytest

from electric.masher import Masher
from refbox.house import declared
from refbox.sim.bench import Bench

pytestmark = pytest.mark.unloading

A_RUN = "game referee at=40\ntap clock\ntap clock\nhold away 1\ntap clock\n"


def on_a_pico():
    """It has room to load ahead, but none for parts that nothing needs."""
    bench = Bench()
    bench.hal.heap.free = 17_000
    return bench


def loaded():
    return {name.removeprefix("firmware.") for name in sys.modules if name.startswith("firmware.")}


def test_every_page_of_the_pause_menu_is_gone_once_play_goes_on():
    bench = on_a_pico().run(A_RUN)
    in_play = loaded()
    bench.tap("knob")
    for line in "Challenge", "Flag on HOME", "This play", "Correct", "Last plays", "Sound":
        bench.choose(line)
        assert loaded() - in_play
        bench.tap("back")
    bench.tap("clock")
    assert loaded() == in_play - {"storage.play_by_play"}  # The last save had left that behind.


def test_one_page_is_loaded_at_a_time():
    on_a_pico().run(A_RUN + "tap knob\nchoose Flag on HOME\ntap back\nchoose Last plays")
    assert "scenes.last_plays" in loaded()
    assert loaded().isdisjoint({"electric.sideline.flags", "scenes.summary", "storage.tally"})


def test_a_kick_that_is_not_played_leaves_the_heap():
    bench = on_a_pico().run(A_RUN + "tap clock\nturn 1")
    assert "electric.plays.punt" in loaded()
    bench.run("turn -1\nhold away 1")
    assert "electric.plays.punt" not in loaded()


def test_the_summary_takes_the_place_of_the_game_and_gives_it_back():
    bench = on_a_pico().run("game referee period=4 time=0:01 home=7\ntap clock\nwait 3\ntap clock")
    assert bench.shows("BY PERIOD")
    assert not [name for name in loaded() if name.startswith("electric")]
    bench.run("tap back\nexpect screen HOME wins\ntap back\nexpect phase dead")
    assert "scenes.summary" not in loaded()


def test_one_game_takes_the_place_of_the_other():
    bench = on_a_pico().run(A_RUN + "game dice")
    assert not [name for name in loaded() if name.startswith("electric")]
    bench.run(A_RUN)
    assert not [name for name in loaded() if name.startswith("dice_game")]


def test_a_page_within_a_page_loads_no_second_copy_of_their_code():
    bench = on_a_pico().run(
        A_RUN + "tap clock\nhold away 1\ntap clock\ntap knob\nchoose Last plays"
    )
    page = sys.modules["firmware.scenes.last_plays"]
    bench.run("choose Earlier plays\ntap back")
    assert sys.modules["firmware.scenes.last_plays"] is page


def test_a_flag_that_has_been_walked_off_leaves_the_heap():
    bench = on_a_pico().run("game referee at=40\ntap clock\ntap clock\nhold away 1")
    bench.run("hold knob 0.7\nchoose Flag on HOME\nchoose Offside")
    assert "electric.book.penalties" in loaded()
    bench.run("tap clock\ntap clock\nexpect phase ready\nwait 2")
    assert "electric.book.penalties" not in loaded()


def test_the_menu_is_gone_before_the_move_of_a_flag_is_made(monkeypatch):
    bench = on_a_pico().run("game referee at=40\ntap clock\ntap clock\nhold away 1")
    bench.run("hold knob 0.7\ntap box")
    game, beside = bench.app.box.scene.game, []

    def act(*arguments, real=game.act):
        beside.append(loaded())
        return real(*arguments)

    monkeypatch.setattr(game, "act", act)
    bench.choose("Offside")
    assert beside[0].isdisjoint({"scenes.pause_menu", "ui.menu", "electric.sideline.flags"})
    bench.run("hold knob 0.7")
    assert "electric.officials.outcomes" not in loaded()


def test_a_module_that_only_shares_a_name_with_one_of_ours_is_left_alone(monkeypatch):
    monkeypatch.setitem(sys.modules, "dice_game", theirs := ModuleType("dice_game"))
    on_a_pico().run("game dice\n" + A_RUN)
    assert sys.modules["dice_game"] is theirs


def test_a_refused_flag_leaves_the_menu_on_its_line():
    bench = on_a_pico().run(A_RUN + "tap knob\ntap box\nchoose Past the line\nexpect sound rasp")
    bench.run("wait 3\nexpect screen Flag on HOME\nturn 1\ntap knob\nexpect screen Only on a pass")


def test_with_heap_to_spare_a_part_stays_though_nothing_needs_it():
    bench = Bench().run(A_RUN + "tap clock\nturn 1")
    punt = sys.modules["firmware.electric.plays.punt"]
    bench.run("turn -1\nhold away 1\ntap clock\ntap clock\nturn 1")
    assert sys.modules["firmware.electric.plays.punt"] is punt


def imported_by(module):
    for value in vars(module).values():
        is_code = isinstance(value, type | FunctionType)
        yield value.__name__ if isinstance(value, ModuleType) else is_code and value.__module__


@pytest.mark.parametrize("free", [12_000, 17_000])
@pytest.mark.parametrize("preset", ["book", "solitaire"])
def test_no_part_is_unloaded_while_another_holds_on_to_it(preset, free):
    """That would free nothing, and the next import would load a second copy."""
    coaches = Masher(random.Random(preset), "referee", declared.preset_changes(preset))
    coaches.bench.hal.heap.free = free
    for _ in range(60):
        coaches.mash(2)
        held = {
            (name, other)
            for name in loaded()
            for other in imported_by(sys.modules["firmware." + name])
            if str(other).startswith("firmware.") and other not in sys.modules
        }
        assert held == set()
