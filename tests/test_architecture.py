"""The firmware's imports run one way, one module loads it, and each field has one owner."""

import ast
import importlib
from functools import cache
from graphlib import TopologicalSorter

import pytest

from firmware import activities
from firmware.dice_game.state import DiceState
from firmware.electric import state as play
from firmware.electric.book.values import Ball
from firmware.electric.officials.crew import Handler
from firmware.electric.state import ElectricState, News
from refbox import BOX_ROOT
from refbox.boxfiles import TYPE_ONLY

# What each part may import of the rest, for types too. The parts that are not named here make up
# the loop, and may import anything.
MAY_IMPORT = {
    "activities": {"hal"},
    "faults": {"hal"},
    "football": {"rules"},
    "electric": {"football", "rules"},
    "dice_game": {"football", "rules"},
    "hal": {"faults"},
    "rules": {"activities", "football", "hal", "box"},
    "storage": {"activities", "football", "hal", "rules"},
    "ui": {"activities", "football", "hal", "rules"},
}
# A layer of the BAM game imports only its own and those to its left.
LAYERS = [
    *("vocabulary", "book", "plays", "state", "headlines", "officials", "solitaire"),
    *("phases", "overruling", "screens", "sideline", "report", "scripted_start"),
    *("older_saves", "game", "prompt", "details"),
]
GAME_CODE = ("football", "electric", "dice_game")
HARDWARE = {"machine", "rp2", "uctypes"}
OUTSIDE_WORLD = HARDWARE | {"time", "os", "random", "select", "gc", "sys"}
NOT_ON_THE_BOX = {"refbox", "host", "tests", "typing", "collections", "dataclasses", "enum"}
FOR_MYPY = {name.removesuffix(".py").replace("/", ".") for name in TYPE_ONLY}


