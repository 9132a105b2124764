#!/usr/bin/python3
"""Times whole runs of the ocean, with their statistics, lineages and snapshots."""
import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple


class Sea(NamedTuple):
    name: str
    scenario: str
    steps: int
    settings: list[str]


def enlarged(cells: int, steps: int) -> Sea:
    """A larger sea is also deeper, so its vents are spread through the water to feed all of it."""
    return Sea(f"ocean/wilds with {cells:,} founders", "ocean/wilds", steps, [
        f"bench.bodies={cells}", "sea.width=440", "sea.height=272", "vents.placement=anywhere",
        "cells.limit=2400"])


SEAS = {"default": Sea("The default sea", "ocean", 40_000, []),
        "own": Sea("ocean/wilds", "ocean/wilds", 20_000, []),
        "large": enlarged(100_000, 1000), "huge": enlarged(1_000_000, 1000)}


class Trial(NamedTuple):
    seconds: float
    run_seconds: float
    stepping_seconds: float
    generations: float
    cell_steps: int
    peak_bytes: int


def trial(program: Path, scenario: Path, sea: Sea, threads: int) -> Trial:
    """The whole command is timed, but for its picture and its report."""
    options = [word for setting in sea.settings for word in ("--set", setting)]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        start = time.monotonic()
        with subprocess.Popen(
                [program, "run", scenario, *options, "--steps", str(sea.steps), "--threads",
                 str(threads), "--backend", "simd", "--no-picture", "--no-report", "--json",
                 "--quiet"], cwd=folder, stdout=output) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise SystemExit(f"{program} failed.")
        seconds = time.monotonic() - start
        output.seek(0)
        summary = json.load(output)
    counts = summary["stats"]
    return Trial(seconds, summary.get("run_seconds", seconds), summary["seconds"],
                 counts["mean_generation"] or 0, counts["cell_steps"], 1024 * usage.ru_maxrss)


def spread(values: list[float]) -> str:
    middle = statistics.median(values)
    places = 0 if middle >= 100 else 1 if middle >= 5 else 2
    return f"{middle:.{places}f} ({min(values):.{places}f} to {max(values):.{places}f})"


def pace(run: Trial) -> float:
    return 60 * run.generations / run.seconds


def report(sea: Sea, threads: int, runs: list[Trial]) -> None:
    print(f"{sea.name}, {sea.steps:,} steps on {threads} threads",
          f"  Cells, on average: {runs[0].cell_steps // sea.steps:,}",
          f"  Generations a minute: {spread([pace(run) for run in runs])}",
          "  Nanoseconds of stepping for a cell: "
          + spread([1e9 * run.stepping_seconds / run.cell_steps for run in runs]),
          "  Percent of the run that waits for statistics and snapshots: "
          + spread([100 - 100 * run.stepping_seconds / run.run_seconds for run in runs]),
          f"  Megabytes at the peak: {runs[0].peak_bytes // 10**6:,}",
          sep="\n", flush=True)


def measure(program: Path, scenario: Path, sea: Sea, rounds: int, against: Path | None) -> None:
    cores = len(os.sched_getaffinity(0))

    def two_at_once(threads: int) -> float:
        with ThreadPoolExecutor(2) as pool:
            return max(pool.map(lambda _: trial(program, scenario, sea, threads).seconds, range(2)))

    runs: list[Trial] = []
    ratios: dict[str, list[float]] = {}
    for _ in range(rounds):
        runs.append(trial(program, scenario, sea, cores))
        if against:
            other = trial(against.resolve(), scenario, sea, cores)
            ratios.setdefault("Generations a minute, over the other build's", []).append(
                pace(runs[-1]) / pace(other))
        if not sea.settings:
            ratios.setdefault("Speed, over that of one thread", []).append(
                trial(program, scenario, sea, 1).seconds / runs[-1].seconds)
            ratios.setdefault("Time of two runs at once, over that with one thread each",
                              []).append(two_at_once(cores) / two_at_once(1))
    report(sea, cores, runs)
    for name, values in ratios.items():
        print(f"  {name}: {spread(values)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seas", nargs="+", choices=SEAS, default=list(SEAS))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--against", type=Path, help="another build, which takes turns with it")
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    for name in arguments.seas:
        with tempfile.TemporaryDirectory() as folder:
            # Written out, so that both builds run the same genomes.
            run = Path(folder, "timed")
            subprocess.run([program, "run", SEAS[name].scenario, "--steps", "0", "--out", run,
                            "--no-picture", "--no-report"], check=True, capture_output=True)
            measure(program, run / "scenario.toml", SEAS[name], arguments.rounds, arguments.against)


if __name__ == "__main__":
    main()
