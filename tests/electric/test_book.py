"""The book's rules at their edges, as plain values. HOME has the ball unless a case says not."""

import pytest

from firmware.electric.book import fouls, injuries, penalties, periods, record, results
from firmware.electric.book.values import Ball, BamSituation, Flag
from firmware.electric.plays import forward_pass, kickoff, onside, place_kick, punt
from firmware.electric.plays.playbook import Playbook
from firmware.football.situation import AWAY, HOME
from firmware.rules.house import Rules

BOOK = Rules()


def at(spot=30, down=1, to_go=10, **values):
    return BamSituation().copy(
        keeps_downs=True, at=spot, down=down, line=min(100, spot + to_go), **values
    )


def run(spot=None, **values):
    return Ball().copy(**{"kind": "run", "spot": spot} | values)


def returned(spot, kind="punt", **values):
    return run(spot, kind=kind, changed_hands=True, returned=True, **{"fielded_at": 10} | values)


def told(situation):
    return (situation.ball, situation.next, situation.at, situation.down, situation.score)


def charted(flag, on_offense, rules):
    return fouls.as_charted(flag, fouls.rows_for(flag.name, rules.rows(fouls.chart(on_offense))))


def enforced(flag, before, ball, time_is_up=False):
    stood = results.stand(before, ball, BOOK)
    foul = charted(*fouls.as_committed(flag, before, ball, stood), BOOK)
    return penalties.enforce(foul, before, ball, stood, time_is_up)


@pytest.mark.parametrize(
    ("before", "ball", "name", "after"),
    [
        (at(3), run(1), "down", (HOME, "scrimmage", 1, 2, (0, 0))),
        (at(3), run(13), "down", (HOME, "scrimmage", 13, 1, (0, 0))),
        (at(3), run(0), "safety", (HOME, "free_kick", 20, 1, (0, 2))),  # BAM 8.14
        (at(3), run(result="safety"), "safety", (HOME, "free_kick", 20, 1, (0, 2))),
        (at(3), run(1, fumble="lost"), "fumble", (AWAY, "scrimmage", 99, 1, (0, 0))),
        (at(3), run(0, fumble="lost"), "safety", (HOME, "free_kick", 20, 1, (0, 2))),
        (at(3), run(result="fumble", fumble="lost", reached=-5), "fumble",
         (AWAY, "scrimmage", 99, 1, (0, 0))),
        (at(), returned(1), "return", (AWAY, "scrimmage", 1, 1, (0, 0))),
        (at(), returned(0), "return", (AWAY, "free_kick", 20, 1, (2, 0))),  # he ran back into it
        (at(), returned(0, fielded_at=0), "touchback", (AWAY, "scrimmage", 20, 1, (0, 0))),
        (at(), returned(0, "pass"), "interception", (AWAY, "scrimmage", 20, 1, (0, 0))),
        (at(), returned(100, fumble="lost"), "return", (AWAY, "try", 98, 1, (0, 6))),  # BAM 7.1.4
        (at(), run(34, result="replay"), "replay", (HOME, "scrimmage", 30, 1, (0, 0))),
        (at(5), run(kind="field_goal", result="blocked"), "blocked",
         (AWAY, "scrimmage", 99, 1, (0, 0))),
        (at(98, next="try"), run(kind="extra_point", result="blocked"), "blocked",
         (HOME, "kickoff", 30, 1, (0, 0))),
    ],
)  # fmt: skip
def test_a_result_near_a_goal_line(before, ball, name, after):
    assert (results.name(before, ball), told(results.stand(before, ball, BOOK))) == (name, after)


@pytest.mark.parametrize(
    ("down", "spot", "short", "after"),
    [
        (2, 39, False, (39, 2, 40)),
        (2, 40, True, (40, 2, 40)),
        (2, 40, False, (40, 1, 50)),
        (1, 42, False, (42, 1, 52)),
        (2, 1, False, (1, 2, 40)),
        (1, 0, False, (20, 1, 30)),  # a safety
        (1, 100, False, (98, 1, 100)),  # a touchdown
    ],
)
def test_moving_the_ball_between_plays_uses_no_down(down, spot, short, after):
    moved = results.stand(at(30, down), Ball().copy(spot=spot, short=short), BOOK)
    assert (moved.at, moved.down, moved.line) == after


