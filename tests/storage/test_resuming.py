"""The plug is pulled on the whole firmware."""

import pytest
from coaches import kick_off, moves, play_out
from flash import FlashDisk

from refbox.league import record
from refbox.sim.bench import Bench
from refbox.sim.disk import MemoryDisk
from ui.fingers import pick

QUICK = {"periods": 2, "period_length": 80_000, "tmp_snaps": 3, "overtime": "none"}
BAM_PHASES = {"toss", "dead", "break", "setup", "ready", "audible", "live", "pass", "adjust"}


def rebooted(bench, seed=99):
    """A second box with what is on this one's flash right now, and other dice."""
    return Bench(seed, MemoryDisk(bench.hal.disk.files))


def resume(bench):
    assert (bench.state["offer"], bench.state["phase"]) == ("resume", "paused")
    bench.tap("clock")
    assert bench.state["phase"] == "paused"
    bench.tap("clock")
    return bench


def after_a_run(**options):
    bench = Bench(**options)
    bench.game("referee")
    return bench.run("tap clock\ntap clock\nhold away 1\nturn 4")


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "phases"), [("clock", BAM_PHASES), ("referee", BAM_PHASES), ("dice", {"toss", "dead"})]
)
def test_a_reboot_in_every_phase_costs_at_most_the_play_in_progress(game, phases):
    seen = set()
    for seed in range(10):
        bench = kick_off(game, seed, rules=QUICK)
        for _ in _from_the_start(bench, seed):
            live = bench.state
            moment = (live["phase"], live.get("break"), live.get("awaiting"))
            if moment not in seen and live["phase"] != "final":
                seen.add(moment)
                _check_reboot(rebooted(bench), live)
        rebooted(bench).run(
            "expect phase final\nwait 1\ntap clock\nwait 1\nexpect screen BY PERIOD"
        )
        if phases <= {moment[0] for moment in seen}:
            return
    pytest.fail(f"only reached {seen}")


@pytest.mark.parametrize(
    ("script", "phase"),
    [
        ("set game dice\ntap clock\nwait 1\ndice 6 1\ntap box\nwait 6", "choice"),
        ("game dice\ndice 5 7\ntap box\nwait 6\ndice 1 4 2\ntap away\nwait 6", "flag"),
    ],
)
def test_a_reboot_at_a_question_of_the_dice_game_asks_it_again(script, phase):
    bench = Bench(rules=QUICK).run(script)
    assert bench.state["phase"] == phase
    again = resume(rebooted(bench))
    assert (again.state["phase"], again.texts) == (phase, bench.texts)
    _check_reboot(rebooted(bench), bench.state)


def _from_the_start(bench, seed):
    yield
    yield from moves(bench, seed)


def _check_reboot(bench, live):
    saved = bench.state
    for key in ("game", "teams", "score", "timeouts", "ball", "at", "down", "period", "record"):
        assert saved[key] == live[key], (key, live["phase"])
    assert live["play"] - saved["play"] in (0, 1)
    for _ in ("at the offer", "at the pause"):
        bench.run("hold home 1\nhold away 1\nwait 10")
        assert (bench.motor_runs, bench.state["game_clock_ms"]) == ([], saved["game_clock_ms"])
        bench.tap("clock")
    assert bench.motor_runs == []
    told = record.parse(saved["record"], play_out(bench).record())
    assert (told.ending, told.damage) == ("time", [])
    assert {"home": told.score.home, "away": told.score.away} == bench.state["score"]


def test_a_paused_game_keeps_its_clocks_to_the_millisecond():
    bench = Bench().run("game clock\ntap clock\nwait 7.3\ntap knob")
    for key in ("game_clock_ms", "countdowns_ms"):
        assert rebooted(bench).state[key] == bench.state[key]


def test_an_undone_shake_shows_the_same_dice_after_a_power_cut():
    bench = after_a_run().run("dice 1 2 3 4 5\ntap box\ntap back")
    again = resume(rebooted(bench)).run("dice 6 6 6 6 6\ntap box")
    assert [face for _, face in again.state["last_roll"]["dice"]] == [1, 2, 3, 4, 5]


def test_a_result_a_timeout_and_an_undo_are_each_saved():
    bench = after_a_run()
    bench.tap("clock")
    assert rebooted(bench).state["at"] == 24
    bench.run("tap knob\ntap home")
    assert rebooted(bench).state["timeouts"] == {"home": 2, "away": 3}
    bench.tap("back")
    assert rebooted(bench).state["timeouts"] == {"home": 3, "away": 3}


