"""keep_samples.py BUILD ARCHIVE: stores a file of every kind, and what this version sees in it."""
import json
import os
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

from samples import SWEEP, TABLES, biotope, rules_of
from support import output_of, summary_of

GENOMES = {"ocean": ("dominant", "dna"), "garden": ("dominant", "genome"),
           "breeding": ("champion", "genome"), "floor": ("genomes", "toml")}


def grow(name: str, recipe: dict[str, str], build: Path) -> dict[str, object]:
    Path(f"{name}.toml").write_text(recipe["scenario"])
    Path("edits.toml").write_text(recipe["edits"])
    output_of(build / "tests/product/edit_run", f"{name}.toml", "edits.toml", name)
    summary = json.loads(biotope("inspect", name, "--json"))
    if name in GENOMES:
        what, extension = GENOMES[name]
        base = f'base = "{name}.toml"\n' if extension == "toml" else ""
        Path(f"{name}-genome.{extension}").write_text(base + biotope("export", name, what))
    return {"summary": summary, "rules": rules_of(name),
            "first": summary_of(os.environ["BIOTOPE"], "run", f"{name}.toml", "--steps", 2),
            "tables": {what: biotope("export", name, what) for what in TABLES[summary["world"]]}}


def main() -> None:
    build, archive = (Path(word).resolve() for word in sys.argv[1:])
    os.environ["BIOTOPE"] = str(build / "biotope")
    recipes = tomllib.loads(Path(__file__).with_name("samples.toml").read_text())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        seen = {name: grow(name, recipe, build) for name, recipe in recipes.items()}
        Path("seen.json").write_text(json.dumps(seen))
        biotope(*SWEEP)
        # What a release stored must never be replaced.
        with tarfile.open(archive, "x:xz") as packed:
            for name in sorted(set(os.listdir()) - {"runs", "edits.toml"}):
                packed.add(name)


if __name__ == "__main__":
    main()
