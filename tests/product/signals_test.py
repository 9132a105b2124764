"""Whatever asks a job to end, its work is saved, and it resumes as if it had never stopped."""
import json
import os
import shutil
import unittest
from collections.abc import Callable, Sequence
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGKILL, SIGTERM, SIGUSR1, SIGXCPU

from running import (ENDLESS, MPIRUN, PLAIN, SEA, Job, WithASea, children_of, sql, steps_saved,
                     wait_for_step, wait_until)

SIGNALS = (SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGXCPU)
ON_TWO_RANKS = (*MPIRUN, "-n", 2)


class Signals(WithASea):
    def setUp(self) -> None:
        super().setUp()
        Path("isles.toml").write_text(SEA + "islands = {count = 2, every = 60}")

    def assert_saves(self, kind: str, under: Sequence[object], signal: int,
                     targets: Callable[[Job], list[int]], status: int = 0) -> None:
        scenario = "isles.toml" if kind == "islands" else "sea.toml"
        out = f"{kind}-{self.jobs}"
        runs = [f"{out}/runs/all/seed-{seed}" for seed in (1, 2)] if kind == "sweep" else [out]
        words = (("sweep", "--seeds", "1..2", "--jobs", 1 if under else 2) if kind == "sweep"
                 else ("run", *PLAIN))
        job = self.start(*words, scenario, "--out", out, *ENDLESS, "--snapshot-every", 37,
                         under=under)
        for run in runs:
            wait_for_step(run, 37)
        for process in targets(job):
            os.kill(process, signal)
        stopped = job.finish()
        self.assertEqual(stopped.returncode, status or 128 + signal, stopped.stderr)
        for seed, run in enumerate(runs, 1):
            # Only a run that stops in good order has a row between the hundreds.
            self.assertEqual(sql(run, "SELECT max(step) FROM stats"), [(steps_saved(run)[-1],)])
            self.assert_resumes_as_unbroken(run, scenario, seed)

    def test_each_saves_a_run_a_sweep_and_islands(self) -> None:
        for kind in ("run", "sweep", "islands"):
            for signal in SIGNALS:
                with self.subTest(kind=kind, signal=signal):
                    self.assert_saves(kind, (), signal, lambda job: [job.process.pid])

    @unittest.skipUnless(shutil.which("mpirun"), "Open MPI is not installed")
    def test_each_saves_them_whichever_ranks_it_reaches(self) -> None:
        ranks = (slice(0, 2), slice(1, 2), slice(0, 1))
        for turn, kind in enumerate(("run", "sweep", "islands")):
            for place, signal in enumerate(SIGNALS):
                # A rank that holds nothing is never asked anything.
                reached = ranks[0 if kind == "run" else (turn + place) % len(ranks)]
                with self.subTest(kind=kind, signal=signal, ranks=reached):
                    self.assert_saves(kind, ON_TWO_RANKS, signal,
                                      lambda job: children_of(job.process.pid)[reached])
            # mpirun turns these into SIGTERM, and soon kills its ranks. It has a status of its own.
            with self.subTest(kind=kind, signal=SIGNALS[turn], ranks="through mpirun"):
                self.assert_saves(kind, (*ON_TWO_RANKS, "--mca", "odls_base_sigkill_timeout", 2),
                                  SIGNALS[turn], lambda job: [job.process.pid], status=1)

    def test_a_kill_loses_only_the_work_since_the_last_autosave(self) -> None:
        words = ("run", "sea.toml", *PLAIN, "--snapshot-every", 0, "--autosave", 0.05)
        job = self.start(*words, "--out", "killed", *ENDLESS)
        wait_for_step("killed", 1)
        wait_for_step("killed", steps_saved("killed")[-1] + 1)
        job.finish(SIGKILL)
        self.assertIn(len(steps_saved("killed")), (2, 3))
        self.assert_resumes_as_unbroken("killed")
        self.output(*words, "--autosave", 1e-4, "--out", "finished", "--steps", 40)
        self.assertEqual(steps_saved("finished"), [0, 40])

    def test_the_third_ctrl_c_does_not_wait(self) -> None:
        os.mkfifo("slow.toml")
        job = self.start("run", "slow.toml")
        with open("slow.toml", "w"):
            for _ in range(3):
                self.assertIsNone(job.process.poll())
                job.process.send_signal(SIGINT)
                status = Path(f"/proc/{job.process.pid}/status")
                wait_until(lambda: job.process.poll() is not None
                           or "ShdPnd:\t0000000000000000" in status.read_text())
            self.assertEqual(job.finish().returncode, -SIGINT)

    def test_a_large_sweep_starts_at_once_and_stops_at_once(self) -> None:
        values = ",".join(str(number / 100) for number in range(1, 21))
        job = self.start("sweep", "sea.toml", "--out", "grid", "--seeds", "1..1", *ENDLESS,
                         "--vary", f"mutation.rate={values}", "--vary", f"vents.rate={values}",
                         "--jobs", 1, "--json")
        wait_until(lambda: list(Path().glob("grid/runs/*/seed-1")))
        stopped = job.finish(SIGINT)
        self.assertEqual((stopped.returncode, json.loads(stopped.stdout)["runs"]), (130, 400))
        self.assertIn("0 of 400 runs", stopped.stderr)
        self.assertEqual(len(list(Path("grid/runs").iterdir())), 1)


if __name__ == "__main__":
    unittest.main()