def test_a_correction_is_saved():
    bench = Bench().run("game dice\ntap knob")
    pick(bench, "Correct", "HOME score")
    bench.run("turn 3\ntap knob")
    assert rebooted(bench).state["score"] == {"home": 3, "away": 0}


def test_a_game_keeps_its_own_rules_when_the_boxs_change():
    bench = kick_off("clock", rules={"timeouts": 5, "period_length": 60_000})
    store = bench.app.box.store
    store.save_rules(type(store.load_rules())({"period_length": 120_000}))
    again = resume(rebooted(bench))
    for _ in moves(again):
        if again.state["period"] == 2:
            break
    assert again.state["game_clock_ms"] == 60_000


def test_flash_is_never_written_while_the_motor_runs_or_just_before_a_horn():
    bench, writes = kick_off("referee", rules=QUICK | {"adjust_clock": 1000}), []

    def note(_):
        state = bench.state
        writes.append((bench.motor_on, min(state["countdowns_ms"].values(), default=9999)))

    bench.hal.disk.on_write = note
    play_out(bench)
    assert len(writes) > 20
    assert [write for write in writes if write[0] or write[1] < 500] == []


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"", "damaged"), (b"refbox game 1 7 0", "damaged"), (b"refbox game 99 \n", "newer")],
)
def test_a_bad_save_gets_a_message_and_the_box_still_referees(data, message):
    bench = Bench(disk=MemoryDisk({"game.a": data}), rules=QUICK)
    assert bench.shows(message)
    assert not bench.clipped
    bench.tap("clock")
    assert play_out(bench).state["phase"] == "final"
    assert bench.hal.disk.read("game.a.kept1") == data


@pytest.mark.parametrize(
    "change",
    [
        {"game": "hockey"},
        {"state": {"phase": "huddle"}},
        {"state": {"weather": 1}},
        {"rules": {"offside": 1}},
        {"dice": 5},
    ],
    ids=str,
)
def test_a_whole_save_that_this_box_cannot_play_is_kept(change):
    store = (bench := after_a_run()).app.box.store
    store.save_game(store.load_game() | change)
    again = rebooted(bench)
    assert again.state["phase"] == "start"
    assert again.shows("The file is kept")
    assert set(bench.hal.disk.files.values()) == set(again.hal.disk.files.values())


def test_a_full_disk_gets_a_message_and_the_box_still_referees():
    disk = FlashDisk()
    disk.fill()
    bench, shown = kick_off("referee", disk=disk, rules=QUICK), set()
    for _ in moves(bench):
        shown.update(bench.texts)
    assert any(text.startswith("Storage is full") for text in shown)
    bench.tap("clock")
    assert bench.shows("FINAL")


def test_a_download_cannot_put_a_save_off():
    bench = after_a_run()
    hal, request = bench.hal, f"read {bench.state['record']} 0\n".encode()
    hal.heap.tidy = lambda: bool(hal.time.spend(12))  # longer than the link rests between chunks
    bench.run("press clock\nrelease clock")
    hal.usb.send(request)
    until = bench.now + 1000
    while bench.now < until:
        bench.app.step()
        hal.time.spend(1)
        if hal.usb.take():
            hal.usb.send(request)
    assert rebooted(bench).state["at"] == 24


def test_a_full_disk_stays_on_the_screen_until_there_is_room():
    bench = Bench().run("game referee at=40")
    room = bench.hal.disk.capacity
    bench.hal.disk.fill()
    a_run = "tap clock\ntap clock\nhold away 1\nturn 2\ntap knob\ntap clock\nwait 20"
    bench.run(a_run).run("expect screen Storage full. 2nd&8 at 42\ntap knob\nwait 20")
    assert bench.shows("Storage is full")
    bench.hal.disk.capacity = room
    bench.run("tap clock\nexpect not screen full")


@pytest.mark.parametrize("rolls", [b"", b"[1]", b'["game-0001.jsonl", [[1, "kickoff", "x"]]]'])
def test_a_damaged_file_of_rolls_costs_no_game(rolls):
    bench = Bench().run("game referee at=40")
    bench.hal.disk.write("rolls.json", rolls)
    bench.run("power-cycle\nexpect offer resume\nexpect at 40")
