"""A box that is short of heap loads nothing ahead, makes room, and plays the same game."""

import json
from operator import attrgetter
from unittest.mock import Mock

import pytest

from firmware import activities
from firmware.storage.reading import decode
from refbox.house import declared
from storage.coaches import kick_off, moves

pytestmark = pytest.mark.unloading


@pytest.mark.parametrize("preset", ["book", "solitaire"])
def test_it_plays_the_same_and_no_redraw_loads_code(preset, monkeypatch):
    def play(free_bytes):
        bench = kick_off("referee", rules=declared.preset_changes(preset))
        bench.hal.heap.free, seen = free_bytes, []
        for _ in zip(range(40), moves(bench, setup_s=1), strict=False):
            bench.wait(0.01)
            loaded.clear()
            bench.app.box.scene.tidy()
            bench.app.box.display.show(bench.app.box.scene.view())
            assert loaded == []
            seen.append((bench.state, bench.pixels))
        return seen

    def load(name, real=activities.load):
        loaded.extend([] if activities.is_loaded(name) else [name])
        return real(name)

    loaded = []
    monkeypatch.setattr(activities, "load", load)
    assert play(0) == play(100_000)


@pytest.mark.parametrize(("free_bytes", "ahead"), [(100_000, True), (0, False)])
def test_the_next_phase_is_loaded_ahead_only_if_there_is_room(free_bytes, ahead):
    bench = kick_off("referee")
    bench.hal.heap.free = free_bytes
    bench.run("game referee\ntap clock\nexpect phase setup")
    assert activities.is_loaded("firmware.electric.phases.ready") == ahead


def test_the_menu_is_loaded_again_for_a_pause_that_interrupts_its_unloading():
    bench = kick_off("referee")
    bench.hal.heap.free = 17_000
    match = bench.run("game referee\ntap clock\ntap knob").app.box.scene
    match.act("resume")
    while activities.is_loaded("firmware.scenes.pause_menu"):
        assert match.tidy()
    match.act("pause")
    bench.run("wait 1")
    assert activities.is_loaded("firmware.scenes.pause_menu")


def test_a_flag_from_the_menu_is_the_same_though_the_menu_must_leave_first():
    def flagged(free_bytes):
        bench = kick_off("referee")
        bench.hal.heap.free = free_bytes
        bench.run("game referee at=40\ntap clock\ntap clock\nhold away 1\nturn 3\nhold knob 0.8")
        return bench.run("choose Flag on HOME\nchoose Holding\ntap clock").state

    assert flagged(0) == flagged(100_000)
    assert flagged(0)["at"] == 30  # 10 yards from the line of scrimmage, BAM 7.4.2


def test_three_steps_can_still_be_undone_and_older_dice_are_forgotten():
    bench = kick_off("referee")
    bench.hal.heap.free = 0
    bench.run("game referee at=40")
    for _ in range(3):
        bench.run("tap clock\ntap clock\nhold away 1\nturn 1\ndice 1 2 1 1 1\ntap box\ntap clock")
    session = bench.app.box.scene.session
    assert {play for play, _, _ in session.game.dice.to_data(0)} == {3}
    for _ in range(3):
        session.undo()
    assert session.next_undo() is None


def failing_once(monkeypatch, owner, name, after=False):
    """The method runs out of memory once, before it begins or `after` it has done its work."""
    real, failures = getattr(owner, name), []

    def method(*arguments, **keywords):
        if failures:
            return real(*arguments, **keywords)
        failures.append(after and real(*arguments, **keywords))
        raise MemoryError

    monkeypatch.setattr(owner, name, method)
    return failures


A_PLAY = """
tap clock
wait 46
hold away 1
turn 4
tap back
turn 4
dice 5 5 1 6 1
tap box
hold knob 0.8
choose Last plays
tap back
tap clock
tap clock
tap box
turn 1
wait 1
tap back
tap back
tap back
"""


