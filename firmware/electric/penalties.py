"""Enforcement (BAM 7.4): what each ruling on a flag would do, and which is likelier."""

from micropython import const

from firmware.electric import game_clock, results
from firmware.football.situation import GOAL, SCRIMMAGE, TRY
from firmware.football.teams import SIDES, other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.game import ElectricGame
    from firmware.electric.state import Play, Standing
    from firmware.electric.vocabulary import Flag

# The rulings, in the knob's order.
ACCEPT = 0
DECLINE = 1
END_HALF = 2  # BAM 4.5.7

_BEHIND_THE_LINE = const(15)  # BAM 7.4.6


def outcomes(game: "ElectricGame") -> "tuple[tuple[Standing, ...], int]":
    """The situation after each ruling that the offended coach may make, and the one chosen."""
    play = game.state.play
    assert play.flag
    declined = results.stand(game.before, play, game.rules)
    accepted = _enforce(game, play.flag, declined)
    choices: tuple[Standing, ...] = (accepted, declined)
    if _may_end_half(game, play.flag[0]):
        choices += (declined,)
    if play.ruling is None:
        return choices, _likelier(game, other(play.flag[0]), accepted, declined)
    return choices, min(play.ruling, len(choices) - 1)


def projected(game: "ElectricGame") -> "Standing":
    """The situation after the ruling that is chosen. A down that is played over does not count."""
    before, play = game.before, game.state.play
    choices, ruling = outcomes(game)
    after = choices[ruling]
    if after is choices[DECLINE]:
        results.count(before, after, play)
    elif results.changes_hands(before, after, play):
        owed = after.untimed_down
        results.count(before, after, play)
        after.untimed_down = owed
    return after


def settle_the_period(game: "ElectricGame", after: "Standing") -> None:
    """As its play is accepted, a foul by the defense can end the half, or extend it by a down."""
    state, play = game.state, game.state.play
    assert play.flag
    if state.referee:
        if play.ruling == END_HALF and _may_end_half(game, play.flag[0]):
            state.clock_ms = 0
    elif state.clock_ms <= 0:  # clock mode asks for no ruling, so take the likely one
        after.untimed_down = play.flag[0] != game.before.ball and play.result in results.ORDINARY


def for_the_record(game: "ElectricGame", flag: "Flag") -> "dict[str, Any]":
    team, name, yards, _ = foul(game, flag)
    if game.state.referee:
        accepted: bool | None = outcomes(game)[1] == ACCEPT
    else:  # clock mode knows of a ruling only if the down is replayed
        accepted = game.state.play.result == "penalty" or None
    return {"team": SIDES[team], "name": name, "yards": yards, "accepted": accepted}


def foul(game: "ElectricGame", flag: "Flag") -> "Flag":
    """The flag as it is enforced: with no pass there is no interference, so it is holding."""
    play = game.state.play
    team, _, _, effect = flag
    during_a_pass = play.kind == "pass" and not (play.result == "sack" or play.flag_on_return)
    if effect != "interference" or during_a_pass:
        return flag
    offense = results.carrier(game.before, play) if play.flag_on_return else game.before.ball
    on_offense = team == offense
    chart = game.rules.offense_penalties if on_offense else game.rules.defense_penalties
    for _, _, name, yards, effect in chart:
        if name.lower() == "holding":
            return (team, name, yards, effect)
    return (team, "Holding", 10, "") if on_offense else (team, "Holding", 5, "first_down")


def is_spot_foul(game: "ElectricGame") -> bool:
    """Interference with a pass that was not completed: the knob dials the receiver (BAM 7.4.6)."""
    play = game.state.play
    if play.flag is None or play.flag[0] == game.before.ball:
        return False
    not_completed = play.result == "incomplete" or play.taken
    return not_completed and foul(game, play.flag)[3] == "interference"


def receiver(game: "ElectricGame") -> int:
    """Where he stood at a spot foul, from the passers' goal."""
    play = game.state.play
    if play.spot is None:
        return game.before.at
    return GOAL - play.spot if play.taken else play.spot


