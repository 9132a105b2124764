"""What `biotope view` and `biotope devices` say before any window opens."""
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from support import InScratch, output_of, summary_of

BIOTOPE = os.environ["BIOTOPE"]


class View(InScratch):
    def setUp(self) -> None:
        """Beside a copy of the program, a script stands in for the window."""
        super().setUp()
        shutil.copy(BIOTOPE, "biotope")
        Path("biotope-view").write_text("#!/bin/sh\necho opened >&2\n")
        Path("biotope-view").chmod(0o755)

    def view(self, *words: str, platform: str = "offscreen") -> tuple[int, str]:
        display = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": platform}
        done = subprocess.run(["./biotope", "view", *words], env=os.environ | display,
                              capture_output=True, text=True)
        return done.returncode, done.stderr

    def assert_refuses(self, name: str, cause: str) -> None:
        status, said = self.view(name)
        self.assertEqual(status, 2, name)
        self.assertIn(cause, said)

    def export(self, world: str, what: str) -> str:
        """Under a name that tells nothing of its type."""
        if not Path(f"{world}-run").exists():
            summary_of(BIOTOPE, "run", world, "--steps", 1, "--out", f"{world}-run")
        output_of(BIOTOPE, "export", f"{world}-run", what, "-o", f"{world}-{what}")
        return f"{world}-{what}"

    def test_genomes_scripts_and_the_files_of_a_run_open(self) -> None:
        output_of(BIOTOPE, "run", "herd/flock", "--steps", 1, "--out", "run")
        for name, file in (("drifter", "a.dna"), ("eel", "b.GENOME"), ("circle", "c.lua.txt")):
            Path(file).write_text(output_of(BIOTOPE, "show", name))
        for name in ("a.dna", "b.GENOME", "c.lua.txt", "grazer", "herd/script",
                     self.export("ocean", "dominant"), self.export("garden", "dominant"),
                     *map(str, Path("run").rglob("*"))):
            self.assertEqual(self.view(name), (0, "opened\n"), name)
        self.assertEqual(self.view("a.dna", "--seed", "3", "--set", "founders.1.count=2")[0], 0)

    def test_a_fault_in_a_genome_or_script_is_told_by_its_own_line(self) -> None:
        Path("bad.dna").write_text("species mine\n\ngrwo 1 spikes\n")
        Path("bad.lua").write_text("\n\nfunction advise( end")
        self.assert_refuses("bad.dna", "bad.dna:3: ")
        self.assert_refuses("bad.lua", "bad.lua:3: ")
        self.assert_refuses("absent.dna", "absent.dna")

    def test_what_is_made_for_other_programs_is_named(self) -> None:
        for world, what, kind in (
                ("ocean", "stats", "a table in CSV"), ("ocean", "cells", "a table in CSV"),
                ("ocean", "newick", "a family tree"), ("ocean", "genomes", "a folder of genomes"),
                ("floor", "svg", "a drawing in SVG"), ("floor", "dxf", "a drawing in DXF"),
                ("floor", "plan", "data in JSON"), ("floor", "genomes", "a list of [[founders]]"),
                ("patches", "founders", "a list of [[founders]]"),
                ("herd", "species", "a list of [[species]]")):
            self.assert_refuses(self.export(world, what), f"{world}-{what}: is {kind}")
        output_of(BIOTOPE, "render", "herd-run", "-o", "herd.png", "--size", 32)
        self.assert_refuses("herd.png", "is a picture")
        output_of(BIOTOPE, "report", "herd-run")
        for part, kind in (("report.html", "a web page"), ("run.sqlite", "an SQLite database")):
            self.assert_refuses(shutil.copy(f"herd-run/{part}", part), f"is {kind}")

    def test_a_missing_window_is_not_blamed_on_the_display(self) -> None:
        self.assertIn("no display", self.view(platform="")[1])
        Path("biotope-view").unlink()
        status, said = self.view(platform="")
        self.assertEqual(status, 1)
        self.assertIn("built without its window", said)


class Devices(unittest.TestCase):
    def test_the_renderer_is_named_or_its_lack_explained(self) -> None:
        renderer = json.loads(output_of(BIOTOPE, "devices", "--json"))["renderer"]
        self.assertRegex(renderer, r"\w+")
        self.assertIn(f"draws pictures\n  {renderer}\n", output_of(BIOTOPE, "devices"))
        none = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent"}
        self.assertIn("install libegl1", output_of(BIOTOPE, "devices", **none))
        self.assertIsNone(json.loads(output_of(BIOTOPE, "devices", "--json", **none))["renderer"])


if __name__ == "__main__":
    unittest.main()
