"""What every test may count on: the firmware imports, random tests repeat, a browser is at hand."""

import os
import signal
import sys

import pytest
from hypothesis import settings

import refbox  # noqa: F401  (puts the firmware and its libraries on the path)
from browser import MISSING, launch, path_of_chromium
from refbox.app.phone.hal import KeepsAllCode
from refbox.sim.box import SimBox
from tiers import need

# A run in a shell's background ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The firmware loads its modules over and over. With no cache, half of a run goes on compiling.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_user_folders(tmp_path_factory):
    """Receipts and backups stay out of the folders of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in ("state", "data"):
            folder = tmp_path_factory.mktemp(kind)
            patch.setattr(f"platformdirs.user_{kind}_path", lambda *_, at=folder, **__: at)
        yield


# `make test` leaves these out, with any test that is marked `long` or opens a browser.
LONG_FOLDERS = ("chip", "publishing", "wasm")
LONG_FILES = ("test_webkit.py", "test_wheel.py", "test_enclosure.py", "test_power_cuts.py")


def pytest_collection_modifyitems(items):
    for item in items:
        listed = item.path.parent.name in LONG_FOLDERS or item.path.name in LONG_FILES
        if listed or "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.long)


@pytest.fixture(autouse=True)
def code_stays_loaded(request, monkeypatch):
    """Loading code over and over takes half of a test's time, so most quick tests unload none."""
    if not any(map(request.node.get_closest_marker, ("long", "unloading"))):
        monkeypatch.setattr(SimBox, "loader", KeepsAllCode())


@pytest.fixture(scope="session")
def chromium():
    """One headless Chromium for the whole run, as a Playwright browser."""
    from playwright.sync_api import expect, sync_playwright

    need(path_of_chromium(), MISSING)
    expect.set_options(timeout=20_000)  # a busy machine is slow to load a page
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()
