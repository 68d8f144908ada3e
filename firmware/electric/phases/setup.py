"""The 35/45 set-up (BAM 4.4), and its quicker tempos: hurry-up and spike (5.2.9, 5.7)."""

from micropython import const

from firmware.electric import action_box, clocks, dial, game_clock, injuries, kicks, stops, whistle
from firmware.electric.phases.phase import Phase, countdown
from firmware.electric.state import CALLED
from firmware.football import words
from firmware.football.game import Refused
from firmware.football.situation import KICKOFFS, SCRIMMAGE, TRY
from firmware.football.teams import other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame
    from firmware.football.view import View

TEMPOS = {"hurry": "HURRY-UP", "spike": "SPIKE"}
_HURRY_UP_WINDOW_MS = const(5000)


class Setup(Phase):
    WHY_LOCKED = "Set-up: board locked"
    TAKES_HOLD = True

    def enter(self, game: "ElectricGame") -> None:
        state = game.state
        state.play.closed = state.play.status != CALLED  # BAM 4.4.3
        state.centered_at = state.now
        state.audibled = False
        clocks.start(game, "offense", game.rules.offense_setup)
        clocks.start(game, "defense", game.rules.defense_setup)
        injuries.release_the_fit(game)

    def on_the_clock(self, game: "ElectricGame") -> "int | None":
        offense = game.state.situation.ball
        return offense if clocks.is_open(game, "offense") else other(offense)

    def runs_game_clock(self, game: "ElectricGame") -> bool:
        """BAM 4.2.2."""
        waiting = game.rules.setup_clock_stops == "both_set" or clocks.is_open(game, "defense")
        return waiting and game.state.situation.next == SCRIMMAGE

    def hint(self, game: "ElectricGame") -> str:
        tempo = game.state.tempo
        if not tempo:
            return "CLOCK: both set"
        if not clocks.is_open(game, "offense"):
            return "CLOCK: defense set"
        return "CLOCK: spike it" if tempo == "spike" else "CLOCK: offense set"

    def view(self, game: "ElectricGame") -> "View":
        state = game.state
        word = TEMPOS.get(state.tempo, "SET UP")
        if clocks.is_open(game, "offense"):
            view = countdown(game, "offense", word)
            defense_ms = clocks.left(game, "defense")
            if defense_ms is not None:
                view.aside = "DEF %d" % words.seconds(defense_ms)
        else:
            view = countdown(game, "defense", word)
        if state.situation.next in KICKOFFS:
            view.lines = (kicks.line_up(game),)
            return view
        return game.show_next_play(view)

    def horn(self, game: "ElectricGame", countdown: str) -> None:
        state = game.state
        game.cues.append(countdown)
        _finish_setting(game, countdown)
        if state.tempo or state.phase != "setup":
            clocks.deafen(game)

    def clock(self, game: "ElectricGame") -> "str | None":
        if _centered_itself(game, clocks.DEAF_MS):
            return None
        if game.state.tempo and clocks.is_open(game, "offense"):
            return _finish_setting(game, "offense")
        game.enter("ready")
        return "both set"

    def clock_hold(self, game: "ElectricGame") -> "str | None":
        state = game.state
        if _centered_itself(game, _HURRY_UP_WINDOW_MS):
            return _go_on_after_all(game)
        if state.tempo and not game.free_switch:  # which takes no taps, so this calls the spike
            return self.clock(game)
        just_centered = state.now - state.centered_at <= _HURRY_UP_WINDOW_MS
        if not (just_centered and clocks.is_open(game, "offense")):
            raise Refused("Too late for hurry-up")
        return next_tempo(game, state.situation.ball)

    def tap(self, game: "ElectricGame", team: int) -> "str | None":
        side = "offense" if team == game.state.situation.ball else "defense"
        if _centered_itself(game, _HURRY_UP_WINDOW_MS):
            return next_tempo(game, team) if side == "offense" else _go_on_after_all(game)
        return _finish_setting(game, side) if clocks.is_open(game, side) else None

    def box(self, game: "ElectricGame") -> "str | None":
        if game.state.play.closed or game.state.play.status == CALLED:
            raise Refused("Center is down: box closed")
        return action_box.shake(game)

    def turn(self, game: "ElectricGame", clicks: int, stride: int) -> "str | None":
        return dial.turn(game, clicks, stride)


def next_tempo(game: "ElectricGame", team: int) -> str:
    """Hurry-up, then spike, then off: both are called before the center (BAM 4.4.6, 5.7.1)."""
    state = game.state
    if team != state.situation.ball:
        raise Refused("Only the offense may hurry")
    if state.situation.next in KICKOFFS:
        raise Refused("No hurry-up on a kickoff")
    last_half = state.period >= game.periods() or game.rules.spike == "either_half"
    may_spike = last_half and game_clock.in_last_two_minutes(game) and state.situation.next != TRY
    if not state.tempo:
        state.tempo = "hurry"
    else:
        state.tempo = "spike" if state.tempo == "hurry" and may_spike else ""
    return "hurry-up"


def _finish_setting(game: "ElectricGame", side: str) -> str:
    """One side, "offense" or "defense", is done, or its time is up."""
    state = game.state
    clocks.stop(game, side)
    if side == "offense" and state.tempo == "spike":
        _spike(game)
        return "spike"
    if side == "offense" and state.tempo and clocks.is_open(game, "defense"):
        clocks.start(game, "defense", game.rules.hurry_up_defense)  # BAM 4.4.6
    if not state.countdowns:
        game.enter("ready")
    return side + " set"


def _centered_itself(game: "ElectricGame", within_ms: int) -> bool:
    """Just after an automatic center, a press still means what it meant at the dead ball."""
    state = game.state
    left_open = bool(state.play.leg) and not state.play.closed
    return left_open and state.now - state.centered_at < within_ms


def _go_on_after_all(game: "ElectricGame") -> str:
    whistle.reopen(game)
    return stops.go_on(game)


def _spike(game: "ElectricGame") -> None:
    game.begin_play().kind = "spike"
    game.snap()
    whistle.blow(game, "down")
    whistle.accept_at_once(game)
