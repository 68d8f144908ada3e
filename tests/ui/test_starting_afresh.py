"""A game starts on a fresh heap. The simulated box only counts the restarts asked of it."""

import pytest

from firmware import activities
from firmware.storage.store import Store
from refbox.sim.bench import Bench
from ui.fingers import boot_holding, change


def restarted(bench, holding, purpose="game"):
    """What a Pico does when it is asked to."""
    bench.hal.started_afresh = purpose
    boot_holding(bench, holding)
    return bench


@pytest.mark.parametrize(
    ("script", "restarts"),
    [
        ("turn 2\nhold home 1\ntap clock", 0),
        ("tap knob\ntap clock\ntap clock", 1),
        ("game clock\npower-cycle\ntap clock\ntap clock", 0),
        ("game clock\npower-cycle\ntap back\ntap box\ntap clock", 1),
    ],
)
def test_only_a_game_that_follows_other_code_asks_for_one(script, restarts):
    bench = Bench().run(script)
    assert bench.state["game"] == "clock"
    assert bench.hal.fresh_starts == restarts


def test_the_game_that_was_just_chosen_is_stored_first_and_started_after():
    bench, stored = Bench(), []
    bench.hal.start_afresh = lambda _: stored.append(Store(bench.hal.disk).load_settings())
    bench.run("tap knob\ntap clock\nset game referee\npress clock\nwait 0.1")
    assert [settings.game for settings in stored] == ["referee"]


@pytest.mark.parametrize("held", ["clock", "box"])
def test_it_comes_back_in_the_new_game_whatever_is_still_held(held):
    bench = restarted(Bench().run("set game referee\nwait 1"), held)
    assert (bench.state["game"], bench.state["phase"]) == ("referee", "toss")
    assert bench.app.box.settings.panel == "ssd1306"


def test_the_first_screen_comes_afresh_after_a_summary_though_clock_is_still_held():
    bench = Bench().run("game clock\ntap knob\nchoose End this\nchoose End it now\nwait 2")
    bench.run("tap clock\nwait 2\ntap clock")
    assert bench.hal.fresh_starts == 1
    assert restarted(bench, "clock", "first screen").state == {"game": None, "phase": "start"}


def test_a_saved_game_is_offered_afresh_after_the_self_test():
    bench = Bench().run("game clock home=7")
    boot_holding(bench, "clock")
    bench.tap("back")
    assert (bench.hal.fresh_starts, bench.shows("RESUME?")) == (1, True)
    assert not bench.shows("One moment")
    state = restarted(bench, "back").state
    assert (state["offer"], state["score"]["home"]) == ("resume", 7)


def test_a_choice_that_a_full_disk_cannot_keep_is_not_lost_to_a_restart():
    bench = Bench()
    bench.hal.disk.fill()
    bench.tap("knob")
    change(bench, "Game", 1)
    bench.run("tap clock\ntap clock")
    assert (bench.state["game"], bench.hal.fresh_starts) == ("referee", 0)


def test_a_save_that_the_heap_cannot_hold_is_kept(monkeypatch):
    def load(name, load=activities.load):
        if name == "firmware.scenes.games":
            raise MemoryError
        return load(name)

    bench = Bench().run("game clock home=7")
    with monkeypatch.context() as patch:
        patch.setattr(activities, "load", load)
        bench.power_cycle()
        assert bench.shows("Too little memory")
    bench.power_cycle()
    assert (bench.state["offer"], bench.state["score"]["home"]) == ("resume", 7)
