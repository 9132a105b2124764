#!/usr/bin/python3
"""Times whole runs of ocean/wilds, with their statistics, lineages and snapshots."""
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

CELLS_FOR_A_FOUNDER = 1.6


class Sea(NamedTuple):
    name: str
    steps: int
    settings: list[str]


def enlarged(cells: int, steps: int) -> Sea:
    """A larger sea is also deeper, so its vents are spread through the water to feed all of it."""
    return Sea(f"{cells:,} cells", steps, [
        f"bench.bodies={round(cells / CELLS_FOR_A_FOUNDER)}", "vents.placement=anywhere",
        f"cells.limit={round(750 * 2 * CELLS_FOR_A_FOUNDER)}"])


SEAS = {"own": Sea("Its own size", 20_000, []), "large": enlarged(100_000, 2000),
        "huge": enlarged(1_000_000, 1000)}


class Trial(NamedTuple):
    seconds: float
    stepping_seconds: float
    generations: float
    cell_steps: int
    cells: int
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
            usage = os.wait4(process.pid, 0)[2]
        seconds = time.monotonic() - start
        output.seek(0)
        summary = json.load(output)
    counts = summary["stats"]
    return Trial(seconds, summary["seconds"], counts["mean_generation"] or 0, counts["cell_steps"],
                 counts["cells"], 1024 * usage.ru_maxrss)


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.3g} ({min(values):.3g} to {max(values):.3g})"


def pace(run: Trial) -> float:
    return 60 * run.generations / run.seconds


def report(name: str, runs: list[Trial]) -> None:
    print(f"{name}: {runs[0].cells:,} cells at the end",
          f"  Generations a minute: {spread([pace(run) for run in runs])}",
          "  Nanoseconds of stepping for a cell: "
          + spread([1e9 * run.stepping_seconds / run.cell_steps for run in runs]),
          "  Percent of the time not spent stepping: "
          + spread([100 - 100 * run.stepping_seconds / run.seconds for run in runs]),
          f"  Bytes for a cell at the peak: {runs[0].peak_bytes // max(runs[0].cells, 1)}",
          sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seas", nargs="+", choices=SEAS, default=list(SEAS))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--against", type=Path, help="another build, which takes turns with it")
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    cores = len(os.sched_getaffinity(0))

    with tempfile.TemporaryDirectory() as folder:
        # So that both builds run the same genomes.
        scenario = Path(folder, "wilds", "scenario.toml")
        subprocess.run([program, "run", "ocean/wilds", "--steps", "0", "--out", scenario.parent,
                        "--no-picture", "--no-report", "--quiet"], check=True, capture_output=True)

        def two_at_once(threads: int) -> float:
            with ThreadPoolExecutor(2) as pool:
                return max(pool.map(
                    lambda _: trial(program, scenario, SEAS["own"], threads).seconds, range(2)))

        for sea in (SEAS[name] for name in arguments.seas):
            runs: list[Trial] = []
            ratios: dict[str, list[float]] = {}
            for _ in range(arguments.rounds):
                runs.append(trial(program, scenario, sea, cores))
                if arguments.against:
                    other = trial(arguments.against.resolve(), scenario, sea, cores)
                    ratios.setdefault("Generations a minute, over the other build's", []).append(
                        pace(runs[-1]) / pace(other))
                if sea == SEAS["own"]:
                    ratios.setdefault("Speed, over that of one thread", []).append(
                        trial(program, scenario, sea, 1).seconds / runs[-1].seconds)
                    ratios.setdefault("Time of two runs at once, over that with one thread each",
                                      []).append(two_at_once(cores) / two_at_once(1))
            report(f"{sea.name}, {sea.steps:,} steps on {cores} threads", runs)
            for name, values in ratios.items():
                print(f"  {name}: {spread(values)}", flush=True)


if __name__ == "__main__":
    main()
