"""The compiled files that go on the box."""

import pytest

from refbox import boxfiles


@pytest.mark.parametrize(
    ("counts", "pins"),
    [
        *[(b"\x07\x00", True), (b"\x08\x00", True), (b"\x09\x00", False), (b"\x08\x01", False)],
        *[(b"\x81\x08\x00", True), (b"\x81\x02\x00", False)],
    ],
)
def test_eight_names_fill_a_block_and_then_only_a_constant_keeps_the_pointer_inside(counts, pins):
    assert boxfiles.pins_its_neighbor(b"M\x06\x00\x1f" + counts) == pins


def test_no_module_on_the_box_keeps_its_neighbor_alive():
    modules = {name: code for name, code in boxfiles.compiled().items() if name.endswith(".mpy")}
    assert modules
    assert [name for name, code in modules.items() if boxfiles.pins_its_neighbor(code)] == []
