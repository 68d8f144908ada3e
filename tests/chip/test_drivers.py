"""The Pico's drivers by themselves, called from the REPL of the emulated chip."""

from ast import literal_eval
from collections import Counter

import pytest

from chip.emulator import Chip, execute, interrupt
from firmware.hal import pins
from refbox import boxfiles
from refbox.uf2 import build_image

TICKS_WRAP_MS = 2**30
SET_UP = """
import time
from firmware.hal.pico.board import Pico
hal = Pico()
def changes():
    found = []
    while change := hal.inputs.read():
        found.append(change)
    return found
"""


@pytest.fixture(scope="module")
def drivers_image(stock):
    files = boxfiles.compiled()
    del files["main.py"]
    return build_image(stock, files)


def start(chip):
    chip.run(200)
    interrupt(chip)
    execute(chip, SET_UP)
    return chip


@pytest.fixture(scope="module")
def shared_chip(drivers_image):
    with Chip(drivers_image) as chip:
        yield start(chip)


@pytest.fixture
def chip(shared_chip):
    yield shared_chip
    for control in pins.BUTTONS:
        shared_chip.release(control)
    shared_chip.set_oled("ok")
    shared_chip.set_erase_ms(45)
    shared_chip.run(50)
    execute(shared_chip, "hal.motor.stop(); hal.inputs.set_knob(4, False); changes()")


def ask(chip, expression):
    return literal_eval(execute(chip, f"print(repr({expression}))"))


def run_motor(chip, limit_ms, timed, switch="home"):
    chip.press(switch)
    execute(chip, f"hal.motor.start({switch!r}, {limit_ms}, {timed})")


@pytest.mark.parametrize("limit_ms", [20, 1000, 4000, 60_000])
@pytest.mark.parametrize("timed", [True, False])
def test_the_gate_drops_at_its_deadline_though_the_switch_is_stuck(chip, limit_ms, timed):
    run_motor(chip, limit_ms, timed)
    chip.run(limit_ms + 10)
    assert chip.gate.bursts[-1].length_ms == pytest.approx(limit_ms, abs=0.01)
    assert ask(chip, "(hal.motor.running(), hal.motor.ran_ms())") == (False, limit_ms)


def test_a_timed_run_outlasts_its_switch(chip):
    run_motor(chip, 500, timed=True)
    chip.release("home", 50, bounce_ms=3)
    chip.run(600)
    assert chip.gate.bursts[-1].length_ms == pytest.approx(500, abs=0.01)


@pytest.mark.parametrize("switch", ["home", "away"])
def test_the_gate_drops_within_a_millisecond_of_its_own_switch(chip, switch):
    run_motor(chip, 60_000, False, switch)
    opens_at = chip.now_ms + 100.037
    chip.release(switch, 100.037)
    chip.run(200)
    run = chip.gate.bursts[-1]
    assert 0.2 < run.end_ms - opens_at <= 1
    assert ask(chip, "hal.motor.ran_ms()") == int(run.length_ms)


def test_the_gate_ignores_glitches_at_every_phase(chip):
    run_motor(chip, 60_000, timed=False)
    for count in range(100):
        chip.release("home", count * 1.001)
        chip.press("home", count * 1.001 + 0.2)
    chip.run(110)
    assert chip.gate.high


@pytest.mark.parametrize("timed", [True, False])
def test_an_open_switch_starts_nothing(chip, timed):
    before = chip.gate.bursts
    chip.press("away")
    outcome = ask(chip, f"(hal.motor.start('home', 1000, {timed}), hal.motor.running())")
    chip.press("home")
    chip.run(50)
    assert (outcome[1], ask(chip, "hal.motor.ran_ms()")) == (False, 0)
    assert chip.gate.bursts == before


@pytest.mark.parametrize("percent", [35, 100])
def test_stop_leaves_gate_and_pwm_low(chip, percent):
    run_motor(chip, 60_000, timed=True)
    began = chip.now_ms
    execute(chip, f"hal.motor.set_duty({percent}); time.sleep_ms(30); hal.motor.stop()")
    stopped = chip.now_ms
    chip.run(50)
    longest = max(chip.pwm.since(began), key=lambda burst: burst.length_ms)
    assert longest.duty == pytest.approx(percent / 100, abs=0.001)
    assert not chip.gate.since(stopped) and not chip.pwm.since(stopped)


