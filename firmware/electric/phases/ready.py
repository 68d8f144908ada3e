"""Both sides are set. The knob picks a kick, and whose switch starts the board tells the rest."""

from firmware.electric import action_box, kicks, legs, results, whistle
from firmware.electric.phases.phase import Phase, roll_kick
from firmware.electric.state import CALLED
from firmware.football.game import Refused
from firmware.football.situation import FREE_KICK, KICKOFFS, SCRIMMAGE, TRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.electric.vocabulary import Call, Kind, Leg
    from firmware.football.view import View

# call: (the play's kind, the legs that can start it, the headline)
_CALLS: "dict[Call, tuple[Kind, tuple[Leg, ...], str]]" = {
    "play": ("run", ("run", "drop"), "RUN OR PASS"),
    "run": ("run", ("run",), "RUN"),
    "pass": ("pass", ("drop",), "PASS"),
    "punt": ("punt", ("rush",), "PUNT"),
    "coffin": ("coffin", (), "COFFIN CORNER"),
    "field_goal": ("field_goal", ("kick",), "FIELD GOAL"),
    "fake": ("run", ("run", "fake"), "FAKE KICK"),
    "extra_point": ("extra_point", ("kick",), "EXTRA POINT"),
    "kickoff": ("kickoff", (), "KICKOFF"),
    "onside": ("onside", ("onside",), "ONSIDE KICK"),
}


class Ready(Phase):
    TAKES_HOLD = True
    LENDS_A_FREE_SWITCH = True

    def enter(self, game: "ElectricGame") -> None:
        state = game.state
        if state.play.status != CALLED:
            game.begin_play().status = CALLED
            state.play.free = state.free_next
        calls, middle = _calls(game)
        if kicks.refusal(game, calls[middle]):
            state.choice = calls.index("punt") - middle
        elif state.situation.onside_failures:  # it is kicked again, BAM 6.2.3
            state.choice = 1
        _take_call(game)
        if state.choice:  # the box has made the call
            game.cues.append("warble")
        else:
            game.cues.append("armed" if state.play.armed else "pip")

    def live_legs(self, game: "ElectricGame") -> "tuple[Leg, ...]":
        return game.state.play.armed

    def hint(self, game: "ElectricGame") -> str:
        play = game.state.play
        if not play.armed:
            return "BOX: roll the kick"
        if len(play.armed) > 1:
            return "Offense: pass  Defense: run"
        return legs.hint(game, play.armed[0])

    def view(self, game: "ElectricGame") -> "View":
        state, play, name = game.state, game.state.play, call(game)
        situation = state.situation
        view = game.scoreboard(word="READY", headline=_CALLS[name][2], foot=self.hint(game))
        view.arrow = legs.arrow(game)
        if situation.next == TRY and name != "extra_point":
            view.word = "TWO POINTS"
        if name == "onside":
            view.lines = (kicks.line_up_onside(game), "CLOCK: short or out")
        elif kicks.is_rolled(game):
            view.headline = "HANG TIME"
            view.lines = ("Returner at the %d" % (play.likeliest or 0),)
            if state.choice:
                view.headline, view.lines = "TOUCHBACK?", ("KNOB: take the 20",)
            elif not play.likeliest:
                view.lines = ("Return from the goal line", "or turn for a touchback")
        elif state.referee and situation.next in (SCRIMMAGE, TRY):
            view.lines = (_note(game, name) or view.foot,)
            game.show_next_play(view)
        return view

    def clock(self, game: "ElectricGame") -> "str | None":
        if call(game) == "onside":  # BAM 6.2.3
            game.snap()
            whistle.blow(game, "failed")
            return "failed onside"
        return self.confirm(game) or super().clock(game)

    def clock_hold(self, game: "ElectricGame") -> "str | None":
        state = game.state
        if state.tempo:
            raise Refused("No audible in hurry-up")  # BAM 4.4.6
        if state.audibled:
            raise Refused("One audible a snap")
        if state.situation.next in KICKOFFS:
            raise Refused("No audible on a kickoff")
        game.enter("audible")
        return "audible"

    def tap(self, game: "ElectricGame", team: int) -> "str | None":
        raise Refused(game.locked(team))

    def box(self, game: "ElectricGame") -> "str | None":
        name, play = call(game), game.state.play
        if not play.armed:
            return roll_kick(game)
        if name in ("field_goal", "extra_point", "fake"):  # BAM 7.1.3
            return action_box.shake(game)
        if name == "punt":
            raise Refused("Roll after the rush")
        return super().box(game)

    def turn(self, game: "ElectricGame", clicks: int, stride: int) -> "str | None":
        state, play = game.state, game.state.play
        if kicks.is_rolled(game):
            if play.likeliest:
                raise Refused("The ball is kicked")
            state.choice = int(clicks > 0)  # from the end zone, he may take the 20
            return "knob turn"
        calls, middle = _calls(game)
        index = middle + state.choice + clicks
        stays_a_punt = clicks > 0 and kicks.must_punt(game) and not state.overruled
        if stays_a_punt or not 0 <= index < len(calls):
            return None
        refusal = kicks.refusal(game, calls[index])
        if refusal:
            raise Refused(refusal)
        state.choice = index - middle
        _take_call(game)
        return "knob turn"

    def confirm(self, game: "ElectricGame") -> "str | None":
        """The returner takes the touchback that the knob has offered."""
        if not (kicks.is_rolled(game) and game.state.choice):
            return None
        game.snap()
        whistle.blow(game, "touchback")
        whistle.accept_at_once(game)
        return "touchback"


def call(game: "ElectricGame") -> "Call":
    """The play that the knob is on."""
    if kicks.is_rolled(game):
        return "kickoff"
    calls, middle = _calls(game)
    return calls[max(0, min(middle + game.state.choice, len(calls) - 1))]


def _calls(game: "ElectricGame") -> "tuple[list[Call], int]":
    """The calls in the knob's order, and the one that it starts on."""
    kind = game.state.situation.next
    if kind in KICKOFFS:
        return ["onside", "kickoff", "onside"], 1
    calls: list[Call] = ["extra_point"] if kind == TRY else ["fake", "field_goal"]
    calls += ("run", "pass") if game.free_switch else ("play",)  # one switch cannot tell which
    if kind == TRY:
        return calls, 0
    calls += "punt", "coffin"
    return calls, 2


def _take_call(game: "ElectricGame") -> None:
    """Make the play what the knob calls for."""
    play, name = game.state.play, call(game)
    play.kind, play.armed, _ = _CALLS[name]
    play.fake = name == "fake"
    play.taken, play.likeliest = False, None
    if game.state.situation.next == FREE_KICK and name == "kickoff":
        play.kind = "free_kick"
    if name in ("kickoff", "punt") and not game.rules.kick_dice:
        kicks.kick_by_hand(game)
        play.armed = play.armed or ("hang",)


def _note(game: "ElectricGame", name: "Call") -> str:
    if name == "field_goal":
        return "%d yd kick: defense holds" % results.field_goal_length(game.state.situation)
    if name == "punt" and kicks.must_punt(game):
        return "Must punt: kicker holds"
    return ""
