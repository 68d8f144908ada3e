"""One measured figure, and the table of them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    met: bool = True

    @property
    def cells(self) -> tuple[str, str, str, str]:
        verdict = "" if not self.target else "met" if self.met else "**missed**"
        return self.what, self.measured, self.target, verdict


def worst_ms(what: str, samples: Sequence[float], most: float | None = None) -> Figure:
    """Make a figure of the worst of these times, with their median and how many miss."""
    if not samples:
        return Figure(what, "no case arose", "" if most is None else f"at most {most:g} ms", False)
    worst, median = _ms(max(samples)), _ms(sorted(samples)[len(samples) // 2])
    notes = [f"median {median}"] * (worst != median)
    if most is not None and (over := sum(sample > most for sample in samples)):
        notes.append(f"{over} of {len(samples)} over")
    measured = f"{worst} ({'; '.join(notes)})" if notes else worst
    if most is None:
        return Figure(what, measured)
    return Figure(what, measured, f"at most {most:g} ms", max(samples) <= most)


def kb(size: int) -> str:
    return f"{size / 1024:.1f} KB"


def table(figures: Sequence[Figure]) -> str:
    rows = [("What", "Worst case", "Target", ""), ("---",) * 4, *(f.cells for f in figures)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _ms(value: float) -> str:
    return (
        f"{value:.3f} ms" if value < 1 else f"{value:.1f} ms" if value < 100 else f"{value:.0f} ms"
    )