@pytest.mark.parametrize(
    ("before", "ball", "plays", "possessions", "new_drive"),
    [
        (at(), run(34), 1, (0, 0), False),
        (at(), run(34, result="replay"), 0, (0, 0), False),
        (at(), Ball(), 0, (0, 0), False),
        (at(), returned(30), 1, (1, 0), True),
        (at(), returned(30, fumble="lost"), 1, (1, 0), True),  # the punters have it again
        (at(next="kickoff"), returned(30, "kickoff"), 0, (0, 0), True),
    ],
)
def test_what_a_play_counts_for(before, ball, plays, possessions, new_drive):
    after = results.counted(before, results.stand(before, ball, BOOK), ball, None)
    assert (after.plays, after.possessions) == (plays, possessions)
    assert (after.drive != before.drive) == new_drive


def test_a_down_that_a_penalty_gives_back_counts_only_if_it_ends_the_drive():
    for down, when, ball, plays in [
        (1, "before", run(30), 0),
        (4, "before", run(30), 1),
        (1, "before", returned(30, fumble="lost"), 0),
    ]:
        flag, before = Flag(HOME, "Personal foul", 15, "loss_of_down").came(when), at(30, down)
        after, _ = enforced(flag, before, ball)
        assert penalties.counted(before, after, ball, flag).plays == plays


@pytest.mark.parametrize(
    ("flag", "before", "ball", "after"),
    [
        (Flag(HOME, "Holding", 10), at(3), run(1), (HOME, "scrimmage", 2, 1, (0, 0))),  # 7.4.4
        (Flag(HOME, "Personal foul", 15, "loss_of_down"), at(98, next="try"), run(100),
         (HOME, "kickoff", 30, 1, (0, 0))),  # 7.4.9: the try was the down
        (Flag(AWAY, "Other foul", 5).copy(spot=100), at(), run(34),
         (HOME, "scrimmage", 99, 1, (0, 0))),
        (Flag(AWAY, "Other foul", 5).copy(spot=0), at(), run(34),
         (HOME, "scrimmage", 6, 1, (0, 0))),
        (Flag(HOME, "Other foul", 5).copy(spot=99), at(95), run(99),
         (HOME, "scrimmage", 94, 1, (0, 0))),
        (Flag(AWAY, "Other foul", 5).copy(spot=100, when="after"), at(), returned(30),
         (AWAY, "free_kick", 20, 1, (2, 0))),  # 7.4.3: in the returners' own end zone
        (Flag(HOME, "Facemask", 15).came("after"), at(), returned(0),
         (AWAY, "scrimmage", 16, 1, (0, 0))),
        (Flag(AWAY, "Offside", 5), at(98, next="try"), run(99), (HOME, "try", 99, 1, (0, 0))),
        (Flag(HOME, "Holding", 10).came("after"), at(98, next="try"), returned(30, "pass"),
         (HOME, "try", 88, 1, (0, 0))),  # an interception ends a try, so nothing comes after it
    ],
)  # fmt: skip
def test_enforcement_near_a_goal_line(flag, before, ball, after):
    assert told(enforced(flag, before, ball)[0]) == after


def test_an_offenses_spot_foul_that_ends_on_the_line_to_gain_is_short_of_it():
    after, _ = enforced(Flag(HOME, "Other foul", 5).copy(spot=45), at(30, 2), run(50))
    assert (after.at, after.down) == (40, 2)


@pytest.mark.parametrize(("team", "time_is_up"), [(AWAY, True), (AWAY, False), (HOME, True)])
def test_only_a_foul_by_the_defense_with_no_time_left_extends_the_period(team, time_is_up):
    flag = Flag(team, "Facemask", 15)
    for when, ball, owed in ("before", run(34), AWAY), ("after", returned(30), HOME):
        after, _ = enforced(flag.came(when), at(), ball, time_is_up)
        assert after.untimed_down == (time_is_up and team == owed)


