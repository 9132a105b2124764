"""A sweep runs what was typed, and its tables say what they hold."""
import csv
import json
import unittest
from pathlib import Path

from running import WithASea

SWEEP = ("sweep", "sea.toml", "--out", "grid", "--steps", 2)


def table(file: str) -> list[dict[str, str]]:
    return list(csv.DictReader(Path(file).read_text().splitlines()))


class Sweeps(WithASea):
    def test_seeds_may_be_one_a_list_or_ranges(self) -> None:
        for typed, seeds in (("3", "3"), ("7,1, 2", "127"), ("1..2,5..6", "1256")):
            self.output(*SWEEP, "--seeds", typed)
            self.assertEqual([row["seed"] for row in table("grid/results.csv")], list(seeds))
        contest = self.output("compete", "grazer", "drifter", "--steps", 1, "--seeds", "1,2,7",
                              "--json")
        self.assertEqual([bout["seed"] for bout in json.loads(contest)["bouts"]], [1, 2, 7])
        for typed, cause in (("1..3,2", "2 twice"), ("3..1", "upward"), ("1-3", "1..10")):
            self.assertIn(cause, self.refusal(*SWEEP, "--seeds", typed))

    def test_no_value_runs_twice_and_no_setting_is_ignored(self) -> None:
        for values in ("mutation.rate=0.1,0.10", "vents.count=2,2.0", "rock.noise=true,TRUE"):
            self.assertIn("twice", self.refusal(*SWEEP, "--vary", values))
        self.assertIn("no effect", self.refusal(*SWEEP, "--vary", "mutation.rate=0,1",
                                                "--set", " Mutation.Rate = 0.5"))
        self.assertFalse(Path("grid").exists())
        self.output(*SWEEP, "--seeds", "1..1", "--vary", "mutation.rate=0.1,0.101",
                    "--set", "vents.rate=0.5")

    def test_runs_that_ended_early_are_counted_and_have_means_without_them(self) -> None:
        Path("doom.toml").write_text("""base = "ocean/tank"
            cells.lifespan = 100
            founders = [{genome = "drifter", count = 1, energy = 500, age_spread = 99}]""")
        done = self.output("sweep", "doom.toml", "--out", "grid", "--steps", 50, "--json")
        lasted = [row for row in table("grid/results.csv") if not row["ending"]]
        self.assertIn(len(lasted), range(1, 10))
        cells = next(row for row in table("grid/means.csv") if row["statistic"] == "cells")
        self.assertEqual([float(cells[name]) for name in ("runs", "mean", "lasted", "lasted_mean")],
                         [10, len(lasted) / 10, len(lasted), 1])
        self.assertEqual(json.loads(done)["ended_early"], 10 - len(lasted))
        self.assertIn("ended early", Path("grid/report.html").read_text())

    def test_an_interval_keeps_to_what_its_statistic_can_be(self) -> None:
        self.output("sweep", "herd/flock", "--set", "founders.1.count=3", "--out", "grid",
                    "--steps", 1, "--seeds", "1..2")
        means = {row["statistic"]: row for row in table("grid/means.csv")}
        self.assertEqual([float(means["alignment"][end]) for end in ("low", "high")], [0, 1])
        self.assertGreater(float(means["beasts"]["high"]), 1)

    def test_a_run_that_was_mended_is_not_said_to_be_left_out(self) -> None:
        self.output(*SWEEP, "--seeds", "1..2")
        Path("grid/runs/all/seed-1.json").write_text("{")
        self.assertNotIn("left out", self.attempt(*SWEEP, "--seeds", "1..2").stderr)
        self.assertEqual([row["status"] for row in table("grid/results.csv")], ["finished"] * 2)
        self.assertIn("left out", self.attempt(*SWEEP, "--seeds", "1..1").stderr)


class Names(WithASea):
    def test_a_folder_hides_a_built_in_only_from_commands_that_take_it(self) -> None:
        first = self.summary("run", "herd", "--steps", 2, "--out", "herd")
        self.assertEqual(self.summary("run", "herd", "--steps", 2)["hash"], first["hash"])
        self.assertIn("a sound run", self.output("check", "herd"))
        self.assertIn("is a saved world", self.refusal("run", "./herd"))
        for name in ("ocean", "grazer"):
            verdict = self.output("check", name)
            Path(name).mkdir()
            self.assertEqual(self.output("check", name), verdict)

    def test_a_number_of_steps_is_held_to_its_range_exactly(self) -> None:
        brief = ("run", "sea.toml", "--minutes", 0, "--no-picture", "--steps")
        self.output(*brief, 10**18)
        self.assertIn("--steps", self.refusal(*brief, 10**18 + 1))


if __name__ == "__main__":
    unittest.main()
