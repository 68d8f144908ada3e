import random
import sys

import pytest

from firmware.hal import pins
from refbox.sim.bench import Bench
from ui.builder import BUTTONS, at_step, go_on_to, to_lowest_speed
from ui.fingers import boot_holding, pick, stored_settings
from ui.looks import assert_tidy, lit


def advises(bench, *words):
    assert_tidy(bench.app.box.display)
    return bench.shows("CHECK THIS") and all(map(bench.shows, words))


@pytest.mark.unloading
def test_it_is_loaded_only_when_it_is_used():
    Bench().tap("clock")
    bench = Bench()
    bench.tap("knob")
    assert "firmware.scenes.before.self_test" not in sys.modules
    pick(bench, "Self-test")
    assert bench.state["self_test"] == "screen"


def test_a_sound_box_passes():
    bench = at_step("done")
    assert bench.shows("ALL GOOD")
    bench.tap("clock")
    assert bench.state == {"game": None, "phase": "start"}


def whole_border(bench):
    edges = {(x, y) for x in range(128) for y in range(64) if x in (0, 127) or y in (0, 63)}
    return edges <= lit(bench.pixels)


def test_a_missing_edge_finds_the_sh1106():
    assert whole_border(at_step("screen"))
    bench = at_step("screen", panel="sh1106")
    assert not whole_border(bench)
    bench.tap("box")
    assert whole_border(bench)
    bench.tap("clock")
    assert stored_settings(bench).panel == "sh1106"


def test_a_screen_that_is_wrong_both_ways():
    bench = at_step("screen")
    bench.tap("box")
    bench.tap("box")
    assert advises(bench, "SDA GP4", "SCL GP5")
    assert bench.app.box.settings.panel == "ssd1306"


def test_a_dead_clock_button_is_no_dead_end():
    bench = at_step("screen")
    bench.wait(16)
    assert bench.shows("GP10")
    bench.tap("knob")
    bench.wait(16)
    assert advises(bench, "GP10", "KNOB: go on")
    bench.tap("knob")
    assert bench.state["self_test"] == "BOX"


@pytest.mark.parametrize("step", BUTTONS)
def test_a_dead_button_names_its_wire_and_can_be_tried_again(step):
    bench = at_step(step)
    bench.wait(16)
    assert advises(bench, f"GP{pins.BUTTONS[BUTTONS[step]]} and GND")
    bench.tap("box")
    assert go_on_to(bench, "done").shows("ALL GOOD")


def test_swapped_wires_are_named_and_the_end_lists_the_failure():
    bench = at_step("BOX")
    bench.tap("back")
    assert advises(bench, "BACK, on GP14", "BOX belongs on GP13")
    bench.tap("clock")
    assert go_on_to(bench, "done").shows("Failed: BOX")


def test_a_stuck_switch():
    bench = at_step("screen")
    bench.hal.motor.closed.add("home")
    go_on_to(bench, "HOME").wait(16)
    assert advises(bench, "stuck", "GP11")


@pytest.mark.parametrize("steps", [1, 2, 4])
@pytest.mark.parametrize("backward", [False, True])
def test_it_learns_the_knob(steps, backward):
    bench = at_step("knob")
    bench.hal.inputs.encoder_steps, bench.hal.inputs.encoder_reversed = steps, backward
    go_on_to(bench, "buzzer")
    stored_settings(bench)
    bench.turn(3)
    assert bench.shows("73%")


@pytest.mark.parametrize(
    ("turns", "words"), [((), "No turning"), ((2, -2), "One contact"), ((7,), "28 steps")]
)
def test_a_knob_that_makes_no_sense(turns, words):
    bench = at_step("knob")
    for clicks in turns:
        bench.turn(clicks)
    bench.tap("clock")
    assert advises(bench, words, "A GP18, B GP19")
    assert bench.app.box.settings.knob_steps == 4


def test_leaving_while_the_knob_is_counted_puts_it_back():
    bench = at_step("knob")
    bench.tap("back")
    bench.turn(1)
    assert bench.shows("71%")


def test_the_buzzer():
    bench = at_step("buzzer")
    bench.turn(2)
    assert bench.hal.buzzer.volume == 80
    bench.tap("box")
    assert advises(bench, "GP6")
    assert stored_settings(bench).volume == 80


