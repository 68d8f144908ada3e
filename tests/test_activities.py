"""What is loaded, as the box goes from one thing to the next."""

import sys
from types import ModuleType

import pytest

from refbox.sim.bench import Bench

pytestmark = pytest.mark.unloading

A_RUN = "game referee at=40\ntap clock\ntap clock\nhold away 1\ntap clock\n"


def loaded():
    return {name.removeprefix("firmware.") for name in sys.modules if name.startswith("firmware.")}


def test_every_page_of_the_pause_menu_is_gone_once_play_goes_on():
    bench = Bench().run(A_RUN)
    in_play = loaded()
    bench.tap("knob")
    for line in "Challenge", "Flag on HOME", "This play", "Correct", "Last plays", "Sound":
        bench.choose(line)
        assert loaded() - in_play
        bench.tap("back")
    bench.tap("clock")
    assert loaded() == in_play


def test_one_page_is_loaded_at_a_time():
    Bench().run(A_RUN + "tap knob\nchoose Flag on HOME\ntap back\nchoose Last plays")
    assert "scenes.last_plays" in loaded()
    assert loaded().isdisjoint({"electric.sideline.flags", "scenes.summary", "storage.tally"})


def test_a_kick_that_is_not_played_leaves_the_heap():
    bench = Bench().run(A_RUN + "tap clock\nturn 1")
    assert "electric.plays.punt" in loaded()
    bench.run("turn -1\nhold away 1")
    assert "electric.plays.punt" not in loaded()


def test_the_summary_takes_the_place_of_the_game_and_gives_it_back():
    bench = Bench().run("game referee period=4 time=0:01 home=7\ntap clock\nwait 3\ntap clock")
    assert bench.shows("BY PERIOD")
    assert not [name for name in loaded() if name.startswith("electric")]
    bench.run("tap back\nexpect screen HOME wins\ntap back\nexpect phase dead")
    assert "scenes.summary" not in loaded()


def test_one_game_takes_the_place_of_the_other():
    bench = Bench().run(A_RUN + "game dice")
    assert not [name for name in loaded() if name.startswith("electric")]
    bench.run(A_RUN)
    assert not [name for name in loaded() if name.startswith("dice_game")]


def test_a_page_within_a_page_loads_no_second_copy_of_their_code():
    bench = Bench().run(A_RUN + "tap clock\nhold away 1\ntap clock\ntap knob\nchoose Last plays")
    page = sys.modules["firmware.scenes.last_plays"]
    bench.run("choose Earlier plays\ntap back")
    assert sys.modules["firmware.scenes.last_plays"] is page


def test_a_flag_that_has_been_walked_off_leaves_the_heap():
    bench = Bench().run("game referee at=40\ntap clock\ntap clock\nhold away 1")
    bench.run("hold knob 0.7\nchoose Flag on HOME\nchoose Offside")
    assert "electric.book.penalties" in loaded()
    bench.run("tap clock\ntap clock\nexpect phase ready\nwait 2")
    assert "electric.book.penalties" not in loaded()


def test_the_menu_is_gone_before_the_move_of_a_flag_is_made(monkeypatch):
    bench = Bench().run("game referee at=40\ntap clock\ntap clock\nhold away 1")
    bench.run("hold knob 0.7\ntap box")
    game, beside = bench.app.box.scene.game, []

    def act(*arguments, real=game.act):
        beside.append(loaded())
        return real(*arguments)

    monkeypatch.setattr(game, "act", act)
    bench.choose("Offside")
    assert beside[0].isdisjoint({"scenes.pause_menu", "ui.menu", "electric.sideline.flags"})
    bench.run("hold knob 0.7")
    assert "electric.officials.outcomes" not in loaded()


def test_a_module_that_only_shares_a_name_with_one_of_ours_is_left_alone(monkeypatch):
    monkeypatch.setitem(sys.modules, "dice_game", theirs := ModuleType("dice_game"))
    Bench().run("game dice\n" + A_RUN)
    assert sys.modules["dice_game"] is theirs
