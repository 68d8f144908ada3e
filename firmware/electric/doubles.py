"""What a double on the Action Box does (BAM 7.2 to 7.4): a fumble, a drop, an injury or a flag."""

from firmware.electric import game_clock, injuries, results, whistle
from firmware.electric.state import CALLED, OVER
from firmware.football.dice import chart_row
from firmware.football.situation import TRY
from firmware.football.teams import SIDES, other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.electric.game import ElectricGame

    News = tuple[str, tuple[str, ...]]

# BAM 7.3.3, for a d12 of 2 to 12. The book has the right cornerback twice; 10 is the left.
# As two texts they take a quarter of the heap that a table would.
_OFFENSE = (
    "Quarterback,Fullback,Tailback,Tight end,Right WR,Left WR,"
    "Center,Right guard,Left guard,Right tackle,Left tackle"
)
_DEFENSE = (
    "Right DT,Left DT,Right DE,Left DE,Middle LB,Right LB,"
    "Left LB,Right CB,Left CB,Right safety,Left safety"
)


def apply(game: "ElectricGame", faces: "tuple[int, ...]") -> "News":
    double, _, side, which, length = faces
    on_defense = side % 2 == 0
    if double == 1:
        return _fumble(game, on_defense)
    if double == 2:
        return _drop(game)
    if double <= 4:
        return _injury(game, on_defense, which, length)
    return _penalty(game, on_defense, which)


def _fumble(game: "ElectricGame", lost: bool) -> "News":
    """BAM 7.2."""
    before, play = game.before, game.state.play
    if play.fumble == "lost":
        return "NO FUMBLE", ("The ball is already lost",)
    play.fumble = "lost"
    if play.status >= OVER and not results.fumble_is_lost(before, play):
        play.fumble = ""
        return "NO FUMBLE", ("The ball was dead",)
    if play.kind == "spike":
        play.fumble = ""
        return "NO FUMBLE", ("The ball was spiked",)
    holder = results.carrier(before, play)
    spoils_kick = play.kind == "extra_point"  # BAM 6.6.3
    if not (lost or spoils_kick):
        play.fumble = "kept"
        return "FUMBLE", (game.team_name(holder) + " keeps the ball",)
    if play.status == CALLED:
        play.likeliest = before.at - results.KICKER_DEPTH  # BAM 6.4.5
        game.snap()
    if play.status < OVER:
        whistle.blow(game, "fumble")
    else:
        whistle.reopen(game)
    if spoils_kick:
        return "FUMBLE", ("The kick is no good",)
    recovers = game.team_name(other(holder)) + " recovers"
    if play.result == "incomplete" and game.state.referee:  # BAM 7.2.5
        return "FUMBLE", (recovers, "Turn left to the passer")
    return "FUMBLE", (recovers,)


def _drop(game: "ElectricGame") -> "News":
    """BAM 5.4.3.6."""
    play = game.state.play
    play.dropped = True
    if game.state.phase == "pass":  # BAM 7.1.4: shaken before the throw
        return "DROP", ("A catch would be dropped",)
    whistle.rule_incomplete(game)
    return "DROPPED", ("The pass is incomplete",)


def _injury(game: "ElectricGame", on_defense: bool, who: int, length: int) -> "News":
    """BAM 7.3."""
    state, play = game.state, game.state.play
    if play.fake or play.kind not in results.SCRIMMAGE_PLAYS + ("spike",):
        return "NO INJURY", ("None on special teams",)  # BAM 7.1.5
    if who == 1:
        return "NO INJURY", ("A 1 is nobody",)
    team = other(game.before.ball) if on_defense else game.before.ball
    position = (_DEFENSE if on_defense else _OFFENSE).split(",")[who - 2]
    if play.status < OVER:
        game_clock.hold(game)  # BAM 4.2.1
    if game.rules.house_charts:
        out = chart_row(game.rules.injury_chart, length)[0]
        mark = injuries.mark(game, out, game.before)
        state.injured += ((team, position, out, state.snaps, mark),)
        how_long = "Out %s (house)" % injuries.span(out)
    else:
        out = how_long = "Length %d on your chart" % length
    game.log("injury", n=state.play_number, team=SIDES[team], position=position, out=out)
    return "INJURY", ("%s %s" % (game.team_name(team), position), how_long)


def _penalty(game: "ElectricGame", on_defense: bool, d12: int) -> "News":
    """BAM 7.4.1. On a return, the offense is the side with the ball."""
    play, rules = game.state.play, game.rules
    offense = results.carrier(game.before, play)
    team = other(offense) if on_defense else offense
    who = "On " + game.short_name(team)
    if not rules.house_charts:
        return "PENALTY %d" % d12, ("%s, number %d" % (who, d12), "See your league's chart")
    if play.flag:
        return "SECOND FLAG", (who, "The first flag stands")
    name, yards, effect = chart_row(
        rules.defense_penalties if on_defense else rules.offense_penalties, d12
    )
    play.house_flag = True
    recovered = play.kind == "onside" and play.result != "failed"
    play.flag_on_return = (play.taken or recovered) and game.before.next != TRY
    whistle.throw_flag(game, (team, name, yards, effect))
    return "PENALTY", ("%s, %d yd" % (name, yards), who + " (house chart)")
