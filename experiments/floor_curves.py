#!/usr/bin/python3
"""Compares the searches that floor-search.sh ran, and draws FOLDER/search.png.

Usage: experiments/floor_curves.py FOLDER SEED...
"""

import csv
import statistics
import sys
from pathlib import Path

from matplotlib.figure import Figure

COLOURS = {"racing": "#1b7837", "classic-10": "#b35806", "classic-100": "#542788", "random": "#777"}
MARKS = range(10_000, 500_001, 10_000)

# For each mark, a value from each seed.
Curve = list[list[float]]


def curve_of(files: list[Path], column: str) -> Curve:
    """A mark takes the last row at or before it, so no method is credited with later trials."""
    curve: Curve = [[] for _ in MARKS]
    for file in files:
        rows = list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))
        for values, mark in zip(curve, MARKS):
            so_far = [row for row in rows if int(row["trials"]) <= mark] or rows[:1]
            values.append(float(so_far[-1][column]))
    return curve


def margin(values: list[float]) -> float:
    """Two standard errors of the mean."""
    return float(2 * statistics.stdev(values) / len(values) ** 0.5)


def print_table(fresh: dict[str, Curve], believed: dict[str, Curve]) -> None:
    print("method,fresh,two_errors,believed,seeds_that_racing_wins,trials_racing_needs")
    racing = fresh["racing"]
    for method, curve in fresh.items():
        final = statistics.mean(curve[-1])
        wins = sum(ours > theirs for ours, theirs in zip(racing[-1], curve[-1]))
        needs = next((at for at, it in zip(MARKS, racing) if statistics.mean(it) >= final), "")
        print(f"{method},{final:.3f},{margin(curve[-1]):.3f},"
              f"{statistics.mean(believed[method][-1]):.3f},{wins},{needs}")


def draw(fresh: dict[str, Curve], believed: dict[str, Curve], path: Path) -> None:
    figure = Figure(figsize=(11, 4.4), layout="constrained")
    left, right = figure.subplots(1, 2, width_ratios=[3, 2])
    thousands = [mark / 1000 for mark in MARKS]
    for method, colour in COLOURS.items():
        means = [statistics.mean(it) for it in fresh[method]]
        left.plot(thousands, means, color=colour, label=method)
        left.plot(thousands, [statistics.mean(it) for it in believed[method]], "--", color=colour)
        right.scatter(fresh[method][-1], believed[method][-1], color=colour, s=16)
    left.set(xlabel="thousands of trials", ylabel="mean score", xlim=0, ylim=0,
             title="Fresh (solid) and believed (dashed)")
    left.legend(frameon=False)
    right.axline((0, 0), slope=1, color="black", linewidth=0.5)
    right.set(xlabel="fresh score", ylabel="believed score", xlim=0, ylim=0,
              title="Each seed's champion: above the line is luck")
    figure.savefig(path, dpi=90)


def main() -> None:
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    files = {it: [folder / f"{it}.{seed}.csv" for seed in sys.argv[2:]] for it in COLOURS}
    fresh = {it: curve_of(files[it], "fresh_score") for it in COLOURS}
    believed = {it: curve_of(files[it], "best_score") for it in COLOURS}
    print_table(fresh, believed)
    draw(fresh, believed, folder / "search.png")


if __name__ == "__main__":
    main()
