#!/usr/bin/env python3
"""Does the sea go on changing for 5,000 generations, and do its genomes stay short?

It prints a row for each stretch of a million steps: the means over the stretch, what the commonest
genome has kept from the stretch before, and the contest of roles.py. A seed takes about a quarter
of an hour on one core.
"""

import re

from roles import contest
from seas import (SEEDS, average, between, commonest_genome, for_each_seed, in_bodies, living_on,
                  long_sea, report, snapshot, table)

GENERATIONS = 5000
STRETCH = 1_000_000


def anatomy(genome: str) -> set[str]:
    """Its organelles, with their slots and positions, and without their sizes."""
    return set(re.findall(r"(?:as \w+ )?grow \d (?!check|muscle|neuron-out)[\w-]+", genome))


def follow(seed: int) -> list[dict[str, float]]:
    stretches: list[dict[str, float]] = []
    former: set[str] = set()
    while not stretches or stretches[-1]["generation"] < GENERATIONS:
        step = (len(stretches) + 1) * STRETCH
        run = long_sea(seed, step)
        if not snapshot(run, step).exists():
            print(f"On seed {seed}, all life died before step {step}.")
            break
        rows = between(table(run, "stats"), step - STRETCH, step)
        cells = table(snapshot(run, step), "cells")
        predators = living_on("prey", cells)
        tenths = [in_bodies(rows[len(rows) * tenth // 10:len(rows) * (tenth + 1) // 10])
                  for tenth in range(10)]
        organelles = anatomy(commonest_genome(snapshot(run, step), cells))
        stretches.append({
            "million_steps": step / STRETCH,
            "generation": float(rows[-1]["mean_generation"]),
            **{name: average(rows, name) for name in (
                "cells", "prey_eaters", "corpse_eaters", "steering_cells", "chasing_cells",
                "largest_organism", "mean_genome_length")},
            "least_in_bodies": min(tenths),
            "most_in_bodies": max(tenths),
            "final_gape": average(predators, "gape") if predators else float("nan"),
            "organelles": len(organelles),
            "new_organelles": len(organelles - former),
            **contest(f"{seed}-{step}", snapshot(run, step))})
        former = organelles
    return stretches


def main() -> None:
    for seed, stretches in zip(SEEDS, for_each_seed(follow)):
        if stretches:
            report(stretches, [seed] * len(stretches))


if __name__ == "__main__":
    main()
