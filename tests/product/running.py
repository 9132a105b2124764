"""What the tests share that start the program, and disturb it while it runs."""
import json
import os
import sqlite3
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from signal import SIGKILL
from typing import Any

from support import InScratch

SEA = """base = "ocean/vents"
steps = 430
sea = {width = 128, height = 64}
vents.count = 2
stones.count = 5
mutation.rate = 0.5
place.bubbles = [{count = 100}]
place.corpses = [{count = 10}]
founders = [{genome = "grazer", count = 30, energy = 3000}, {genome = "drifter", count = 20}]
events = [{step = 220, place.bubbles = {count = 30}}, {step = 410, place.stones = {count = 1}}]
"""
PLAIN = ("--json", "--no-picture", "--no-report", "--threads", 1)
ENDLESS = ("--steps", 10**9)
AS_ON_A_NODE = {"LD_PRELOAD": f"{os.environ['BIOTOPE_BUILD']}/tests/product/libcluster_node.so"}
# Shared memory alone: looking for networks takes most of a second.
MPIRUN = ("mpirun", "--allow-run-as-root", "--oversubscribe", "--mca", "pml", "ob1",
          "--mca", "btl", "self,vader")


def on_node(name: str) -> dict[str, str]:
    return AS_ON_A_NODE | {"NODE_NAME": name}


def wait_until(is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline, "it never came to that"
        time.sleep(0.002)


def steps_saved(run: str) -> list[int]:
    return sorted(int(it.stem[5:]) for it in Path(run).glob("snapshots/step-*.biotope"))


def wait_for_step(run: str, step: int) -> None:
    wait_until(lambda: max(steps_saved(run), default=-1) >= step)


def sql(run: str, statement: str) -> list[Any]:
    with closing(sqlite3.connect(f"{run}/run.sqlite", isolation_level=None)) as log:
        return log.execute(statement).fetchall()


def rows_of(run: str) -> dict[str, list[Any]]:
    return {table: sql(run, f"SELECT * FROM {table} ORDER BY 1, 2")
            for table in ("stats", "events", "lineages", "abundance")}


def children_of(process: int) -> list[int]:
    return [int(it) for it in Path(f"/proc/{process}/task/{process}/children").read_text().split()]


class Job:
    """The program in the background. What it prints goes to files, so that it never waits."""

    def __init__(self, command: Sequence[object], environment: dict[str, str], name: str) -> None:
        self.out, self.err = Path(f"{name}.out"), Path(f"{name}.err")
        with self.out.open("w") as out, self.err.open("w") as err:
            self.process = subprocess.Popen([str(word) for word in command], stdout=out, stderr=err,
                                            stdin=subprocess.DEVNULL, env=os.environ | environment)

    def finish(self, signal: int = 0) -> "subprocess.CompletedProcess[str]":
        self.process.send_signal(signal)
        return subprocess.CompletedProcess(self.process.args, self.process.wait(120),
                                           self.out.read_text(), self.err.read_text())

    def end(self) -> None:
        if self.process.poll() is None:
            for rank in children_of(self.process.pid):
                os.kill(rank, SIGKILL)
        self.process.kill()
        self.process.wait()


class WithASea(InScratch):
    def setUp(self) -> None:
        super().setUp()
        Path("sea.toml").write_text(SEA)
        self.jobs = 0

    def start(self, *words: object, under: Sequence[object] = (), **environment: str) -> Job:
        self.jobs += 1
        job = Job([*under, os.environ["BIOTOPE"], *words], environment, f"job-{self.jobs}")
        self.addCleanup(job.end)
        return job

    def attempt(self, *words: object, under: Sequence[object] = (),
                **environment: str) -> "subprocess.CompletedProcess[str]":
        return self.start(*words, under=under, **environment).finish()

    def output(self, *words: object, under: Sequence[object] = (), **environment: str) -> str:
        done = self.attempt(*words, under=under, **environment)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def summary(self, *words: object, under: Sequence[object] = (), **environment: str) -> Any:
        return json.loads(self.output(*words, *PLAIN, under=under, **environment))

    def refusal(self, *words: object, **environment: str) -> str:
        done = self.attempt(*words, under=(), **environment)
        self.assertEqual(done.returncode, 2, done.stdout + done.stderr)
        return done.stderr

    def assert_resumes_as_unbroken(self, run: str, scenario: str = "sea.toml",
                                   seed: int = 1) -> None:
        goal = ("--steps", steps_saved(run)[-1] + 50)
        control = self.summary("run", scenario, "--seed", seed, *goal)
        resumed = self.summary("resume", run, *goal)
        self.assertEqual((resumed["out"], resumed["hash"]), (run, control["hash"]))
        self.assertEqual(rows_of(run), rows_of(control["out"]))
        self.output("check", run)
