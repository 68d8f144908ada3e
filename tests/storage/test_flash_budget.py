"""The figures of docs/performance.md, on real littlefs. Run with -s to see them."""

from zlib import crc32

import pytest
from coaches import kick_off, play_out
from flash import PICO_BLOCKS, FlashDisk

from firmware.storage.records import record_names
from firmware.storage.shelf import note_copy
from firmware.storage.store import Store
from refbox import boxfiles

RATED_ERASES = 100_000  # of one sector of the Pico's W25Q16JV
GAMES = 4  # littlefs moves a busy block now and then, so one game says little.
GAMES_A_YEAR = 3 * 52


def installed():
    disk = FlashDisk(blocks=PICO_BLOCKS, least_write=256)
    for path, data in boxfiles.compiled().items():
        disk.fs.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
        disk.write("../" + path, data)
    return FlashDisk(disk.image)


@pytest.fixture(scope="module")
def saves():
    """What one long game stores at each save: its new events, and its state."""
    bench, found = kick_off("referee"), []
    store = bench.app.box.store
    store.append_record = lambda _, events: found.append([events, None])
    store.save_game = lambda data: found[-1].__setitem__(1, data)
    play_out(bench, setup_s=15)
    return found


@pytest.fixture(scope="module")
def season(saves):
    """A box with the firmware, and 35 such games behind it that a computer has copied."""
    disk, events = installed(), [event for events, _ in saves for event in events]
    store = Store(disk)
    for _ in range(35):
        name = store.new_record()
        store.append_record(name, events)
        note_copy(disk, name, disk.size(name), crc32(disk.read(name)))
    assert store.problems == []
    return disk


@pytest.mark.long
def test_fifteen_long_games_fit_beside_the_firmware(season, saves):
    names = record_names(season)
    plays = sum(event["type"] == "play" for events, _ in saves for event in events)
    print(f"\n{len(names)} records of {plays} plays, {season.size(names[0])} bytes each")
    assert plays >= 180
    assert len(names) >= 15  # the game in progress among them
    assert names[-1] == "game-0035.jsonl"


@pytest.mark.long
def test_flash_outlasts_a_weekly_league_night(season, saves):
    disk = FlashDisk(season.image)
    store = Store(disk)
    for _ in range(GAMES):
        name = store.new_record()
        for events, state in saves:
            if any(event["type"] == "roll" for event in events):
                store.save_rolls(name, state["dice"])
            store.append_record(name, events)
            store.save_game(state)
        note_copy(disk, name, disk.size(name), crc32(disk.read(name)))
    assert store.problems == []
    erases, worst = disk.flash.erases.total() / GAMES, max(disk.flash.erases.values()) / GAMES
    years = RATED_ERASES / (worst * GAMES_A_YEAR)
    print(f"\nA game has {len(saves)} saves and {erases:.0f} erases.")
    print(f"The busiest block has {worst:.0f} of them, and lasts {years:.0f} years.")
    assert years > 10
