"""The two teams, whose ball it is, where, on what down, and the score: what every game remembers.

A value that each team has is a pair, indexed by HOME and AWAY.
"""

from firmware.football.plain import Plain

HOME = 0
AWAY = 1
SIDES = ("home", "away")  # as scripts, records and the hand switches name them

GOAL = 100  # spots are yards from the own goal line of the team with the ball
TOUCHBACK = 20
TRY_SPOT = GOAL - 2
KICKOFF_SPOT = 30  # BAM 6.1.1
FREE_KICK_SPOT = 20  # BAM 6.8.1
CHAIN = 10
END_ZONE = 10  # the post stands at its back
LAST_DOWN = 4

# What comes next.
SCRIMMAGE = "scrimmage"
KICKOFF = "kickoff"
FREE_KICK = "free_kick"
TRY = "try"
KICKOFFS = (KICKOFF, FREE_KICK)


def other(team: int) -> int:
    return 1 - team


def with_value(pair: "tuple[int, int]", team: int, value: int) -> "tuple[int, int]":
    return (value, pair[AWAY]) if team == HOME else (pair[HOME], value)


def plus(pair: "tuple[int, int]", team: int, amount: int) -> "tuple[int, int]":
    return with_value(pair, team, pair[team] + amount)


def by_side(pair: "tuple[object, object]") -> "dict[str, object]":
    return {"home": pair[HOME], "away": pair[AWAY]}


class Situation(Plain):
    """On a kick, `ball` is the kicking team. Methods that end a play return what came of it."""

    ball = HOME
    next = SCRIMMAGE
    at = TOUCHBACK
    down = 1
    line = TOUCHBACK + CHAIN  # the line to gain
    replayed = False  # this series has had a foul or a down played over
    score = (0, 0)
    keeps_downs = True  # Every game but clock mode keeps the down and the spot.

    # Where a league's field is marked.
    touchback_at = TOUCHBACK
    kickoff_at = KICKOFF_SPOT
    try_at = TRY_SPOT

    @property
    def to_go(self) -> int:
        # The chain can rule a ball short on the very yard of the line.
        return max(1, self.line - self.at)

    def is_new_series(self) -> bool:
        """Say whether it is first and 10, or first and goal."""
        return self.down == 1 and self.line == min(self.at + CHAIN, GOAL)

    def lead(self, team: int) -> int:
        return self.score[team] - self.score[other(team)]

    def worth(self, team: int) -> int:
        """Return a team's lead plus a guess at the ball's value, in hundredths of a point.

        Every choice that the box makes or suggests, in either game, is weighed by this.
        """
        if self.next == SCRIMMAGE:
            to_ball = 6 * self.at - (0, 45, 100, 200)[self.down - 1] - 3 * self.down * self.to_go
        else:
            to_ball = 2 * self.at - (226 if self.next == TRY else 180)  # a kickoff follows
        return 100 * self.lead(team) + (to_ball if self.ball == team else -to_ball)

    def first_down(self, team: int, at: int) -> None:
        self._line_up(team, SCRIMMAGE, at)

    def kick_off(self, team: int) -> None:
        self._line_up(team, KICKOFF, self.kickoff_at)

    def carry_to(self, spot: int, short: bool = False) -> str:
        """End a play with the offense down at `spot`. With `short`, the chain denies the line."""
        if spot >= GOAL:
            return self.touchdown(self.ball)
        if spot <= 0:
            return self.safety(self.ball)
        if spot > self.line or (spot == self.line and not short):
            self.first_down(self.ball, spot)
            return "first_down"
        self.at = spot
        return self.use_down()

    def use_down(self) -> str:
        if self.down == LAST_DOWN:
            self.first_down(other(self.ball), GOAL - self.at)
            return "downs"
        self.down += 1
        return "down"

    def take_over(self, team: int, spot: int) -> str:
        """Give the ball to `team`, which is down at `spot`, counted from its own goal."""
        if spot >= GOAL:
            return self.touchdown(team)
        self.first_down(team, spot if spot > 0 else self.touchback_at)
        return "change" if spot > 0 else "touchback"

    def touchdown(self, team: int) -> str:
        self.score = plus(self.score, team, 6)
        self._line_up(team, TRY, self.try_at)
        return "touchdown"

    def kick_good(self) -> str:
        """Score a field goal, or the kick of a try."""
        self.end_drive(1 if self.next == TRY else 3)
        return "good"

    def end_drive(self, points: int) -> None:
        """The offense takes `points`, which for a failed try are none, and kicks off."""
        self.score = plus(self.score, self.ball, points)
        self.kick_off(self.ball)

    def safety(self, team: int) -> str:
        self.score = plus(self.score, other(team), 2)
        self._line_up(team, FREE_KICK, FREE_KICK_SPOT)
        return "safety"

    def walk_off(self, team: int, yards: int, first_down: bool = False) -> None:
        """Move the ball toward the offenders' goal, by half the distance at most."""
        self.replayed = True
        if team == self.ball:
            self.at -= min(yards, self.at // 2)
        elif yards:
            self.at += min(yards, (GOAL - self.at) // 2)
            first_down = first_down or self.at >= self.line
        if first_down and self.next == SCRIMMAGE:
            self.first_down(self.ball, self.at)

    def set_score(self, team: int, points: int) -> None:
        self.score = with_value(self.score, team, points)

    def set_down(self, down: int) -> None:
        self.down = down

    def set_distance(self, yards: int) -> None:
        self.line = self.at + yards

    def give_ball(self, team: int) -> None:
        """Correct whose ball it is, and leave the ball where it lies."""
        self._line_up(team, self.next, GOAL - self.at if self.next == SCRIMMAGE else self.at)

    def move_ball(self, at: int) -> None:
        """Correct the spot. The chain moves too before a series begins, or if it is passed."""
        if (self.is_new_series() and not self.replayed) or at > self.line or self.next != SCRIMMAGE:
            self._line_up(self.ball, self.next, at)
        self.at = at

    def line_up(self, kind: str) -> None:
        """Correct what kind of play is next. Only a kick or a try moves the ball."""
        spots = {KICKOFF: self.kickoff_at, FREE_KICK: FREE_KICK_SPOT, TRY: self.try_at}
        self._line_up(self.ball, kind, spots.get(kind, self.at))

    def _line_up(self, team: int, kind: str, at: int) -> None:
        self.ball = team
        self.next = kind
        self.at = at
        self.down = 1
        self.line = min(at + CHAIN, GOAL)
        if self.replayed:  # A class default takes no room in an undo step.
            self.replayed = False


class State(Plain):
    """What every game remembers."""

    PARTS: "dict[str, type[Plain]]" = {"situation": Situation}

    phase = "toss"
    paused = False
    ending = ""  # once it is final: "time", "score", "ended", "forfeit" or "abandoned"
    period = 1
    play_number = 0
    struck_up_to = 0  # the number of the last play that a take-back struck
    home_rightward = True  # which way the home team attacks on the field strip

    def __init__(self) -> None:
        self.situation = Situation()

    def next_number(self) -> int:
        """Return the next play's number. Dice go by it, so a struck play's is never used again."""
        return max(self.play_number, self.struck_up_to) + 1
