#!/usr/bin/env python3
"""What is a body good for, and do prey and predators get better?

Each figure is the first genome's share of the two genomes' cells. Grazers compete among a predator
of their own seed, and predators among a grazer.
"""

from seas import (AMONG_PREDATORS, AMONG_PREY, STEPS, body_members, commonest, commonest_genome,
                  default_sea, for_each_seed, knocked_out, living_on, report, share_of_first,
                  snapshot, table, verdict)

EARLY = 100_000


def measure(seed: int) -> dict[str, float]:
    run = default_sea(seed)
    early, late = snapshot(run, EARLY), snapshot(run, STEPS)
    grazers = [commonest("bubbles", saved) for saved in (late, early)]
    predators = [commonest("prey", saved) for saved in (late, early)]
    body = commonest_genome(late, living_on("bubbles", body_members(table(late, "cells"))))
    # A cell that cannot attach is never a bud, so this copy lacks whatever only buds grow.
    unattached = knocked_out(body, r"(?:as \w+ )?grow \d connect-child")
    loner = unattached.replace("as bud ", "").replace("as head ", "")
    shares: dict[str, float] = {}
    for name, copy in (("loner", loner), ("unattached_head", unattached)):
        shares[f"body_against_{name}_hunted"] = share_of_first(
            f"{seed}-{name}-hunted", body, copy, predators[0], AMONG_PREDATORS)
        shares[f"body_against_{name}_in_peace"] = share_of_first(
            f"{seed}-{name}-peace", body, copy, predators[0], AMONG_PREDATORS, "founders.1.count=0")
    # Each genome may suit the enemy of its own time, so they meet both.
    for when, grazer, predator in zip(("late", "early"), grazers, predators):
        shares[f"late_grazer_among_{when}_predators"] = share_of_first(
            f"{seed}-grazers-{when}", grazers[0], grazers[1], predator, AMONG_PREDATORS)
        shares[f"late_predator_among_{when}_grazers"] = share_of_first(
            f"{seed}-predators-{when}", predators[0], predators[1], grazer, AMONG_PREY)
    return shares


def main() -> None:
    seas = for_each_seed(measure)
    report(seas)
    for name in seas[0]:
        verdict(f"Wins of {name}", (sea[name] > 0.5 for sea in seas))


if __name__ == "__main__":
    main()
