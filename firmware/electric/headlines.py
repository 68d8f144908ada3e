"""Each kind of news in words, as a headline and its lines. No rule reads them."""

from micropython import const

from firmware.electric.book import injuries
from firmware.football import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from firmware.electric.state import News


_MOST_LINES = const(3)
# A kind, its headline and its lines. As texts they take under half the heap that a table would.
# Each text is short, since a worn heap has no large pieces.
_FUMBLES = const("""
kept|FUMBLE|Kept by {team}
recovered|FUMBLE|Recovered by {team}
stripped|FUMBLE|Recovered by {team}|Turn left to the passer
kick_fumbled|FUMBLE|The kick is no good
already_lost|NO FUMBLE|The ball is already lost
ball_was_dead|NO FUMBLE|The ball was dead
ball_was_spiked|NO FUMBLE|The ball was spiked
would_drop|DROP|A catch would be dropped
dropped|DROPPED|The pass is incomplete
""")
_INJURIES = const("""
special_teams|NO INJURY|None on special teams
nobody_hurt|NO INJURY|A 1 is nobody
injury|INJURY|{team} {name}|Out {out}
rolled_injury|INJURY|{team} {name}|Out {out} (house)
injury_number|INJURY|{team} {name}|Length {number} on your chart
""")
_FLAGS = const("""
penalty|PENALTY|{name}, {yards} yd|On {team} (house chart)
penalty_number|PENALTY {number}|On {team}, number {number}|See your league's chart
second_flag|SECOND FLAG|On {team}|The first flag stands
flag|FLAG|{name}, {yards} yd|On {team}
flag_in_play|FLAG|{name}|Ruled on after the play
free_play|FREE PLAY|{name}|Ruled on after the play
""")
_WARNINGS = const("""
warning|WARNING|{team}|{name}|Next time: {yards} yards
back_outside|WARNING|{team}|{name}|Move him back inside
remove_him|REMOVE HIM|Out for this play|No timeout allowed
""")
_RULINGS = const("""
play_stands|CALL STANDS|It costs {team} a timeout
spot_overturned|OVERTURNED|Spot the ball again
catch_overturned|OVERTURNED|The pass is incomplete
incompletion_overturned|OVERTURNED|Complete: down there
timeout|TIMEOUT|Called by {team}
two_minutes|TWO MINUTES|Warning: the clock waits|for the snap
board_off|BOARD OFF|The switch was held 60 s
referee_mode|REFEREE|Set the spot and the down|in the menu, under Correct
""")


def tell(news: "News", names: "tuple[str, str]") -> "tuple[str, ...]":
    team = "" if news.team is None else names[news.team]
    for text in (_FUMBLES, _INJURIES, _FLAGS, _WARNINGS, _RULINGS):
        if start := text.find("\n%s|" % news.kind) + 1:
            lines = text[start : text.find("\n", start)].split("|")[1:]
            facts = {"team": team, "name": news.name, "yards": news.yards, "number": news.number}
            return tuple([line.format(out=injuries.span(news.out), **facts) for line in lines])
    if news.kind == "may_return":
        lines = ["%s %s" % (names[side], position) for side, position in news.players]
        if len(lines) > _MOST_LINES:
            lines[2:] = ["and %d more: see the menu" % (len(lines) - 2)]
        return ("MAY RETURN",) + tuple(lines)
    if news.kind == "injury_timeout":
        lines = ["INJURY", "Remove the injured man"]
        if news.yards:
            lines.append("%d yards on %s" % (news.yards, team))
        return tuple(lines + ["%d s run off the clock" % (news.ms // 1000)] * bool(news.ms))
    return news.lines or _kick(news, team)


def _kick(news: "News", receivers: str) -> "tuple[str, ...]":
    """Word a kick's news: "kickoff", "kicked_out", "touchback", "punt", "coffin", "blocked"."""
    at, hang = news.at, words.duration(news.ms) + " hang"
    where = "" if at is None else " at the %d" % words.yard_line(at)
    if news.yards is not None:
        headline = "%d YD" % news.yards
        if news.ms:
            return (headline, hang, "Lands" + where) if where else (headline, hang)
        ending = "Touchback" if news.kind == "touchback" else "No return"
        return headline, ending, receivers + " ball" + where
    if news.kind == "kickoff":
        headline = "%d YD" % at if at else "END ZONE"
    elif news.kind == "coffin":
        headline = "THE %d" % (at or 0)
    else:
        headline = "OUT OF BOUNDS" if news.kind == "kicked_out" else news.kind.upper()
    return headline, "%s, %s" % (headline, hang) if news.ms else receivers + " ball" + where
