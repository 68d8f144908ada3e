"""Whole solitaire games: their length, their record, and what they load."""

import random
import statistics
import sys

import pytest

from electric.test_overruled_games import Arguers
from league.agreeing import assert_agree
from refbox.league.report import page
from refbox.sim.bench import Bench
from solitaire.table import SOLITAIRE, Table

SEEDS = 3
A_RUN = "game referee at=40\ndice 9 9 4 9 3 8\ntap clock\ntap clock\ntap clock\nhold home 1\n"


@pytest.fixture(scope="module")
def games():
    return [Table(seed, toss=True).play_out() for seed in range(10)]


def test_a_game_has_about_as_many_plays_as_a_real_one(games):
    """Two NFL teams run and pass some 125 times between them."""
    counts = [sum(event.get("kind") in ("run", "pass") for event in game) for game in games]
    print("runs and passes:", sorted(counts))
    assert 110 <= statistics.mean(counts) <= 140


def test_every_play_is_the_one_that_was_called(games):
    for game in games:
        calls = {(e["n"], e["side"]): e for e in game if e["type"] == "call"}
        for play in (event for event in game if event["type"] == "play"):
            offense, defense = calls[play["n"], "offense"], calls.get((play["n"], "defense"))
            assert offense["team"] == play["team"]
            if play["kind"] in ("run", "pass", "two_point"):
                assert defense["team"] != play["team"]
                assert play["kind"] == "two_point" or f", {play['kind']}: " in offense["text"]
            else:
                assert defense is None
                named = play["kind"].replace("free_kick", "kickoff").replace("_", " ")
                assert offense["text"].lower().startswith(named)


@pytest.mark.parametrize(
    ("box_calls", "made"),
    [
        ("nobody", []),
        ("home", ["offense"]),
        ("away", ["defense"]),
        ("both", ["offense", "defense"]),
    ],
)
def test_the_box_calls_for_its_own_teams(box_calls, made):
    calls = Table(rules={"box_calls": box_calls}).line_up().state["calls"]
    assert [side for side in ("offense", "defense") if calls[side]] == made


def test_the_defense_is_not_in_the_state_the_screen_or_the_record_until_the_offense_is_set():
    bench = Bench(rules={"box_calls": "away"}).run("game referee\ntap clock\ntap away")
    assert bench.shows("The offense sets first")
    assert bench.state["calls"] == {"offense": None, "defense": None}
    assert b'"call"' not in bench.record()
    bench.run("wait 35\nexpect phase setup")
    assert bench.shows(bench.state["calls"]["defense"].partition(", ")[2])
    assert b'"call"' in bench.record()


def test_with_two_switches_either_may_start_the_play_that_is_called():
    bench = Bench(rules={"box_calls": "both"}).run(A_RUN.replace("hold home 1", ""))
    assert (bench.state["call"], bench.state["switch"]) == ("play", ["home", "away"])
    assert bench.shows("Run: Sweep left")


def test_the_report_has_both_calls():
    bench = Bench(rules=SOLITAIRE).run(A_RUN + "turn 3\ntap clock")
    html = page.game_page(assert_agree(bench)).decode()
    assert "Pro set, run: Sweep left" in html
    assert "4-3, Middle blitz" in html


def test_a_hurry_up_and_a_spike_take_less_than_a_huddle():
    left = []
    for holds in range(3):
        table = Table(rules={"box_calls": "nobody"}, period=4, time_ms=100_000)
        table.press("clock", *["clock_hold"] * holds, "clock")
        left.append(table.state["game_clock_ms"])
    assert left == [64_000, 88_000, 94_000]


@pytest.mark.parametrize(
    ("score", "ms", "after"),
    [({"away": 3}, 20_000, 1000), ({"away": 3}, 5000, 0), ({"home": 3}, 20_000, 0)],
)
def test_only_an_offense_that_needs_a_last_snap_and_has_the_time_gets_one(score, ms, after):
    table = Table(rules={"box_calls": "nobody"}, period=4, time_ms=ms, **score).press("clock")
    state = table.line_up().state if after else table.state
    assert (state["game_clock_ms"], state["phase"]) == (after, "ready" if after else "final")


@pytest.mark.parametrize("seed", range(20))
def test_an_overtime_by_possessions_gives_each_team_as_many(seed):
    table = Table(seed, {"overtime": "possessions", "overtime_line": 30}, period=4, time_ms=1000)
    plays = [e for e in table.play_out() if e["type"] == "play"]
    ended = [0] + [n + 1 for n, play in enumerate(plays) if play.get("downs") or play["kind"] in (
        "field_goal", "extra_point", "two_point")]  # fmt: skip
    drives = [plays[n] for n in ended if n < len(plays)]
    assert {(play["at"], play["down"]) for play in drives} == {(70, 1)}
    first, second = drives[0]["team"], drives[1]["team"]
    assert len(drives) % 2 == 0
    assert [play["team"] for play in drives] == ([first, second, second, first] * 9)[: len(drives)]
    assert table.state["score"]["home"] != table.state["score"]["away"]


def test_a_score_by_the_defense_wins_an_overtime_by_possessions():
    bench = Bench(rules={"overtime": "possessions"}).run("game referee period=5 at=75")
    bench.run("tap clock\ntap clock\nhold home 1\nturn 1\ntap clock\ntap clock\ntap clock")
    bench.run("hold home 1\nspin 80\ntap clock")
    assert (bench.state["phase"], bench.state["score"]) == ("final", {"home": 0, "away": 6})


def test_a_timeout_between_two_possessions_changes_nothing_of_them():
    bench = Bench(rules={"overtime": "possessions"}).run("game referee period=5 at=90 down=4")
    bench.run("tap clock\ntap clock\nhold away 1\nturn 1\nhold knob 1\ntap home\ntap clock")
    assert (bench.state["ball"], bench.state["at"]) == ("away", 75)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("mode", ["referee", "clock"])
def test_any_presses_at_all(mode, seed):
    league = {"try_line": 15, "touchback_line": 25, "overtime": "possessions"}
    rules = SOLITAIRE | league | {"period_length": 150_000, "box_calls": ("both", "away")[seed % 2]}
    coaches = Arguers(random.Random(seed), mode, rules)
    coaches.argue(250)
    coaches.play_out()
    assert_agree(coaches.bench)


@pytest.mark.unloading
def test_with_these_features_off_none_of_their_code_is_loaded():
    theirs = ("solitaire", "huddle", "strategy", "possessions")
    for rules, loaded in ((SOLITAIRE | {"overtime": "possessions"}, set(theirs)), ({}, set())):
        Bench(rules=rules).run(A_RUN)
        names = [name for name in sys.modules if name.startswith("firmware.electric.")]
        assert {name.rpartition(".")[2] for name in names} & set(theirs) == loaded
