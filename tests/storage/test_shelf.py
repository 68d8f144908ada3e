"""No record is deleted unless a computer has a copy of it, or the coaches said so."""

import json
from itertools import product
from zlib import crc32

import pytest
from coaches import play_out

from firmware.hal.ample_heap import AmpleHeap
from firmware.storage import shelf
from firmware.storage.records import record_names
from firmware.storage.store import Store
from refbox.sim.bench import Bench
from refbox.sim.disk import MemoryDisk

KB = 1024


def name(number):
    return f"game-{number:04}.jsonl"


def record(number, size):
    common = {"period": 1, "clock_ms": 0}
    teams = {"home": f"Hawks {number}", "away": "Owls"}
    events = [
        {"type": "start", "id": 1, "teams": teams, "score": {"home": 0, "away": 0}, **common},
        {"type": "final", "id": 2, "score": {"home": 21, "away": 14}, **common},
    ]
    return "".join(json.dumps(event) + "\n" for event in events).encode().ljust(size, b"\n")


def records(count, size=0, **more):
    return MemoryDisk({name(n): record(n, size) for n in range(1, count + 1)}, **more)


def copy(disk, *numbers):
    for number in numbers:
        data = disk.files[name(number)]
        assert shelf.note_copy(disk, name(number), len(data), crc32(data))
    return disk


def start_game(disk):
    """The new record's name, and the records that it cost."""
    before = record_names(disk)
    return Store(disk).new_record(), [each for each in before if each not in disk.files]


def test_numbers_go_on_past_9999_and_other_files_do_not_count():
    files = ["game-9999.jsonl", "game-10000.jsonl", "game-x.jsonl", "game.a", "game-.jsonl"]
    assert Store(MemoryDisk(dict.fromkeys(files, b""))).new_record() == "game-10001.jsonl"


def test_a_copied_record_stays_while_there_is_room():
    assert start_game(copy(records(29), 1)) == (name(30), [])


def test_a_full_shelf_gives_up_its_oldest_copied_record_and_no_other():
    assert start_game(copy(records(30), 7, 9)) == (name(31), [name(7)])


def test_the_number_of_a_record_that_was_copied_and_removed_is_not_used_again():
    disk = copy(records(30), 30)
    assert Store(disk).make_room()
    assert start_game(disk) == (name(31), [])


def test_a_tight_disk_makes_wide_room_but_keeps_fifteen():
    disk = copy(records(24, 8 * KB, capacity=25 * 8 * KB), *range(1, 25))
    assert start_game(disk) == (name(25), [name(n) for n in range(1, 10)])


def test_a_tight_disk_costs_no_record_that_was_not_copied():
    assert start_game(records(24, 8 * KB, capacity=25 * 8 * KB)) == ("", [])


@pytest.mark.parametrize("change", [lambda data: data + b"\n", lambda data: data[::-1]])
def test_a_record_that_has_changed_since_it_was_copied_is_kept(change):
    disk = copy(records(30), 1)
    disk.files[name(1)] = change(disk.files[name(1)])
    assert start_game(disk) == ("", [])


def test_a_game_that_outgrows_its_room_takes_that_of_copied_records_but_never_its_own():
    disk = copy(records(3, 8 * KB), 1, 3)
    disk.capacity -= disk.free()
    store = Store(disk)
    store.append_record(name(3), [{"type": "pause", "id": 3}])
    assert (record_names(disk), store.problems) == ([name(2), name(3)], [])
    assert disk.files[name(3)].startswith(record(3, 8 * KB) + b'{"type":"pause"')


def test_damaged_notes_remove_nothing():
    disk = records(30)
    disk.files[shelf.COPIED] = b"1 2\n\xff\xfe 3 4\n1 x y\n"
    assert start_game(disk) == ("", [])


def asked(disk, **options):
    bench = Bench(disk=disk, **options).run("tap clock\nwait 2")
    assert bench.shows("No room to record")
    return bench


def test_the_question_names_each_game_by_its_teams_and_score():
    bench = asked(records(30))
    assert {"21  Hawks 1", "14  Owls"} <= set(bench.texts)
    assert not bench.clipped
    assert "21  Hawks 30" in bench.run("turn -1").texts
    assert not bench.run("tap knob").clipped


def test_the_knob_and_then_box_delete_the_game_that_is_shown_and_no_other():
    bench = asked(records(30)).run("turn 1\ntap knob\ntap box\ntap box\nwait 1")
    assert record_names(bench.hal.disk) == [name(n) for n in range(1, 32) if n != 2]


def test_it_asks_again_if_one_is_not_enough():
    bench = asked(records(9, 32 * KB, capacity=9 * 32 * KB + 16 * KB))
    bench.run("tap knob\ntap box\ntap box\nwait 3")
    assert "21  Hawks 2" in bench.texts
    assert bench.run("tap knob\ntap box").state["record"] == name(10)


def test_a_hasty_second_clock_does_not_answer_the_question():
    assert Bench(disk=records(30)).run("tap clock\ntap clock").shows("No room to record")


def test_no_other_presses_delete_anything():
    for presses in product(("clock", "box", "knob", "back"), repeat=2):
        if presses != ("knob", "box"):
            bench = asked(records(30)).run("".join(f"tap {each}\n" * 2 for each in presses))
            assert len(record_names(bench.hal.disk)) == 30


@pytest.mark.parametrize("game", ["referee", "dice"])
def test_clock_plays_a_whole_game_with_no_record_which_still_outlasts_a_power_cut(game):
    bench = Bench(disk=records(30), rules={"period_plays": 1, "tmp_snaps": 1, "overtime": "none"})
    bench.run(
        f"set game {game}\ntap clock\nwait 2\ntap clock\nexpect screen This game has no record"
    )
    bench.run("wait 1\npower-cycle\nexpect offer resume\ntap clock\ntap clock")
    assert play_out(bench, setup_s=1).state["record"] is None
    bench.run("wait 9\ntap clock\nwait 1\nexpect screen No plays are recorded\ntap clock")
    assert {each: bench.hal.disk.files[each] for each in record_names(bench.hal.disk)} == (
        records(30).files
    )


def test_a_record_that_cannot_be_read_is_named_by_its_file():
    disk = records(30)
    disk.files[name(1)] = b"\xff{"
    assert asked(disk).shows(name(1))


def test_a_new_game_asks_before_it_replaces_one_that_there_was_no_memory_to_resume(monkeypatch):
    def no_memory(*_, **__):
        raise MemoryError

    bench = Bench().run("game referee\nwait 1")
    saved = dict(bench.hal.disk.files)
    monkeypatch.setattr(AmpleHeap, "expect_loading", no_memory)
    bench.run("power-cycle")
    monkeypatch.undo()
    bench.run("tap clock\n" * 6 + "tap box\nwait 3\nexpect screen GAME SAVED")
    assert bench.hal.disk.files == saved
    assert not bench.clipped
    bench.run("tap knob\ntap box\ntap clock\nexpect phase toss")
