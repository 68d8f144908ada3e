"""Two of the things that a box stores: the next game's rules, and the fault log."""

import json

from firmware.faults import LOG
from refbox.device.jobs.remote import DATA, BoxError, Remote
from refbox.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# The box's own code stores the rules: it knows its format, and a cut cable leaves the old or the
# new. It prints what went wrong, if anything did.
_SAVE_RULES = """\
from firmware.hal.disk import FolderDisk
from firmware.rules.house import Rules
from firmware.storage.store import Store
rules = Rules(sent)
store = Store(FolderDisk(%r))
store.save_rules(rules)
if store.load_rules().overrides != rules.overrides:
    print(' '.join(store.problems) or 'They did not read back.')
"""
_SIZE = """\
import os
try:
    print(os.stat(%r)[6])
except OSError:
    print(0)
"""


async def send_rules(box: Remote, overrides: "dict[str, Any]") -> None:
    try:
        for statement in _rebuilding(overrides):
            await box.run(statement)
        trouble = (await box.run(_SAVE_RULES % ("/" + DATA))).strip()
    except BoxError as error:
        raise UserError(
            f"the box's Refbox is missing, or is another version ({error.cause}). "
            "Update the box, then send the rules again."
        ) from None
    if trouble:
        raise UserError(f"the box did not store the rules. {trouble}")


def _rebuilding(overrides: "dict[str, Any]") -> "Iterator[str]":
    """Yield statements that make `sent` on the box. A chart goes by rows, to spare the heap."""
    # Left until the heap was full, garbage would lie between the rows, and leave no large piece.
    yield "import gc, json\ngc.threshold(16000)\nsent = {}"
    for name, value in overrides.items():
        if isinstance(value, (list, tuple)):
            yield f"sent[{name!r}] = []"
            for row in value:
                yield f"sent[{name!r}].append(json.loads({json.dumps(row).encode()!r}))"
        else:
            yield f"sent[{name!r}] = json.loads({json.dumps(value).encode()!r})"


async def fault_log(box: Remote) -> bytes:
    path = f"{DATA}/{LOG}"
    (size,) = await box.ask(_SIZE % path)
    return await box.read(path, size)
