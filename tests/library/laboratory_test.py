"""Runs, sweeps and contests from Python, against the command line, and the example notebook."""
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
import unittest
from pathlib import Path

import nbformat
import numpy as np
from nbclient.client import NotebookClient

import biotope
from biotope import Genome, InputError, Run, Sweep, World
from support import EXAMPLES, InScratch, output_of, summary_of

BIOTOPE = os.environ["BIOTOPE"]
SMALL = {"sea.width": 128, "sea.height": 96, "vents.count": 2}


def wait_for(path: Path) -> None:
    while not path.exists():
        time.sleep(0.01)


class Runs(InScratch):
    def test_a_run_is_the_command_lines_and_its_tables_agree_with_its_world(self) -> None:
        run = biotope.run("ocean/vents", seed=np.int64(4), steps=250, overrides={"vents.count": 3})
        told = summary_of(BIOTOPE, "run", "ocean/vents", "--seed", 4, "--steps", 600,
                          "--set", "vents.count=3")
        self.assertNotEqual(run.world().hash(), told["hash"])
        self.assertEqual(run.resume(steps=600), run)
        self.assertEqual(run.world().hash(), told["hash"])
        shutil.copy(run.snapshots[250], run.folder / "snapshots/step-000000250-kept1.biotope")
        self.assertEqual(list(run.snapshots), [0, 250, 600])
        stats = run.table("stats")
        self.assertEqual(list(stats["step"]), list(range(0, 601, 100)))
        self.assertEqual(stats["cells"].dtype, np.int64)
        self.assertEqual(stats["cells"][0], run.world(0).statistics()["cells"])
        self.assertEqual(len(run.table("cells")["id"]), told["stats"]["cells"])
        self.assertEqual(run.table("phylogeny")["living"].sum(), told["stats"]["cells"])
        self.assertEqual(pickle.loads(pickle.dumps(run)), run)

    def test_every_table_of_every_world_can_be_read(self) -> None:
        for kind in ("ocean", "garden", "patches", "herd", "floor"):
            run = biotope.run(kind, steps=2)
            for name in run.table_names:
                with self.subTest(kind=kind, table=name):
                    self.assertEqual(len({len(it) for it in run.table(name).values()}), 1)

    def test_a_name_stays_the_text_that_it_was(self) -> None:
        names = ["=1+1", "'=a", "007", "1e5", 'a,"b"', "none", "żółw"]
        Path("-sea.toml").write_text('base = "ocean/arena"\n' + "".join(
            f'[[founders]]\ngenome = "drifter"\nspecies = {json.dumps(it)}\n' for it in names))
        run = biotope.run("-sea.toml", steps=1, out="--steps")
        self.assertCountEqual(run.table("phylogeny")["species"], names)

    def test_a_line_of_descent_gives_genomes_that_can_be_released(self) -> None:
        run = biotope.run("ocean", steps=3000)
        tree = run.table("phylogeny")
        youngest = tree["id"][tree["living"] > 0].max()
        line = run.descent(youngest)
        self.assertEqual((line["kind"][0], line["genome"][-1]), ("founder", youngest))
        self.assertEqual(list(line["parent"][1:]), list(line["genome"][:-1]))
        parent, child = run.genome(line["parent"][1]), run.genome(line["genome"][1])
        self.assertIn(line["added"][1], child.text)
        self.assertNotEqual(parent.text.splitlines()[1:], child.text.splitlines()[1:])
        pair = biotope.compete(child, parent, steps=10, seeds=[1, 2])
        self.assertEqual(list(pair["a"]), [f"genome {line['genome'][1]}"])
        self.assertEqual((parent.name, list(run.descent(child)["genome"])),
                         ("genome 1", list(line["genome"][:2])))
        worth = biotope.explain(run, genome=youngest, steps=10, seeds=[1, 2], count=5)
        self.assertEqual(list(worth["genome"]), list(line["genome"][1:]))

    def test_mistakes_are_named(self) -> None:
        run = biotope.run("ocean", steps=1, out="run")
        refuses = self.assertRaisesRegex
        refuses(InputError, "Did you mean 'vents.rate'", biotope.run, "ocean",
                overrides={"vents.rat": 1})
        refuses(InputError, "holds a run already", biotope.run, "ocean", out="run")
        refuses(InputError, "There are: stats, .*cells", run.table, "cell")
        refuses(InputError, "but of 0, 1", run.world, 7)
        refuses(InputError, "not a run folder", Run, "absent")
        refuses(InputError, "not the folder of a sweep", Sweep, "run")
        refuses(InputError, "list of values", biotope.sweep, "ocean", out="a", vary={"a": "0,1"})
        refuses(InputError, "^mine:2", biotope.explain, Genome("mutated\ngrwo", "mine"))
        refuses(InputError, r"range\(1, 11\)", biotope.explain, "grazer", seeds=10)
        refuses(InputError, "from 0 to 1", biotope.run, "ocean", until="marked_share>50")
        refuses(InputError, "This world has: .*shannon", biotope.run, "ocean", until="fixed>1")
        refuses(InputError, "within a list", run.world().get, "founders.1.count")
        refuses(InputError, "no genome", biotope.compete, [])
        refuses(TypeError, "'seed'", biotope.explain, "grazer", seed=1)

    def test_ctrl_c_saves_the_run(self) -> None:
        def interrupt() -> None:
            wait_for(Path("run/snapshots/step-000000000.biotope"))
            os.kill(os.getpid(), signal.SIGINT)

        self.addCleanup(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Thread(target=interrupt).start()
            biotope.run("ocean", out="run", snapshot_every=0)
        saved, twin = Run("run").world(), World.load("ocean")
        self.assertEqual(Run("run").table("stats")["step"][-1], saved.step_count)
        twin.step(saved.step_count + 10)
        self.assertEqual(Run("run").resume(steps=twin.step_count).world().hash(), twin.hash())

    def test_a_run_does_not_outlive_its_python(self) -> None:
        program = "import biotope; biotope.run('ocean', steps=10**12, out='run')"
        with subprocess.Popen([sys.executable, "-c", program]) as python:
            try:
                wait_for(Path("run/snapshots/step-000000000.biotope"))
                self.assertRaisesRegex(InputError, "is in use", Run("run").resume, steps=1)
            finally:
                python.kill()
        time.sleep(0.2)
        last = max(Run("run").snapshots) + 1
        self.assertEqual(Run("run").resume(steps=last).world().step_count, last)


class Sweeps(InScratch):
    def test_each_row_is_the_world_of_its_keys_and_seed(self) -> None:
        vary = {"mutation.rate": np.array([0, 0.5]), "predation.enabled": np.array([True, False])}
        sweep = biotope.sweep("ocean/vents", vary=vary, seeds=[1, 2, 2**64 - 1], steps=200,
                              overrides=SMALL, series=True, out="sweep")
        results = sweep.table("results")
        self.assertEqual((len(sweep.runs), results["predation.enabled"].dtype), (12, bool))
        for row, run in enumerate(sweep.runs):
            world = World.load("ocean/vents", seed=results["seed"][row],
                               overrides=SMALL | {key: results[key][row] for key in vary})
            world.step(200)
            assert run is not None
            self.assertEqual({results["hash"][row], run.world().hash()}, {world.hash()})
        self.assertGreater(len(set(results["hash"])), 3)
        means = sweep.table("means")
        self.assertAlmostEqual(means["mean"][means["statistic"] == "cells"][0],
                               results["cells"][:3].mean())
        self.assertEqual(list(sweep.table("series")["step"]), [0, 100, 200] * 12)

    def test_a_run_is_replayed_until_an_event(self) -> None:
        run = biotope.run("ocean/vents", steps=100, overrides=SMALL)
        sweep = biotope.sweep(run, seeds=range(1, 4), steps=200, until="cells<0", out="sweep")
        results = sweep.table("results")
        self.assertEqual(len(set(results["hash"])), 3)
        self.assertTrue(np.isnan(results["reached_at"]).all())
        means = sweep.table("means")
        self.assertEqual((means["statistic"][0], means["mean"][0]), ("reached", 0))
        self.assertAlmostEqual(means["high"][0], 1 - 0.025 ** (1 / 3))
        self.assertRaisesRegex(InputError, "series=True", sweep.table, "series")

    def test_a_run_that_fails_is_a_warning_and_a_row(self) -> None:
        biotope.sweep("herd", seeds=[1], steps=1, out="sweep")
        Path("sweep/runs/all/seed-2").touch()
        with self.assertWarnsRegex(UserWarning, "seed-2 failed"):
            sweep = biotope.sweep("herd", seeds="1..2", steps=1, out="sweep")
        self.assertEqual(list(sweep.table("results")["status"]), ["finished", "failed"])
        self.assertIsNone(sweep.runs[1])


class Contests(InScratch):
    def test_they_are_the_command_lines(self) -> None:
        terms = ("--steps", 1500, "--seeds", "1..4", "--count", 20, "--json")
        grazer = Genome(output_of(BIOTOPE, "show", "grazer"), "mine")
        table = biotope.compete("drifter", grazer, "hunter", steps=1500, seeds=range(1, 5),
                                count=20)
        told = json.loads(output_of(BIOTOPE, "compete", "drifter", "grazer", *terms))
        self.assertEqual(list(table["b"]), ["mine", "hunter", "hunter"])
        self.assertEqual([table[it][0] for it in ("share_a", "low", "high")],
                         [told["share_a"], *told["interval"]])
        self.assertNotEqual(table["share_a"][0], table["share_a"][2])

    def test_a_gardens_genome_is_known_by_its_text(self) -> None:
        mine = Genome(output_of(BIOTOPE, "show", "clover"), "mine")
        table = biotope.compete(mine, "clover", "poppy", steps=2, seeds=[1, 2], count=2)
        self.assertEqual(table["share_a"][0], 0.5)
        self.assertNotEqual(table["share_a"][1], 0.5)
        worth = biotope.explain(mine, world="garden/forest", steps=2, seeds=[1, 2], count=1)
        self.assertEqual(worth["text"][0], "rule 1 of bulb: bud leaf")

    def test_a_knock_out_finds_the_line_that_lays_eggs(self) -> None:
        worth = biotope.explain(Genome("mutated\negg absolute 0.25"), sea="ocean/arena", steps=3000)
        self.assertEqual(list(worth["verdict"]), ["no effect", "helps"])
        self.assertTrue(np.isnan(worth["share_a"][0]))
        self.assertGreater(worth["low"][1], 0.5)


class Notebook(InScratch):
    def test_the_example_goes_from_a_question_to_a_figure(self) -> None:
        notebook = nbformat.read(  # type: ignore[no-untyped-call]
            EXAMPLES / "python/first-predators.ipynb", as_version=4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        for cell in code:
            self.assertNotRegex(cell.source, r"(?m)^\s*[!%]|subprocess|os\.system")
        code[0].source += ("\nRATES, SEEDS, LAST_STEP = [0, 0.9], [1, 2, 3], 12_000"
                           "\nLINEAGE_STEPS, BOUT_STEPS, BOUT_SEEDS = 8000, 100, [1, 2, 3, 4]")
        code[-1].source += ("\nassert waits['reached'][0] == 0 < waits['reached'][0.9]"
                            "\nassert (worth['low'] < worth['high']).all()")
        os.environ |= {"IPYTHONDIR": os.getcwd(), "JUPYTER_DATA_DIR": os.getcwd()}
        NotebookClient(notebook, timeout=500).execute()
        pictures = [output for cell in code for output in cell.outputs
                    if "image/png" in output.get("data", {})]
        self.assertEqual(len(pictures), 2)
        self.assertGreater(Path("first-predators.png").stat().st_size, 20_000)


if __name__ == "__main__":
    unittest.main()