def test_a_board_that_is_not_still_is_never_run():
    bench = at_step("motor")
    bench.tap("clock")
    bench.hold("home", 1)
    bench.tap("box")
    assert advises(bench, "Unplug", "GP3")
    bench.hold("home", 1)
    bench.tap("clock")
    assert bench.shows("Failed: motor")
    assert not bench.motor_runs


def test_the_first_run_is_short_and_the_stop_is_asked_about_before_the_start():
    bench = at_step("motor")
    bench.tap("clock")
    bench.tap("clock")
    bench.hold("away", 10)
    assert [run["length_ms"] for run in bench.motor_runs] == [3000]
    assert bench.shows("STOPPED?")
    bench.tap("clock")
    bench.tap("box")
    assert advises(bench, "GP3", "GP2")


@pytest.mark.parametrize(("clicks", "lowest", "speed"), [(-15, 35, 70), (25, 75, 75)])
def test_it_learns_the_lowest_speed(clicks, lowest, speed):
    bench = at_step("motor")
    to_lowest_speed(bench)
    bench.press("home")
    bench.wait(1)
    bench.turn(clicks)
    assert bench.hal.motor.duty == lowest
    bench.release("home")
    bench.wait(0.5)
    assert_tidy(bench.app.box.display)
    bench.tap("clock")
    settings = stored_settings(bench)
    assert (settings.min_speed, settings.speed) == (lowest, speed)


def test_a_speed_that_was_never_run_is_not_kept():
    bench = at_step("motor")
    to_lowest_speed(bench)
    bench.hold("home", 1)
    bench.turn(-30)
    bench.tap("clock")
    assert bench.shows("Try this speed first")


def test_a_plug_in_board_has_no_speed_to_find():
    bench = at_step("motor")
    bench.turn(1)
    to_lowest_speed(bench)
    bench.turn(7)
    bench.tap("box")  # the lags are skipped
    assert bench.shows("ALL GOOD")
    assert not bench.hal.motor.duties
    settings = stored_settings(bench)
    assert (settings.motor, settings.relay_on_ms, settings.relay_off_ms) == ("relay", 0, 0)


def test_a_tone_marks_the_gate_so_that_the_relays_lags_can_be_measured_and_kept():
    bench = at_step("motor")
    bench.turn(1)
    to_lowest_speed(bench)
    for word, lag in ("RELAY ON LAG", 8), ("RELAY OFF LAG", 21):
        assert bench.shows(word)
        bench.hold("home", 2)
        run, (began, ended) = bench.motor_runs[-1], bench.hal.buzzer.notes[-2:]
        assert (began[0], ended[0] - began[0]) == (run["start_ms"], run["length_ms"])
        assert run["length_ms"] >= 1000
        bench.turn(lag)
        assert_tidy(bench.app.box.display)
        bench.tap("clock")
    assert bench.shows("ALL GOOD")
    settings = stored_settings(bench)
    assert (settings.relay_on_ms, settings.relay_off_ms) == (8, 21)


def test_a_box_with_no_motor_passes_and_can_be_given_one_later():
    bench = at_step("motor")
    bench.turn(5)
    assert_tidy(bench.app.box.display)
    bench.tap("clock")
    assert bench.shows("ALL GOOD")
    assert (stored_settings(bench).motor, bench.motor_runs) == ("none", [])
    boot_holding(bench, "clock")
    go_on_to(bench, "motor").turn(-2)
    assert go_on_to(bench, "done").shows("ALL GOOD")
    assert stored_settings(bench).motor == "dc"


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_pressed_it_all_fits_and_only_a_held_switch_runs_the_board(seed):
    chance, bench = random.Random(seed), at_step("screen")
    while "self_test" in bench.state:
        runs, move = len(bench.motor_runs), chance.choice(["tap", "tap", "turn", "hold", "wait"])
        if move == "tap":
            bench.tap(chance.choice(["clock", "box", "box", "knob", "home", "away"]))
        elif move == "turn":
            bench.turn(chance.randint(-5, 5))
        elif move == "hold":
            bench.hold(chance.choice(["home", "away"]), 1)
        else:
            bench.wait(16)
        assert len(bench.motor_runs) - runs <= (move == "hold")
        assert not (bench.motor_on or bench.spins or bench.clipped)
