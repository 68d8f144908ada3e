"""Whatever goes wrong while the motor runs, gate and PWM end low, and the box says so."""

import pytest

from chip.emulator import Chip, execute, interrupt
from chip.games import SPARE_PIN, box_image, resume, wait_for
from chip.screen import shows

WATCHDOG_MS = 4000
# The real firmware, but for a loop that does the mischief in its place once the spare pin is low.
SABOTEUR = """
import machine
from firmware.hal.pico.board import Pico

def mischief():
    {}

def idle(hal, ms, idle=Pico.idle, trigger=Pin({}, Pin.IN, Pin.PULL_UP)):
    if not trigger.value():
        mischief()
    idle(hal, min(ms, 50))

Pico.idle = idle
"""
FILL_THE_HEAP = """global hoard
    hoard = None
    while True: hoard = [hoard]"""


def sabotaged(mischief, script="game clock"):
    return box_image(script, extra={"boot.py": SABOTEUR.format(mischief, SPARE_PIN).encode()})


def run_a_play(chip):
    """The defense's switch goes down, and stays down to the end of the test."""
    chip.set_pin(SPARE_PIN, True)
    resume(chip)
    chip.tap("clock")
    chip.tap("clock")
    chip.press("away", bounce_ms=3)
    chip.run(800)
    assert chip.gate.high and chip.pwm.bursts[-1].end_ms > chip.now_ms - 0.1


def trigger(chip):
    chip.set_pin(SPARE_PIN, False)
    chip.set_pin(SPARE_PIN, True, after_ms=200)
    return chip.now_ms


def assert_still_since(chip, time_ms):
    assert chip.now_ms > time_ms + 500
    assert chip.gate.since(time_ms) == chip.pwm.since(time_ms) == []


@pytest.mark.parametrize(
    ("mischief", "reason", "within_ms"),
    [
        ("1 / 0", "Program error", 100),
        (FILL_THE_HEAP, "Out of memory", 1000),
        ("while True: machine.idle()", "Program hung", WATCHDOG_MS + 100),
    ],
    ids=["exception", "full heap", "hung loop"],
)
def test_a_crash_stops_the_motor_and_the_screen_says_why(stock, mischief, reason, within_ms):
    with Chip(sabotaged(mischief)) as chip:
        run_a_play(chip)
        struck = trigger(chip)
        wait_for(chip, reason, 10_000)
        assert len(chip.restarts) == 1
        log = chip.files()["data/faults.log"].decode()
        assert log.endswith(f"ERROR Restarted: {reason}\n")
        assert ("ZeroDivisionError" in log) == (mischief == "1 / 0")
        assert ("MemoryError" in log) == (mischief == FILL_THE_HEAP)
        chip.tap("clock")
        resume(chip)
        assert_still_since(chip, struck + within_ms)


def test_a_hung_loop_cannot_keep_the_gate_up_after_a_release(stock):
    with Chip(sabotaged("machine.disable_irq()\n    while True: pass")) as chip:
        run_a_play(chip)
        trigger(chip)
        chip.run(100)
        chip.release("away")
        chip.run(1)
        assert not chip.gate.high and not chip.restarts


def test_a_soft_reset_stops_the_motor_and_is_no_crash(stock):
    with Chip(sabotaged("machine.soft_reset()")) as chip:
        run_a_play(chip)
        struck = trigger(chip)
        wait_for(chip, "RESUME?")
        chip.run(1000)
        assert_still_since(chip, struck + 100)
        assert chip.restarts == []
        assert shows(chip.panel.pixels, "RESUME?")  # no press of the last life is replayed


def test_boot_py_lowers_the_pins_that_a_soft_reset_leaves_high(image):
    with Chip(image) as chip:
        chip.run(100)
        interrupt(chip)
        execute(chip, "from firmware.hal.pins import *\nfrom machine import Pin")
        execute(chip, "for pin in MOTOR_GATE, SPEED_PWM, BUZZER: Pin(pin, Pin.OUT, value=1)")
        outputs = chip.gate, chip.pwm, chip.buzzer
        assert all(output.high for output in outputs)
        chip.send(b"\x04")
        chip.read_until(b"raw REPL")
        assert not any(output.high for output in outputs)


def test_ctrl_c_stops_the_motor_and_the_watchdog_and_a_planned_restart_is_no_crash(stock):
    with Chip(box_image("game clock")) as chip:
        run_a_play(chip)
        struck = chip.now_ms
        chip.send(b"\x03")
        chip.run(1)
        interrupt(chip)
        chip.run(3 * WATCHDOG_MS)
        assert chip.restarts == []
        chip.send(b"import machine; machine.reset()\x04")
        resume(chip)
        assert_still_since(chip, struck + 50)


def test_a_stuck_switch_gets_sixty_seconds_and_no_more(stock):
    with Chip(box_image("game clock")) as chip:
        run_a_play(chip)
        chip.skip(58_000)
        chip.run(4000)
        (run,) = chip.gate.bursts
        assert run.length_ms == pytest.approx(60_000, abs=0.1)
        assert_still_since(chip, run.end_ms + 50)


def test_a_box_that_cannot_start_restarts_once_and_then_waits_for_the_installer(stock):
    with Chip(box_image(extra={"firmware/app.mpy": b"torn"})) as chip:
        assert b"main.py" in chip.read_until(b">>> ")
        chip.run(3 * WATCHDOG_MS)
        assert len(chip.restarts) == 1
        assert chip.gate.bursts == []


def test_a_power_cut_clears_the_crash_notice(stock):
    with Chip(sabotaged("1 / 0", script="")) as chip:
        chip.set_pin(SPARE_PIN, True)
        wait_for(chip, "REFBOX")
        trigger(chip)
        wait_for(chip, "RESTARTED")
        chip.power_off()
        chip.power_on()
        wait_for(chip, "REFBOX")
        assert not shows(chip.panel.pixels, "RESTARTED")


def test_a_chip_that_hangs_at_full_speed_restarts_at_its_stock_speed(stock):
    hang = b"from firmware.hal.pico import board\nboard._speed_up = lambda: time.sleep(60)"
    with Chip(box_image(extra={"boot.py": b"import machine, time\n" + hang})) as chip:
        wait_for(chip, "Program hung", 10_000)
        chip.tap("clock")
        wait_for(chip, "REFBOX")
        assert len(chip.restarts) == 1
        interrupt(chip)
        assert execute(chip, "print(machine.freq())") == "125000000\n"
