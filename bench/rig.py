"""The chip under test: the real firmware, with a probe that the benchmark works by spare pins."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from refbox.boxfiles import compile_modules
from tests.chip.emulator import Chip
from tests.chip.games import box_image, resume

ON_CHIP = Path(__file__).parent / "on_chip"
BOUNCE_MS = 3
# As in on_chip/probe.py.
_BURDEN_PIN, _REPORT_PIN = 21, 22
_BOOT = b"""
import gc, firmware.hal.pico.board
gc.collect()
free = gc.mem_free()
import probe
probe.listen(globals(), free)
"""


@contextmanager
def probed(
    script: str = "",
    rules: dict[str, Any] | None = None,
    baseline: str = "",
    in_a_game: bool = True,
    prelude: str = "",
) -> Iterator[Chip]:
    """A box in the game that `script` left, if any.

    A `baseline` takes the place of main.py, and the program `prelude` runs ahead of it.
    """
    modules = ("probe.py", "bench/on_chip/plain_motor.py")
    extra = compile_modules({name: ON_CHIP / Path(name).name for name in modules})
    extra["boot.py"] = _BOOT + prelude.encode()
    if baseline:
        extra["main.py"] = (ON_CHIP / f"{baseline}.py").read_bytes()
    with Chip(box_image(script, rules, extra)) as chip:
        chip.set_pin(_BURDEN_PIN, True)
        chip.set_pin(_REPORT_PIN, True)
        if script and in_a_game:
            resume(chip)
        yield chip
        if chip.restarts:
            raise RuntimeError(f"the box restarted at {chip.restarts[0]:.0f} ms")


def burden(chip: Chip) -> None:
    """From now: a garbage collection, and then a frame."""
    _pulse(chip, _BURDEN_PIN)


def report(chip: Chip) -> dict[str, int]:
    """Free bytes after a collection, that collection's microseconds, and the inputs so far."""
    _pulse(chip, _REPORT_PIN)
    numbers = map(int, chip.read_until(b"\n").split())
    return dict(
        zip(
            ("free", "free_linked", "collect_us", "presses", "clicks"),
            numbers,
            strict=True,
        )
    )


def _pulse(chip: Chip, pin: int) -> None:
    chip.set_pin(pin, False)
    chip.set_pin(pin, True, after_ms=1)
    chip.send(b"\n")  # wakes the loop
