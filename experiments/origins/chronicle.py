#!/usr/bin/env python3
"""Is the chronicle true, and is it short enough to read?

Each first is set against the exported tables of cells, which are read here without the chronicle's
code, and against its genome's trial in the tank. One control has no predation, and one no mutation.
"""

import json
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from seas import (STEPS, Row, biotope, body_members, default_sea, for_each_seed, living_on, reach,
                  report, settings, snapshot, table, verdict)

SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "").split()] or list(range(1901, 1906))
CENSUS = 500  # Steps from one to the next.
FEWEST = 10  # Cells of one species.
CONTROL_STEPS = 100_000

# The table does not say whether a flagellum beats, so owning one must stand for swimming.
SHOWING: dict[str, Callable[[list[Row]], list[Row]]] = {
    "swimming": lambda cells: [cell for cell in cells if "flagellum" in cell.values()],
    "steering": lambda cells: [cell for cell in cells if cell["steering"] == "1"],
    "predator": lambda cells: living_on("prey", cells),
    "chase": lambda cells: [cell for cell in cells if cell["chasing"] == "1"],
    "scavenger": lambda cells: living_on("corpses", cells),
    "body": body_members,
}
INVENTIONS = {*SHOWING, "largest-body", "gain"}


def first_steps(seed: int, last: int) -> tuple[dict[str, int], Path]:
    """Runs the sea again with a snapshot at every census, and reads each one's cells."""
    run = reach(f"{seed}-censuses", last, "run", "ocean/origins", "--seed", seed, every=CENSUS)
    found: dict[str, int] = {}
    for step in range(0, last + 1, CENSUS):
        cells = table(snapshot(run, step), "cells")
        for kind, showing in SHOWING.items():
            species = Counter(cell["species"] for cell in showing(cells))
            if max(species.values(), default=0) >= FEWEST:
                found.setdefault(kind, step)
    return found, run


def is_in_the_table(entry: Row, run: Path) -> bool:
    cells = SHOWING[entry["kind"]](table(snapshot(run, int(entry["step"])), "cells"))
    return any((cell["id"], cell["genome"], cell["species"])
               == (entry["creature"], entry["genome"], entry["species"])
               and all(abs(float(cell[axis]) - float(entry[axis])) < 0.01 for axis in "xy")
               for cell in cells)


def traits_in_the_tank(run: Path, entry: Row) -> list[str]:
    traits: list[str] = json.loads(
        biotope("portrait", run, "--genome", entry["genome"], "--json"))["traits"]
    return traits


def kinds_with(seed: int, name: str, change: str) -> set[str]:
    run = reach(f"{seed}-{name}", CONTROL_STEPS, "run", "ocean/origins", "--seed", seed,
                *settings(change))
    return {entry["kind"] for entry in table(run, "chronicle")}


def measure(seed: int) -> dict[str, float]:
    run = default_sea(seed)
    entries = table(run, "chronicle")
    firsts = [entry for entry in entries if entry["kind"] in SHOWING]
    told = {entry["kind"]: int(entry["step"]) for entry in firsts}
    read, censuses = first_steps(seed, max(told.values()) if len(told) == len(SHOWING) else STEPS)
    result: dict[str, float] = {"entries": len(entries), "firsts": len(firsts)}
    for kind in SHOWING:
        result[f"{kind}_told"] = told.get(kind, float("nan"))
        result[f"{kind}_read"] = read.get(kind, float("nan"))
    return result | {
        "same_steps": sum(told.get(kind) == read.get(kind) for kind in SHOWING),
        "creatures_found": sum(is_in_the_table(entry, censuses) for entry in firsts),
        "shown_in_tank": sum(entry["kind"] in traits_in_the_tank(run, entry) for entry in firsts),
        "predators_in_peace": len(
            kinds_with(seed, "without-predation", "predation.enabled=false")
            & {"predator", "chase"}),
        "inventions_without_mutation": len(
            kinds_with(seed, "without-mutation", "mutation.rate=0") & INVENTIONS),
    }


def main() -> None:
    seas = for_each_seed(measure, SEEDS)
    report(seas, SEEDS)
    firsts = sum(sea["firsts"] for sea in seas)
    for claim, column in (("The tables give the same step", "same_steps"),
                          ("The named creature is there, with that trait", "creatures_found"),
                          ("Its genome shows the trait in the tank", "shown_in_tank")):
        print(f"{claim}: {sum(sea[column] for sea in seas)} of {firsts} firsts")
    verdict("No predator without predation", (sea["predators_in_peace"] == 0 for sea in seas))
    verdict("No invention without mutation",
            (sea["inventions_without_mutation"] == 0 for sea in seas))


if __name__ == "__main__":
    main()
