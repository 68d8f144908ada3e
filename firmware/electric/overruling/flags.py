"""The flags that a referee throws, and the warnings that come before some of them."""

from micropython import const

from firmware.electric.book import fouls
from firmware.electric.book.values import EXTRA_STOP, Flag
from firmware.electric.officials.crew import Handler
from firmware.electric.overruling import is_closed, throw_between_plays, why_not_dead
from firmware.electric.state import ACCEPTED, CALLED, OVER, SNAPPED
from firmware.football.game import NOT_NOW, Refused, refuse
from firmware.football.move import Move
from firmware.football.situation import AWAY, GOAL, HOME, SIDES, other

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from firmware.electric.book.values import BamSituation
    from firmware.electric.officials.crew import Crew
    from firmware.electric.vocabulary import Next

    Foul = tuple[str, Callable[[Flag, str], Next], Any]  # id, how it is thrown, a chart's row


MOST_YARDS = 50  # A foul on the coaches' own terms costs this at most.
EFFECTS = ("", "first_down", "loss_of_down")
_PAST_THE_LINE = const(3)  # A scrambler is dead this far past the line (BAM 5.6.5).


class Flags(Handler):
    USES = "rules outbox announcer lineup down board periods"

    def __init__(self, crew: "Crew") -> None:
        super().__init__(crew)
        self._charts: dict[bool, list[Any]] = {}  # Each is read from flash only once.

    def moves(self) -> "Iterator[Move]":
        for team in (HOME, AWAY):
            for foul, throw, _ in self._fouls(team):
                yield Move("flag", (team, foul), (), self._why_not_on_a_pass(throw))

    def listing(self, team: int) -> "Iterator[tuple[str, str, int]]":
        """Yield each foul that `team` can commit, as its id, its name and its likeliest yards."""
        before, ball = self.state.before(), self.state.play.ball
        for foul, _, row in self._fouls(team):
            flag = self._flag(team, row)
            if self._is_past_recall():
                holder = self.state.situation.ball
            else:
                holder = before.ball if self._timed(flag).when == "before" else ball.carrier(before)
            rows = fouls.rows_for(flag.name, self._chart(team == holder))
            cost = fouls.as_charted(flag, rows)
            at_the_receiver = cost.effect == "interference" and team != holder  # BAM 7.4.6
            yield foul, flag.name, 0 if at_the_receiver else cost.yards

    def line_of_scrimmage(self) -> "BamSituation":
        """Return the situation of the play that a flag would be on, which spots count from."""
        return self.state.situation if self._is_past_recall() else self.state.before()

    def has_a_play(self) -> bool:
        """Say whether a flag would be on a play that is over, unless it came after the whistle."""
        return self.state.play.status >= OVER and not self._is_past_recall()

    def flag(self, team: int, foul: str, after_the_whistle: bool = False) -> "Next":
        for known, throw, row in self._fouls(team):
            if known == foul:
                refuse(self._why_not_on_a_pass(throw))
                of_a_play = throw in (self._at_the_snap, self._in_the_play, self._by_the_passers)
                if after_the_whistle and of_a_play:
                    throw = self._at_once
                return throw(self._flag(team, row), foul)
        raise Refused(NOT_NOW)

    def other_foul(
        self,
        team: int,
        yards: int,
        spot: "int | None",
        effect: str,
        after_the_whistle: bool = False,
    ) -> "Next":
        """Throw a flag that the chart lacks, or one that is enforced from its own `spot`."""
        if not (0 <= yards <= MOST_YARDS and 0 <= (spot or 0) <= GOAL and effect in EFFECTS):
            raise Refused(NOT_NOW)
        flag = Flag(team, "Other foul", yards, effect, fouls.usual_time(yards, effect))
        return (self._at_once if after_the_whistle else self._in_the_play)(flag.copy(spot=spot))

    def _fouls(self, team: int) -> "list[Foul]":
        on_offense = team == self.state.before().ball
        snap, play, warn = self._at_the_snap, self._in_the_play, self._after_a_warning
        listed: list[Foul] = [
            ("offside", snap, ("Offside", 5, "", "before")),  # BAM 8.9.3
            ("too_many_men", snap, ("Too many men", 5, "", "before")),  # BAM 4.4.4
            ("illegal_sub", snap, ("Illegal sub", 5, "", "before")),  # BAM 5.2.5
            ("illegal_motion", snap, ("Illegal motion", 5, "", "before")),  # BAM 5.2.2
            ("illegal_formation", snap, ("Illegal formation", 5, "", "before")),  # BAM 5.2.1
        ]
        if on_offense:
            passers = self._by_the_passers
            listed += [
                ("ineligible_man", passers, ("Ineligible man", 5, "loss_of_down", "before")),
                ("past_the_line", passers, ("Past the line", 10, "loss_of_down", "before")),
                ("extra_stop", passers, EXTRA_STOP + ("before",)),
                ("in_end_zone", play, ("Foul in end zone", 0, "safety", "after")),  # BAM 7.4.3
                ("back_outside_tackle", self._back_outside, ("Back outside tackle", 0)),
            ]
        listed += self._from_the_chart(on_offense, listed)
        for yards in (5, 10, 15):
            row = ("Other foul", yards, "", fouls.usual_time(yards, ""))
            listed.append(("other_%d" % yards, play, row))
        listed += [
            ("bumped_board", warn, ("Bumped board", 5)),  # BAM 5.2.4
            ("trash_talk", warn, ("Trash talk", 15)),  # BAM 8.18.1
            ("threw_a_figure", self._at_once, ("Threw a figure", 15)),  # BAM 8.18.4
        ]
        if not on_offense:  # Only the kicker or the passer can be roughed.
            listed.append(("roughing", play, ("Roughing", 15, "first_down", "before")))
        if self.state.play.ball.changed_hands:  # each side has now been on both sides of the ball
            listed += self._from_the_chart(not on_offense, listed)
        return listed + [("arguing", self._arguing, ("Arguing", 15))]

    def _chart(self, on_offense: bool) -> "list[Any]":
        if on_offense not in self._charts:
            self._charts[on_offense] = self.rules.rows(fouls.chart(on_offense))
        return self._charts[on_offense]

    def _from_the_chart(self, on_offense: bool, listed: "list[Foul]") -> "list[Foul]":
        """List the chart's fouls that are not in `listed`. The third has the id "offense_3"."""
        names, side = [foul[2][0] for foul in listed], "offense" if on_offense else "defense"
        rows = enumerate(self._chart(on_offense), 1)
        return [
            ("%s_%d" % (side, n), self._in_the_play, row) for n, row in rows if row[0] not in names
        ]

    def _flag(self, team: int, row: "Any") -> Flag:
        """Make a row's flag. The league's chart says if it comes before a change of ball."""
        flag = Flag(team, *row)
        rows = fouls.rows_for(row[0], self._chart(team == self.state.before().ball))
        return flag.came(rows[0][3]) if rows and row not in rows else flag

    def _timed(self, flag: Flag) -> Flag:
        return flag.came(fouls.likeliest_time(flag, self.state.before(), self.state.play.ball))

    def _is_past_recall(self) -> bool:
        """Say whether there is no play for a flag to be on."""
        play = self.state.play
        gone = is_closed(self.state, self.board) or play.ball.kind == "no_play"
        return (gone and play.status == ACCEPTED) or play.status == CALLED

    def _why_not_on_a_pass(self, throw: object) -> str:
        on_a_pass = self.state.play.ball.kind == "pass" and not self._is_past_recall()
        return "Only on a pass play" if throw == self._by_the_passers and not on_a_pass else ""

    def _at_the_snap(self, flag: Flag, foul: str) -> "Next":
        """For the defense's foul, or illegal motion, the play is run first (BAM 7.4.10, 5.2.2)."""
        state = self.state
        just_played = state.phase in ("dead", "break") and state.play.ball.kind != "no_play"
        if state.play.status == SNAPPED or just_played:
            return self._in_the_play(flag)
        play_is_run = foul == "illegal_motion" or flag.team != state.situation.ball
        if not (play_is_run and state.phase in ("setup", "ready", "audible")):
            return self._at_once(flag)
        if state.noted:
            raise Refused("A flag is already down")
        self.lineup.note_free_play(flag.came("before"))
        self.announcer.announce("free_play", team=flag.team, name=flag.name)
        return None

    def _by_the_passers(self, flag: Flag, foul: str) -> "Next":
        """Throw a flag that also ends the pass play (BAM 5.4.3.4, 5.6.5, 7.4.7, 7.4.8)."""
        ball, live = self.state.play.ball, self.state.play.status == SNAPPED
        after = self.down.rule_incomplete() if live or foul == "ineligible_man" else None
        if live and foul == "past_the_line":
            ball.carry("run")
            ball.reach(self.state.before().at + _PAST_THE_LINE)
            self.down.rule("down")
        return self._in_the_play(flag) or after

    def _in_the_play(self, flag: Flag, foul: str = "") -> "Next":
        play = self.state.play
        if self._is_past_recall():
            return self._at_once(flag)
        if play.flags.flag:
            raise Refused("A flag is already down")
        if play.status == SNAPPED:
            self.announcer.announce("flag_in_play", team=flag.team, name=flag.name)
        self.down.set_closed(False)  # With no motor, a center may have gone down unasked.
        return self.down.throw(self._timed(flag))

    def _at_once(self, flag: Flag, foul: str = "") -> str:
        refuse(why_not_dead(self.state, self.board))
        return throw_between_plays(flag, self.state, self.down, self.announcer)

    def _after_a_warning(self, flag: Flag, foul: str) -> "Next":
        if self._is_repeated(flag, foul):
            return self._at_once(flag)
        self.announcer.announce("warning", team=flag.team, name=flag.name, yards=flag.yards)
        return None

    def _back_outside(self, flag: Flag, foul: str) -> None:
        """A back outside the tackles gets a warning, and then is removed (BAM 5.2.7.1)."""
        if self._is_repeated(flag, foul):
            self.lineup.bar_timeout(flag.team)
            self.announcer.announce("remove_him", team=flag.team)
        else:
            self.announcer.announce("back_outside", team=flag.team, name=flag.name)

    def _arguing(self, flag: Flag, foul: str) -> str:
        """Arguing costs 15 yards, and the second time it forfeits the game (BAM 8.18.5)."""
        if not self._is_repeated(flag, foul):
            return self._at_once(flag)
        self.state.forfeited = flag.team
        return self.periods.finish("forfeit", winner=SIDES[other(flag.team)])

    def _is_repeated(self, flag: Flag, foul: str) -> bool:
        """Say whether this coach has committed the offense before. If not, he is now warned."""
        repeated = (flag.team, foul) in self.state.warnings
        if not repeated:
            self.state.warnings += ((flag.team, foul),)
            self.outbox.log("warning", team=SIDES[flag.team], what=flag.name, foul=foul)
        return repeated
