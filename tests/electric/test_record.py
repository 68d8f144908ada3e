"""Each kind of play leaves the right line in the game record."""

import pytest

from firmware.storage.reading import decode
from refbox.sim.bench import Bench

# Scripts, with a semicolon for each line break. HOME has the ball, or kicks.
SET = "tap clock; tap clock"
RUN = f"{SET}; hold away 1"
PASS = f"{SET}; hold home 1"
CATCH = f"{PASS}; hold clock 0.7; hold away 1"
INTERCEPTION = f"{PASS}; turn 1; tap clock; tap clock; hold home 1"
KICKOFF = f"{SET}; dice 4 8; tap box; hold home 2.5"
RUSH = f"{SET}; turn 1; hold home 1.5"
PUNT = f"{RUSH}; dice 4 8; tap box; hold home 3.5"
FIELD_GOAL = f"{SET}; turn -1; hold away 1"
ONSIDE = f"{SET}; turn 1"
TOUCHDOWN = f"{RUN}; turn 1; tap clock"  # from the 1, or in clock mode
FUMBLE = "dice 1 1 2 1 1; tap box"
HOLDING = "dice 5 5 1 5 1; tap box"
OFFSIDE = "dice 5 5 2 1 1; tap box"
LATE = "next=kickoff period=4 away=7"

PLAY_KEYS = {
    *("id", "type", "period", "clock_ms", "n", "kind", "team", "at", "down", "to_go", "result"),
    *("yards", "ball", "end_at", "first_down", "points", "score", "text", "penalty"),
}
OPTIONAL_KEYS = {"complete", "return_yards", "fake", "downs", "again", "sack", "fumble"}


def record(script, kind):
    bench = Bench().run(script.replace(";", "\n"))
    events = [decode(line) for line in bench.record().splitlines()]
    return [event for event in events if event["type"] == kind]


def flag(team, name, yards, accepted):
    return {"team": team, "name": name, "yards": yards, "accepted": accepted}


def case(script, summary, words, home=0, away=0, **facts):
    """`summary` is kind, result, yards, who has the ball next, and where."""
    facts["points"] = {"home": home, "away": away}
    return script, summary, words, facts


