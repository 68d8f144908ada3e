"""Keeps the OLED showing the canvas, though motor noise may hang it, reset it or unplug it."""

from micropython import const

from firmware.loading import unload
from firmware.ui.canvas import PAGES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hal.interface import Bus
    from firmware.rules.settings import Settings

ADDRESSES = (0x3C, 0x3D)
_CHECK_MS = const(1000)
_RETRY_MS = const(500)
_PAGES_A_STEP = const(2)
_SH1106_MARGIN = const(2)  # its memory is 132 columns wide, and the glass covers the middle
_NO_OPERATION = b"\x00\xe3"
# What a control byte says will follow it.
_ONE_COMMAND = const(0x80)
_PIXELS = const(0x40)
_DARK = const(0x40)  # in the status byte


class Panel:
    def __init__(self, bus: "Bus", settings: "Settings", pages: "list[bytearray]") -> None:
        """A page that is drawn afresh takes the place of the old one in `pages`."""
        self._device: Any = None  # the library's, once a panel has answered
        self._set_up = b""
        self._bus = bus
        self._settings = settings
        self._pages = pages
        self._sent: list[bytearray | None] = []  # None where the panel may hold anything
        self._kind = ""
        self._address = 0  # an index into ADDRESSES
        self._untried = len(ADDRESSES)
        self._tells_status = False
        self._next_refresh = 0
        self._due = 0

    def step(self, now: int) -> int:
        """Two pages at most. Returns 0 if there is more to do, else the time until there is."""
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
        except (OSError, ValueError):
            self._lose(now)
        return 0 if self._is_behind() else max(0, self._due - now)

    def _is_behind(self) -> bool:
        return bool(self._sent) and self._sent != self._pages

    def _connect(self) -> None:
        address = ADDRESSES[self._address]
        # The library's own probe waits out a hung bus twice.
        self._bus.writeto(address, _NO_OPERATION)
        if self._device is None:
            from ssd1306_start import open_panel

            # First, so that they are gone even if the panel stops answering.
            unload("ssd1306_start", "adafruit_ssd1306", "adafruit_bus_device")
            self._device, self._set_up = open_panel(self._bus, address)
        self._device.device_address = address
        self._start()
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
        """A reset shows in the status byte. Other damage shows nowhere, so the set-up and each
        page in its turn are sent again regardless.
        """
        if self._tells_status and self._says_dark():
            self._sent = [None] * PAGES
        self._start()
        self._sent[self._next_refresh] = None
        self._next_refresh = (self._next_refresh + 1) % PAGES

    def _start(self) -> None:
        commands = self._set_up
        if self._kind == "sh1106":  # its 0xAD works the voltage converter
            commands = commands.replace(b"\xad\x30", b"\xad\x8b")
        self._device.write(commands)

    def _says_dark(self) -> bool:
        status = bytearray(1)
        self._device.readinto(status)
        return bool(status[0] & _DARK)

    def _catch_up(self) -> None:
        left = _PAGES_A_STEP
        for number, page in enumerate(self._pages):
            if page != self._sent[number]:
                if not left:
                    return
                left -= 1
                self._send(number, page, self._sent[number])
            self._sent[number] = page

    def _send(self, number: int, page: bytearray, old: "bytearray | None") -> None:
        """From the first column that differs to the last."""
        start, end = 0, WIDTH
        if old:
            while page[start] == old[start]:
                start += 1
            while page[end - 1] == old[end - 1]:
                end -= 1
        column = start + (_SH1106_MARGIN if self._kind == "sh1106" else 0)
        row, low, high = 0xB0 | number, column & 0x0F, 0x10 | column >> 4
        head = bytes((_ONE_COMMAND, row, _ONE_COMMAND, low, _ONE_COMMAND, high, _PIXELS))
        self._device.write(head + page[start:end])
