import sys

import pytest

from firmware.storage.store import Store
from refbox.sim.bench import Bench
from ui.fingers import change, pick, stored_settings
from ui.looks import assert_tidy


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture
def menu(bench):
    bench.tap("knob")
    return bench


@pytest.mark.unloading
def test_one_tap_starts_the_game_and_these_scenes_leave_the_heap(bench):
    assert bench.state == {"game": None, "phase": "start"}
    bench.tap("clock")
    assert (bench.state["game"], bench.state["phase"]) == ("clock", "toss")
    assert not [name for name in sys.modules if name.startswith("firmware.scenes.before")]


def test_the_knob_sets_a_speed_that_is_kept(bench):
    bench.turn(-5)
    assert bench.shows("65%")
    assert stored_settings(bench).speed == 65


@pytest.mark.parametrize(("clicks", "speed"), [(-60, 20), (60, 100)])
def test_the_speed_stays_where_the_board_runs(bench, clicks, speed):
    bench.turn(clicks, 0.03)
    assert bench.app.box.settings.speed == speed


@pytest.mark.parametrize("switch", ["home", "away"])
def test_a_test_run_follows_the_knob(bench, switch):
    bench.tap(switch)
    assert not bench.motor_runs
    bench.press(switch)
    bench.wait(1)
    bench.turn(2)
    assert (bench.motor_on, bench.hal.motor.duty) == (True, 72)
    bench.release(switch)
    assert not bench.motor_on


def test_clock_stops_a_test_run_and_starts_no_game(bench):
    bench.press("home")
    bench.wait(1)
    bench.tap("clock")
    assert (bench.motor_on, bench.state["phase"]) == (False, "start")


def test_a_switch_held_as_the_game_starts_runs_nothing(bench):
    bench.press("home")
    bench.wait(0.27)
    bench.tap("clock")
    assert not bench.motor_runs


def test_a_relay_has_no_speed_and_the_dice_game_no_board(bench):
    bench.set("motor", "relay")
    bench.turn(1)
    assert bench.app.box.settings.speed == 70
    bench.set("game", "dice")
    bench.hold("home", 1)
    assert not bench.motor_runs


def test_the_menu_sets_up_the_next_game(menu):
    change(menu, "Game", 1)
    change(menu, "Board", 1)
    change(menu, "Period", -3)
    menu.hold("home", 1)
    assert not menu.motor_runs
    menu.tap("clock")
    menu.wait(1)
    menu.power_cycle()
    assert menu.shows("Referee") and menu.shows("4 x 12:00, Monster")
    menu.tap("clock")
    assert (menu.state["game"], menu.state["game_clock_ms"]) == ("referee", 720_000)


def test_raising_the_lowest_speed_raises_the_speed(menu):
    pick(menu, "Box settings")
    change(menu, "Lowest speed", 60)
    menu.tap("clock")
    assert menu.shows("80%")


def test_the_dice_game_brings_its_own_rules_forward(menu):
    change(menu, "Game", 2)
    change(menu, "Dice game", 1)
    assert menu.shows("Tuned")


@pytest.mark.parametrize("path", [(), ("More rules",), ("Box settings",)])
def test_every_line_and_every_value_fits(menu, path):
    pick(menu, *path)
    first = menu.menu_line
    while True:
        line = menu.menu_line
        if line not in ("Team names", "More rules", "Box settings", "Self-test"):
            menu.tap("knob")
            for clicks in (-1, 2):
                menu.turn(clicks)
                assert not menu.clipped
            menu.tap("back")
        assert_tidy(menu.app.box.display)
        menu.turn(1)
        if menu.menu_line == first:
            break


def spell(bench, *turns):
    for clicks in turns:
        bench.turn(clicks)
        bench.tap("knob")


def test_spelling_a_name(menu):
    pick(menu, "Team names", "Away")
    spell(menu, 9, -5, 1)  # J, E, F
    menu.tap("back")
    spell(menu, 14, -1)  # T, S
    menu.tap("clock")
    assert menu.shows("Away: JETS")
    menu.tap("clock")
    assert menu.shows("HOME v JETS")
    menu.tap("clock")
    assert menu.state["teams"] == {"home": "HOME", "away": "JETS"}


def test_a_name_is_one_to_24_letters(menu):
    pick(menu, "Team names", "Home")
    spell(menu, 26, 0)  # spaces
    menu.tap("clock")
    assert menu.shows("Home: HOME")
    pick(menu, "Home")
    spell(menu, 22, *[0] * 24)
    assert menu.shows("24 letters at most")
    menu.tap("clock")
    menu.tap("clock")
    assert_tidy(menu.app.box.display)
    assert Store(menu.hal.disk).load_rules().home_name == "W" * 24


def test_with_no_motor_a_tap_plays_the_cue_for_practice(bench):
    bench.set("motor", "none")
    assert bench.shows("Tap a switch to try the cue")
    assert_tidy(bench.app.box.display)
    bench.run("tap home\nwait 1\nexpect sound run\nexpect screen Practice\nwait 3\ntap clock")
    assert (bench.state["phase"], bench.motor_runs) == ("toss", [])


@pytest.mark.parametrize(("heap_bytes", "warned"), [(205_440, True), (233_664, False)])
@pytest.mark.parametrize("script", ["", "game clock"])
def test_a_heap_that_is_too_small_is_named_at_power_on(bench, script, heap_bytes, warned):
    """The heaps of a Pico W's build and of a Pico's."""
    bench.run(script).hal.heap.size = heap_bytes
    bench.power_cycle()
    assert bench.shows("TOO LITTLE MEMORY") == warned
    assert_tidy(bench.app.box.display)
