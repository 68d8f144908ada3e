"""A builder whose box is sound, going through the self-test."""

from refbox.sim.bench import Bench
from ui.fingers import boot_holding

BUTTONS = {
    "CLOCK": "clock",
    "BOX": "box",
    "BACK": "back",
    "knob push": "knob",
    "HOME": "home",
    "AWAY": "away",
}
STEPS = ("screen", *BUTTONS, "knob", "buzzer", "motor", "done")


def at_step(step, **options):
    bench = Bench(**options)
    boot_holding(bench, "clock")
    return go_on_to(bench, step)


def go_on_to(bench, step):
    for passing in STEPS[STEPS.index(bench.state["self_test"]) : STEPS.index(step)]:
        assert bench.state["self_test"] == passing
        assert not bench.clipped
        if passing == "knob":
            bench.turn(5)
        if passing == "motor":
            to_lowest_speed(bench)
            bench.hold("home", 1)
        bench.tap(BUTTONS.get(passing, "clock"))
    return bench


def to_lowest_speed(bench):
    bench.tap("clock")  # a DC motor
    bench.tap("clock")  # it is still
    bench.hold("home", 1)
    bench.tap("clock")  # it stopped
    bench.tap("clock")  # it had run
