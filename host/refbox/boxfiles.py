"""The files that go on the box."""

import ast
import importlib
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import mpy_cross

from refbox import BOX_ROOT
from refbox.errors import UserError

ENTRY_POINTS = ("boot.py", "main.py")  # MicroPython runs these only as source
TYPE_ONLY = ("firmware/hal/interface.py", "firmware/electric/vocabulary.py")
TOUCH_ONLY = ("details.py", "prompt.py")  # Only a phone loads files of these names.
DATA = ("firmware/rules/charts.json",)
LIBRARIES = ("adafruit_ssd1306.py", "adafruit_bus_device")
_MPY_HEADER = 4  # bytes
_WORDS_A_BLOCK = 4
_A_CONSTANT = b"\n_ = b'.'\n"


def sources() -> dict[str, Path]:
    """Return every module of the firmware and its libraries, by its path on a box or a phone."""
    for library in LIBRARIES:
        if not (BOX_ROOT / "lib" / library).exists():
            raise UserError(f"lib/{library} is missing: run `pip install -e .` in {BOX_ROOT}")
    found = [path for top in ("firmware", "lib") for path in (BOX_ROOT / top).rglob("[!.]*.py")]
    named = {path.relative_to(BOX_ROOT).as_posix(): path for path in sorted(found)}
    return {name: path for name, path in named.items() if _is_needed(name, path)}


def _is_needed(name: str, path: Path) -> bool:
    """To MicroPython any folder is a package, and a bare `__init__` would only cost heap."""
    return name not in TYPE_ONLY and not (path.name == "__init__.py" and _is_bare(path))


def _is_bare(path: Path) -> bool:
    module = ast.parse(path.read_bytes())
    code = module.body[1:] if ast.get_docstring(module) else module.body
    return not code


def data_files() -> dict[str, bytes]:
    """Return the files that the firmware reads, with the same line ends on every system."""
    return {name: (BOX_ROOT / name).read_text(encoding="utf-8").encode() for name in DATA}


def compiled() -> dict[str, bytes]:
    """Return every file for the box, by its path there, with the modules compiled to .mpy."""
    entry_points = {name: (BOX_ROOT / name).read_bytes() for name in ENTRY_POINTS}
    ours = {
        name: path
        for name, path in sources().items()
        if name.startswith("firmware/") and path.name not in TOUCH_ONLY
    }
    return entry_points | data_files() | compile_modules(ours) | _screen_start()


def _screen_start() -> dict[str, bytes]:
    """Run Adafruit's driver here, since on the box its names would stay on the heap for good."""
    commands = importlib.import_module("ssd1306_start").COMMANDS
    source = f"COMMANDS = {commands!r}".encode()
    return {"lib/ssd1306_start.mpy": _compile("lib/ssd1306_start.py", source)}


def compile_modules(modules: dict[str, Path]) -> dict[str, bytes]:
    """Return the bytecode of each module, under its name with the suffix .mpy."""
    with ThreadPoolExecutor() as pool:
        bytecode = pool.map(_compile, modules, [path.read_bytes() for path in modules.values()])
    return {name[:-2] + "mpy": code for name, code in zip(modules, bytecode, strict=True)}


@cache
def _compile(name: str, source: bytes) -> bytes:
    code = _cross_compile(name, source)
    return _cross_compile(name, source + _A_CONSTANT) if pins_its_neighbor(code) else code


def pins_its_neighbor(code: bytes) -> bool:
    """Say whether a loaded module would keep whatever lies beside it on the heap from being freed.

    MicroPython puts a module's constants after its names. If there are none, and the names fill
    their last block, the pointer to the constants is to the next block.
    """
    count, at = 0, _MPY_HEADER
    while code[at] & 0x80:  # The count of names has seven bits a byte.
        count, at = (count | code[at] & 0x7F) << 7, at + 1
    names, constants = count | code[at], code[at + 1]
    return not constants and (names + 1) // 2 % _WORDS_A_BLOCK == 0


def _cross_compile(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(source)
        # Tracebacks name the module, not its path: the box holds that string already.
        title = name.removeprefix("lib/").removesuffix(".py").replace("/", ".")
        # -O3 leaves line numbers out of tracebacks, which saves 6 KB of heap.
        arguments = ("-O3", "-s", title, "-o", "module.mpy", "module.py")
        # On Windows the folder's path has the user's name, which the compiler may not spell.
        compiler = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise UserError(f"MicroPython cannot compile {name}:\n{complaint.decode().strip()}")
        return Path(folder, "module.mpy").read_bytes()