# fmt: off
REFEREE = {
    "run": case(
        f"at=30 down=2 to_go=7; {RUN}; turn 4", "run down 4 home 34", "HOME run +4",
        team="home", at=30, down=2, to_go=7, first_down=False),
    "first down": case(f"at=30; {RUN}; turn 13", "run down 12 home 42", "+12", first_down=True),
    "short of the chain": case(f"at=30; {RUN}; turn 10", "run down 10 home 40", "+10",
                               first_down=False),
    "loss": case(f"at=30; {RUN}; turn -2", "run down -2 home 28", "run -2"),
    "out of bounds": case(
        f"at=30; {RUN}; turn 3; tap knob; tap knob; choose This play; choose Out of bounds",
        "run out_of_bounds 3 home 33", "out of bounds"),
    "on downs": case(f"at=60 down=4; {RUN}; turn 2", "run down 2 away 38", "on downs",
                     downs=True, first_down=False),
    "touchdown": case(f"at=95; {RUN}; turn 5", "run touchdown 5 home 98", "touchdown", home=6),
    "safety": case(f"at=2; {RUN}; turn -2", "run safety -2 home 20", "safety", away=2),
    "fumble": case(f"at=30; {RUN}; turn 4; {FUMBLE}", "run fumble 4 away 66", "fumble"),
    "keeper": case(f"at=30; {PASS}; hold away 1; turn 3", "run down 3 home 33", "run +3"),
    "catch": case(f"at=30; {CATCH}; turn 8", "pass complete 8 home 38", "pass +8", complete=True),
    "touchdown pass": case(f"at=92; {CATCH}; turn 8", "pass touchdown 8 home 98", "touchdown",
                           home=6, complete=True),
    "fumbled catch": case(f"at=30; {CATCH}; turn 8; {FUMBLE}", "pass fumble 8 away 62", "fumble",
                          complete=True),
    "incomplete": case(f"at=30; {PASS}; tap clock", "pass incomplete 0 home 30", "incomplete",
                       complete=False),
    "drop": case(f"at=30; {PASS}; hold clock 0.7; dice 2 2 1 1 1; tap box",
                 "pass incomplete 0 home 30", "incomplete", complete=False),
    "sack": case(f"at=30; {PASS}; tap clock; turn -6", "pass sack -6 home 24", "sack",
                 complete=False),
    "interception": case(f"at=30; {INTERCEPTION}; turn -15", "pass interception - away 55",
                         "interception", complete=False),
    "interception returned": case(
        f"at=10; {INTERCEPTION}; turn 10", "pass interception - away 98", "touchdown",
        away=6, complete=False),
    "spike": case("at=30 period=4 time=1:00; tap home; tap home; tap clock; tap clock",
                  "spike * 0 home 30", "spike"),
    "kickoff": case(f"next=kickoff; {KICKOFF}; tap clock; hold home 1; turn 17",
                    "kickoff return 60 away 27", "own 27", return_yards=17, at=30, down=None),
    "kickoff returned": case(
        f"next=kickoff; {KICKOFF}; tap clock; hold home 1; turn 90", "kickoff return 60 away 98",
        "touchdown", away=6, return_yards=90),
    "kickoff fumbled": case(
        f"next=kickoff; {KICKOFF}; tap clock; hold home 1; turn 17; {FUMBLE}",
        "kickoff fumble 60 home 73", "fumble", return_yards=17, first_down=False),
    "touchback": case(f"next=kickoff; {SET}; dice 9 9; tap box", "kickoff touchback 70 away 20",
                      "touchback"),
    "kickoff out of bounds": case(f"next=kickoff; {SET}; dice 0 1; tap box",
                                  "kickoff no_return * away 40", "own 40"),
    "free kick": case(
        f"at=1; {RUN}; turn -1; tap clock; {KICKOFF}; tap clock; hold home 1; turn 5",
        "free_kick return 70 away 15", "free kick", return_yards=5, at=20),
    "onside recovered": case(f"{LATE}; {ONSIDE}; hold home 1; turn 1",
                             "onside recovered * home 50", "recovered"),
    "onside lost": case(f"{LATE}; {ONSIDE}; hold home 1", "onside return * away 50", "onside"),
    "onside short": case(f"{LATE}; {ONSIDE}; tap clock", "onside failed - home *", "failed"),
    "punt": case(f"at=30; {PUNT}; hold home 1; turn 8", "punt return 45 away 33", "own 33",
                 return_yards=8),
    "fair catch": case(f"at=30; {PUNT}; hold clock 0.7", "punt fair_catch 45 away 25",
                       "fair catch"),
    "short punt": case(f"at=30; {RUSH}; dice 0 1; tap box", "punt no_return 25 away 45",
                       "no return"),
    "punt touchback": case(f"at=55; {RUSH}; dice 4 8; tap box", "punt touchback 45 away 20",
                           "touchback"),
    "punt blocked": case(f"at=30; {RUSH}; hold clock 0.7", "punt blocked - away 78", "block of"),
    "coffin corner": case(f"at=60; {SET}; turn 2; dice 0 1; tap box",
                          "coffin no_return 35 away 5", "own 5"),
    "coffin corner blocked": case(f"at=60; {SET}; turn 2; dice 0 0; tap box",
                                  "coffin blocked - away 48", "block of"),
    "field goal": case(f"at=70; {FIELD_GOAL}; turn 1", "field_goal good 48 home 30", "good",
                       home=3),
    "field goal missed": case(f"at=70; {FIELD_GOAL}", "field_goal no_good 48 away 38", "no good"),
    "field goal blocked": case(f"at=70; {FIELD_GOAL}; turn 2", "field_goal blocked 48 away 38",
                               "block of"),
    "fake": case(f"at=70; {SET}; turn -2; hold away 1; turn 3", "run down 3 home 73", "fake",
                 fake=True),
    "extra point": case(f"at=99; {TOUCHDOWN}; {RUN}; turn 1", "extra_point good - home 30",
                        "extra point", home=1),
    "extra point missed": case(f"at=99; {TOUCHDOWN}; {RUN}", "extra_point no_good - home 30",
                               "no good"),
    "two points": case(f"at=99; {TOUCHDOWN}; {SET}; turn 1; hold away 1; turn 2",
                       "two_point good 2 home 30", "good", home=2),
    "two points missed": case(f"at=99; {TOUCHDOWN}; {SET}; turn 1; hold away 1; turn 1",
                              "two_point no_good 1 home 30", "no good"),
    "foul accepted": case(
        f"at=30; {RUN}; turn 6; {HOLDING}", "run penalty - home 20", "HOME flag: holding",
        penalty=flag("home", "Holding", 10, True), first_down=False),
    "foul declined": case(
        f"at=30; {RUN}; turn 6; {HOLDING}; turn 1", "run down 6 home 36", "declined",
        penalty=flag("home", "Holding", 10, False)),
    "foul added to a gain": case(
        f"at=30; {RUN}; turn 6; {OFFSIDE}", "run down 6 home 41", "offside on AWAY",
        penalty=flag("away", "Offside", 5, True), first_down=True),
    "foul after a loss": case(
        f"at=30; {RUN}; turn -3; {OFFSIDE}", "run penalty - home 35", "AWAY flag: offside",
        penalty=flag("away", "Offside", 5, True)),
    "foul by the defense on a score": case(
        f"at=95; {RUN}; turn 5; {OFFSIDE}", "run touchdown 5 home 98", "declined",
        home=6, penalty=flag("away", "Offside", 5, False)),
    "foul between plays": case(
        "at=30; tap knob; choose Flag on HOME; choose Illegal sub", "no_play penalty - home 25",
        "HOME flag: illegal sub", penalty=flag("home", "Illegal sub", 5, True)),
    "replay": case(f"at=30; {RUN}; turn 6; tap knob; tap knob; choose This play; choose Replay",
                   "run replay - home 30", "replay"),
}