@pytest.mark.parametrize(
    ("flag", "ball", "added_on"),
    [
        (Flag(AWAY), run(31), True),  # BAM 7.4.5
        (Flag(AWAY), run(30), False),
        (Flag(AWAY), run(28), False),
        (Flag(AWAY), run(100), False),
        (Flag(HOME), run(34), False),
        (Flag(AWAY).came("after"), returned(30), True),
    ],
)
def test_a_gain_stands_with_the_defenses_foul_added_on(flag, ball, added_on):
    assert penalties.is_added_on(flag, at(), ball) == added_on


@pytest.mark.parametrize(
    ("team", "before", "timeouts", "may"),
    [
        (AWAY, at(score=(1, 0)), (3, 0), True),
        (AWAY, at(score=(7, 7)), (3, 0), False),  # tied is not behind
        (AWAY, at(score=(0, 7)), (3, 0), False),
        (AWAY, at(score=(7, 0)), (0, 1), False),
        (HOME, at(score=(0, 7)), (0, 0), False),
        (AWAY, at(98, score=(7, 0), next="try"), (3, 0), False),
    ],
)
def test_who_may_have_the_half_ended_on_them(team, before, timeouts, may):
    """BAM 4.5.7."""
    assert penalties.may_end_half(Flag(team), before, timeouts) == may


@pytest.mark.parametrize(
    ("accepted", "declined", "ruling"),
    [
        (at(35, 1, 5), at(34, 2, 6), penalties.ACCEPT),
        (at(35, 1, 5), at(70), penalties.DECLINE),
        (at(50, 2, 5), at(50, 3, 5), penalties.ACCEPT),
        (at(50, 3, 9), at(50, 3, 2), penalties.DECLINE),
        (at(50), at(50), penalties.ACCEPT),
        (at(99, next="try"), at(30, next="kickoff"), penalties.ACCEPT),
        (at(40, untimed_down=True, score=(1, 0)), at(34, 2, score=(1, 0)), penalties.DECLINE),
        (at(40, untimed_down=True), at(34, 2), penalties.ACCEPT),  # tied, they want the down
    ],
)
def test_the_likelier_ruling_in_the_last_period(accepted, declined, ruling):
    assert penalties.likelier(HOME, accepted, declined, True) == ruling


@pytest.mark.parametrize(
    ("team", "holding"), [(HOME, (10, "")), (AWAY, (5, "first_down"))], ids=["offense", "defense"]
)
def test_interference_on_a_run_is_holding_even_if_the_chart_has_none(team, holding):
    chart = [[1, 12, "Interference", 15, "interference"]]
    rules = Rules({"offense_penalties": chart, "defense_penalties": chart})
    foul = charted(*fouls.as_committed(Flag(team, *chart[0][2:]), at(), run(34), at(34)), rules)
    assert (foul.name, foul.yards, foul.effect) == ("Holding", *holding)


def test_a_foul_is_found_in_a_chart_whatever_its_capitals():
    rules = Rules({"defense_penalties": [[1, 12, "offSide", 10, ""]]})
    assert charted(Flag(AWAY, "Offside", 5), False, rules).yards == 10


@pytest.mark.parametrize(("team", "yards"), [(HOME, 0), (HOME, 1), (AWAY, 15)])
def test_a_saved_flag_keeps_its_side_and_its_yards(team, yards):
    flag = Flag.from_data(Flag(team, "Other foul", yards).to_data())
    assert (flag.team, flag.yards) == (team, yards)


def test_a_flag_is_a_referees_unless_the_dice_named_it():
    assert not Flag(HOME, "Holding", 10).rolled


