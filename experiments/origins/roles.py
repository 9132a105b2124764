#!/usr/bin/env python3
"""Do bodies evolve cells with different jobs?

The commonest genome among linked cells meets two uniform copies of itself: one in which every cell
acts as a head, and one in which every cell acts as a bud. It divides its labour if it beats both.
The copies are of its own species, as its mutants would be, since that decides who bites whom.
"""

import re
from collections import Counter
from pathlib import Path
from statistics import mean

from seas import (AMONG_PREDATORS, BOUT, FOLDER, Row, commonest_genome,
                  for_each_seed, living_on, long_sea, reach, report, snapshot, table,
                  uniform_copy, verdict)

STEP = 1_000_000
BOUTS = 6


def of_species(name: str, genome: str) -> str:
    return re.sub(r"^species .*$", f"species {name}", genome, flags=re.MULTILINE)


def shares_of_first(name: str, first: str, second: str, predator: str) -> list[float]:
    """The first genome's share of the two genomes' cells, in each bout that either survives."""
    scenario = FOLDER / "roles" / f"{name}.toml"
    scenario.parent.mkdir(exist_ok=True)
    founders = {"a": (of_species("rival", first), AMONG_PREDATORS[0]),
                "b": (of_species("rival", second), AMONG_PREDATORS[0])}
    if predator:
        founders["predator"] = (of_species("predator", predator), AMONG_PREDATORS[1])
    lines = ['base = "ocean/origins"', "mutation.rate = 0"]
    for side, (genome, count) in founders.items():
        scenario.with_name(f"{name}-{side}.dna").write_text(genome)
        lines += ["[[founders]]", f'genome = "{name}-{side}.dna"', f"count = {count}",
                  "energy = 2000", "age_spread = 2000"]
    scenario.write_text("\n".join(lines) + "\n")
    shares = []
    for bout in range(1, BOUTS + 1):
        run = reach(f"roles/{name}-{bout}", BOUT, "run", scenario, "--seed", bout)
        sides = list(dict.fromkeys(cell["genome"] for cell in table(snapshot(run, 0), "cells")))
        living = Counter(cell["genome"] for cell in table(run, "cells"))
        if living[sides[0]] + living[sides[1]] > 0:
            shares.append(living[sides[0]] / (living[sides[0]] + living[sides[1]]))
    return shares


def commonest_species(cells: list[Row]) -> str:
    return Counter(cell["species"] for cell in cells).most_common(1)[0][0] if cells else ""


def contest(name: str, saved: Path) -> dict[str, float]:
    """The second copy is not tried if the first wins a bout."""
    cells = table(saved, "cells") if saved.exists() else []
    linked = [cell for cell in cells if cell["links"] != "0"]
    genome = commonest_genome(saved, linked)
    own_species = commonest_species(linked)
    predator = commonest_genome(
        saved, [cell for cell in living_on("prey", cells) if cell["species"] != own_species])
    result: dict[str, float] = {"confined_lines": len(re.findall(r"\bas (head|bud) ", genome))}
    is_unbeaten = result["confined_lines"] > 0
    for position in ("bud", "head"):
        shares = shares_of_first(f"{name}-{position}", genome, uniform_copy(genome, position),
                                 predator) if is_unbeaten else []
        result[f"against_all_{position}s"] = mean(shares) if shares else float("nan")
        is_unbeaten = len(shares) == BOUTS and min(shares) > 0.5
    return result | {"wins_every_bout": is_unbeaten}


def measure(seed: int) -> dict[str, float]:
    return contest(f"{seed}-{STEP}", snapshot(long_sea(seed, STEP), STEP))


def main() -> None:
    seas = for_each_seed(measure)
    report(seas)
    verdict("Has lines for heads or buds alone", (sea["confined_lines"] > 0 for sea in seas))
    verdict("Beats both uniform copies in every bout", (sea["wins_every_bout"] > 0 for sea in seas))


if __name__ == "__main__":
    main()
