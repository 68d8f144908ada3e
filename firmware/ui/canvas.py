"""The frame, as the panel's eight pages, and the fonts that are drawn on it.

MicroPython's framebuf is not used, so that a computer draws the very same pixels.
"""

from array import array

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence


_UNFIT = const(1000)  # the width of a text that a font cannot spell

WIDTH = 128
HEIGHT = 64
PAGES = 8
_BLANK = bytes(WIDTH)


class Font:
    """A bitmap font, stored as the panel takes it: a byte is one column of eight rows."""

    def __init__(self, height: int, gap: int, widths: bytes, *pages: bytes) -> None:
        """The first of `pages` has the top eight rows of every glyph, the second the next eight.

        `widths` has a byte for each code from 0 up, which is 0 if it has no glyph.
        """
        self.height = height
        self.gap = gap
        self.pages = [memoryview(page) for page in pages]
        self.starts = array("H", bytes(2 * len(widths) + 2))  # the column at which each begins
        for code, width in enumerate(widths):
            self.starts[code + 1] = self.starts[code] + width
        self._widths = widths

    def width(self, codes: bytes) -> int:
        widths, total = self._widths, self.gap * (len(codes) - 1) if codes else 0
        try:
            for code in codes:
                total += widths[code] or _UNFIT
        except IndexError:
            return _UNFIT
        return total


def pages_of(y: int, height: int) -> int:
    """Return the pages that these rows touch, as bits."""
    return (2 << ((y + height - 1) >> 3)) - (1 << (y >> 3))


class Canvas:
    """Drawing flips pixels, so text on a filled shape is dark. Only wiped pages are drawn on."""

    def __init__(self) -> None:
        self.pages = [bytearray(WIDTH) for _ in range(PAGES)]
        self._spare = bytearray(WIDTH)  # takes what is drawn on any other page
        self._open = [self._spare] * (PAGES + 1)

    def wipe(self, pages: int) -> None:
        """Blank these pages, and open them for drawing."""
        for number in range(PAGES):
            if pages >> number & 1:
                self._open[number] = self.pages[number]
                self.pages[number][:] = _BLANK
            else:
                self._open[number] = self._spare

    def fill(self, x: int, y: int, width: int, height: int, step: int = 1) -> None:
        """Fill a rectangle, or with a `step`, only every so many of its columns."""
        rows = ((1 << height) - 1) << (y & 7)
        number = y >> 3
        while rows:
            page, bits = self._open[number], rows & 0xFF
            if page is not self._spare and step == 1 and not any(page):
                page[x : x + width] = bytes((bits,)) * width
            elif page is not self._spare:
                _flip_every(page, bits, x, x + width, step)
            rows >>= 8
            number += 1

    def paste(self, columns: bytearray, x: int, y: int) -> None:
        """Paste a picture eight rows high, which has a byte for each column."""
        upper, lower = self._open[y >> 3], self._open[(y >> 3) + 1]
        if y & 7:
            _flip(upper, lower, columns, (0, len(columns)), b"\x00", x, y & 7, 0)
        else:
            upper[x : x + len(columns)] = columns

    def write(self, font: Font, codes: bytes, x: int, y: int, gap: int = 0) -> None:
        """`gap` overrides the font's own. Large glyphs that start on a page are copied whole,
        blank rows and all. The rest go a byte at a time, which makes no garbage.
        """
        number, gap = y >> 3, gap or font.gap
        for columns in font.pages:
            upper, lower = self._open[number], self._open[number + 1]
            number += 1
            if upper is self._spare and (lower is upper or not y & 7):
                continue
            if y & 7 or len(font.pages) == 1:
                _flip(upper, lower, columns, font.starts, codes, x, y & 7, gap)
                continue
            at = x
            for code in codes:
                glyph = columns[font.starts[code] : font.starts[code + 1]]
                upper[at : at + len(glyph)] = glyph
                at += len(glyph) + gap


def _flip_every(page: bytearray, bits: int, x: int, end: int, step: int) -> None:
    while x < end:
        page[x] ^= bits
        x += step


def _flip(
    upper: bytearray,
    lower: bytearray,
    columns: "Sequence[int]",
    starts: "Sequence[int]",
    codes: bytes,
    x: int,
    shift: int,
    gap: int,
) -> None:
    for code in codes:
        at, end = starts[code], starts[code + 1]
        x -= at
        if shift:
            while at < end:
                bits = columns[at] << shift
                upper[x + at] ^= bits & 0xFF
                if bits > 0xFF:
                    lower[x + at] ^= bits >> 8
                at += 1
        else:
            while at < end:
                upper[x + at] ^= columns[at]
                at += 1
        x += end + gap
