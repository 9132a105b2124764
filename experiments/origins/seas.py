"""What the experiments on ocean/origins share.

Each script takes a folder for its runs, runs/origins by default, and goes on where it stopped if it
is started again. BIOTOPE names the program, SEEDS replaces the seeds, and JOBS limits how many run
at once.
"""

import csv
import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("BIOTOPE", str(ROOT / "build/biotope"))
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else "runs/origins").resolve()
SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "").split()] or list(range(1701, 1711))
STEPS = 300_000
BOUT = 15_000  # In steps.
SMALLEST_BODY = 4
# The founders of each side in a contest, and of their neighbour.
AMONG_PREDATORS = (300, 100)
AMONG_PREY = (50, 600)

Row = dict[str, str]
Result = TypeVar("Result")


def biotope(*arguments: object) -> str:
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def for_each_seed(work: Callable[[int], Result], seeds: Sequence[int] = SEEDS) -> list[Result]:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        return list(pool.map(work, seeds))


def settings(*assignments: str) -> list[str]:
    return [word for assignment in assignments for word in ("--set", assignment)]


def reach(name: str, step: int, *start: object, every: int = 100_000) -> Path:
    """Resumes the run of that name to the step, or starts it with these arguments."""
    run = FOLDER / name
    options = ["--steps", step, "--threads", 1, "--snapshot-every", every, "--no-picture",
               "--no-report", "--quiet"]
    if not (run / "run.sqlite").exists():
        biotope(*start, "--out", run, *options)
    elif json.loads(biotope("inspect", run, "--json"))["step"] < step:
        biotope("resume", run, *options)
    return run


def default_sea(seed: int) -> Path:
    return reach(str(seed), STEPS, "run", "ocean/origins", "--seed", seed)


def long_sea(seed: int, step: int) -> Path:
    """The same sea, run on from its usual end."""
    return reach(f"{seed}-long", step, "resume", snapshot(default_sea(seed), STEPS))


def snapshot(run: Path, step: int) -> Path:
    return run / "snapshots" / f"step-{step:09}.biotope"


def table(saved: Path, name: str) -> list[Row]:
    return list(csv.DictReader(biotope("export", saved, name).splitlines()))


def between(statistics: list[Row], first: int, last: int) -> list[Row]:
    return [row for row in statistics if first < int(row["step"]) <= last]


def average(rows: Iterable[Row], name: str) -> float:
    return mean(float(row[name] or 0) for row in rows)


def in_bodies(rows: list[Row]) -> float:
    """The share of the cells, over these rows of statistics."""
    return average(rows, "cells_in_bodies") / max(average(rows, "cells"), 1)


def steering_grazers(cells: list[Row]) -> float:
    """Their share of all grazers."""
    grazers = [cell for cell in cells if cell["diet"] == "bubbles"]
    return average(grazers, "steering") if grazers else 0


def body_members(cells: list[Row]) -> list[Row]:
    holders = {cell["id"]: cell["held_by"] for cell in cells}

    def head_of(cell: str) -> str:
        return cell if holders[cell] == "0" else head_of(holders[cell])

    sizes = Counter(head_of(cell) for cell in holders)
    return [cell for cell in cells if sizes[head_of(cell["id"])] >= SMALLEST_BODY]


def commonest_genome(saved: Path, cells: list[Row]) -> str:
    """The text of the genome that most of these cells carry, or nothing if there are none."""
    if not cells:
        return ""
    folder = FOLDER / "genomes" / f"{saved.parents[1].name}-{saved.stem}"
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        biotope("export", saved, "genomes", "-o", folder)
    genome = Counter(cell["genome"] for cell in cells).most_common(1)[0][0]
    return next(folder.glob(f"*-g{genome}.dna")).read_text()


def living_on(diet: str, cells: list[Row]) -> list[Row]:
    return [cell for cell in cells if cell["diet"] == diet]


def commonest(diet: str, saved: Path) -> str:
    return commonest_genome(saved, living_on(diet, table(saved, "cells")))


def knocked_out(genome: str, instruction: str) -> str:
    """Disables each instruction that matches the pattern, and keeps its label."""
    return re.sub(rf"^(\w+:)? +(?:{instruction}).*$", r"\1 mutated", genome, flags=re.MULTILINE)


def uniform_copy(genome: str, position: str) -> str:
    """The genome with which every cell acts as a head, or as a bud."""
    other = "bud" if position == "head" else "head"
    return knocked_out(genome, f"as {other} ").replace(f"as {position} ", "")


def share_of_first(name: str, first: str, second: str, neighbour: str, counts: tuple[int, int],
                   *changes: str) -> float:
    """Lets two genomes compete in ocean/origins, with a third as its only other founder.

    `counts` are those of each side and of the third. A half is a tie.
    """
    if not (first and second and neighbour):
        return float("nan")
    folder = FOLDER / "contests" / name
    result = folder / "result.json"
    if not result.exists():
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in (("a", first), ("b", second), ("neighbour", neighbour)):
            (folder / f"{file}.dna").write_text(text)
        result.write_text(biotope(
            "compete", folder / "a.dna", folder / "b.dna", "--in", "ocean/origins",
            "--keep-founders", "--count", counts[0], "--seeds", "1..4", "--steps", BOUT,
            "--threads", 1, "--json", "--quiet",
            *settings(f"founders.1.genome={folder / 'neighbour.dna'}", "founders.1.energy=2000",
                      f"founders.1.count={counts[1]}", *changes)))
    share: float | None = json.loads(result.read_text())["share_a"]
    return float("nan") if share is None else share


def report(results: list[dict[str, float]], seeds: Sequence[int] = SEEDS) -> None:
    """Prints a row of CSV for each seed."""
    print("seed", *results[0], sep=",")
    for seed, result in zip(seeds, results):
        print(seed, *(f"{value:.4g}" for value in result.values()), sep=",")


def verdict(claim: str, outcomes: Iterable[bool]) -> None:
    held = list(outcomes)
    print(f"{claim}: {sum(held)} of {len(held)}")
