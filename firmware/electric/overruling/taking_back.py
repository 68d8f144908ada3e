"""Going back to the result of one of the last plays.

The record's events are undone one by one on a copy of the state, as a save would hold it. The game
is then taken up from that copy.
"""

from micropython import const

from firmware.electric.book import periods, rebuilding
from firmware.electric.book.results import WIPED_OUT
from firmware.electric.officials.crew import Handler
from firmware.electric.officials.periods import RENEWED
from firmware.electric.officials.rolls import SHAKES
from firmware.electric.state import OVER, SNAPPED
from firmware.football import rewinding
from firmware.football.game import Refused
from firmware.football.situation import HOME, SCRIMMAGE, SIDES, plus, with_value

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from firmware.electric.state import ElectricState
    from firmware.electric.vocabulary import Injury, Next
    from firmware.rules.house import Rules


_ALLOWANCES = const(("timeouts", "scrambles", "challenges"))
# What outlasts a play. The rest of the state starts from its defaults.
_LASTING = const(
    "now period home_rightward kicks_first kicks_second toss_winner snaps injured warnings "
    "timeouts injury_timeouts scrambles challenges"
)


class TakingBack(Handler):
    USES = "rules outbox game_clock dial"

    def take_back(self, number: int, read_back: "Callable[[], Iterator[Any]]") -> "Next":
        """`read_back` gives the record's standing events, newest first, with the rolls."""
        state, rewound = self.state, _Rewound(self.state, self.rules)
        try:
            play, own, earlier = rewinding.back_to(number, read_back(), rewound.strike)
            data = rewound.at_the_result(play, own, earlier)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Refused("The record is damaged there")
        data["struck_up_to"] = state.next_number() - 1
        state.restore(data)
        self.game_clock.go_back_to(rewound.clock_ms(play), rewound.owes_a_warning)
        self.dial.start_again()
        self.outbox.log("take_back", n=number, to=play["id"])
        return "dead", "carry_on"  # no automatic center may accept it


