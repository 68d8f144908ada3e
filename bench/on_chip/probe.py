"""Runs beside the firmware, with loaded dice. Spare pins burden the chip and ask for a report."""

import gc
import random
import time

import micropython
from machine import Pin

from firmware.hal.pico.board import Pico
from firmware.hal.pico.inputs import PicoInputs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SEED = 20261225


def listen(main: "dict[str, Any]") -> None:
    """`main` is where main.py will keep the app."""
    counts = [0, 0]
    asked: list[Pin] = []  # a report waits for the top of the loop
    last_face = [-1]
    read, roll = PicoInputs.read, Pico.roll

    def counting(inputs: PicoInputs) -> "tuple[str, int, int] | None":
        # A report must not split a line of the link's.
        if asked and not (main["app"]._link and main["app"]._link._unsent):
            asked.clear()
            report()
        change = read(inputs)
        if change and change[1]:
            counts[change[0] == "turn"] += 1
        return change

    def loaded(pico: Pico, low: int, high: int) -> int:
        """A double is the Action Box's hardest work, so half of all dice repeat the last."""
        roll(pico, low, high)  # The real roll is made for the time that it takes.
        if not (low <= last_face[0] <= high and random.getrandbits(1)):
            last_face[0] = random.randint(low, high)
        return last_face[0]

    def burden(_: Pin) -> None:
        gc.collect()
        main["app"].box.notify("This notice is long enough to have three lines redrawn and sent")

    def report() -> None:
        began = time.ticks_us()
        gc.collect()
        took = time.ticks_diff(time.ticks_us(), began)
        micropython.mem_info()
        micropython.qstr_info()
        print("probe", took, counts[0], counts[1], lit_line())

    def lit_line() -> str:
        box = main["app"].box
        menu = getattr(box.scene, "_menu", None)  # A box that is short of room forgets its pieces.
        pieces = box.display.pieces or (box.with_room(menu.view) if menu else [])
        words = [piece[5] for piece in pieces if piece[5] and piece[2] == pieces[0][2] + 1]
        return words[0] if words else ""

    PicoInputs.read = counting  # type: ignore[assignment, method-assign]
    Pico.roll = loaded  # type: ignore[assignment, method-assign]
    random.seed(_SEED)
    Pin(21, Pin.IN, Pin.PULL_UP).irq(burden, Pin.IRQ_FALLING)
    Pin(22, Pin.IN, Pin.PULL_UP).irq(asked.append, Pin.IRQ_FALLING)
