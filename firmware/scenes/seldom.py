"""The code that play does not need. It is imported where it is used, and leaves the heap here."""

from firmware.loading import unload

# Modules, and whole packages. Only one of these may import another outside a function.
SELDOM = (
    "firmware.dice_game.menu",
    "firmware.electric.report",
    "firmware.electric.sideline",
    "firmware.electric.skipping",
    "firmware.football.corrections",
    "firmware.football.menu_items",
    "firmware.football.report",
    "firmware.football.skipping",
    "firmware.rules.catalog",
    "firmware.rules.declared",
    "firmware.rules.kinds",
    "firmware.rules.menus",
    "firmware.scenes.before",
    "firmware.scenes.games",
    "firmware.scenes.opening",
    "firmware.scenes.pause_menu",
    "firmware.scenes.seldom",
    "firmware.scenes.side_scene",
    "firmware.scenes.speed_change",
    "firmware.scenes.summary",
    "firmware.storage.lines",
    "firmware.storage.playback",
    "firmware.storage.reading",
    "firmware.storage.recall",
    "firmware.storage.records",
    "firmware.storage.tally",
    "firmware.ui.menu",
    "firmware.ui.names",
)


def make_room() -> None:
    unload(*SELDOM)
