"""Contests between genomes, and what each line or mutation of one is worth."""
import json
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, SupportsIndex, SupportsInt, TypeAlias, TypedDict, Unpack

from ._core import InputError
from ._program import PathName, Seeds, Setting, assignments, call, seed_list
from ._runs import Genome, id_of
from ._tables import Table, table_of

Entrant: TypeAlias = Genome | PathName
SCORE = ("a", "b", "wins_a", "wins_b", "draws", "share_a", "interval")


class Terms(TypedDict, total=False):
    """Each is the command line's option of that name, but `world` is `--in`, as is `sea`."""

    world: PathName
    sea: PathName
    overrides: Mapping[str, Setting]
    seeds: Seeds
    steps: SupportsIndex
    count: SupportsIndex
    energy: float
    keep_founders: bool
    genome: Genome | SupportsInt
    threads: int
    backend: str
    progress: bool


def extension_of(genome: Genome) -> str:
    """A garden's genome must name its kingdom, and DNA has no such line."""
    return ".genome" if re.search(r"^\W*kingdom\W*=", genome.text, re.I | re.M) else ".dna"


def played(command: str, entrants: Sequence[Entrant], terms: Terms, **options: Any) -> Any:
    """Its JSON, in which a `Genome` goes by its name and not by the file that held it."""
    for unknown in terms.keys() - Terms.__optional_keys__:
        raise TypeError(f"{command}() got an unexpected keyword argument '{unknown}'")
    options |= terms
    options |= {"in": options.pop("world", options.pop("sea", None)),
                "set": assignments(options.pop("overrides", None)),
                "seeds": seed_list(terms.get("seeds")), "genome": id_of(terms.get("genome"))}
    with tempfile.TemporaryDirectory() as folder:
        names: dict[str, str] = {}
        subjects: list[PathName] = []
        for place, entrant in enumerate(entrants):
            subjects.append(f"{folder}/{place}{extension_of(entrant)}"
                            if isinstance(entrant, Genome) else entrant)
            if isinstance(entrant, Genome):
                Path(subjects[-1]).write_text(entrant.text, encoding="utf-8")
                names[str(subjects[-1])] = entrant.name
        try:
            printed = call(command, *subjects, json=True, **options)
        except InputError as fault:
            message = str(fault)
            for file, name in names.items():
                message = message.replace(file, name)
            raise InputError(message) from None
    return json.loads(printed, object_hook=lambda members: members | {
        side: names.get(members[side], members[side]) for side in "ab" if side in members})


def compete(*genomes: Entrant | Sequence[Entrant], ancestors: SupportsIndex | None = None,
            **terms: Unpack[Terms]) -> Table:
    """Plays all against all, as `biotope compete` does, and gives a row for each pair.

    A genome is a built-in's name, a file or a `Genome`. A `Run` or a snapshot, given first, stands
    for ancestors along its line of descent.
    """
    entrants = [it for given in genomes for it in (
        given if isinstance(given, Sequence) and not isinstance(given, str) else [given])]
    if not entrants:
        raise InputError("no genome is given to compete.")
    result = played("compete", entrants, terms, ancestors=ancestors)
    return table_of([{key: row[key] for key in SCORE} for row in result.get("contests", [result])])


def explain(subject: Entrant, **terms: Unpack[Terms]) -> Table:
    """Gives a row for each line of a genome, with its worth, as `biotope explain` does.

    For a `Run` or a snapshot, the rows are the mutations along its line of descent.
    """
    result = played("explain", [subject], terms)
    return table_of(result["mutations"] if "mutations" in result else result["instructions"])