class _Rewound:
    def __init__(self, state: "ElectricState", rules: "Rules") -> None:
        self._rules = rules
        self._data = {name: getattr(state, name) for name in _LASTING.split()}
        self._situation = state.situation.copy()
        self.owes_a_warning = False
        self._began_a_period = False  # A correction in the break can hide that the number rose.
        # The current play is not in the record yet.
        if state.play.number and state.play.status in (SNAPPED, OVER):
            self._count("scrambles", state.situation.ball, state.play.stops.scrambled)

    def strike(self, event: "Any") -> None:
        kind, data = event["type"], self._data
        team = SIDES.index(event["team"]) if event.get("team") else HOME
        if kind == "play":
            self._strike_play(event)
            self._count("scrambles", team, event.get("saved", {}).get("scrambled", 0))
        elif kind == "period":
            self._strike_period(event)
        elif kind == "correction":
            self._strike_correction(event)
        elif kind == "timeout" and event.get("extra"):
            self._count("injury_timeouts", team, -1)
        elif kind == "timeout":
            self._count("timeouts", team, 1)
        elif kind == "challenge":
            self._count("challenges", team, 1)
            self._count("timeouts", team, not event["won"])
        elif kind == "warning":
            struck = (team, event.get("foul"))
            data["warnings"] = [warning for warning in data["warnings"] if warning != struck]
        elif kind == "injury":
            self._remove_injury(event)
        elif kind == "recovered":
            data["injured"] += ((team, event["position"]) + tuple(event["saved"]),)

    def at_the_result(
        self, play: "Any", own: "list[Any]", earlier: "list[Any]"
    ) -> "dict[str, Any]":
        """Return the state in which the result of `play` is showing."""
        self._strike_play(play)
        before = rebuilding.before_it(play, earlier, self._situation, self._rules)
        saved = play.get("saved", {})
        ball = rebuilding.ball_of(play, before)
        progress = rebuilding.progress_of(ball)
        for injury in [self._remove_injury(e) for e in own if e["type"] == "injury"]:
            if injury:  # he has yet to miss a snap
                self._data["injured"] += (injury[:3] + (self._data["snaps"], injury[4]),)
        shakes = [e for e in own if e["type"] == "roll" and e["name"] in SHAKES]
        challenged = [SIDES.index(e["team"]) for e in own if e["type"] == "challenge"]
        down = {
            "number": play["n"],
            "status": OVER,
            "over_at": self._data["now"],
            "shakes": len({shake["name"] for shake in shakes}),
            "challenged": challenged,
            "ball": ball.to_data(),
            "flags": rebuilding.flags_of(play),
            "progress": progress,
            "stops": {"used": True, "scrambled": saved.get("scrambled", 0)},
            "timing": {"at_snap": self.clock_ms(play)},
        }
        now = {"phase": "dead", "period": play["period"], "play_number": play["n"]}
        return dict(self._data, situation=before.to_data(), play=down, **now)

    def clock_ms(self, play: "Any") -> int:
        """Return the game clock at a play's whistle, or for a running clock, at its acceptance."""
        at_whistle = None if self._rules.running_clock else play.get("saved", {}).get("clock_ms")
        return int(at_whistle or play["clock_ms"] or 0)

    def _strike_play(self, play: "Any") -> None:
        """Take back what `results.counted` added for this play."""
        situation, result, flag = self._situation, play["result"], play["penalty"]
        if began := play.get("saved", {}).get("began"):  # Only an unusual play has this.
            _, situation.plays, situation.drive, possessions, _ = began
            situation.possessions = tuple(possessions)
            return
        from_scrimmage, stood = rewinding.next_of(play) == SCRIMMAGE, result not in WIPED_OUT
        kicked = stood and result != "failed" and not from_scrimmage
        lost = result in ("fumble", "turnover") or play["ball"] != play["team"]
        ended_drive = kicked or lost or max(play["points"].values()) > 0
        played_over = not stood or (flag and flag["accepted"] and not ended_drive)
        situation.drive -= ended_drive
        if from_scrimmage and play["kind"] != "no_play" and (ended_drive or not played_over):
            situation.plays = max(0, situation.plays - 1)
        if from_scrimmage and ended_drive:
            team = SIDES.index(play["team"])
            situation.possessions = plus(
                situation.possessions, team, -min(1, situation.possessions[team])
            )

    def _strike_period(self, event: "Any") -> None:
        data, period, situation = self._data, event["period"], self._situation
        self.owes_a_warning |= event["what"] == "two_minutes"
        self._began_a_period |= event["what"] == "start"
        if event["what"] != "end" or (period == data["period"] and not self._began_a_period):
            return
        self._began_a_period = False
        new_half, saved = periods.ends_half(period, self._rules), event.get("saved")
        if saved:
            situation.plays, situation.possessions = saved[0], tuple(saved[1])
            data.update(zip(RENEWED.split(), saved[2:]))
        elif new_half or event["clock_ms"] is None:
            raise Refused("An older Refbox ended that period")
        else:
            data["home_rightward"] = not data["home_rightward"]
        data["period"], self.owes_a_warning = period, False
        situation.drive -= new_half

    def _strike_correction(self, event: "Any") -> None:
        """Undo a correction. The play's own event restores any field that is not handled here."""
        data, (side, _, name) = self._data, event["field"].rpartition("_")
        if name == "ends":
            data["home_rightward"] = not data["home_rightward"]
        elif name == "period":
            data["period"] = int(event["was"])
        elif name == "plays":
            self._situation.plays = int(event["was"])
        elif name in _ALLOWANCES and side:
            data[name] = with_value(data[name], SIDES.index(side), int(event["was"]))

    def _remove_injury(self, event: "Any") -> "Injury | None":
        """Remove and return the latest injury that matches the event, if one is listed."""
        listed, hurt = list(self._data["injured"]), (event["position"], event["out"])
        alike = [each for each in listed if (SIDES[each[0]], each[1:3]) == (event["team"], hurt)]
        if not alike:
            return None
        latest: Injury = max(alike)
        listed.remove(latest)
        self._data["injured"] = tuple(listed)
        return latest

    def _count(self, allowance: str, team: int, change: int) -> None:
        self._data[allowance] = plus(self._data[allowance], team, change)
