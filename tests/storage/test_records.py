import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.scenes import last_plays
from firmware.storage.reading import decode, expand, standing_events
from firmware.storage.records import encode
from firmware.storage.store import Store
from firmware.storage.tally import Tally, can_be_counted
from refbox.sim.bench import Bench
from refbox.sim.disk import MemoryDisk

NAME = "game-0001.jsonl"
START = {
    "type": "start", "id": 1, "period": 1, "clock_ms": None, "periods": 4,
    "score": {"home": 0, "away": 0},
}  # fmt: skip
KB = 1024


def play(id, n, **facts):
    return {
        "type": "play", "id": id, "period": 1, "clock_ms": 871200, "n": n, "kind": "run",
        "team": "home", "at": 33, "down": 2, "to_go": 7, "result": "down", "yards": 5,
        "ball": "home", "end_at": 38, "first_down": False, "points": {"home": 0, "away": 0},
        "score": {"home": 7, "away": 3}, "text": "Run for 5", "penalty": None, **facts,
    }  # fmt: skip


def standing(*events):
    disk = MemoryDisk()
    Store(disk).append_record(NAME, events)
    return [(event["type"], event["id"]) for event in standing_events(disk, NAME)][::-1]


def test_a_play_is_stored_as_an_abbreviated_array():
    assert encode(play(9, 4)) == b"~B9,1,871200,4~M~K33,2,7~P5~K38~S7,3~ZRun for 5~X\n"
    assert expand(encode(play(9, 4))) == (
        b'["play",9,1,871200,4,"run","home",33,2,7,"down",5,"home",38,false,[0,0],[7,3],'
        b'"Run for 5",null]\n'
    )


@given(
    st.text() | st.text('~AB",]null\\'),
    st.sets(st.sampled_from(["at", "points", "penalty"])),
    st.booleans(),
)
def test_any_play_comes_back_the_same_from_one_line(text, missing, extra):
    event = play(9, 4, text=text, **({"complete": True} if extra else {}))
    event = {key: value for key, value in event.items() if key not in missing}
    line = encode(event)
    assert line.count(b"\n") == 1
    assert decode(line) == event


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"7",
        b"null",
        b"[]",
        b'"play"',
        b'["play",1]',
        b'["toss",1]',
        b"[[]]",
        b"~",
        b"~z1]",
        b"\xff",
    ],
)
def test_a_line_that_is_no_event_is_a_value_error(line):
    with pytest.raises(ValueError):
        decode(line)


def test_a_torn_line_spoils_no_other():
    disk = MemoryDisk({NAME: encode(START) + encode(play(2, 1))[:30]})
    Store(disk).append_record(NAME, [play(3, 2)])
    assert [event["id"] for event in standing_events(disk, NAME)] == [3, 1]


def test_undo_strikes_what_came_after_its_mark_but_not_a_pause():
    undo = {"type": "undo", "id": 5, "to": 2}
    pause = {"type": "pause", "id": 4}
    assert standing(START, play(2, 1), play(3, 2), pause, undo, play(6, 2)) == [
        ("start", 1), ("play", 2), ("pause", 4), ("undo", 5), ("play", 6),
    ]  # fmt: skip


def test_a_power_cut_strikes_what_the_save_had_not_reached():
    cut = {"type": "power_cut", "id": 3, "to": 2}
    assert standing(START, play(2, 1), play(3, 2), play(4, 3), cut, play(4, 2)) == [
        ("start", 1), ("play", 2), ("power_cut", 3), ("play", 4),
    ]  # fmt: skip


def test_a_reopened_play_stands_once_and_each_flag_without_a_snap_stands():
    flags = [play(1, 1, kind="no_play"), play(2, 1, kind="no_play", at=38, end_at=43)]
    assert standing(*flags, play(3, 1), play(4, 1)) == [("play", 1), ("play", 2), ("play", 4)]


def test_a_ruling_that_is_made_again_stands_once():
    first, again = play(1, 1, kind="no_play"), play(2, 1, kind="no_play", again=True)
    assert standing(first, again) == [("play", 2)]


def test_a_long_record_is_read_in_small_pieces_or_a_line_at_a_time():
    lengths = []

    class Watched(MemoryDisk):
        def size(self, name):
            return len(self.files[name])

        def read(self, name, offset=0, length=-1):
            data = super().read(name, offset, length)
            lengths.append(len(data))
            return data

    lines = [encode(play(n, n, text="é" * n)) for n in range(1, 301)]
    disk = Watched({NAME: b"".join(lines)})
    assert [event["n"] for event in standing_events(disk, NAME)] == list(range(300, 0, -1))
    assert {length for length in lengths if length > KB // 2} <= {len(line) - 1 for line in lines}


def test_a_missing_record_has_no_events():
    assert list(standing_events(MemoryDisk(), NAME)) == []


def test_whichever_bit_of_a_record_is_lost_the_rest_is_still_added_up_and_told():
    flag = {"team": "away", "name": "Holding", "yards": 5, "accepted": True}
    common = {"period": 1, "clock_ms": 5, "score": START["score"]}
    events = [
        START,
        play(2, 1, penalty=flag, return_yards=3),
        {"type": "period", "id": 3, "what": "end", **common},
        {"type": "challenge", "id": 4, "won": False},
        {"type": "correction", "id": 5, "what": "HOME score", "was": "7", "now": "0", **common},
        {"type": "reopen", "id": 6, "n": 9},
        {"type": "undo", "id": 7, "to": 6},
        {"type": "final", "id": 8, **common},
    ]
    whole, game = b"".join(map(encode, events)), Bench().run("game referee").app.box.scene.game
    for bit in range(8 * len(whole)):
        data = bytearray(whole)
        data[bit // 8] ^= 1 << bit % 8
        tally, read = Tally(), list(standing_events(MemoryDisk({NAME: bytes(data)}), NAME))
        for event in filter(can_be_counted, read):
            tally.add(event)
        assert sum(bool(last_plays.tell(event, game.scoreboard)) for event in read) >= 1
        assert tally.periods()
