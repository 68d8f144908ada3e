"""The sheet "Your box" in Chromium, with stand-ins for navigator.serial and for the Pico.

tests/chip/test_your_box_on_chip.py has the emulated chip in the Pico's place.
"""

import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.hosting import NO_RUNTIME, RUNTIME, built
from device.desk import at_a_desk
from device.pico import Pico, repl_port
from league.records import result
from league.wire import Wire, until, with_records
from refbox import boxfiles
from refbox.app import site
from tiers import need

need(RUNTIME.is_dir(), NO_RUNTIME)

GAMES = {
    "game-0001.jsonl": result("Montréal", 21, "<b>Lions", 7).data,
    "game-0002.jsonl": b"\xff\x00rubbish",
}
STORED = {f"data/{name}": data for name, data in GAMES.items()} | {"data/game.a": b"saved"}


@pytest.fixture(scope="module")
def files():
    return built()


@pytest.fixture
def desk(chromium, files):
    with at_a_desk(chromium, files) as desk:
        yield desk


@pytest.fixture
def wire():
    with Wire(with_records(GAMES)) as wire:
        yield wire


@pytest.fixture
def pico(desk, wire):
    """The sheet is connected, and from here on its cable leads to this Pico's REPL."""
    desk.connect(wire.url)
    pico = Pico(STORED | {"firmware/app.mpy": b"old"}, blocks=352)
    with repl_port(pico) as desk.box_url:
        yield pico


def test_nothing_of_it_is_loaded_until_it_is_opened_and_then_it_works_offline(
    chromium, files, wire
):
    with at_a_desk(chromium, files, service_workers="allow") as desk:
        until(lambda: desk.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        assert [url for url in desk.asked if "yourbox" in url] == []
        desk.connect(wire.url)
        desk.press("Copy its games")
        held = {name: files.pop(name) for name in list(files) if "yourbox" in name}
        try:
            desk.page.reload()
            desk.connect(wire.url)
            assert "It had 1 game already" in desk.press("Copy its games")
        finally:
            files.update(held)


def test_games_are_saved_and_go_into_past_games_and_then_the_box_is_told(desk, wire):
    assert "refbox.uf2" not in desk.connect(wire.url)
    said = desk.press("Copy its games")
    assert "Added 1 game to Past games" in said
    assert "game-0002.jsonl is not in Past games" in said
    assert desk.unzipped() == GAMES
    record = GAMES["game-0001.jsonl"]
    told = [line for line in wire.heard.decode().split("\n") if line.startswith("copied")]
    assert told == [f"copied game-0001.jsonl {len(record)} {zlib.crc32(record):08x}"]
    assert set(wire.heard) <= {ord("\n"), *range(32, 127)}
    assert desk.page.evaluate("usb.choosers") == 1

    desk.page.reload()
    desk.page.click("[data-open=games]")
    expect(desk.page.locator("#game-list")).to_contain_text("Montréal21<b>Lions7")


def refuse_to_store(desk):
    desk.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error() } }")


def test_the_box_is_not_told_of_games_that_the_browser_could_not_keep(desk, wire):
    desk.connect(wire.url)
    refuse_to_store(desk)
    assert "They are still on the box" in desk.press("Copy its games")
    assert b"copied" not in wire.heard


def test_an_update_that_is_cut_off_keeps_its_backup_and_is_simply_done_again(desk, pico):
    desk.bytes_until_pulled = 40_000
    assert "Check the cable, and try again" in desk.press("Update it")
    assert "main.py" not in pico.files
    assert desk.unzipped() == STORED
    assert "Refbox is installed" in desk.press("Update it")
    assert pico.files == boxfiles.compiled() | STORED
    assert desk.page.evaluate("Module.HEAPU8.length") < 40e6

    desk.page.reload()
    desk.open_sheet()
    with desk.page.expect_download():
        desk.page.locator("#box-page button", has_text="Save").last.click()
    assert desk.unzipped() == STORED


def test_a_box_is_not_changed_if_its_backup_cannot_be_kept(desk, pico):
    before = pico.files
    refuse_to_store(desk)
    assert "could not keep the backup" in desk.press("Update it")
    assert pico.files == before


def test_too_little_heap_is_named_and_nothing_changes(desk, pico):
    before, pico.heap_bytes = pico.files, 205_440
    assert "This MicroPython has 205,440 bytes of memory for programs, and Refbox needs 2" in (
        desk.press("Update it")
    )
    assert pico.files == before


def test_the_fault_log_is_shown_as_text(desk, pico):
    assert "No faults have been logged" in desk.press("Read its fault log")
    with pico.disk.open("data/faults.log", "wb") as file:
        file.write(b"ERROR <i>Hung\xff\n")
    assert "ERROR <i>Hung\ufffd" in desk.press("Read its fault log")


def test_no_pico_and_a_busy_port_each_say_what_to_do(desk, wire):
    desk.page.evaluate("usb.listed = false")
    said = desk.connect(wire.url)
    assert "the Pico has no MicroPython yet" in said
    assert "Hold the Pico’s BOOTSEL button" in said  # noqa: RUF001
    desk.page.evaluate("Object.assign(usb, { listed: true, busy: true })")
    assert "The port is busy" in desk.press("Connect the box")
    desk.page.evaluate("usb.busy = false")
    assert "The box is connected" in desk.press("Connect the box")


def test_another_device_on_the_port_is_named(desk, wire):
    wire.frozen = True
    # The page's patience runs out twenty times as fast.
    desk.page.evaluate("""() => {
        const [now, later] = [performance.now.bind(performance), setTimeout];
        performance.now = () => 20 * now();
        window.setTimeout = (action, ms) => later(action, ms / 20);
    }""")
    assert "Refbox is not running on this Pico" in desk.connect(wire.url)
    assert "If it is another device, unplug that one" in desk.press("Install Refbox")


def test_a_browser_without_web_serial_is_told_which_have_it(desk):
    desk.page.evaluate("Object.defineProperty(navigator, 'serial', { value: undefined })")
    desk.open_sheet()
    expect(desk.page.locator("#box-page")).to_contain_text("on a computer, in Chrome, Edge")


def test_the_one_file_app_has_the_sheet_and_the_box_files(chromium, files, tmp_path):
    Path(tmp_path, site.ONE_FILE).write_bytes(files[site.ONE_FILE])
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(Path(tmp_path, site.ONE_FILE).as_uri())
        page.click("[data-open=your-box]")
        expect(page.locator("#box-page .steps")).to_have_css("list-style-type", "decimal")
        until(lambda: page.evaluate("Module.FS.analyzePath('/box/main.py').exists"))
