#!/usr/bin/env python3
"""Can steering evolve without `mutation.wired_insert`, which adds all of its parts at once?

ocean/drift has the standard organelles. ocean/origins has a flagellum that tumbles and senses that
come wired, and the other conditions take those away.
"""

from seas import for_each_seed, reach, report, settings, snapshot, steering_grazers, table, verdict

STEPS = 100_000
NO_TUMBLING = ["organelles.1.tumbling=0"]
UNWIRED = [f"organelles.{sense}.wired=false" for sense in (2, 3, 4)]
# The scenario, the steps, and what is changed.
CONDITIONS: dict[str, tuple[str, int, list[str]]] = {
    "drift_single_steps": ("ocean/drift", 400_000, ["mutation.wired_insert=0"]),
    "origins": ("ocean/origins", STEPS, []),
    "origins_no_tumbling": ("ocean/origins", STEPS, NO_TUMBLING),
    "origins_unwired": ("ocean/origins", STEPS, UNWIRED),
}


def measure(seed: int) -> dict[str, float]:
    shares = {}
    for name, (scenario, steps, changes) in CONDITIONS.items():
        run = reach(f"{seed}-{name}" if changes else str(seed), steps, "run", scenario, "--seed",
                    seed, *settings(*changes))
        shares[name] = steering_grazers(table(snapshot(run, steps), "cells"))
    return shares


def main() -> None:
    seas = for_each_seed(measure)
    report(seas)
    for name in CONDITIONS:
        verdict(f"Most grazers steer in {name}", (sea[name] > 0.5 for sea in seas))


if __name__ == "__main__":
    main()