def move_receiver(game: "ElectricGame", yards: int) -> None:
    """Should the foul be declined, an interception is down at the same spot."""
    play = game.state.play
    spot = max(0, min(receiver(game) + yards, GOAL))
    play.spot, play.short = GOAL - spot if play.taken else spot, False


def _enforce(game: "ElectricGame", flag: "Flag", stood: "Standing") -> "Standing":
    """The situation if `flag` is accepted. `stood` is the situation if it is declined."""
    before, play = game.before, game.state.play
    team, _, yards, effect = foul(game, flag)
    spot = results.end_spot(before, play)
    after = before.copy()
    if play.flag_on_return:
        after.first_down(results.carrier(before, play), spot if spot > 0 else stood.at)
    if team == after.ball and play.flag_on_return:  # the new series has not begun
        after.walk_off(team, yards, first_down=True)
        return after
    if team == after.ball:
        _against_offense(after, yards, effect, spot <= 0 and not play.taken)
        return after
    if stood.score[after.ball] > before.score[after.ball]:
        return stood  # the score is worth more than any yards
    if is_spot_foul(game):
        if receiver(game) < before.at:
            after.walk_off(team, _BEHIND_THE_LINE)
        else:
            after.at = min(receiver(game), GOAL - 1)
        after.walk_off(team, 0, first_down=True)
    else:
        _against_defense(after, play, spot, yards, effect)
    after.untimed_down = game_clock.has_run_out(game)
    return after


def _may_end_half(game: "ElectricGame", team: int) -> bool:
    """BAM 4.5.7: a defense that is behind and out of timeouts gains no time by a late foul."""
    state = game.state
    late = game.ends_half() and 0 < state.clock_ms <= game.rules.foul_ends_half
    desperate = game.before.lead(team) < 0 and not state.timeouts[team]
    on_defense = team != game.before.ball and game.before.next == SCRIMMAGE
    return late and desperate and on_defense and game_clock.exists(game)


def _likelier(
    game: "ElectricGame", offended: int, accepted: "Standing", declined: "Standing"
) -> int:
    if accepted.lead(offended) > declined.lead(offended):
        return ACCEPT  # it takes points off the board
    last_play = accepted.untimed_down and game.state.period >= game.periods()
    if last_play and declined.lead(offended) > 0:
        return DECLINE  # the game is won without another down
    better = _worth(accepted, offended) - _worth(declined, offended)
    return ACCEPT if better > 0 or (better == 0 and accepted is not declined) else DECLINE


def _against_offense(after: "Standing", yards: int, effect: str, down_in_end_zone: bool) -> None:
    if after.next == SCRIMMAGE and (down_in_end_zone or effect == "safety"):  # BAM 7.4.3, 7.4.4
        after.safety(after.ball)
        return
    after.walk_off(after.ball, yards)
    if effect == "loss_of_down" and after.next == TRY:  # BAM 7.4.9
        after.end_drive(0)
    elif effect == "loss_of_down" and after.next == SCRIMMAGE:
        after.use_down()


def _against_defense(after: "Standing", play: "Play", spot: int, yards: int, effect: str) -> None:
    kept = not play.taken and play.fumble != "lost" and play.kind in results.SCRIMMAGE_PLAYS
    if kept and after.at < spot < GOAL and after.next == SCRIMMAGE:  # BAM 7.4.5
        after.at = spot
    first_down = effect in ("first_down", "interference") or play.flag_on_return
    after.walk_off(other(after.ball), yards, first_down)


def _worth(situation: "Standing", team: int) -> int:
    """A rough guess at what the situation is worth to `team`, in hundredths of a point."""
    if situation.next == SCRIMMAGE:
        down = situation.down
        to_ball = 6 * situation.at - (0, 45, 100, 200)[down - 1] - 3 * down * situation.to_go
    else:
        to_ball = 2 * situation.at - (226 if situation.next == TRY else 180)  # a kickoff follows
    return 100 * situation.lead(team) + (to_ball if situation.ball == team else -to_ball)
