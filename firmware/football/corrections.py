"""The menu lines that every game has. The coaches outrank the box."""

from micropython import const

from firmware.football import words
from firmware.football.menu_items import Action, Value
from firmware.football.situation import GOAL, LAST_DOWN, SCRIMMAGE
from firmware.football.teams import AWAY, HOME, by_side, with_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from firmware.football.game import Game
    from firmware.football.menu_items import Item


_HIGHEST_SCORE = const(199)


def resuming(game: "Game", label: str, act: "Callable[..., object]", *arguments: object) -> Action:
    """A line that ends the pause, and then calls `act(game, *arguments)`."""

    def run() -> None:
        game.resume()
        act(game, *arguments)

    return Action(label, run)


def correction(
    game: "Game",
    what: str,
    value: "Any",
    choices: "Sequence[Any]",
    change: "Callable[[Any], object]",
    show: "Callable[[Any], str]" = str,
) -> Value:
    """A value whose change goes into the record."""

    def store(new: "Any") -> None:
        if new != value:
            change(new)
            score = by_side(game.state.situation.score)
            game.log("correction", what=what, was=show(value), now=show(new), score=score)

    return Value(what, value, choices, store, show)


def team_counts(game: "Game", what: str, owner: object, name: str, most: int) -> "list[Item]":
    """One line a team for the pair that `owner` holds as `name`."""

    def line(team: int) -> Value:
        def change(count: int) -> None:
            setattr(owner, name, with_value(getattr(owner, name), team, count))

        count = getattr(owner, name)[team]
        label = "%s %s" % (game.team_name(team), what)
        return correction(game, label, count, range(max(most, count) + 1), change)

    return [line(HOME), line(AWAY)]


def situation_items(game: "Game") -> "list[Item]":
    """Score, ball, next play, and where the game knows them, spot, down and distance."""
    now = game.state.situation
    items = team_counts(game, "score", now, "score", _HIGHEST_SCORE)
    items.append(
        correction(game, "Ball", now.ball, (HOME, AWAY), now.give_ball, game.team_name),
    )
    items.append(
        correction(
            game, "Next", now.next, sorted(words.NEXT), now.line_up, lambda kind: words.NEXT[kind]
        )
    )
    if not game.knows_spot():
        return items
    items.append(correction(game, "Spot", now.at, range(1, GOAL), now.move_ball, words.own_or_far))
    if now.next == SCRIMMAGE:
        downs, distances = range(1, LAST_DOWN + 1), range(1, GOAL - now.at + 1)
        items.append(correction(game, "Down", now.down, downs, lambda n: setattr(now, "down", n)))
        items.append(
            correction(
                game, "To go", now.to_go, distances, lambda n: setattr(now, "line", now.at + n)
            )
        )
    return items


def period_item(game: "Game", change: "Callable[[int], object]") -> Value:
    period = game.state.period
    return correction(game, "Period", period, range(1, max(game.periods(), period) + 1), change)
