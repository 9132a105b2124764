#!/usr/bin/python3
"""Times a sweep and an ocean of islands on one rank and on two, with one core for each rank."""
import argparse
import csv
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

ISLANDS = 8


class Trial(NamedTuple):
    seconds: float
    hashes: list[str]
    summary: Any


def trial(program: Path, ranks: int, words: list[str]) -> Trial:
    """The whole command is timed, with the start of MPI and all that is saved."""
    mpirun = ["mpirun", "-n", str(ranks), "--bind-to", "core"]
    if os.geteuid() == 0:
        mpirun.append("--allow-run-as-root")
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        summary = json.loads(subprocess.check_output(
            [*mpirun, str(program), *words, "--threads", "1", "--out", "out", "--json", "--quiet"],
            cwd=folder))
        seconds = time.monotonic() - start
        if "hash" in summary:
            return Trial(seconds, [summary["hash"]], summary)
        with Path(folder, summary["results"]).open() as table:
            return Trial(seconds, [row["hash"] for row in csv.DictReader(table)], summary)


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def compare(program: Path, name: str, words: list[str], rounds: int) -> Trial:
    """Prints a row, and returns the last trial on two ranks."""
    pairs = [(trial(program, 1, words), trial(program, 2, words)) for _ in range(rounds)]
    if any(one.hashes != two.hashes for one, two in pairs):
        raise SystemExit(f"{name}: the number of ranks changed the result.")
    print(f"| {name} | {spread([one.seconds for one, _ in pairs])} "
          f"| {spread([two.seconds for _, two in pairs])} "
          f"| {spread([one.seconds / two.seconds for one, two in pairs])} |", flush=True)
    return pairs[-1][1]


def print_costs(summary: Any) -> None:
    print(f"\nFor each island and 1,000 steps, with {summary['stats']['cells'] // ISLANDS} cells "
          "on each at the end:\n\n| Phase | Shared among ranks, ms | On rank 0 alone, ms | kB |")
    print("| --- | --- | --- | --- |")
    units = ISLANDS * summary["step"] / 1000
    phases = summary["phases"]
    for name, size in summary["phase_bytes"].items():
        # Both ranks work at once, so the work is twice the time.
        print(f"| {name} | {2000 * phases[name] / units:.2f} "
              f"| {1000 * phases[name + ', rank 0'] / units:.3f} | {size / 1000 / units:.1f} |")
    print(f"Everything else, such as starting and the log: {summary['rest']:.2f} s in all.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--steps", type=int, default=10000)
    options = parser.parse_args()
    program = options.program.resolve()
    steps = ["--steps", str(options.steps)]

    print("| Work | Seconds on one rank | On two | Gain |\n| --- | --- | --- | --- |")
    sweep = ["sweep", "ocean/vents", "--vary", "mutation.rate=0.1,0.3", "--seeds", "1..4"]
    compare(program, "A sweep of 8 runs", sweep + steps, options.rounds)
    islands = ["run", "ocean/islands", "--set", f"islands.count={ISLANDS}", "--profile",
               "--no-picture", "--no-report"]
    last = compare(program, f"{ISLANDS} islands", islands + steps, options.rounds)
    print_costs(last.summary | {"rest": last.seconds - sum(last.summary["phases"].values())})


if __name__ == "__main__":
    main()
