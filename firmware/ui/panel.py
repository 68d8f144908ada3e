"""Keeps the OLED showing the canvas, though motor noise may hang it, reset it or unplug it."""

from micropython import const

from firmware.ui.canvas import PAGES, WIDTH
from ssd1306_start import COMMANDS as _SSD1306_START

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.hal.interface import Bus
    from firmware.rules.house import Settings

ADDRESSES = (0x3C, 0x3D)
_CHECK_MS = const(1000)
_RETRY_MS = const(500)
_PAGES_A_STEP = const(2)
_SH1106_MARGIN = const(2)  # its memory is 132 columns wide, and the glass covers the middle
# Adafruit's driver asks for page addressing with 0x10, where the datasheet has 0x02.
_PAGE_ADDRESSING = const(b"\x20\x02")
_SH1106_START = const(
    b"\xae"  # off
    b"\xa8\x3f\xda\x12"  # 64 rows, wired alternately
    b"\x40\xd3\x00\xa1\xc8"  # not scrolled, and upright
    b"\xd5\x80\x81\xff"  # the frame rate, and full contrast
    b"\xa4\xa6"  # show the memory, light on dark
    b"\xad\x8b"  # the voltage converter, which can be set only while off
    b"\xaf"  # on
)
# What a control byte says will follow it.
_COMMANDS = const(b"\x00")
_ONE_COMMAND = const(0x80)
_PIXELS = const(0x40)
_HEAD = const(7)  # These bytes of a message say where its pixels go.
_DARK = const(0x40)  # in the status byte


class Panel:
    def __init__(self, bus: "Bus", settings: "Settings", pages: "list[bytearray]") -> None:
        self._bus = bus
        self._settings = settings
        self._pages = pages
        self._copies = [bytearray(WIDTH) for _ in pages]
        self._sent: list[bytearray | None] = []  # None where the panel may hold anything
        self._message = memoryview(bytearray([_ONE_COMMAND, 0] * 3 + [_PIXELS] + [0] * WIDTH))
        self._kind = ""
        self._address = 0  # an index into ADDRESSES
        self._untried = len(ADDRESSES)
        self._tells_status = False
        self._next_refresh = 0
        self._due = 0

    def step(self, now: int) -> int:
        """Send at most two pages. Return 0 if more is due, or else the time until it is."""
        if self._kind != self._settings.panel:
            self._kind, self._sent, self._due = self._settings.panel, [], now
        try:
            if self._is_behind():
                self._catch_up()
            elif now >= self._due:
                self._due = now + _CHECK_MS
                if self._sent:
                    self._check()
                else:
                    self._connect()
        except OSError:
            self._lose(now)
        return 0 if self._is_behind() else max(0, self._due - now)

    def _is_behind(self) -> bool:
        return bool(self._sent) and self._sent != self._pages

    def _connect(self) -> None:
        self._start(afresh=True)
        try:
            self._tells_status = not self._says_dark()
        except OSError:  # some modules cannot be read at all
            self._tells_status = False
        self._sent, self._untried = [None] * PAGES, 0

    def _lose(self, now: int) -> None:
        self._bus.recover()
        if not self._sent:
            self._address = (self._address + 1) % len(ADDRESSES)
        self._sent = []
        self._untried = max(0, self._untried - 1)
        self._due = now if self._untried else now + _RETRY_MS

    def _check(self) -> None:
        """Look for a reset in the status byte. Other damage cannot be seen, so the set-up and each
        page in its turn are sent again regardless.
        """
        dark = self._tells_status and self._says_dark()
        if dark:
            self._sent = [None] * PAGES
        self._start(afresh=dark)
        self._sent[self._next_refresh] = None
        self._next_refresh = (self._next_refresh + 1) % PAGES

    def _start(self, afresh: bool) -> None:
        """Send the start-up commands. The first switches the panel off, and is sent only `afresh`,
        since it would make a lit panel blink.
        """
        commands = _SH1106_START if self._kind == "sh1106" else _SSD1306_START + _PAGE_ADDRESSING
        self._bus.writeto(ADDRESSES[self._address], _COMMANDS + commands[0 if afresh else 1 :])

    def _says_dark(self) -> bool:
        status = bytearray(1)
        self._bus.readfrom_into(ADDRESSES[self._address], status)
        return bool(status[0] & _DARK)

    def _catch_up(self) -> None:
        left = _PAGES_A_STEP
        for number, page in enumerate(self._pages):
            if page != self._sent[number]:
                if not left:
                    return
                left -= 1
                self._send(number, page, self._sent[number])
                self._copies[number][:] = page
                self._sent[number] = self._copies[number]

    def _send(self, number: int, page: bytearray, old: "bytearray | None") -> None:
        """Send a page, from the first column that differs to the last."""
        start, end = 0, WIDTH
        if old:
            while page[start] == old[start]:
                start += 1
            while page[end - 1] == old[end - 1]:
                end -= 1
        column = start + (_SH1106_MARGIN if self._kind == "sh1106" else 0)
        row, low, high = 0xB0 | number, column & 0x0F, 0x10 | column >> 4
        message, length = self._message, _HEAD + end - start
        message[1], message[3], message[5] = row, low, high
        message[_HEAD:length] = memoryview(page)[start:end]
        self._bus.writeto(ADDRESSES[self._address], message[:length])
