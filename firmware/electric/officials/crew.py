"""The officials of one game, each handed those that it needs."""

from micropython import const

from firmware.electric.officials.announcer import Announcer
from firmware.electric.officials.board import Board
from firmware.electric.officials.clocks import Countdowns, GameClock
from firmware.electric.officials.dial import Dial
from firmware.electric.officials.down import Down
from firmware.electric.officials.lineup import Lineup
from firmware.electric.officials.periods import Periods
from firmware.electric.officials.rolls import ActionBox, Kicks
from firmware.electric.officials.rulings import Rulings
from firmware.electric.officials.stops import Stops
from firmware.electric.plays.playbook import Playbook
from firmware.football import words
from firmware.football.outbox import Outbox
from firmware.football.scoreboard import Scoreboard

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from firmware.electric.state import ElectricState
    from firmware.football.dice import Dice
    from firmware.football.game import Parts
    from firmware.rules.house import Rules


class Crew:
    def __init__(self, state: "ElectricState", rules: "Rules", dice: "Dice", part: "Parts") -> None:
        self.state, self.rules, self.dice, self.part = state, rules, dice, part
        self.playbook = playbook = Playbook(rules, part)
        names = (rules.home_name, rules.away_name)
        self.scoreboard = Scoreboard(state, names, rules.periods)
        self.game_clock = clock = GameClock(state, rules)
        self.outbox = outbox = Outbox(state, clock.reading)
        self.countdowns = Countdowns(state, outbox)
        self.announcer = announcer = Announcer(state, names, part)
        self.lineup = lineup = Lineup(state)
        self.rulings = rulings = Rulings(state, rules, clock, part)
        self.down = down = Down(state, clock, lineup, rulings, outbox)
        self.dial = Dial(state, down, rulings)
        in_turns = rules.overtime == "possessions"
        kind: type[Periods] = part("officials.possessions").Possessions if in_turns else Periods
        self.periods = periods = kind(state, rules, clock, lineup, down, announcer, outbox)
        self.board = board = Board(state, rules, playbook, clock, down)
        action_box = ActionBox(state, rules, dice, clock, down, board, announcer, outbox, part)
        self.action_box = action_box
        self.kicks = Kicks(state, dice, down, board, periods, action_box, announcer, outbox)
        self.stops = Stops(state, rules, self.countdowns, down, board, action_box, announcer)

    def overruling(self, file: str) -> "Any":
        """Return the handler in one file of `overruling/`. Its class is named after the file."""
        name = "".join(map(words.capital, file.split("_")))
        return getattr(self.part("overruling." + file), name)(self)


class Handler:
    """Takes moves, with a method for each. It is handed the state, and the officials in `USES`."""

    USES = ""

    if TYPE_CHECKING:
        action_box: ActionBox
        announcer: Announcer
        board: Board
        countdowns: Countdowns
        dial: Dial
        dice: Dice
        down: Down
        game_clock: GameClock
        kicks: Kicks
        lineup: Lineup
        outbox: Outbox
        part: Parts
        periods: Periods
        playbook: Playbook
        rules: Rules
        rulings: Rulings
        stops: Stops

    def __init__(self, crew: Crew) -> None:
        self.state = crew.state
        for name in self.USES.split():
            setattr(self, name, getattr(crew, name))