@pytest.mark.parametrize(
    ("owner", "name", "after"),
    [
        ("scene.game", "take", True),
        ("scene.game", "board_started", True),
        ("scene.game", "board_stopped", True),
        ("scene.game.crew.action_box", "shake", True),
        ("scene.game.crew.down", "begin", True),  # The set-up's horn leads to this.
        ("scene.game.state.__class__", "snapshot", False),
        ("scene.game.state.__class__", "restore", True),
        ("scene.game", "view", False),
        ("scene", "standing_events", False),
        ("scene.session", "pack", False),
        ("store", "append_record", False),
        ("store", "save_game", False),
        ("store", "save_rolls", False),
        ("display", "show", False),
    ],
)
def test_work_that_runs_out_of_memory_is_done_again_and_nothing_differs(
    owner, name, after, monkeypatch
):
    def play(fail):
        bench = kick_off("referee").run("game referee at=40\nwait 1")
        failures = fail(attrgetter(owner)(bench.app.box))
        bench.run(A_PLAY)
        return (bench.state, bench.pixels, bench.record()), failures

    usual, _ = play(lambda _: None)
    short, failures = play(lambda owner: failing_once(monkeypatch, owner, name, after))
    assert failures
    assert short == usual


def test_a_refused_move_is_put_back_though_that_runs_out_of_memory(monkeypatch):
    bench = kick_off("referee").run("game referee at=40\ntap clock")
    game = bench.app.box.scene.game
    failures = failing_once(monkeypatch, type(game.state), "restore")
    bench.run("tap box\nexpect sound rasp\nexpect phase setup")
    assert failures


def test_a_spot_that_is_recorded_as_time_passes_is_not_lost_for_want_of_memory(monkeypatch):
    bench = kick_off("referee").run("game referee at=40\ntap clock\ntap clock\nhold away 1")
    bench.run("turn 2\ntap clock")
    failures = failing_once(monkeypatch, bench.app.box.scene.game.outbox, "log_play")
    bench.run("turn 1\nwait 2")
    assert failures
    assert decode(bench.record().splitlines()[-1])["yards"] == 3


def test_a_heap_that_stays_full_is_a_fault_and_never_half_a_move(monkeypatch):
    bench = kick_off("referee").run("game referee at=40")
    monkeypatch.setattr(bench.app.box.scene.game, "take", Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        bench.tap("clock")


def test_a_page_that_finds_no_room_says_so_and_the_game_goes_on(monkeypatch):
    bench = kick_off("referee").run("game referee at=40\ntap clock\ntap knob")
    monkeypatch.setattr(bench.app.box.scene, "standing_events", Mock(side_effect=MemoryError))
    bench.run("choose Last plays\nexpect screen Too little memory\ntap clock\nexpect phase setup")


def test_a_computer_waits_for_room_and_the_game_goes_on(monkeypatch):
    bench = kick_off("referee").run("game referee at=40")
    usb, match = bench.hal.usb, bench.app.box.scene
    with monkeypatch.context() as patch:
        patch.setattr(match, "report", Mock(side_effect=MemoryError))
        usb.send(b"state\n")
        bench.tap("clock")
        assert usb.take() == b""
    bench.wait(2)
    assert json.loads(usb.take())["state"]["phase"] == "setup"


def test_a_part_too_large_for_the_room_ahead_is_not_loaded_and_unloaded_for_ever():
    bench = kick_off("referee").run("game referee at=40")
    heap, match = bench.hal.heap, bench.app.box.scene
    heap.free = 0
    bench.run("tap clock\nturn 1")
    match.make_room(thorough=False)
    seen = []
    for _ in range(10):
        seen.append(activities.is_loaded("firmware.electric.phases.ready"))
        heap.free = 5000 if seen[-1] else 100_000
        busy = match.tidy()
    assert (seen.count(True), busy) == (1, False)  # It comes, it goes, and that is all.


@pytest.mark.parametrize(("failures", "drawing_went"), [(1, False), (2, True)])
def test_code_in_use_goes_only_if_unloading_the_rest_was_not_enough(failures, drawing_went):
    box = kick_off("referee").run("game referee at=40\ntap clock").app.box
    assert box.with_room(Mock(side_effect=[MemoryError] * failures + ["done"])) == "done"
    assert not activities.is_loaded("firmware.electric.phases.ready")
    assert activities.is_loaded("firmware.ui.layout") != drawing_went


def test_the_first_quiet_moment_shrinks_the_undo_steps_of_quick_presses():
    bench = kick_off("referee").run("game referee at=40")
    bench.hal.heap.free = 17_000
    match = bench.app.box.scene
    for move in "center_down", "pause", "resume", "both_set", "audible":
        match.act(move)
    assert match.tidy()
    assert not match.session.pack()
    assert [match.undo() for _ in range(5)][::2] == ["audible", "resume", "center_down"]
    assert bench.state["phase"] == "dead"
