#!/usr/bin/env python3
"""Writes the genomes of ocean/wilds again, from one run of ocean/origins."""

import re

from seas import (ROOT, STEPS, body_members, commonest_genome, default_sea, for_each_seed,
                  living_on, snapshot, table)

SEED = 1709


def main() -> None:
    end = snapshot(for_each_seed(default_sea, [SEED])[0], STEPS)
    cells = table(end, "cells")
    chasers = [cell for cell in living_on("prey", cells) if cell["chasing"] == "1"]
    for name, which, carriers in (
            ("wild-grazer", "grazers in bodies", living_on("bubbles", body_members(cells))),
            ("wild-predator", "predators that chase", chasers)):
        genome = re.sub(r"(?s).*?^species [^\n]*", f"species {name}",
                        commonest_genome(end, carriers), count=1, flags=re.MULTILINE)
        (ROOT / "scenarios/ocean" / f"{name}.dna").write_text(
            f"# Evolved from drifter: the commonest genome among {which}.\n"
            f"# It lived in ocean/origins with seed {SEED}, at step {STEPS:,}.\n{genome}")


if __name__ == "__main__":
    main()
