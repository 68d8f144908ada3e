"""A bitmap font, stored as the panel takes it: a byte is one column of eight rows."""

from array import array

from micropython import const

_UNFIT = const(1000)  # the width of a text that a font cannot spell


class Font:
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
