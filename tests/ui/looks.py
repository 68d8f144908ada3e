"""Ways to look at a screen in a test."""

from types import SimpleNamespace

from firmware.ui.canvas import HEIGHT, WIDTH, Canvas
from firmware.ui.display import Display
from refbox.sim.panel import is_lit
from refbox.sim.screen import clipped, drawn

_BLOCKS = " ▀▄█"


def unplugged_display():
    return Display(None, SimpleNamespace(panel="ssd1306"))


def shown(view, notice=""):
    display = unplugged_display()
    display.show(view, notice)
    return display


def lit(frame):
    return {(x, y) for x in range(WIDTH) for y in range(HEIGHT) if is_lit(frame, x, y)}


def as_text(frame):
    """Two rows of pixels to a line, so that they come out square."""
    rows = [
        "".join(_BLOCKS[is_lit(frame, x, y) + 2 * is_lit(frame, x, y + 1)] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]
    return "\n".join(
        ["┌" + "─" * WIDTH + "┐", *(f"│{row}│" for row in rows), "└" + "─" * WIDTH + "┘\n"]
    )


def ink(piece):
    """The pixels of one piece, drawn alone."""
    canvas = Canvas()
    canvas.wipe(0xFF)
    piece[0](canvas, piece)
    assert all(len(page) == WIDTH for page in canvas.pages), f"{piece} runs off the screen"
    return {
        (x, 8 * number + bit)
        for number, page in enumerate(canvas.pages)
        for x, byte in enumerate(page)
        if byte
        for bit in range(8)
        if byte >> bit & 1
    }


def collisions(display):
    """Pairs of pieces that share a pixel, other than words that lie wholly on a box."""
    inks = [(piece, ink(piece)) for piece in display.pieces]
    return [
        (under[1:6], over[1:6])
        for at, (under, under_ink) in enumerate(inks)
        for over, over_ink in inks[at + 1 :]
        if under_ink & over_ink and (under[5] or not over_ink < under_ink)
    ]


def assert_tidy(display):
    assert not clipped(display)
    assert not collisions(display)
    expected = set()
    for piece in display.pieces:
        expected ^= ink(piece)
    assert lit(drawn(display)) == expected, "one piece wiped out part of another"
