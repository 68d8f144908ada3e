"""A game's totals, added up from its standing events, newest first."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TOTALS = ("Plays", "Yards", "First downs", "Turnovers", "Penalties")
_INTERRUPTIONS = (
    ("undo", "Undos"),
    ("correction", "Corrections"),
    ("pause", "Pauses"),
    ("power_cut", "Power cuts"),
)
_FROM_SCRIMMAGE = ("run", "pass", "spike")
_WIPED_OUT = ("penalty", "replay")
_TURNOVERS = ("interception", "fumble")


class Tally:
    def __init__(self, most_plays: int) -> None:
        self.plays: list[dict[str, Any]] = []  # the last ones, newest first
        self._most_plays = most_plays
        self._points: dict[int, list[int]] = {}  # by period
        self._later = [0, 0]  # those of the period that the last score was added to
        self._totals = {name: {"home": 0, "away": 0} for name in _TOTALS}
        self._seen: dict[str, int] = {}

    def add(self, event: "dict[str, Any]") -> None:
        kind = event["type"]
        self._seen[kind] = self._seen.get(kind, 0) + 1
        # A penalty on the play before can take a period's start back.
        if event.get("score") and event.get("what") != "start":
            self._add_score(event)
        if kind == "play":
            self._add_play(event)

    def periods(self) -> "list[tuple[int, int, int]]":
        """Each period with the home and away points scored in it."""
        return [(period, home, away) for period, (home, away) in sorted(self._points.items())]

    def totals(self) -> "list[tuple[str, int, int]]":
        """Without those that are nothing for both teams, as yards are in clock mode."""
        found = [(name, self._totals[name]["home"], self._totals[name]["away"]) for name in _TOTALS]
        return [total for total in found if total[1] or total[2]]

    def interruptions(self) -> "list[tuple[str, int]]":
        return [(name, self._seen[kind]) for kind, name in _INTERRUPTIONS if kind in self._seen]

    def _add_score(self, event: "dict[str, Any]") -> None:
        """Points belong to the period of the event that brought them, as the report has it.

        A score is credited whole, and the score before it is taken off when that one is read.
        """
        points = [0, 0]
        if event["type"] != "start":
            points = self._points.setdefault(event["period"], points)
        for team, side in enumerate(("home", "away")):
            points[team] += event["score"][side]
            self._later[team] -= event["score"][side]
        self._later = points

    def _add_play(self, play: "dict[str, Any]") -> None:
        if len(self.plays) < self._most_plays:
            self.plays.append({key: play[key] for key in ("period", "clock_ms", "team", "text")})
        team, penalty, totals = play["team"], play["penalty"], self._totals
        if penalty and penalty["accepted"] is not False and penalty["team"]:
            totals["Penalties"][penalty["team"]] += 1
        if play["first_down"] and play["ball"] == team:
            totals["First downs"][team] += 1
        result = play["result"]
        if play["kind"] in _FROM_SCRIMMAGE and result not in _WIPED_OUT:
            totals["Plays"][team] += 1
            if result != "interception":
                totals["Yards"][team] += play["yards"] or 0
            totals["Turnovers"][team] += result in _TURNOVERS
        elif result == "fumble" and play["kind"] != "two_point":  # by whoever returned a kick
            totals["Turnovers"]["away" if play["ball"] == "home" else "home"] += 1
