"""Under mpirun, a batch system or a container, a job uses what it was given, and no more."""
import json
import os
import shutil
import unittest
from pathlib import Path

from running import AS_ON_A_NODE, MPIRUN, SEA, WithASea, steps_saved

BRIEF = ("--steps", 1, "--json", "--no-picture", "--no-report")


@unittest.skipUnless(shutil.which("mpirun"), "Open MPI is not installed")
class UnderMpirun(WithASea):
    def setUp(self) -> None:
        super().setUp()
        Path("isles.toml").write_text(SEA + "islands.count = 2")
        self.cores = self.threads("sea.toml")

    def threads(self, scenario: str, *under: object, **environment: str) -> int:
        summary = json.loads(self.output("run", scenario, *BRIEF, under=under, **environment))
        return int(summary["threads"])

    def test_a_rank_has_all_cores_unless_it_is_bound_on_purpose(self) -> None:
        self.assertEqual(self.threads("sea.toml", *MPIRUN, "-n", 1), self.cores)
        self.assertEqual(self.threads("sea.toml", *MPIRUN, "-n", 2), self.cores)
        self.assertEqual(self.threads("sea.toml", *MPIRUN, "-n", 1, "--bind-to", "hwthread"), 1)

    def test_ranks_share_the_cores_of_their_job_and_not_of_their_node(self) -> None:
        threads = self.threads("isles.toml", *MPIRUN, "-n", 2, "--bind-to", "none",
                               **AS_ON_A_NODE, NODE_CORES="512")
        self.assertEqual(threads, (self.cores + 1) // 2)

    def test_a_script_may_give_several_commands(self) -> None:
        script = """set -e
            "$0" check isles.toml
            "$0" run isles.toml --out run --steps 100 --json --no-picture >"first-$PMIX_RANK"
            "$0" export run stats -o stats.csv
            "$0" resume run --steps 200 --no-picture --quiet >/dev/null
            "$0" --version"""
        done = self.attempt(under=(*MPIRUN, "-n", 2, "sh", "-c", script))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(len(done.stdout.splitlines()), 2)
        self.assertEqual(json.loads(Path("first-0").read_text())["ranks"], 2)
        self.assertEqual(len(Path("stats.csv").read_text().splitlines()), 3)
        self.assertEqual(steps_saved("run"), [0, 100, 200])
        self.assertIn("runs on the first alone", done.stderr)


class UnderOtherLaunchers(WithASea):
    def test_tasks_that_would_each_do_everything_are_refused(self) -> None:
        for tasks in ({"SLURM_NTASKS": "2", "PMIX_RANK": "1"}, {"SLURM_STEP_NUM_TASKS": "2"},
                      {"PMI_SIZE": "2", "PMI_RANK": "0"}):
            for command in (("run", *BRIEF), ("sweep", "--out", "grid", "--steps", 1)):
                self.assertIn("mpirun", self.refusal(*command, "sea.toml", **tasks))
            self.assertFalse(os.path.exists("runs") or os.path.exists("grid"))

    def test_a_batch_script_and_tasks_with_work_of_their_own_are_not(self) -> None:
        for lone in ({"SLURM_NTASKS": "2", "SLURM_PROCID": "0"},
                     {"SLURM_NTASKS": "1", "PMIX_RANK": "0"},
                     {"SLURM_STEP_NUM_TASKS": "2", "BIOTOPE_ALONE": "1"}):
            self.output("run", "sea.toml", *BRIEF, under=(), **lone)


class InAControlGroup(WithASea):
    def node(self, membership: str, files: dict[str, object]) -> dict[str, str]:
        root = Path(f"node-{self.jobs}").resolve()
        for name, text in (files | {"../../../proc/self/cgroup": membership}).items():
            path = Path(os.path.normpath(root / "sys/fs/cgroup" / name))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{text}\n")
        return AS_ON_A_NODE | {"NODE_ROOT": str(root)}

    def test_a_world_too_large_for_the_job_is_refused(self) -> None:
        large = ("check", "large.toml")
        Path("large.toml").write_text('base = "ocean/crowd"\nbench.bodies = 500000')
        for membership, limit in (("0::/slurm/job/step", "slurm/job/memory.max"),
                                  ("4:memory:/job/step", "memory/job/memory.limit_in_bytes")):
            others: dict[str, object] = {"memory.max": "max", "slurm/job/step/memory.max": "max"}
            self.assertIn("only 0.1 GB",
                          self.refusal(*large, **self.node(membership, others | {limit: 10**8})))
            self.output(*large, under=(), **self.node(membership, others | {limit: 10**12}))

    def test_threads_keep_to_a_share_of_processor_time(self) -> None:
        def threads(**environment: str) -> object:
            return json.loads(
                self.output("run", "sea.toml", *BRIEF, under=(), **environment))["threads"]
        self.assertEqual(threads(**self.node("0::/job", {"job/cpu.max": "100000 100000"})), 1)
        self.assertEqual(threads(**self.node("0::/job", {"job/cpu.max": "max 100000"})),
                         len(os.sched_getaffinity(0)))


if __name__ == "__main__":
    unittest.main()
