"""The third HAL: a web page. It has no motor, no OLED and no USB port."""

from firmware.football.game import NEVER
from firmware.hal.ample_heap import AmpleHeap
from firmware.hal.fair import fair_roll
from refbox.app.phone.disk import PageDisk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from refbox.app.phone.page import Page


class NoButtons:
    """The page makes moves, and presses nothing."""

    def read(self) -> None:
        return None

    def is_down(self, control: str) -> bool:
        return False  # asked only at power-on, and before a motor starts

    def settling(self) -> bool:
        return False

    def set_knob(self, steps_per_click: int, reverse: bool) -> None:
        pass


class NoUsb:
    def waiting(self) -> bool:
        return False


class NoDisplay:
    """Takes the place of `Display`, since the page draws the game for itself."""

    PARTS = {"layout": (), "dice": ()}
    shows_dice = False

    def name_teams(self, rules: object) -> None:
        """The page has room for whole names."""

    def let_go(self) -> None:
        pass

    def show(self, view: object, notice: str = "") -> None:
        pass

    def step(self, now: int) -> int:
        return NEVER


class KeepsAllCode:
    """Takes the place of the box's loader, since a phone has no need to unload anything."""

    def call_before_loading(self, prepare: object) -> None:
        pass

    def end_activity(self) -> None:
        pass

    def settle(self) -> None:
        pass

    def keep(self, parts: object) -> bool:
        return False


class PhoneHal:
    motor = buzzer = bus = fault = None
    heap = AmpleHeap(2 << 20)  # The phone's heap also grows as needed.
    started_afresh = ""

    def __init__(self, page: "Page") -> None:
        self.inputs = NoButtons()
        self.page = page
        self.disk = PageDisk(page)
        self.usb = NoUsb()
        self.now = 0  # Time moves only between passes of the loop.
        self._random_byte = page.random_byte

    def ticks_ms(self) -> int:
        return self.now

    def ticks_diff(self, later: int, earlier: int) -> int:
        return later - earlier

    def roll(self, low: int, high: int) -> int:
        return fair_roll(lambda count: bytes([self._random_byte()]), low, high)

    def feed_watchdog(self) -> None:
        pass

    def start_afresh(self, purpose: str) -> None:
        pass
