#!/usr/bin/env python3
"""Do bodies evolve cells with different jobs?

The commonest genome among cells in bodies meets two uniform copies of itself: one in which every
cell acts as a head, and one in which every cell acts as a bud. It divides its labour if it beats
both. A second sea gives cells a further reason to differ, since a flagellum makes births dearer.
"""

import re
from pathlib import Path

from seas import (AMONG_PREDATORS, STEPS, body_members, commonest, commonest_genome, default_sea,
                  for_each_seed, knocked_out, reach, report, settings, share_of_first, snapshot,
                  table, verdict)

DEAR_BIRTHS = settings("organelles.1.birth_cost=300", "mutation.position=25")
CLEAR_WIN = 0.6
# Only these lines can give a head and a bud different jobs by themselves.
JOB = re.compile(r"\bas (head|bud) (grow \d (?!check|muscle|neuron-out)|egg|fission)")


def uniform(genome: str, kept: str, dropped: str) -> str:
    return knocked_out(genome, f"as {dropped} ").replace(f"as {kept} ", "")


def contests(name: str, end: Path) -> tuple[float, float, float]:
    """Its lines for one position only, and its shares against all heads and against all buds."""
    genome = commonest_genome(end, body_members(table(end, "cells"))) if end.exists() else ""
    lines = len(JOB.findall(genome))
    if lines == 0:
        return 0, float("nan"), float("nan")
    predator = commonest("prey", end) or genome
    against_heads, against_buds = (
        share_of_first(f"{name}-{kept}", genome, uniform(genome, kept, dropped), predator,
                       AMONG_PREDATORS) for kept, dropped in (("head", "bud"), ("bud", "head")))
    return lines, against_heads, against_buds


def measure(seed: int) -> dict[str, float]:
    dear = reach(f"{seed}-dear", STEPS, "run", "ocean/origins", "--seed", seed, *DEAR_BIRTHS)
    results: dict[str, float] = {}
    for sea, run in (("default", default_sea(seed)), ("dear", dear)):
        names = (f"{sea}_{figure}" for figure in ("lines", "against_heads", "against_buds"))
        results.update(zip(names, contests(f"{seed}-{sea}", snapshot(run, STEPS))))
    return results


def main() -> None:
    seas = for_each_seed(measure)
    report(seas)
    for name in ("default", "dear"):
        verdict(f"Beats both uniform copies in the {name} sea",
                (all(sea[f"{name}_against_{copy}"] > CLEAR_WIN for copy in ("heads", "buds"))
                 for sea in seas))


if __name__ == "__main__":
    main()
