"""Starting a game, or taking up a saved one."""

from micropython import const

from firmware import activities
from firmware.football.dice import Dice
from firmware.football.session import Session
from firmware.football.situation import by_side
from firmware.rules.values import find_our_charts
from firmware.scenes.match import Match
from firmware.scenes.room import package

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.box import Box
    from firmware.football.game import Game
    from firmware.rules.house import Rules

GAMES = ("clock", "referee", "dice")
RECORD_VERSION = 1
_WARNING_MS = const(6000)


def new_match(
    box: "Box", name: str, rules: "Rules", start: "dict[str, Any] | None" = None
) -> Match:
    """Start a game at the toss, or at the dead ball that `start` describes."""
    record = box.store.new_record()
    if not record:
        box.notify("This game has no record", _WARNING_MS)
    game = load_game(box, name, _starting().begin_game(box.store, rules), Dice(box.hal.roll))
    if start is not None:
        game.skip_to(start)
    game.outbox.log_score(
        "start",
        version=RECORD_VERSION,
        game=name,
        teams=by_side(game.scoreboard.names),
        periods=game.scoreboard.periods,
    )
    return Match(box, Session(game, record))


def saved_match(box: "Box", saved: "dict[str, Any]") -> Match:
    name = saved["game"]
    if name not in GAMES:
        raise ValueError("no such game: " + name)
    dice = Dice(box.hal.roll, saved["dice"] + _starting().load_rolls(box.store, saved["record"]))
    game = load_game(box, name, _starting().resume_game(box.store, saved.pop("rules")), dice)
    game.take_up(saved["state"], saved.get("version"))
    game.outbox.log("power_cut", to=saved["last_id"])  # the record may be ahead of the save
    return Match(box, Session(game, saved["record"], saved["last_id"]))


def load_game(box: "Box", name: str, rules: "Rules", dice: Dice) -> "Game":
    """Unload whatever the box was doing, and load a game in its place."""
    find_our_charts()  # This is too slow to leave until a press.
    box.loader.end_activity()
    # The reserves are taken again beyond the game's code. Lent from there, they fill up last.
    box.hal.heap.lend_a_reserve(the_last=True)
    box.hal.heap.expect_loading()
    game = make_game(name, rules, dice)
    box.loader.settle()
    return game


def make_game(name: str, rules: "Rules", dice: Dice) -> "Game":
    home = package(name)
    module = activities.load(home + "game")
    kind: type[Game] = module.DiceGame if name == "dice" else module.ElectricGame
    return kind(name, rules, dice, activities.parts_of(home))


def _starting() -> "Any":
    return activities.load("firmware.storage.starting")
