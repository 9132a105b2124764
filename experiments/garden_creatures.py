#!/usr/bin/env python3
"""Do creatures that walk, swim and chase food evolve from a single cube?

Each seed's champion is tried for ten seconds from starts that it never met, at the full time step
and at half of it, which breeding never uses. A seed passes if both means are at least five body
lengths. A chaser is tried for 30 s, with 15 s for each piece of food. It passes if at both time
steps it makes at least two catches, and at least twice as many as when it is blind.

The controls must fail. The walker's nerves are off, the swimmer's water has no drag, the chaser is
blind, and `unbred` is the champion of a run without mutation.

Usage: experiments/garden_creatures.py [FOLDER [creatures] [swimmers] [chasers]]

Started again, it keeps the runs that ended. BIOTOPE names the program, SEEDS replaces the seeds,
and JOBS limits how many run at once. It draws champions.jpg in the folder, with matplotlib.
"""

import csv
import io
import json
import math
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from matplotlib import pyplot

PROGRAM = os.environ.get("BIOTOPE", str(Path(__file__).resolve().parents[1] / "build/biotope"))
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else "runs/garden_creatures")
TASKS = sys.argv[2:] or ["creatures", "swimmers"]
SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "").split()] or list(range(211, 221))
JOBS = int(os.environ.get("JOBS", os.cpu_count() or 1))

CONTROLS = {"creatures": "nerves.enabled=false", "swimmers": "water.drag=0",
            "chasers": "brain.sight=0"}
STARTS = 16
QUIETLY = ("--threads", "1", "--no-picture", "--no-report", "--quiet")
COLUMNS = 5

Row = dict[str, float]


def biotope(*arguments: object) -> str:
    return subprocess.run([PROGRAM, *map(str, arguments)], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def finished(run: Path, task: str, seed: int, *options: str) -> list[Row]:
    """Runs it to its end unless that is done, and gives the results of each generation."""
    summary = run.with_name(f"{run.name}.json")
    if not summary.exists():
        shutil.rmtree(run, ignore_errors=True)
        summary.write_text(biotope("run", f"garden/{task}", "--seed", seed, "--out", run, *options,
                                   *QUIETLY, "--json"))
    rows = csv.DictReader(io.StringIO(biotope("export", run, "stats")))
    return list({row["bred_generations"]: {key: float(row[key]) for key in row if row[key]}
                 for row in rows if row["champion_parts"]}.values())


def setting(*keys: str) -> list[str]:
    return [word for key in keys for word in ("--set", key)]


def retried(task: str, seed: int, name: str, key: str) -> list[Row]:
    """Copies of the champion. In a chase, those of one trial all meet the same food."""
    trials = STARTS if task == "chasers" else 1
    keys = setting(f"breed.genome={FOLDER}/{task}-{seed}.genome", "events=[]", "mutation.rate=0",
                   "breed.recheck=1", f"breed.population={STARTS // trials}", key)
    if task == "chasers":
        keys += setting("breed.seconds=30", "breed.food_seconds=15")
    return finished(FOLDER / f"{task}-{seed}-{name}", task, seed + 1000, *keys,
                    "--until", f"bred_generations>={trials}")


def results_of(task: str, seed: int) -> Row:
    run = FOLDER / f"{task}-{seed}"
    champion = finished(run, task, seed)[-1]
    (FOLDER / f"{run.name}.genome").write_text(biotope("export", run, "champion"))
    score = "mean_catches" if task == "chasers" else "mean_lengths"
    row = {name: mean(trial[score] for trial in retried(task, seed, name, key)) for name, key in
           (("fresh", "physics.substeps=1"), ("half_step", "physics.substeps=2"),
            ("control", CONTROLS[task]))}
    row["unbred"] = finished(FOLDER / f"{run.name}-unbred", task, seed, *setting("mutation.rate=0"),
                             "--until", "bred_generations>=2")[-1][score]
    row |= {key: champion[f"champion_{key}"] for key in ("parts", "size", "stroke", "tempo")}
    row["blown_up"] = champion["blown_up"]
    row["seconds"] = json.loads((FOLDER / f"{run.name}.json").read_text())["seconds"]
    return row


def passes(task: str, row: Row) -> bool:
    least = max(2, 2 * row["control"]) if task == "chasers" else 5
    return min(row["fresh"], row["half_step"]) >= least


def draw(results: dict[tuple[str, int], Row]) -> None:
    rows = math.ceil(len(results) / COLUMNS)
    figure = pyplot.figure(figsize=(2.4 * COLUMNS, 2.4 * rows))
    figure.subplots_adjust(0, 0, 1, 1, 0.01, 0.01)
    for place, ((task, seed), row) in enumerate(results.items(), 1):
        card = FOLDER / f"{task}-{seed}.png"
        biotope("portrait", card.with_suffix(".genome"), "--in", f"garden/{task}", "-o", card,
                "--quiet")
        plot = figure.add_subplot(rows, COLUMNS, place)
        plot.imshow(pyplot.imread(str(card)))
        plot.axis("off")
        kind = "walker" if task == "creatures" else task[:-1]
        unit = "catches" if task == "chasers" else "lengths"
        plot.text(0.04, 0.91, f"{kind} {seed}: {row['fresh']:.1f} {unit}", transform=plot.transAxes)
    figure.savefig(FOLDER / "champions.jpg", dpi=100, pil_kwargs={"quality": 75, "optimize": True})


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    runs = [(task, seed) for task in TASKS for seed in SEEDS]
    with ThreadPoolExecutor(JOBS) as pool:
        results = dict(zip(runs, pool.map(lambda run: results_of(*run), runs)))
    print("task", "seed", *results[runs[0]], sep=",")
    for run, row in results.items():
        print(*run, *(f"{value:.3g}" for value in row.values()), sep=",")
    for task in TASKS:
        passed = sum(passes(task, results[task, seed]) for seed in SEEDS)
        print(f"garden/{task}: {passed} of {len(SEEDS)} seeds pass.")
    draw(results)


if __name__ == "__main__":
    main()
