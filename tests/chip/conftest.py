import pytest

from chip.emulator import Chip, execute, interrupt, stock_image, why_not
from firmware import activities
from refbox import boxfiles
from refbox.sim.bench import Bench
from refbox.uf2 import build_image


@pytest.fixture(scope="session")
def stock():
    """The stock MicroPython UF2. The project cannot ship one, so even CI skips without it."""
    if reason := why_not():
        pytest.skip(reason)
    return stock_image()


@pytest.fixture(scope="session")
def image(stock):
    """The UF2 that a user drags onto a Pico."""
    return build_image(stock, boxfiles.compiled())


@pytest.fixture(scope="session")
def heap_bytes(stock):
    with Chip(stock) as chip:
        chip.run(3000)
        interrupt(chip)
        return int(execute(chip, "import gc; print(gc.mem_free() + gc.mem_alloc())"))


@pytest.fixture
def twin(heap_bytes):
    """A simulated box that has the same opinion of its heap, and so shows the same screens."""
    bench = Bench()
    bench.hal.heap.size = heap_bytes
    bench.power_cycle()
    return bench


@pytest.fixture(scope="session")
def enough_heap(heap_bytes):
    """For a test that Refbox does not claim to pass on a MicroPython that it refuses."""
    if heap_bytes < activities.LEAST_HEAP:
        pytest.skip(
            f"it needs {activities.LEAST_HEAP:,} bytes of heap; this image has {heap_bytes:,}"
        )
