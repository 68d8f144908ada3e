"""Runs beside the firmware, with loaded dice. Spare pins burden the chip and ask for a report."""

import gc
import random
import time

from machine import Pin

from firmware.hal.pico.board import Pico
from firmware.hal.pico.inputs import Inputs
from firmware.loading import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SEED = 20261225


def listen(main: "dict[str, Any]", free_before: int) -> None:
    """`main` is where main.py will keep the app. `free_before` is the heap without this probe."""
    counts = [0, 0]
    asked: list[Pin] = []  # a report takes the link away, so it waits for the top of the loop
    last_face = [-1]
    read, roll, expect_loading = Inputs.read, Pico.roll, Pico.expect_loading

    def counting(inputs: Inputs) -> "tuple[str, int, int] | None":
        if asked:
            asked.clear()
            report()
        change = read(inputs)
        if change and change[1]:
            counts[change[0] == "turn"] += 1
        return change

    def loaded(pico: Pico, low: int, high: int) -> int:
        """A double is the Action Box's hardest work, so half of all dice repeat the last."""
        roll(pico, low, high)  # for the time that it takes
        if not (low <= last_face[0] <= high and random.getrandbits(1)):
            last_face[0] = random.randint(low, high)
        return last_face[0]

    def reseeding(pico: Pico) -> None:
        """Every game has the same dice, so that one can be compared with another."""
        random.seed(_SEED)
        last_face[0] = -1
        expect_loading(pico)

    def burden(_: Pin) -> None:
        gc.collect()
        main["app"].box.notify("This notice is long enough to have three lines redrawn and sent")

    def report() -> None:
        began = time.ticks_us()
        gc.collect()
        took = time.ticks_diff(time.ticks_us(), began)
        linked = gc.mem_free()
        # The benchmark follows the game over USB, which a box by itself has no code loaded for.
        main["app"]._link = None
        unload("firmware.link", "firmware.storage.records")
        unload("firmware.electric.report", "firmware.football.report")
        gc.collect()
        print(gc.mem_free() + own_size, linked + own_size, took, *counts)

    Inputs.read = counting  # type: ignore[assignment, method-assign]
    Pico.roll = loaded  # type: ignore[assignment, method-assign]
    Pico.expect_loading = reseeding  # type: ignore[assignment, method-assign]
    Pin(21, Pin.IN, Pin.PULL_UP).irq(burden, Pin.IRQ_FALLING)
    Pin(22, Pin.IN, Pin.PULL_UP).irq(asked.append, Pin.IRQ_FALLING)
    gc.collect()
    own_size = free_before - gc.mem_free()