CLOCK = {
    "run": case(f"; {RUN}", "run down - home -", "HOME run", at=None, down=None, to_go=None),
    "catch": case(f"; {CATCH}", "pass complete - home -", "HOME pass", complete=True),
    "incomplete": case(f"; {PASS}; tap clock", "pass incomplete - home -", "incomplete",
                       complete=False),
    "touchdown": case(f"; {RUN}; turn 1", "run touchdown - home -", "touchdown", home=6),
    "turnover": case(f"; {RUN}; turn 2", "run turnover - away -", "turnover"),
    "safety": case(f"; {RUN}; turn 3", "run safety - home -", "safety", away=2),
    "fumble": case(f"; {RUN}; {FUMBLE}", "run fumble - away -", "fumble"),
    "interception": case(f"; {INTERCEPTION}", "pass interception - away -", "interception",
                         complete=False),
    "kickoff": case(f"next=kickoff; {KICKOFF}; tap clock; hold home 1", "kickoff return - away -",
                    "kickoff"),
    "punt": case(f"; {PUNT}; hold home 1", "punt return 45 away -", "punt"),
    "field goal": case(f"; {FIELD_GOAL}; turn 1", "field_goal good - home -", "good", home=3),
    "foul": case(f"; {RUN}; {HOLDING}", "run down - home -", "holding on HOME",
                 penalty=flag("home", "Holding", 10, None)),
    "foul with the down replayed": case(
        f"; {RUN}; {HOLDING}; turn -2", "run penalty - home -", "HOME flag: holding",
        penalty=flag("home", "Holding", 10, True)),
}
# fmt: on
PLAYS = {"referee": REFEREE, "clock": CLOCK}


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in PLAYS for name in PLAYS[game]])
def test_play(game, name):
    """In a summary, - is null, and * is a value that nothing settles."""
    script, summary, words, facts = PLAYS[game][name]
    play = record(f"game {game} {script}; tap clock", "play")[-1]
    keys = ("kind", "result", "yards", "ball", "end_at")
    wanted = {key: word for key, word in zip(keys, summary.split(), strict=True) if word != "*"}
    assert {key: "-" if play[key] is None else str(play[key]) for key in wanted} == wanted
    assert {key: play.get(key) for key in facts} == facts
    assert play.keys() - {"saved"} == PLAY_KEYS | (OPTIONAL_KEYS & facts.keys())
    assert play["penalty"] == facts.get("penalty")
    assert words in play["text"]
    assert "_" not in play["text"]


def test_a_reopened_play_is_logged_again_under_its_number():
    script = f"game referee at=95; {RUN}; turn 5; tap clock; {HOLDING}; tap clock"
    first, second = record(script, "play")
    assert first["n"] == second["n"]
    assert (first["score"]["home"], second["score"]["home"]) == (6, 0)


