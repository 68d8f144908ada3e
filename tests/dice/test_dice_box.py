"""The dice game through the whole firmware, on the simulated HAL."""

import json
import random
from pathlib import Path

import pytest

from firmware.scenes.games import saved_match
from firmware.storage.reading import decode
from refbox.sim.bench import Bench

LONG_NAMES = {"home_name": "Wolverhamptn", "away_name": "Mammoth Moms"}


def rolled(*faces, rules=None, **start):
    bench = Bench()
    bench.game("dice", rules, **{"at": 30} | start)
    bench.dice(*faces)
    bench.tap("box")
    return bench


def game_of(bench):
    return bench.app.box.scene.game


def from_power_on(**options):
    bench = Bench(**options)
    bench.set("game", "dice")
    bench.tap("clock")
    return bench


def test_the_dice_fall_one_by_one_and_give_nothing_away():
    bench = Bench()
    bench.game("dice", at=90)
    bench.dice(12, 10, 8, 10)
    bench.press("box")
    assert bench.state["score"]["home"] == 6
    seen = []
    while (view := game_of(bench).view()).dice:
        seen.append(view.dice)
        assert view.score == (0, 0)
        assert "score" not in [cue for _, cue in bench.cues]
        bench.wait(0.5)
    assert seen[-1] == (("d20", 12), ("d10", 10), ("d8", 8))
    assert [len(dice) for dice in seen] == [1, 2, 3]
    assert bench.shows("touchdown")
    assert [cue for _, cue in bench.cues] == ["die", "die", "die", "score"]


@pytest.mark.parametrize(("ball", "start", "end"), [("home", 30, 35), ("away", 70, 65)])
def test_the_ball_slides_along_the_strip(ball, start, end):
    bench = rolled(5, 7, ball=ball)
    spots = []
    for _ in range(40):
        spots.append(game_of(bench).view().field[0])
        bench.wait(0.05)
    assert list(dict.fromkeys(spots)) == [*range(start, end, (end - start) // 5), end]


@pytest.mark.parametrize("control", ["clock", "box", "knob", "home", "away"])
@pytest.mark.parametrize("start", [{}, {"period": 5, "at": 99}])
def test_any_press_skips_the_reveal_and_does_nothing_else(control, start):
    bench = rolled(5, 7, **start)
    state = bench.state
    assert game_of(bench).revealing()
    bench.tap(control)
    assert not game_of(bench).revealing()
    assert bench.state == state | {"rolling": False}


def test_a_turn_skips_the_reveal_and_picks():
    bench = rolled(5, 7)
    bench.turn(1)
    assert bench.state["call"] == "pass"
    assert bench.shows("pass")


def test_back_during_the_reveal_undoes_the_play_in_silence():
    bench = rolled(5, 7, at=99)
    bench.tap("back")
    bench.wait(5)
    assert (bench.state["at"], bench.state["score"]["home"]) == (99, 0)
    assert "score" not in [cue for _, cue in bench.cues]


@pytest.mark.parametrize(("clicks", "box"), [(0, None), (1, "away"), (2, "home"), (-1, "home")])
def test_the_choice_of_coaches_survives_a_power_cut(clicks, box):
    bench = from_power_on()
    bench.turn(clicks)
    bench.wait(1)
    bench.power_cycle()
    assert (bench.state["game"], bench.state["box_coach"]) == ("dice", box)


def test_a_flag_waits_through_a_power_cut():
    bench = rolled(5, 7)
    bench.run("wait 3\ndice 1 4 2\ntap away\npower-cycle\ntap clock\ntap clock")
    assert bench.state["phase"] == "flag"
    bench.run("turn 1\ntap knob")
    assert (bench.state["phase"], bench.state["at"]) == ("dead", 35)
    assert bench.hal.dice.rolled == [5, 7, 1, 4, 2]


def test_a_save_from_the_first_release_still_plays():
    """HOME ran for 5 from its 30 and was caught holding. Declining needs the saved dice."""
    bench = Bench()
    saved = json.loads((Path(__file__).parent / "saved_flag.json").read_text())
    bench.app.box.show(saved_match(bench.app.box, saved))
    bench.run("tap clock\nturn 1\ntap box\nexpect at 35\nexpect plays_left 14")
    assert bench.hal.dice.rolled == []


def test_the_menu_makes_a_penalty_call():
    bench = rolled(5, 7, 1, 4, 3)
    bench.run("wait 3\ntap knob")
    assert bench.shows("AWAY: flag (3 left)")
    bench.run("turn 2\ntap knob")
    assert (bench.state["phase"], bench.state["at"]) == ("dead", 25)


def test_a_correction_is_not_lost_to_a_flag():
    bench = rolled(5, 7)
    bench.run("wait 3\ntap knob")
    bench.run("turn 3\ntap knob\nturn -3\ntap knob\nexpect screen snaps left")
    bench.run("turn -4\ntap knob\ntap clock\ntap away")
    assert bench.state["plays_left"] == 25
    assert bench.state["penalty_calls"]["away"] == 3


def test_a_whole_game_against_the_box_is_recorded():
    bench = from_power_on(seed=4, rules={"tmp_snaps": 6, "tmp_box_coach": "away"})
    while bench.state["phase"] != "final":
        bench.tap("box")
    bench.wait(15)
    assert bench.shows("final")
    events = [decode(line) for line in bench.record().splitlines()]
    assert [event for event in events if event["type"] == "final"][-1]["score"] == bench.state[
        "score"
    ]
    assert (bench.motor_runs, bench.spins) == ([], 0)


def snapshot(game):
    return json.dumps(game.state.to_data(), sort_keys=True)


@pytest.mark.parametrize("seed", range(6))
def test_mashing_the_buttons(seed):
    """Nothing crashes or is clipped, the board stays still, and BACK restores the whole state."""
    fingers = random.Random(seed)
    rules = {"tmp_snaps": 4, "tmp_penalty_calls": 9} | (LONG_NAMES if seed % 2 else {})
    bench = from_power_on(seed=seed, rules=rules)
    moves = ["tap box"] * 8 + ["wait 0.5"] * 4 + ["turn 1", "turn 1", "turn -1"]
    moves += [f"tap {control}" for control in ("clock", "home", "away", "knob", "back")]
    moves += [f"hold {control} 0.7" for control in ("clock", "home", "away")]
    undone = 0
    for _ in range(300):
        match = bench.app.box.scene
        if not hasattr(match, "session"):
            bench.game("dice", next="kickoff")
            continue
        before, paused = snapshot(match.game), match.game.state.paused
        move = fingers.choice(moves)
        plays = match.game.state.play_number, match.game.state.calls
        bench.run(move)
        assert bench.clipped == []
        rolled_on = (match.game.state.play_number, match.game.state.calls) != plays
        if rolled_on and not paused and move != "tap back" and fingers.random() < 0.3:
            after = snapshot(match.game)
            bench.tap("back")
            assert snapshot(match.game) == before
            bench.run(move)
            assert snapshot(match.game) == after
            undone += 1
    assert undone > 5
    assert bench.motor_runs == []


def test_the_state_says_rolling_until_the_screen_shows_the_result():
    bench = Bench().run("game dice\ndice 5 7")
    seen = [bench.state["rolling"]]
    for line in "tap box", "wait 3":
        seen.append(bench.run(line).state["rolling"])
    assert seen == [False, True, False]
