"""The ways into a game."""

from micropython import const

from firmware import activities
from firmware.football.game import NEVER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.box import Box


def power_on(box: "Box") -> None:
    hal = box.hal
    if hal.started_afresh:  # a button that is still down was meant for the screen before
        _offer_or_else(box, kick_off if hal.started_afresh == "game" else _fresh_first_screen)
        return
    if hal.inputs.is_down("box"):
        switch_panel(box)
    if hal.fault:
        box.show(activities.load("firmware.scenes.before.restarted").Restarted(box, hal.fault))
    elif hal.inputs.is_down("clock"):
        self_test(box)
    else:
        _offer_or_else(box, _fresh_first_screen)


def carry_on(box: "Box") -> None:
    """Show the offer to resume, if a game was in progress, and otherwise the first screen."""
    if box.store.load_game() is not None:
        box.display.show(box.scene.view(), "One moment")
        while not box.display.step(box.read_time()):
            pass
        start_afresh(box)
    _offer_or_else(box, first_screen)


def start_afresh(box: "Box", purpose: str = "game") -> None:
    """Clear the heap of other code's names, before a game or after one.

    A Pico restarts, and comes back in `power_on`. Any other box returns from here.
    """
    if box.settings_unsaved:
        box.settings_unsaved = False
        box.store.save_settings(box.settings)
    if box.store.load_settings().overrides == box.settings.overrides:  # the disk may be full
        box.hal.start_afresh(purpose)


def kick_off(box: "Box") -> None:
    box.hal.heap.expect_loading()  # reading rules makes much garbage
    games = activities.load("firmware.scenes.games")
    box.show(games.new_match(box, box.settings.game, box.store.load_rules()))


def first_screen(box: "Box", heap_is_fresh: bool = False) -> None:
    if not heap_is_fresh:
        box.loader.end_activity()
    box.show(activities.load("firmware.scenes.before.start").Start(box, heap_is_fresh))


def _fresh_first_screen(box: "Box") -> None:
    first_screen(box, heap_is_fresh=True)


def _offer_or_else(box: "Box", go_on: "Callable[[Box], None]") -> None:
    saved = box.store.load_game()
    if saved is None:
        go_on(box)
        return
    try:
        box.hal.heap.expect_loading()
        match = activities.load("firmware.scenes.games").saved_match(box, saved)
        offer = activities.load("firmware.scenes.before.offer").Offer(match)
        box.show(match if match.over else offer)  # A finished game still has its summary to show.
        return
    except MemoryError:  # the heap is at fault, so the save stays for a box with more
        box.loader.end_activity()
        first_screen(box, heap_is_fresh=True)  # a restart would only come back here
        box.notify("Too little memory to resume the game", NEVER)
        return
    except Exception:  # whatever is wrong with the save, the box must still referee
        box.loader.end_activity()
        box.store.set_aside_game()
    first_screen(box)


def self_test(box: "Box") -> None:
    box.show(activities.load("firmware.scenes.before.self_test").SelfTest(box))


def switch_panel(box: "Box") -> None:
    """Change the screen's type. The screen may be unreadable, so one pip means SSD1306."""
    sh1106 = box.settings.panel != "sh1106"
    box.change_setting("panel", "sh1106" if sh1106 else "ssd1306")
    box.play("remind" if sh1106 else "pip")
    box.notify("Screen type: " + box.settings.panel.upper())
