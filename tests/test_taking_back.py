"""A take-back leaves a game as it was at that play, whatever came since. Only the record tells."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from firmware.electric.book.injuries import LENGTHS
from firmware.football import rewinding
from firmware.football.game import Refused
from firmware.football.move import Move
from firmware.football.session import Session
from firmware.storage import records
from firmware.storage.reading import decode, standing_events
from league.agreeing import assert_agree
from refbox.sim.bench import Bench
from refbox.sim.disk import MemoryDisk
from test_moves import act, new_game, play_on

RECORD = "game-0001.jsonl"
COUNTS = ("period", "timeouts", "scrambles", "challenges", "home_rightward", "warnings")
LINED_UP = ("ball", "next", "score", "keeps_downs", "plays", "possessions", "onside_failures")


class Recorded:
    """A game with a record, which notes how things stood after each play."""

    def __init__(self, name, seed, cued=False, overruling=False, **rules):
        self.overruling = overruling
        self.choose = random.Random(seed)
        self.game = new_game(name, self.choose, cued, **rules)
        self.session = Session(self.game, RECORD)
        self.disk = MemoryDisk()
        self.lines, self.stood = {}, {}
        log_play = self.game.outbox.log_play

        def noting(before, facts):
            log_play(before, facts)
            if facts["kind"] != "no_play":
                line = json.loads(json.dumps(self.game.outbox.events[-1]))
                self.lines[line["n"]], self.stood[line["n"]] = line, self.standing()

        self.game.outbox.log_play = noting

    def standing(self):
        state, now = self.game.state, self.game.state.situation
        names = LINED_UP + ("at",) * now.keeps_downs
        names += ("down", "line") * (now.keeps_downs and now.next == "scrimmage")
        found = {name: getattr(state, name, None) for name in COUNTS}
        found["injured"] = sorted(injury[:3] for injury in getattr(state, "injured", ()))
        if self.game.name == "dice":
            found["snaps"] = state.snaps
        return found | {name: getattr(now, name, None) for name in names}

    def events(self):
        self.disk.append(RECORD, *map(records.encode, self.session.take_events()))
        return standing_events(self.disk, RECORD, rolls=True)

    def play(self, moves):
        for _ in range(moves):
            if self.game.state.phase == "final":
                return
            if self.overruling and self.choose.random() < 0.1:
                self.overrule()
            else:
                play_on(self.session, self.choose)

    def overrule(self):
        choose, moves = self.choose, self.game.crew.overruling
        field, _, values = choose.choice(list(moves("corrections").fields()))
        team = choose.randrange(2)
        hurt = (team, choose.choice(moves("this_play").positions(team)), choose.choice(LENGTHS))
        offered = [Move("correct", (field, choose.choice(values[:12]))), Move("injure", hurt)]
        for file in ("flags", "this_play", "challenges", "timeouts", "corrections"):
            offered.append(choose.choice([m for m in moves(file).moves() if m.id != "end_game"]))
        move = choose.choice(offered)
        with suppress(Refused):
            act(self.session, move.id, move.argument)

    def take_back(self, number):
        events = self.events()
        act(self.session, "take_back", (number, lambda: events))


def facts(line):
    return {key: line[key] for key in line.keys() - {"clock_ms", "saved"}}


LEAGUES = [
    {},
    {"auto_shake": True, "shakes": 2, "passing_sticks": True, "stops_per_play": 3},
    {"kick_dice": False, "onside_anytime": True, "period_plays": 3},
]


GAMES = [
    (name, rules, seed) for name in ("clock", "referee") for rules in LEAGUES for seed in range(3)
]
RARE_GAMES = {
    "a safety by a flag before a free kick": ("clock", LEAGUES[0], 13),
    "a turnover on a return, with a flag": ("clock", LEAGUES[0], 38),
    "an onside free kick": ("referee", LEAGUES[1], 10),
    "a second onside kick after a flag": ("referee", LEAGUES[2], 86),
    "a period corrected in its break": ("referee", LEAGUES[2], 22),
    "a fumble before a punt": ("referee", LEAGUES[0], 74),
    "a spot changed as the period is ended": ("referee", LEAGUES[1], 18),
}


@pytest.mark.parametrize(
    ("name", "rules", "seed"),
    GAMES + [pytest.param(*game, id=what) for what, game in RARE_GAMES.items()],
)
def test_a_play_that_is_taken_back_and_accepted_is_the_same_play(name, rules, seed):
    table = Recorded(name, seed, cued=seed % 2, overruling=seed > 0, **rules)
    checked = 0
    for _ in range(12):
        table.play(50)
        for play in list(rewinding.plays(table.events())):
            number, before = play["n"], table.game.state.to_data()
            line, stood = table.lines[number], table.stood[number]
            if line["result"] == "replay":  # it opens as a play that is still to be entered
                continue
            table.take_back(number)
            table.game.view()
            table.game.prompt()
            act(table.session, "accept")
            assert facts(table.lines[number]) == facts(line)
            since = [e for e in table.events() if e.get("n") == number and e["id"] > play["id"]]
            if not any(event["type"] in ("injury", "challenge") for event in since):
                assert table.stood[number] == stood
            table.session.undo()
            table.session.undo()
            assert table.game.state.to_data() == before
            table.lines[number], table.stood[number] = line, stood
            checked += 1
    assert checked


@pytest.mark.parametrize("seed", range(6))
def test_a_dice_play_is_played_over_with_its_own_dice(seed):
    table = Recorded("dice", seed, tmp_snaps=4, tmp_penalty_calls=9)
    for _ in range(8):
        table.play(9)
        for play in list(rewinding.plays(table.events())):
            if table.game.state.phase == "flag":
                continue
            number, line, stood = play["n"], table.lines[play["n"]], table.stood[play["n"]]
            table.game.dice.forget_before(table.game.state.play_number)  # as a restart does
            table.take_back(number)
            steps = 1
            if table.game.state.phase == "flag":
                act(table.session, "ruling", "accept" if line["penalty"]["accepted"] else "decline")
                steps += 1
            assert (table.lines[number], table.stood[number]) == (line, stood)
            calls = [
                event["team"]
                for event in table.events()
                if event["type"] == "roll" and "team" in event
            ]
            assert table.game.state.calls == (9 - calls.count("home"), 9 - calls.count("away"))
            for _ in range(steps):
                table.session.undo()
    assert len(table.lines) > 5


@pytest.mark.parametrize("name", ["referee", "dice"])
def test_the_plays_after_a_take_back_have_new_numbers_and_so_new_dice(name):
    table = Recorded(name, 1, period_length=900_000, tmp_snaps=30)
    while len(table.lines) < 7:
        table.play(1)
    struck = set(table.lines)
    oldest = list(rewinding.plays(table.events()))[-1]["n"]
    with pytest.raises(Refused, match="last five"):
        table.take_back(min(struck))
    table.take_back(oldest)
    while set(table.lines) == struck:
        table.play(1)
    assert [play["n"] for play in rewinding.plays(table.events())][:2] == [max(table.lines), oldest]
    assert max(table.lines) > max(struck)


def test_a_play_can_be_taken_back_from_the_facts_that_an_older_record_has():
    table = Recorded("referee", 2, period_length=900_000)
    table.play(300)
    older = []
    list(table.events())
    for line in table.disk.read(RECORD).splitlines():
        event = decode(line)
        event.pop("saved", None)
        older += [records.encode(event)] * (event["type"] != "recovered")
    table.disk.write(RECORD, *older)
    plays = list(rewinding.plays(table.events()))
    assert len(plays) == 5
    for play in plays:
        stood = table.stood[play["n"]]
        table.take_back(play["n"])
        act(table.session, "accept")
        again, keys = table.stood[play["n"]], ("ball", "at", "down", "score")
        assert [again.get(key) for key in keys] == [stood.get(key) for key in keys]


@pytest.mark.parametrize("folder", ["v1/clock", "v1/dice", "v1/referee", "v2/playbook"])
def test_each_play_of_a_game_that_a_release_saved_can_be_taken_back(folder):
    files = (Path(__file__).parent / "fixtures" / folder).iterdir()
    bench = Bench(disk=MemoryDisk({path.name: path.read_bytes() for path in files}))
    match = bench.run("tap clock").app.box.scene
    plays = list(match.take_backs())
    assert plays
    for play in plays:
        match.act("take_back", play["n"])
        if match.game.name != "dice":
            match.act("accept")
        again = next(match.take_backs())
        keys = ("n", "kind", "result", "yards", "ball", "end_at", "score")
        assert [again[key] for key in keys] == [play[key] for key in keys]
        assert_agree(bench)


def test_a_play_that_is_corrected_away_gives_its_scramble_back():
    bench = Bench().run("game referee at=40\ntap clock\ntap clock\nhold home 1\ntap home")
    assert bench.state["scrambles"]["home"] == 1
    bench.app.box.scene.act("correct", ("ball", 1))
    assert bench.state["scrambles"]["home"] == 2  # BAM 5.6.2 allows two a half.


def test_a_game_with_no_record_says_that_it_has_no_plays():
    bench = Bench().run("game clock\ntap clock\ntap clock\nhold away 1\ntap clock")
    match = bench.app.box.scene
    match.session.record = ""
    bench.run("tap knob\nchoose Take back a play\nexpect screen No plays are recorded")
    with pytest.raises(Refused, match="not in the record"):
        match.act("take_back", 1)


def test_a_safety_on_a_kick_into_the_end_zone_is_still_one_when_it_is_taken_back():
    bench = Bench().run("set motor none\ngame referee next=kickoff\ntap clock\ntap clock")
    bench.run("dice 9 0\ntap clock")
    match = bench.app.box.scene
    match.act("over_as", "safety")
    match.act("accept")
    match.act("take_back", 1)
    match.act("accept")
    assert bench.state["score"] == {"home": 2, "away": 0}
