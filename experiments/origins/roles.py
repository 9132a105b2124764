#!/usr/bin/env python3
"""Do bodies evolve cells with different jobs?

The commonest genome among cells in bodies meets two uniform copies of itself, among predators: one
in which every cell acts as a head, and one in which every cell acts as a bud. It divides its labour
if it beats both.
"""

import re

from seas import (AMONG_PREDATORS, STEPS, body_members, commonest, commonest_genome, default_sea,
                  for_each_seed, knocked_out, report, share_of_first, snapshot, table, verdict)

CLEAR_WIN = 0.6
# Only these lines can give a head and a bud different jobs by themselves.
JOB = re.compile(r"\bas bud (grow \d (?!check|muscle|neuron-out)|egg|fission)")


def measure(seed: int) -> dict[str, float]:
    end = snapshot(default_sea(seed), STEPS)
    genome = commonest_genome(end, body_members(table(end, "cells")))
    lines = len(JOB.findall(genome))
    copies = {"heads": knocked_out(genome, "as bud "), "buds": genome.replace("as bud ", "")}
    return {"lines_for_buds": lines} | {
        f"against_{name}": share_of_first(f"{seed}-{name}", genome if lines else "", copy,
                                          commonest("prey", end), AMONG_PREDATORS)
        for name, copy in copies.items()}


def main() -> None:
    seas = for_each_seed(measure)
    report(seas)
    verdict("Has lines for buds alone", (sea["lines_for_buds"] > 0 for sea in seas))
    verdict("Beats both uniform copies",
            (sea["against_heads"] > CLEAR_WIN and sea["against_buds"] > CLEAR_WIN for sea in seas))


if __name__ == "__main__":
    main()