def test_the_buzzer_sounds_its_pitch_and_is_louder_at_a_higher_volume(chip):
    duties = []
    for volume in 1, 50, 100:
        began = chip.now_ms
        execute(chip, f"hal.buzzer.tone(2500, {volume}); time.sleep_ms(50); hal.buzzer.silence()")
        tone = max(chip.buzzer.since(began), key=lambda burst: burst.length_ms)
        assert tone.hz == pytest.approx(2500, rel=0.001)
        duties.append(tone.duty)
    assert 0 < duties[0] < duties[1] < duties[2] == pytest.approx(0.5, abs=0.001)
    assert not chip.buzzer.high


@pytest.mark.parametrize("control", pins.BUTTONS)
def test_a_bouncing_press_is_one_down_and_one_up(chip, control):
    chip.press(control, 10, bounce_ms=4)
    chip.release(control, 40, bounce_ms=4)
    chip.run(60)
    down, up = ask(chip, "changes()")
    assert (down[:2], up[:2]) == ((control, 1), (control, 0))
    assert up[2] - down[2] == pytest.approx(30, abs=5)


def test_the_processor_runs_at_200_mhz(chip):
    assert ask(chip, "__import__('machine').freq()") == 200_000_000


def test_motor_noise_is_not_a_press(chip):
    for count in range(20):
        chip.press("away", count * 10.1)
        chip.release("away", count * 10.1 + 2)
    chip.run(250)
    assert ask(chip, "changes()") == []


def test_nothing_is_lost_during_the_slowest_flash_erase(chip):
    chip.set_erase_ms(400)
    began = chip.now_ms
    for after_ms in 100, 200, 300:
        chip.press("box", after_ms, bounce_ms=4)
        chip.release("box", after_ms + 30, bounce_ms=4)
    chip.turn(10, 1000 / 30, after_ms=60, bounce_ms=1)
    execute(chip, "hal.disk.write('big', bytes(3000))")
    assert any(w.start_ms < began + 60 and w.end_ms > began + 400 for w in chip.flash_writes)
    changes = ask(chip, "changes()")
    assert Counter(change[:2] for change in changes) == {
        ("box", 1): 3,
        ("box", 0): 3,
        ("turn", 1): 10,
    }
    downs = [ticks - began for *change, ticks in changes if change == ["box", 1]]
    assert downs == pytest.approx([100, 200, 300], abs=5)


@pytest.mark.parametrize(
    ("steps", "reverse", "clicks"), [(4, False, 3), (2, False, 6), (1, False, 12), (4, True, -3)]
)
@pytest.mark.parametrize("way", [1, -1])
def test_the_knob_fits_its_encoder(chip, steps, reverse, clicks, way):
    execute(chip, f"hal.inputs.set_knob({steps}, {reverse})")
    chip.turn(3 * way, click_ms=40)
    chip.run(150)
    turns = [value for _, value, _ in ask(chip, "changes()")]
    assert turns == [way if clicks > 0 else -way] * abs(clicks)


def test_chatter_that_overruns_the_ring_leaves_the_inputs_sound(chip):
    chip.press("clock", 0)
    for count in range(400):
        chip.set_pin(pins.KNOB_A, bool(count % 2), 2 * count)
    chip.run(900)
    assert [change[:2] for change in ask(chip, "changes()")] == [("clock", 1)]


def test_a_button_held_at_power_on_has_no_down_edge(drivers_image):
    with Chip(drivers_image) as chip:
        chip.press("clock")
        start(chip).run(50)
        assert ask(chip, "(hal.inputs.is_down('clock'), changes())") == (True, [])


def test_presses_keep_their_time_across_a_tick_wrap_and_a_count_wrap(drivers_image):
    wrap_at = 600_000  # the sampler's count wraps after 524 s
    with Chip(drivers_image, uptime_ms=TICKS_WRAP_MS - wrap_at) as chip:
        start(chip).skip(wrap_at - 20 - chip.now_ms)
        chip.press("back")
        chip.release("back", 40)
        chip.run(100)
        times = [ticks for _, _, ticks in ask(chip, "changes()")]
        assert times == pytest.approx([TICKS_WRAP_MS - 20, 20], abs=1)


IDLE = "t = time.ticks_ms(); hal.idle(900); print(time.ticks_ms() - t, hal.usb.read(9))"


def test_idle_lasts_until_there_is_news(chip):
    assert int(execute(chip, IDLE).split()[0]) == pytest.approx(900, abs=2)
    chip.press("box", 300)
    assert int(execute(chip, IDLE + "; changes()").split()[0]) == pytest.approx(300, abs=15)
    chip.press("home")
    chip.run(20)
    slept = execute(chip, "changes(); hal.motor.start('home', 200, True); " + IDLE).split()[0]
    assert int(slept) == pytest.approx(200, abs=2)


