#!/usr/bin/env python3
"""Does the ocean give two known answers of population genetics?

1. A neutral marker fixes with a probability equal to its starting share.
2. The share of a better genome follows the logistic curve: its log-odds rise at one rate, whether
   it is rare or common.

It takes a folder for its runs, runs/selection by default, and goes on where it stopped if it is
started again. BIOTOPE names the program, and FIRST_SEED moves the seeds. It draws selection.png
there, with Debian's python3-matplotlib and python3-scipy.
"""

import csv
import math
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from matplotlib import pyplot
from matplotlib.axes import Axes
from scipy import stats
from scipy.special import expit

PROGRAM = os.environ.get("BIOTOPE", str(Path(__file__).resolve().parents[1] / "build/biotope"))
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else "runs/selection")
FIRST_SEED = int(os.environ.get("FIRST_SEED", 22001))
NEUTRAL_SEEDS = 200
SELECTED_SEEDS = 20
# The better genome passes a half at about the second of these steps.
WINDOWS = (2000, 9000, 16_000)

# Lives are short, so that generations pass quickly. The theory is of a well-mixed population, so
# cells wander far, and one vent spans the floor. Nothing mutates, and nothing hunts.
SEA = """
base = "ocean/arena"
steps = {steps}
sea = {{ width = {width}, height = 64 }}
vents = {{ count = 1, width = {width}, rate = {rate} }}
motion = {{ speed = 0.4, interval = 200 }}
bubbles = {{ energy = 700, rising = 0.1, cooling = 40 }}
cells = {{ living_cost = 0.5, lifespan = 2000 }}
place.bubbles = [{{ count = 20 }}]
founders = [
  {{ genome = "drifter", species = "marked", count = {marked}, age_spread = 1000 }},
  {{ genome = "{other}", species = "other", count = {others}, age_spread = 1000 }},
]
[files]
burdened = '''
{burden}
'''
"""
# It lays eggs as often as the drifter does, but its genome costs more to copy.
BURDEN = "egg absolute 0.25\n" * 80


def biotope(*arguments: object) -> str:
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def sweep(name: str, first_seed: int, seeds: int, **keys: object) -> list[Path]:
    """Runs until one of the two is left, and returns the run folders."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    scenario = FOLDER / f"{name}.toml"
    scenario.write_text(SEA.format(burden=BURDEN, **keys))
    biotope("sweep", scenario, "--seeds", f"{first_seed}..{first_seed + seeds - 1}", "--until",
            "species<=1", "--snapshot-every", 0, "--out", FOLDER / name, "--quiet")
    with open(FOLDER / name / "results.csv", newline="") as results:
        rows = list(csv.DictReader(results))
    if any(row["reached"] != "1" or row["cells"] == "0" for row in rows):
        sys.exit(f"In some run of {name}, neither took over.")
    return [FOLDER / name / row["run"] for row in rows]


def winner(run: Path) -> str:
    return next(csv.DictReader(biotope("export", run, "cells").splitlines()))["species"]


def fixation(plot: Axes) -> None:
    founders = 20
    for place, marked in enumerate((2, 5, 10, 15)):
        # With the same seeds, the four would be the same seas under other names.
        runs = sweep(f"neutral-{marked}", FIRST_SEED + place * NEUTRAL_SEEDS, NEUTRAL_SEEDS,
                     steps=10**7, width=64, rate=0.05, marked=marked, others=founders - marked,
                     other="drifter")
        fixed = sum(winner(run) == "marked" for run in runs)
        low, high = stats.binomtest(fixed, len(runs)).proportion_ci()
        share, found = marked / founders, fixed / len(runs)
        print(f"From {share:.2f}: fixed in {fixed} of {len(runs)} ({low:.2f} to {high:.2f}),",
              "met" if low <= share <= high else "missed")
        plot.errorbar(share, found, [[found - low], [high - found]], fmt="o", color="C0")
    plot.axline((0, 0), (1, 1), color="grey", linewidth=1)
    plot.set(xlim=(0, 1), ylim=(0, 1), xlabel="Starting share", title="A neutral marker",
             ylabel="Share of runs in which it fixed")


def log_odds(run: Path) -> dict[int, float]:
    """At each census at which both live."""
    with closing(sqlite3.connect(run / "run.sqlite")) as log:
        rows = log.execute("""
            SELECT step, sum(living * (species = 'marked')), sum(living * (species = 'other'))
            FROM censuses WHERE rank > 0 GROUP BY step""").fetchall()
    return {step: math.log(marked / other) for step, marked, other in rows if marked and other}


def with_interval(values: list[float]) -> str:
    mean = sum(values) / len(values)
    low, high = stats.t.interval(0.95, len(values) - 1, mean, stats.sem(values))
    return f"{mean:.3f} ({low:.3f} to {high:.3f})"


def logistic(plot: Axes) -> None:
    runs = [log_odds(run) for run in sweep(
        "selected", FIRST_SEED + 1000, SELECTED_SEEDS, steps=10**6, width=256, rate=0.8, marked=100,
        others=900, other="burdened")]
    first, middle, last = WINDOWS
    early = [1000 * (run[middle] - run[first]) / (middle - first) for run in runs]
    late = [1000 * (run[last] - run[middle]) / (last - middle) for run in runs]
    print("Log-odds gained in 1,000 steps, while it is rare:", with_interval(early))
    print("And once it is common:", with_interval(late))
    print("The difference:", with_interval([b - a for a, b in zip(early, late)]))
    for run in runs:
        plot.plot(list(run), expit(list(run.values())), color="C0", alpha=0.3, linewidth=1)
    start, rate = sum(run[first] for run in runs) / len(runs), sum(early) / len(early) / 1000
    steps = range(0, 2 * last, 100)
    plot.plot(steps, [expit(start + rate * (step - first)) for step in steps], color="black",
              label="Logistic, at the early rate")
    plot.set(xlim=(0, steps[-1]), ylim=(0, 1), xlabel="Step", ylabel="Share of the cells",
             title="A better genome")
    plot.legend(loc="lower right")


def main() -> None:
    figure, (left, right) = pyplot.subplots(1, 2, figsize=(10, 4), layout="constrained")
    fixation(left)
    logistic(right)
    figure.savefig(FOLDER / "selection.png")


if __name__ == "__main__":
    main()
