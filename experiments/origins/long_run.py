#!/usr/bin/env python3
"""Does the sea go on changing for 5,000 generations, and do its genomes stay short?

It prints the means of each stretch of a million steps. A seed takes half an hour on one core.
"""

from seas import (SEEDS, average, between, for_each_seed, in_bodies, living_on, reach, report,
                  snapshot, table)

GENERATIONS = 5000
STRETCH = 1_000_000


def follow(seed: int) -> list[dict[str, float]]:
    stretches: list[dict[str, float]] = []
    while not stretches or stretches[-1]["generation"] < GENERATIONS:
        step = (len(stretches) + 1) * STRETCH
        run = reach(f"{seed}-long", step, "run", "ocean/origins", "--seed", seed)
        if not snapshot(run, step).exists():
            print(f"On seed {seed}, all life died before step {step}.")
            break
        rows = between(table(run, "stats"), step - STRETCH, step)
        predators = living_on("prey", table(snapshot(run, step), "cells"))
        tenths = [in_bodies(between(rows, first, first + STRETCH // 10))
                  for first in range(step - STRETCH, step, STRETCH // 10)]
        stretches.append({
            "million_steps": step / STRETCH,
            "generation": float(rows[-1]["mean_generation"]),
            **{name: average(rows, name) for name in (
                "cells", "prey_eaters", "corpse_eaters", "steering_cells", "chasing_cells",
                "largest_organism", "mean_genome_length")},
            "least_in_bodies": min(tenths),
            "most_in_bodies": max(tenths),
            "final_gape": average(predators, "gape") if predators else float("nan")})
    return stretches


def main() -> None:
    for seed, stretches in zip(SEEDS, for_each_seed(follow)):
        if stretches:
            report(stretches, [seed] * len(stretches))


if __name__ == "__main__":
    main()