def test_a_press_that_finds_the_stack_full_does_not_leave_later_ones_unheard(chip):
    fill = """
def deeper():
    try:
        deeper()
    except RuntimeError:
        time.sleep_ms(100)
deeper(); changes()
"""
    chip.press("box", 50)
    assert execute(chip, fill) == ""
    chip.press("back", 300)
    assert int(execute(chip, IDLE).split()[0]) == pytest.approx(300, abs=15)


def test_the_pico_2s_heartbeat_ends_a_sleep_whose_alarm_is_lost(drivers_image):
    """On an RP2040, which is all that can be emulated, with the timer's interrupts masked."""
    lose_alarms = "import machine; machine.mem32[0xE000E180] = 0xF; "
    with Chip(drivers_image) as chip:
        with pytest.raises(TimeoutError):
            execute(start(chip), lose_alarms + IDLE, most_ms=2000)
        chip.power_off()
        chip.power_on()
        beat = "from firmware.hal.pico import board\nboard.start_heartbeat(2, board.heartbeat)"
        execute(start(chip), beat)
        assert int(execute(chip, lose_alarms + IDLE).split()[0]) == pytest.approx(902, abs=3)


def test_idle_wakes_for_usb(chip):
    chip.send(IDLE.encode() + b"\x04")
    chip.run(100)
    chip.send(b"hi")
    slept, heard = chip.read_until(b"\x04\x04>").removeprefix(b"OK").split()
    assert int(slept) < 100 and heard == b"b'hi'"


def test_usb_never_waits_for_a_host_that_does_not_read(chip):
    chip.send(
        b"time.sleep_ms(50); t = time.ticks_ms()\n"
        b"sent = sum(hal.usb.write(b'x' * 100) for _ in range(50)); t = time.ticks_ms() - t\x04"
    )
    chip.read_until(b"OK")
    chip.set_host_reading(False)
    chip.run(200)
    chip.set_host_reading(True)
    received = chip.read_until(b"\x04\x04>")
    sent, took_ms = ask(chip, "(sent, t)")
    assert received == b"x" * sent and 0 < sent < 5000 and took_ms < 100


def test_a_hung_bus_fails_at_once_and_recovers(chip):
    write = "hal.bus.writeto(0x3C, b'\\x00\\xae')"
    chip.set_oled("hung")
    began = chip.now_ms
    with pytest.raises(RuntimeError, match="OSError"):
        execute(chip, write)
    assert chip.now_ms - began < 20
    assert execute(chip, f"hal.bus.recover(); {write}; print('sent')") == "sent\n"


def test_dice_show_every_face_and_no_other(chip):
    assert ask(chip, "sorted({hal.roll(1, 12) for _ in range(200)})") == list(range(1, 13))


def test_the_disk_keeps_files_under_data(chip, enough_heap):
    free = ask(chip, "hal.disk.free()")
    execute(
        chip, "d = hal.disk; d.write('a', b'x' * 5000); d.append('a', b'yz'); d.rename('a', 'b')"
    )
    assert ask(chip, "(d.size('b'), d.read('b', 4999, 2))") == (5002, b"xy")
    assert chip.files()["data/b"] == b"x" * 5000 + b"yz"
    assert ask(chip, "d.free()") == free - 2 * 4096
    assert ask(chip, "(d.remove('b'), 'b' in d.names())") == (None, False)


def test_micropythons_own_mount_and_the_boxs_take_turns_with_the_same_files(drivers_image):
    """The sizes lie on both sides of a page, and of what each mount keeps in a folder's block."""
    sizes = (1, 63, 200, 300, 500, 700, 5000)
    add = "for n in %r:\n  with open('/data/%%d' %% n, 'ab') as f: f.write(%r * n)"
    with Chip(drivers_image) as chip:
        execute(start(chip), add % (sizes, b"a"))
        for letter, by_the_box in (b"b", False), (b"c", True), (b"d", False):
            chip.power_off()
            chip.power_on()
            chip.run(200)
            interrupt(chip)
            execute(chip, SET_UP * by_the_box + add % (sizes, letter))
        execute(chip, "with open('/data/small', 'wb') as f: f.write(b'e' * 400)")
        execute(chip, SET_UP + "hal.disk.append('small', b'f')")
        files = chip.files()
    assert files["data/small"] == b"e" * 400 + b"f"
    for n in sizes:
        assert files[f"data/{n}"] == b"a" * n + b"b" * n + b"c" * n + b"d" * n


def test_the_disk_knows_how_much_is_free_and_never_claims_more(chip):
    littlefs = chip.filesystem()
    free_blocks = littlefs.block_count - littlefs.used_block_count
    assert free_blocks - 8 <= ask(chip, "hal.disk.free()") // 4096 <= free_blocks
