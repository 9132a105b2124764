#!/usr/bin/env python3
"""Does each region of ocean/refuge evolve life that is better at home?

The commonest grazers of the two halves compete twice: in a sea that is all like the one half, and
in one that is all like the other. Each time, that half's commonest predator is their neighbour. In
the control, predators may hunt in both halves.
"""

import os

from seas import (AMONG_PREDATORS, commonest_genome, for_each_seed, living_on, reach, report,
                  settings, share_of_first, snapshot, table, verdict)

SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "").split()] or list(range(2001, 2011))
STEPS = 200_000
MIDDLE = 288
BORDER = 24  # Cells so near to the other half may have strayed from it.


def home_shares(name: str, seed: int, has_refuge: bool) -> list[float]:
    """The share of the cells that each half's grazer gets under its own half's laws."""
    hunts = ["false" if has_refuge else "true", "true"]
    run = reach(name, STEPS, "run", "ocean/refuge", "--seed", seed,
                *settings(f"regions.1.predation.enabled={hunts[0]}"))
    saved = snapshot(run, STEPS)
    cells = table(saved, "cells")
    halves = [[cell for cell in cells if left + BORDER < float(cell["x"]) < left + MIDDLE - BORDER]
              for left in (0, MIDDLE)]
    grazers = [commonest_genome(saved, living_on("bubbles", half)) for half in halves]
    # A refuge has few predators, if any, and they could do nothing there.
    predators = [commonest_genome(saved, living_on("prey", half) or living_on("prey", cells))
                 for half in halves]
    return [share_of_first(f"{name}-{home}", grazers[home], grazers[1 - home], predators[home],
                           AMONG_PREDATORS, f"predation.enabled={hunts[home]}") for home in (0, 1)]


def measure(seed: int) -> dict[str, float]:
    shares = home_shares(f"{seed}-refuge", seed, True) + home_shares(f"{seed}-alike", seed, False)
    names = ("refuge_at_home", "open_sea_at_home", "control_left", "control_right")
    return dict(zip(names, shares))


def main() -> None:
    seas = for_each_seed(measure, SEEDS)
    report(seas, SEEDS)
    verdict("Each half's grazer wins at home",
            (sea["refuge_at_home"] > 0.5 and sea["open_sea_at_home"] > 0.5 for sea in seas))
    verdict("The same, with the halves alike",
            (sea["control_left"] > 0.5 and sea["control_right"] > 0.5 for sea in seas))


if __name__ == "__main__":
    main()
