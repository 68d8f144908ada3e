"""The firmware's imports run one way, and importing it does nothing."""

import ast
from functools import cache
from graphlib import TopologicalSorter

import pytest

from firmware.scenes.seldom import SELDOM
from refbox import BOX_ROOT
from refbox.boxfiles import TYPE_ONLY

# What each part may import of the rest. The parts that are not named here make up the loop, and
# may import anything.
MAY_IMPORT = {
    "loading": set(),
    "faults": set(),
    "football": set(),
    "electric": {"football", "loading"},
    "dice_game": {"football", "loading"},
    "hal": {"faults", "loading"},
    "rules": {"football", "loading"},
    "storage": {"hal", "rules", "loading"},
    "ui": {"football", "loading"},
}
HARDWARE = {"machine", "rp2", "uctypes"}
OUTSIDE_WORLD = HARDWARE | {"time", "os", "random", "select", "gc"}
NOT_ON_THE_BOX = {"refbox", "host", "tests", "typing", "collections", "dataclasses", "enum"}


def name_of(path):
    return ".".join(path.relative_to(BOX_ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def modules():
    paths = sorted((BOX_ROOT / "firmware").rglob("*.py"))
    return {
        name_of(path): ast.parse(path.read_text(encoding="utf-8"))
        for path in paths
        if path.relative_to(BOX_ROOT).as_posix() not in TYPE_ONLY
    }


def is_for_mypy(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def imports(node):
    """Every module that running `node` can import, also from inside a function."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "a relative import"
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            yield inner if inner in modules() else node.module
    elif not is_for_mypy(node):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def every_import():
    return [(name, target) for name, tree in modules().items() for target in set(imports(tree))]


def part(module):
    """Such as "ui" for firmware.ui.menu, and "os" for os.path."""
    return module.removeprefix("firmware.").split(".")[0]


@pytest.mark.parametrize("own", MAY_IMPORT)
def test_a_part_imports_only_the_parts_below_it(own):
    assert any(part(name) == own for name in modules())
    used = [pair for pair in every_import() if part(pair[0]) == own and "firmware." in pair[1]]
    assert [pair for pair in used if part(pair[1]) not in MAY_IMPORT[own] | {own}] == []


def test_only_the_picos_drivers_touch_hardware():
    users = {name for name, target in every_import() if target in HARDWARE}
    assert users
    assert {name for name in users if not name.startswith("firmware.hal.pico.")} == set()


def test_a_game_is_handed_its_time_and_dice():
    games = [p for p in every_import() if part(p[0]) in ("football", "electric", "dice_game")]
    assert [pair for pair in games if pair[1] in OUTSIDE_WORLD] == []


def test_the_firmware_imports_only_what_is_on_the_box():
    missing = [
        (name, target)
        for name, target in every_import()
        if part(target) in NOT_ON_THE_BOX or ("firmware." in target and target not in modules())
    ]
    assert missing == []


def test_no_imports_run_in_a_circle_below_the_scenes():
    """Scenes lead to one another, as screens do."""
    graph = TopologicalSorter()
    for name, target in every_import():
        if part(name) in MAY_IMPORT:
            graph.add(name, target)
    graph.prepare()  # raises CycleError, which names the circle
    assert graph.is_active()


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


def is_seldom(module):
    return any(f"{module}.".startswith(f"{name}.") for name in SELDOM)


def test_what_stays_on_the_heap_holds_on_to_no_seldom_code():
    """Or unloading it would free nothing, and two sets of its classes could meet."""
    assert set(SELDOM) <= set(modules())
    held = {
        (name, target)
        for name, tree in modules().items()
        for node in tree.body
        if isinstance(node, ast.Import | ast.ImportFrom)
        for target in imports(node)
        if is_seldom(target) and not is_seldom(name)
    }
    assert held == {("firmware.link", "firmware.storage.records")}  # only functions, so no matter
