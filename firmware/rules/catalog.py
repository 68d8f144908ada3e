"""Reads the declarations. On the box only a menu does: a game needs just the defaults."""

from micropython import const

from firmware import activities

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from firmware.rules.house import Rules
    from firmware.rules.kinds import Rule

HOUSE = ("game", "clocks", "limits", "kicks", "action_box", "solitaire", "tmp")
SETTINGS = ("box",)


def section(name: str) -> "tuple[str, Sequence[Rule]]":
    """Return the title and the rules of one file of declarations."""
    module = activities.load("firmware.rules.declared." + name)
    return module.TITLE, module.RULES


def declared(sections: "Sequence[str]") -> "Iterator[Rule]":
    for name in sections:
        yield from section(name)[1]


def preset(name: str, rules: "Sequence[Rule]") -> "dict[str, Any]":
    """Return the values in which the preset `name` differs from the defaults."""
    return {rule.key: rule.presets[name] for rule in rules if name in rule.presets}


def is_on(name: str, values: "dict[str, Any]", rules: "Rules") -> bool:
    """Say whether `rules` have the preset. Solitaire is still on once its teams or times change."""
    if name == "solitaire":
        return rules.one_switch
    return all(getattr(rules, key) == value for key, value in values.items())
