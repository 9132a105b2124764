#!/usr/bin/env python3
"""Do steering, predators, chasing and bodies evolve, and are predators the cause of the bodies?

One control has no predation from the start. In the other it is switched off after the main run.
"""

from collections.abc import Callable

from seas import (STEPS, Row, average, between, default_sea, for_each_seed, in_bodies, living_on,
                  reach, report, settings, snapshot, steering_grazers, table, verdict)

ENOUGH = 20  # Predators, or chasers.
ENDING = 10_000  # A share at the end is the mean of so many steps.
STEPS_OF_PEACE = 150_000
PEACE = settings("predation.enabled=false")


def first_generation(statistics: list[Row], test: Callable[[Row], bool]) -> float:
    return next((float(row["mean_generation"]) for row in statistics if test(row)), float("nan"))


def bodies_at(statistics: list[Row], step: int) -> float:
    return in_bodies(between(statistics, step - ENDING, step))


def share_of_prey(rows: list[Row]) -> float:
    """In what cells ate of other cells, living or dead, over these rows of statistics."""
    bitten, hunted, scavenged = (int(rows[-1][name]) - int(rows[0][name]) for name in (
        "energy_bitten", "energy_hunted", "energy_scavenged"))
    return (bitten + hunted) / max(bitten + hunted + scavenged, 1)


def measure(seed: int) -> dict[str, float]:
    run = default_sea(seed)
    end = snapshot(run, STEPS)
    peaceful = reach(f"{seed}-peaceful", STEPS, "run", "ocean/origins", "--seed", seed, *PEACE)
    pacified = reach(f"{seed}-pacified", STEPS + STEPS_OF_PEACE, "resume", end, *PEACE)
    statistics = table(run, "stats")
    late = between(statistics, STEPS // 2, STEPS)
    cells = table(end, "cells")
    return {
        "generations": float(statistics[-1]["mean_generation"]),
        "predators_from": first_generation(
            statistics, lambda row: int(row["prey_eaters"]) >= ENOUGH),
        "steering_from": first_generation(
            statistics, lambda row: 2 * int(row["steering_cells"]) > int(row["bubble_eaters"])),
        "chasing_from": first_generation(
            statistics, lambda row: int(row["chasing_cells"]) >= ENOUGH),
        "bodies_from": first_generation(statistics, lambda row: in_bodies([row]) >= 0.25),
        "cells": average(late, "cells"),
        "steering_grazers": steering_grazers(cells),
        "predators": average(late, "prey_eaters"),
        "checks_with_predators": sum(int(row["prey_eaters"]) >= ENOUGH for row in late) / len(late),
        "chasing_predators": sum(int(cell["chasing"]) for cell in living_on("prey", cells)),
        "scavengers": average(late, "corpse_eaters"),
        "share_of_prey": share_of_prey(late),
        "in_bodies": bodies_at(statistics, STEPS),
        "in_bodies_peaceful": bodies_at(table(peaceful, "stats"), STEPS),
        "in_bodies_pacified": bodies_at(table(pacified, "stats"), STEPS + STEPS_OF_PEACE),
    }


def main() -> None:
    seas = for_each_seed(measure)
    report(seas)
    verdict("Most grazers steer, and predators are there at nine checks in ten",
            (sea["steering_grazers"] > 0.5 and sea["checks_with_predators"] >= 0.9 for sea in seas))
    verdict("Predators chase", (sea["chasing_predators"] >= ENOUGH for sea in seas))
    verdict("A quarter of the cells end in bodies", (sea["in_bodies"] >= 0.25 for sea in seas))
    verdict("Without predation, under 5% do", (sea["in_bodies_peaceful"] < 0.05 for sea in seas))
    verdict("When predation stops, the share falls by more than half",
            (2 * sea["in_bodies_pacified"] < sea["in_bodies"] for sea in seas))


if __name__ == "__main__":
    main()