def name_of(path):
    return ".".join(path.relative_to(BOX_ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def modules():
    paths = sorted((BOX_ROOT / "firmware").rglob("*.py"))
    return {name_of(path): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def is_for_mypy(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def imports(node, types):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "a relative import"
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            yield inner if inner in modules() else node.module
    elif types or not is_for_mypy(node):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, types)


def every_import(types=True):
    trees = [(name, tree) for name, tree in modules().items() if types or name not in FOR_MYPY]
    return [(name, target) for name, tree in trees for target in set(imports(tree, types))]


def part(module, depth=0):
    """Such as "ui" for firmware.ui.menu, and "os" for os.path."""
    return [*module.removeprefix("firmware.").split("."), ""][depth]


@pytest.mark.parametrize("own", MAY_IMPORT)
def test_a_part_imports_only_the_parts_below_it(own):
    assert any(part(name) == own for name in modules())
    used = [pair for pair in every_import() if part(pair[0]) == own and "firmware." in pair[1]]
    assert [pair for pair in used if part(pair[1]) not in MAY_IMPORT[own] | {own}] == []


def test_the_layers_of_the_bam_game_import_one_way():
    inner = [pair for pair in every_import() if part(pair[0]) == part(pair[1]) == "electric"]
    assert inner
    assert [p for p in inner if LAYERS.index(part(p[1], 1)) > LAYERS.index(part(p[0], 1))] == []


def test_no_imports_run_in_a_circle_in_the_games_even_for_types():
    graph = TopologicalSorter()
    for name, target in every_import():
        if part(name) in GAME_CODE:
            graph.add(name, target)
    graph.prepare()  # raises CycleError, which names the circle
    assert graph.is_active()


def test_no_imports_run_in_a_circle_on_the_box():
    graph = TopologicalSorter()
    for name, target in every_import(types=False):
        graph.add(name, target)
    graph.prepare()
    assert graph.is_active()


def test_nothing_in_a_game_imports_its_wiring():
    wiring = {"firmware.electric.game", "firmware.dice_game.game"}
    assert wiring <= set(modules())
    above_it = {
        f"firmware.{game}.{file}" for game in GAME_CODE[1:] for file in ("details", "prompt")
    }
    assert {name for name, target in every_import() if target in wiring} == above_it


def test_only_the_picos_drivers_touch_hardware():
    users = {name for name, target in every_import() if target in HARDWARE}
    assert users
    assert {name for name in users if not name.startswith("firmware.hal.pico.")} == set()


def test_a_game_is_handed_its_time_and_dice():
    games = [pair for pair in every_import() if part(pair[0]) in GAME_CODE]
    assert [pair for pair in games if pair[1] in OUTSIDE_WORLD] == []


def test_the_firmware_imports_only_what_is_on_the_box():
    on_the_box = {"firmware", *modules()} - FOR_MYPY
    missing = [
        (name, target)
        for name, target in every_import(types=False)
        if part(target) in NOT_ON_THE_BOX or ("firmware." in target and target not in on_the_box)
    ]
    assert missing == []


def test_importing_only_defines_things():
    definitions = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
    deeds = []
    for name, tree in modules().items():
        outside = {"open", "print"} | {
            alias.asname or alias.name
            for node in tree.body
            if isinstance(node, ast.Import | ast.ImportFrom)
            for alias in node.names
            if getattr(node, "module", alias.name) in OUTSIDE_WORLD
        }
        for node in tree.body[bool(ast.get_docstring(tree)) :]:
            if isinstance(node, ast.Assign | ast.AnnAssign):
                calls = [call for call in ast.walk(node) if isinstance(call, ast.Call)]
                harmless = not outside & {ast.unparse(call.func).split(".")[0] for call in calls}
            else:
                harmless = isinstance(node, definitions) or is_for_mypy(node)
            if not harmless:
                deeds.append(f"{name}:{node.lineno}")
    assert deeds == []


def test_only_activities_loads_or_unloads():
    def loads(node):
        if isinstance(node, ast.FunctionDef):
            return any(isinstance(inner, ast.Import | ast.ImportFrom) for inner in ast.walk(node))
        named = isinstance(node, ast.Name | ast.Attribute)
        return named and ast.unparse(node) in ("__import__", "sys.modules")

    loaders = {name for name, tree in modules().items() if any(map(loads, ast.walk(tree)))}
    assert loaders == {"firmware.activities"}


def test_the_boxs_own_code_exists_and_holds_on_to_nothing_that_leaves_the_heap():
    """Or unloading would free nothing. Of the PIO programs, only plain values are taken."""
    own = {"firmware." + name for name in activities.OWN.split()}
    assert own <= set(modules())
    held = {target for name, target in every_import(types=False) if name in own} - own
    assert {name for name in held if "firmware" in name} == {"firmware.hal.pico.programs"}


def stores(game):
    """(module, owner, field) for each assignment to an attribute in that game's code."""
    for name, tree in modules().items():
        for node in ast.walk(tree) if part(name) in (game, "football", "scenes") else ():
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                owner = ast.unparse(node.value).rpartition(".")[2].lstrip("_")
                yield name, owner, node.attr


@pytest.mark.parametrize(
    ("kind", "held_as"),
    [
        *[(play.Play, "play"), (play.Progress, "progress"), (play.Penalty, "flags")],
        *[(play.Timing, "timing"), (play.Stoppages, "stops"), (Ball, "ball"), (News, "news")],
        *[(ElectricState, "state"), (DiceState, "state")],
    ],
)
def test_each_field_of_a_games_state_has_one_writer(kind, held_as):
    writers = {}
    for module, owner, field in stores(part(kind.__module__)):
        if owner == held_as or (owner == "self" and module == kind.__module__):
            writers.setdefault(field, set()).add(module)
    fields = {field: found for field, found in writers.items() if hasattr(kind, field)}
    assert fields
    assert {field: found for field, found in fields.items() if len(found) > 1} == {}


def source_of(kind):
    body = modules()[kind.__module__].body
    return next(n for n in body if isinstance(n, ast.ClassDef) and n.name == kind.__name__)


def handlers():
    for name in modules():
        if part(name) == "electric" and part(name, 1) in ("phases", "overruling"):
            for kind in vars(importlib.import_module(name)).values():
                is_handler = isinstance(kind, type) and issubclass(kind, Handler)
                if is_handler and kind.__module__ == name and kind.USES:
                    yield pytest.param(kind, id=f"{part(name, 2)}.{kind.__name__}")


@pytest.mark.parametrize("kind", list(handlers()))
def test_a_phase_or_an_overruling_is_handed_just_what_it_uses(kind):
    crew = next(n for n in ast.walk(source_of(Handler)) if is_for_mypy(n))
    officials = {ast.unparse(line.target) for line in crew.body}
    used = {
        node.attr
        for own in kind.__mro__[: kind.__mro__.index(Handler)]
        for node in ast.walk(source_of(own))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
    }
    assert set(kind.USES.split()) == used & officials


def test_only_the_wiring_enters_a_phase():
    for game in ("electric", "dice_game"):
        writers = {name for name, *place in stores(game) if place == ["state", "phase"]}
        assert writers == {f"firmware.{game}.game"}


def test_only_the_knob_turns_gestures_into_moves():
    def reads_gestures(node):
        read = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)
        return read and node.attr == "gestures"

    readers = {name for name, tree in modules().items() if any(map(reads_gestures, ast.walk(tree)))}
    assert readers == {"firmware.scenes.knob", "firmware.football.prompt"}