def test_an_injury_for_the_half_ends_with_the_half():
    """BAM 7.3.5. Overtime is a half of its own."""
    for count, halves in (4, [0, 0, 1, 1, 2]), (2, [0, 1, 2]):
        assert [injuries.mark("half", at(), n + 1, count) for n in range(count + 1)] == halves


@pytest.mark.parametrize(
    ("rules", "situation", "clock_ms", "over"),
    [
        ({}, at(), 1, False),
        ({}, at(), 0, True),
        ({"period_plays": 1}, at(plays=1), 5, True),
        ({"period_possessions": 1}, at(possessions=(1, 1)), 5, True),
        ({"period_possessions": 1}, at(possessions=(2, 0)), 5, False),
    ],
)
def test_when_a_period_is_over(rules, situation, clock_ms, over):
    assert periods.is_over(situation, 1, clock_ms, Rules(rules)) == over


def test_a_new_period_counts_from_nothing():
    situation = at(plays=15, possessions=(2, 2))
    assert periods.plays_left(situation, BOOK) is None
    assert periods.plays_left(situation, Rules({"period_plays": 15})) == 0
    situation.begin_period(new_half=False)
    assert (situation.plays, situation.possessions) == (0, (0, 0))


def test_each_half_begins_a_new_drive():
    situation, drives = at(), []
    for _ in range(3):
        situation.begin_period(new_half=True)
        drives.append(situation.drive)
    assert len(set(drives)) == 3


@pytest.mark.parametrize(
    ("before", "ball", "kind", "result", "yards", "downs"),
    [
        (at(), run(34), "run", "down", 4, False),
        (at(), run(38, kind="pass"), "pass", "complete", 8, False),
        (at(), run(kind="pass", result="incomplete"), "pass", "incomplete", 0, False),
        (at(), run(24, kind="pass", result="sack"), "pass", "sack", -6, False),
        (at(60, 4), run(62), "run", "down", 2, True),
        (at(60, 4), run(62, kind="pass"), "pass", "complete", 2, True),
        (at(95), run(100), "run", "touchdown", 5, False),
        (at(3), run(result="safety"), "run", "safety", -3, False),
        (at(98, next="try"), run(100), "two_point", "good", 2, False),
    ],
)
def test_a_play_in_figures(before, ball, kind, result, yards, downs):
    facts = record.figures(before, results.stand(before, ball, BOOK), ball, True, None, False)
    assert (facts["kind"], facts["result"], facts["yards"]) == (kind, result, yards)
    assert facts.get("downs", False) == downs


def test_a_fake_is_recorded_as_one():
    ball = run(34, fake=True)
    facts = record.figures(at(), results.stand(at(), ball, BOOK), ball, True, None, False)
    assert (facts["kind"], facts["yards"], facts["fake"]) == ("run", 4, True)


@pytest.mark.parametrize(("spot", "score"), [(31, (0, 0)), (100, (0, 6)), (0, (2, 0))])
def test_a_punt_return_is_recorded_as_one_whoever_scores(spot, score):
    ball = returned(spot)
    after = results.stand(at(), ball, BOOK)
    facts = record.figures(at(), after, ball, True, None, False)
    assert (facts["kind"], facts["result"], after.score) == ("punt", "return", score)


@pytest.mark.parametrize(
    ("accepted", "added_on", "after", "result"),
    [
        (True, False, at(35), "penalty"),
        (True, True, at(39), "down"),
        (False, True, at(66, ball=AWAY), "fumble"),
        (True, True, at(61, ball=AWAY), "fumble"),
    ],
)
def test_a_fumble_counts_unless_a_flag_gives_the_ball_back(accepted, added_on, after, result):
    ball = run(34, result="fumble", fumble="lost")
    penalty = {"team": "away", "name": "Offside", "yards": 5, "accepted": accepted}
    assert record.figures(at(), after, ball, True, penalty, added_on)["result"] == result


def test_a_pass_that_is_dialed_forward_was_caught():
    assert record.figures(at(), at(38), run(38, kind="pass"), True, None, False)["complete"]


