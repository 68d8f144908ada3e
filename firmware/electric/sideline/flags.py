"""The flags that a referee throws, and the warnings that come before some of them."""

from micropython import const

from firmware.electric import legs, news, whistle
from firmware.electric.sideline.timeouts import check_dead_ball
from firmware.electric.state import ACCEPTED, CALLED, OVER, SNAPPED
from firmware.football.corrections import resuming
from firmware.football.game import Refused
from firmware.football.situation import GOAL, TRY
from firmware.football.teams import SIDES, other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.electric.game import ElectricGame
    from firmware.electric.vocabulary import Flag
    from firmware.football.menu_items import Item

_AT_THE_SNAP = (
    "Offside",  # BAM 8.9.3
    "Too many men",  # BAM 4.4.4
    "Illegal sub",  # BAM 5.2.5
    "Illegal motion",  # BAM 5.2.2
    "Illegal formation",  # BAM 5.2.1
)
_BY_THE_PASSERS = (
    ("Ineligible man", 5, "loss_of_down"),  # BAM 5.4.3.4
    ("Past the line", 10, "loss_of_down"),  # BAM 5.6.5, 7.4.8
    legs.EXTRA_STOP,
)
_PAST_THE_LINE = const(3)  # yards on, where a scrambler is dead: BAM 5.6.5


def items(game: "ElectricGame", team: int) -> "list[Item]":
    def line(
        throw: "Callable[[ElectricGame, Flag], None]", name: str, yards: int, effect: str = ""
    ) -> "Item":
        return resuming(game, "%s %s" % (name, yards or ""), throw, (team, name, yards, effect))

    on_offense = team == game.before.ball
    lines: list[Item] = [line(_at_the_snap, name, 5) for name in _AT_THE_SNAP]
    if on_offense:
        lines += [line(_by_the_passers, *foul) for foul in _BY_THE_PASSERS]
        lines.append(line(_in_the_play, "Foul in end zone", 0, "safety"))  # BAM 7.4.3
        lines.append(line(_back_outside, "Back outside tackle", 0))
    for row in game.rules.offense_penalties if on_offense else game.rules.defense_penalties:
        if row[2] not in _AT_THE_SNAP:
            lines.append(line(_in_the_play, *row[2:]))
    lines += [line(_in_the_play, "Other foul", yards) for yards in (5, 10, 15)]
    lines.append(line(_after_a_warning, "Bumped board", 5))  # BAM 5.2.4
    lines.append(line(_after_a_warning, "Trash talk", 15))  # BAM 8.18.1
    lines.append(line(_at_once, "Threw a figure", 15))  # BAM 8.18.4
    lines.append(line(_arguing, "Arguing", 15))
    return lines


def _at_the_snap(game: "ElectricGame", flag: "Flag") -> None:
    state = game.state
    just_played = state.phase in ("dead", "break") and state.play.leg
    lining_up = state.phase in ("setup", "ready", "audible")
    play_is_run = flag[0] != state.situation.ball or flag[1] == "Illegal motion"
    if state.play.status == SNAPPED or just_played:
        _in_the_play(game, flag)
    elif lining_up and play_is_run:
        if state.noted:
            raise Refused("A flag is already down")
        state.noted = flag  # BAM 7.4.10, 5.2.2: the play is run first
        news.announce(game, "FREE PLAY", (flag[1], "Ruled on after the play"))
    else:
        _at_once(game, flag)


def _by_the_passers(game: "ElectricGame", flag: "Flag") -> None:
    play = game.state.play
    if play.kind != "pass" or play.status == CALLED or play.closed:
        raise Refused("Only on a pass play")
    if play.status == SNAPPED or flag[1] == "Ineligible man":
        whistle.rule_incomplete(game)
        if flag[1] == "Past the line":
            play.kind, play.likeliest = "run", min(game.before.at + _PAST_THE_LINE, GOAL - 1)
            whistle.set_result(game, "down")
    _in_the_play(game, flag)


def _in_the_play(game: "ElectricGame", flag: "Flag") -> None:
    play = game.state.play
    past_recall = play.status == ACCEPTED and (play.closed or not play.leg)
    if play.status == CALLED or past_recall:
        _at_once(game, flag)
        return
    if play.flag:
        raise Refused("A flag is already down")
    returning = play.taken and play.leg == "return"
    play.flag_on_return = returning and flag[1] not in _AT_THE_SNAP and game.before.next != TRY
    whistle.throw_flag(game, flag)
    if play.status == SNAPPED:
        news.announce(game, "FLAG", (flag[1], "Ruled on after the play"))


def _at_once(game: "ElectricGame", flag: "Flag") -> None:
    """A foul between plays is walked off from where the ball now lies."""
    check_dead_ball(game)
    whistle.accept(game)
    game.close_play().status = OVER
    game.enter("dead")
    whistle.throw_flag(game, flag)
    if not game.state.referee:
        news.announce(game, "FLAG", ("%s, %d yd" % flag[1:3], "On " + game.team_name(flag[0])))


def _after_a_warning(game: "ElectricGame", flag: "Flag") -> None:
    if _is_repeated(game, flag):
        _at_once(game, flag)
    else:
        _warn(game, flag, "Next time: %d yards" % flag[2])


def _back_outside(game: "ElectricGame", flag: "Flag") -> None:
    """BAM 5.2.7.1."""
    if _is_repeated(game, flag):
        game.state.no_timeout += (flag[0],)
        news.announce(game, "REMOVE HIM", ("Out for this play", "No timeout allowed"))
    else:
        _warn(game, flag, "Move him back inside")


def _arguing(game: "ElectricGame", flag: "Flag") -> None:
    """BAM 8.18.5."""
    if _is_repeated(game, flag):
        game.state.forfeited = flag[0]
        game.finish("forfeit", winner=SIDES[other(flag[0])])
    else:
        _at_once(game, flag)


def _is_repeated(game: "ElectricGame", flag: "Flag") -> bool:
    """Note the offense, and say whether this coach has committed it before."""
    state = game.state
    repeated = flag[:2] in state.warnings
    if not repeated:
        state.warnings += (flag[:2],)
    return repeated


def _warn(game: "ElectricGame", flag: "Flag", advice: str) -> None:
    game.log("warning", team=SIDES[flag[0]], what=flag[1])
    news.announce(game, "WARNING", (game.team_name(flag[0]), flag[1], advice))