def test_a_spot_that_is_dialed_late_is_logged_again():
    first, second = record(f"game referee at=30; {RUN}; tap clock; turn 4; tap clock", "play")
    assert (first["n"], first["yards"], second["yards"]) == (second["n"], 0, 4)


def test_a_shake_keeps_every_die_and_names_the_injured():
    script = f"game clock; {RUN}; dice 4 4 2 6 9; tap box; tap clock"
    (roll,), (injury,), (play,) = (record(script, kind) for kind in ("roll", "injury", "play"))
    assert roll["dice"] == [["d6", 4], ["d6", 4], ["d6", 2], ["d12", 6], ["d12", 9]]
    assert (injury["team"], injury["position"], injury["out"]) == ("away", "Middle LB", "quarter")
    assert roll["n"] == injury["n"] == play["n"]


def test_a_kick_keeps_its_roll():
    (roll,) = record(f"game clock next=kickoff; {KICKOFF}", "roll")
    assert (roll["name"], roll["dice"]) == ("kickoff", [["black", 4], ["white", 8]])
    assert "10 YD" in roll["text"]


@pytest.mark.parametrize(("d12", "won"), [(4, True), (5, False)])
def test_a_challenge(d12, won):
    script = f"game clock; {RUN}; dice {d12}; tap knob; choose Challenge; choose AWAY"
    (challenge,), (roll,) = record(script, "challenge"), record(script, "roll")
    assert (challenge["team"], challenge["won"], roll["dice"]) == ("away", won, [["d12", d12]])


def test_a_warning():
    script = "game clock; tap knob; choose Flag on AWAY; choose Trash talk"
    (warning,) = record(script, "warning")
    assert (warning["team"], warning["what"]) == ("away", "Trash talk")


def test_a_forfeit_names_the_winner():
    arguing = "tap knob; choose Flag on HOME; choose Arguing"
    (final,) = record(f"game referee home=7; {arguing}; tap clock; {arguing}", "final")
    assert (final["how"], final["winner"], final["score"]["home"]) == ("forfeit", "away", 7)


def test_a_forgotten_spot_keeps_its_plays_number_when_a_spike_follows():
    spike = "tap home; tap home; tap clock; turn 4; tap clock"
    plays = record(f"game referee period=4 time=1:00; {RUN}; {spike}", "play")
    logged = [(play["n"], play["kind"], play["end_at"]) for play in plays]
    assert logged == [(1, "run", 20), (1, "run", 24), (2, "spike", 24)]


@pytest.mark.parametrize(
    ("script", "sacked"),
    [
        (f"at=50; {PASS}; tap clock; turn -6; {FUMBLE}", True),
        (f"at=50; {PASS}; {FUMBLE}", True),
        (f"at=50; {PASS}; tap clock; {FUMBLE}", True),  # BAM 7.2.5: as if it was never thrown
        (f"at=3; {PASS}; tap clock; turn -3", True),
        (f"at=50; {CATCH}; turn -2; {FUMBLE}", False),
    ],
)
def test_a_passer_who_loses_the_ball_or_two_points_was_sacked(script, sacked):
    assert record(f"game referee {script}; tap clock", "play")[-1].get("sack", False) == sacked


def test_skipped_time_and_a_corrected_clock_are_told():
    script = "game clock; tap knob; choose Correct; choose Clock minutes; turn -5; tap knob"
    assert record(script, "correction")[0]["clock_change_ms"] == -300_000
    assert record(f"{script}; choose End this period", "period")[0]["skipped_ms"] == 600_000


def test_a_gain_with_a_foul_added_on_stands_though_it_was_fumbled():
    flag = "hold knob 0.8; choose Flag on AWAY; choose Facemask; tap clock"
    (play,) = record(f"game referee at=30; {RUN}; turn 4; {FUMBLE}; {flag}", "play")
    assert (play["result"], play["yards"], play["end_at"]) == ("down", 4, 49)


def test_a_foul_before_a_new_series_earns_no_second_first_down():
    flag = "tap knob; choose Flag on AWAY; choose Threw; tap clock"
    plays = record(f"game referee at=30; {RUN}; turn 15; tap knob; {flag}", "play")
    assert [play["first_down"] for play in plays] == [True, False]