def test_a_ten_yard_stop_is_short_of_the_goal_line():
    ball = Ball()
    ball.reach(105)
    assert ball.last_known() == 99


def test_only_one_switch_needs_the_knob_for_a_keeper():
    assert "keeper" in forward_pass.offers(one_switch=True)
    assert "keeper" not in forward_pass.offers(one_switch=False)


@pytest.mark.parametrize(
    ("situation", "period", "late", "forced"),
    [
        (at(54, 4), 1, False, True),
        (at(55, 4), 1, False, False),  # they have reached the 45
        (at(54, 3), 1, False, False),
        (at(54, 4, score=(0, 1)), 2, True, False),
        (at(54, 4, score=(0, 1)), 2, False, True),
        (at(54, 4, score=(0, 1)), 4, False, False),
        (at(54, 4), 4, True, True),  # tied is not trailing
    ],
)
def test_who_must_punt(situation, period, late, forced):
    """BAM 6.3.1."""
    assert Playbook(BOOK, part=None).must_punt(situation, period, late) == forced


def test_an_overtime_by_possessions_forces_no_punt_but_the_last_quarter_does():
    playbook = Playbook(Rules({"overtime": "possessions"}), part=None)
    assert [playbook.must_punt(at(30, 4), period, False) for period in (4, 5)] == [True, False]


@pytest.mark.parametrize(
    ("lines", "before", "spot"),
    [
        ((15, 2), at(85, next="try"), 98),
        ((15, 2), at(80, next="try"), 93),  # a penalty's five yards go along
        ((15, 2), at(90, next="try"), 99),  # but never over a goal line
        ((2, 40), at(30, next="try"), 1),
        ((15, 2), at(30), 30),  # it is no try
    ],
)
def test_a_league_with_its_own_line_for_two_points(lines, before, spot):
    rules = Rules({"try_line": lines[0], "two_point_line": lines[1]})
    Playbook(rules, part=lambda name: place_kick).spot_the_ball("play", before)
    assert before.at == spot


def test_where_each_kick_may_be_tried_from():
    """BAM 6.3.12, 6.4.1."""
    assert [n for n in range(1, 100) if not punt.out_of_range(at(n), 1, BOOK)] == [*range(55, 81)]
    assert [n for n in range(1, 100) if not place_kick.too_far(at(n), 1, BOOK)] == [*range(55, 100)]


def test_an_onside_kick_is_for_a_team_that_is_behind_in_the_second_half():
    """BAM 6.2.1."""
    tries = [(period, lead) for period in (2, 3) for lead in (-1, 0)]
    kicks = [at(next="kickoff", score=(7 + lead, 7)) for _, lead in tries]
    allowed = [
        t for t, kick in zip(tries, kicks, strict=True) if not onside.refusal(kick, t[0], BOOK)
    ]
    assert allowed == [(3, -1)]


def test_a_game_of_two_periods_allows_an_onside_kick_in_the_second():
    behind, halves = at(next="kickoff", score=(0, 7)), Rules({"periods": 2})
    assert [period for period in (1, 2) if not onside.refusal(behind, period, halves)] == [2]


def test_the_first_failed_onside_kick_is_tried_again_from_five_yards_back():
    """BAM 6.2.3."""
    after = results.stand(at(30, next="kickoff"), run(kind="onside", result="failed"), BOOK)
    assert (after.ball, after.next, after.at) == (HOME, "kickoff", 25)


def test_a_punt_on_the_goal_line_is_a_touchback_and_one_short_of_it_is_returned():
    kicks = [punt.distance(48, at(spot), BOOK) for spot in (54, 55, 56)]  # 45 yards
    assert [(kick.at, kick.hang_ms) for kick in kicks] == [(1, 3000), (0, 0), (0, 0)]
    assert punt.by_hand(at(70), BOOK).at == 1


def test_a_shifted_free_kick_that_goes_out_of_bounds_is_taken_at_midfield():
    assert kickoff.landing(3, at(20, next="free_kick"), Rules({"free_kick_shift": True})).at == 50
