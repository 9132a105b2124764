"""A user's name for a species stays text in all that Biotope writes."""
import csv
import json
import tomllib
import unittest
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from samples import TABLES, biotope
from support import InScratch

NAMES = ["<script>", "=1+1", "a','b\"(c):1;&"]
UNPRINTABLE = "a\x01\t\"b\"\r\nsuicide\x7f\x85\u2028z"
SCENARIOS = {
    "ocean": ("base = 'ocean/tank'", "founders = [{}]", "genome = 'drifter', count = 9, species"),
    "garden": ("world = 'garden'", "founders = [{}]", "genome = 'clover', count = 9, name"),
    "patches": ("base = 'patches/adapt'", "founders = [{}]", "organelles = 'nucleoid', name"),
    "herd": ("world = 'herd'", "species = [{}]", "behaviours = 'random', name"),
}


class Page(HTMLParser):
    """With its charts, which are SVG."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self.scripts = 0
        self.text = ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.scripts += tag == "script"

    def handle_data(self, data: str) -> None:
        self.text += data


def run(world: str, names: list[str], folder: str) -> None:
    head, entries, fields = SCENARIOS[world]
    lines = [head, entries.format(", ".join(f"{{{fields} = {json.dumps(it)}}}" for it in names))]
    if world == "herd":
        founders = ", ".join(f"{{species = {json.dumps(it)}, count = 3}}" for it in names)
        lines.append(f"founders = [{founders}]")
    if world == "garden":  # Its species is named by its genome, and `name` is an organism's own.
        for number, name in enumerate(names):
            lines[1] = lines[1].replace("'clover'", f"'{number}.genome'", 1)
            Path(f"{number}.genome").write_text(
                biotope("show", "clover").replace('"clover"', json.dumps(name)))
    Path(f"{names[0]}.toml").write_text("\n".join(lines))
    biotope("run", f"{names[0]}.toml", "--steps", 2, "--out", folder, "--no-picture")


def column(run: str, table: str, name: str) -> set[str]:
    biotope("export", run, table, "-o", "table.csv")
    with open("table.csv", newline="") as rows:
        return {row[name] for row in csv.DictReader(rows)}


class Names(InScratch):
    def test_in_reports_tables_and_trees(self) -> None:
        for world in SCENARIOS:
            with self.subTest(world):
                run(world, NAMES, world)
                run(world, ["plain"], f"{world}-plain")
                page = Page(f"{world}/report.html")
                self.assertEqual(page.scripts, Page(f"{world}-plain/report.html").scripts)
                if world != "herd":  # Its report names no species.
                    self.assertEqual([it for it in NAMES if it not in page.text], [])

                fields = {field for what in TABLES[world] for row in
                          csv.reader(biotope("export", world, what).splitlines()) for field in row}
                self.assertLessEqual({NAMES[0], "'=1+1", NAMES[2]}, fields)
                self.assertEqual([it for it in fields if it.startswith("=")], [])

                if world != "herd":
                    # A label is a number, which the phylogeny's table gives a name.
                    self.assertRegex(biotope("export", world, "newick"),
                                     r"\A([(),]|g\d+|:\d+|root)+;\n\Z")

    def test_an_exported_genome_keeps_a_name_with_control_characters(self) -> None:
        for world, file in (("ocean", "out.dna"), ("garden", "out.genome")):
            with self.subTest(world):
                run(world, [UNPRINTABLE], world)
                biotope("export", world, "dominant", "-o", file)
                Path("again.toml").write_text(
                    f"{SCENARIOS[world][0]}\nfounders = [{{genome = '{file}'}}]")
                biotope("run", "again.toml", "--steps", 0, "--out", f"{world}-2", "--no-picture")
                self.assertEqual(column(f"{world}-2", "phylogeny", "species"), {UNPRINTABLE})

    def test_exported_toml_keeps_a_name_with_control_characters(self) -> None:
        for world, entries in (("patches", "founders"), ("herd", "species")):
            with self.subTest(world):
                run(world, [UNPRINTABLE], world)
                exported = tomllib.loads(biotope("export", world, entries))
                self.assertEqual({it["name"] for it in exported[entries]}, {UNPRINTABLE})

    def test_a_name_is_found_in_any_letter_case(self) -> None:
        Path("herd.toml").write_text(
            "world = 'herd'\nspecies = [{name = 'Élan'}]\nfounders = [{species = 'élan'}]")
        Path("patches.toml").write_text(
            "base = 'patches/adapt'\npatches = [{name = 'Étang', biome = 'coast'}]\nlinks = []\n"
            "founders = [{name = 'a', organelles = 'nucleoid', patch = 'étang'}]")
        run("ocean", ["Ștefan", "ȘTEFAN", "ștefan"], "ocean")
        for world in ("herd", "patches"):
            biotope("run", f"{world}.toml", "--steps", 0, "--out", f"{world}-1", "--no-picture")
        self.assertEqual(column("herd-1", "beasts", "species"), {"Élan"})
        self.assertEqual(column("patches-1", "species", "patch"), {"Étang"})
        self.assertEqual(column("ocean", "cells", "species"), {"Ștefan"})

    def test_a_graft_finds_its_donor_in_any_letter_case(self) -> None:
        for folder, name in (("same", "Écureuil"), ("other", "écureuil"), ("none", "ecureuil")):
            biotope("run", "garden/graft", "--set", "founders.1.name=Écureuil", "--set",
                    f"events.1.transplant.from={name}", "--set", "events.1.step=1", "--steps", 1,
                    "--out", folder, "--no-picture", "--no-report")
        self.assertEqual(*(biotope("export", it, "organisms") for it in ("same", "other")))
        self.assertNotEqual(*(biotope("export", it, "organisms") for it in ("same", "none")))

    def test_islands_keep_a_name_with_a_line_end_and_a_choice_that_an_event_made(self) -> None:
        biotope("run", "ocean/tank", "--set", "founders.1.genome=drifter", "--set",
                "founders.1.species=a\nb", "--set", "islands.count=2", "--set", "events.1.step=1",
                "--set", "events.1.islands.route=any", "--steps", 1, "--out", "run", "--no-picture")
        self.assertEqual(column("run", "cells", "species"), {"a\nb"})
        self.assertEqual(column("run", "cells", "island"), {"1", "2"})

    def test_tissues_and_neurons_may_be_named_in_any_script(self) -> None:
        Path("a.genome").write_text("""
            species = "ver"
            kingdom = "animal"
            tissues = [{name = "Tête plate", kind = "store"}]
            neurons = [{tissue = "TÊTE PLATE", name = "Ритм", inputs = "1\u00a0−\u00a02·РИТМ"}]""")
        biotope("run", "garden/centipede", "--set", "founders.1.genome=a.genome", "--steps", 0,
                "--out", "run", "--no-picture")
        (neuron,) = tomllib.loads(biotope("export", "run", "dominant"))["neurons"]
        self.assertEqual((neuron["tissue"], neuron["inputs"]), ("tête plate", "1 - 2 * ритм"))

    def test_a_floor_plan_holds_no_text_of_the_users(self) -> None:
        Path("<script>.toml").write_text("base = 'floor/office'\ndescription = '<script>'")
        biotope("run", "<script>.toml", "--steps", 1, "--out", "plan", "--no-picture")
        tags = {it.tag.split("}")[1]
                for it in ElementTree.fromstring(biotope("export", "plan", "svg")).iter()}
        self.assertIn("text", tags)
        self.assertNotIn("script", tags)


if __name__ == "__main__":
    unittest.main()
