"""A run folder keeps all that it was given, whoever else reads, locks, copies or damages it."""
import os
import random
import shutil
import signal
import sqlite3
import tarfile
import unittest
from contextlib import closing
from pathlib import Path

from running import (AS_ON_A_NODE, ENDLESS, PLAIN, WithASea, on_node, rows_of, sql, steps_saved,
                     wait_for_step, wait_until)
from support import output_of

OFTEN = ("--snapshot-every", 100)


def contents_of(folder: str) -> dict[Path, bytes]:
    return {it: it.read_bytes() for it in Path(folder).rglob("*")
            if it.is_file() and it.name != "report.html"}


def unpack_the_first_release() -> None:
    with tarfile.open(Path(__file__).with_name("stored") / "0.1.0.tar.xz") as stored:
        stored.extractall("old")


class Writers(WithASea):
    def test_two_with_one_thread_id_keep_their_files_apart(self) -> None:
        self.summary("run", "sea.toml", "--out", "run")
        tables = ("cells", "phylogeny")
        twins = AS_ON_A_NODE | {"SAME_THREAD_IDS": "1"}
        jobs = [self.start("export", "run", it, "-o", it, under=(), **twins) for it in tables]
        self.assertEqual([job.finish().returncode for job in jobs], [0, 0])
        for table in tables:
            self.assertEqual(Path(table).read_text(), self.output("export", "run", table))

    def test_a_replaced_file_keeps_its_permissions(self) -> None:
        self.summary("run", "sea.toml", "--out", "run", "--steps", 1)
        for mode in (0o600, 0o664):
            Path("stats.csv").touch()
            Path("stats.csv").chmod(mode)
            self.output("export", "run", "stats", "-o", "stats.csv")
            self.assertEqual(Path("stats.csv").stat().st_mode & 0o777, mode)

    def test_a_job_submitted_twice_is_refused_until_the_first_has_died(self) -> None:
        first = self.start("run", "sea.toml", "--out", "run", *PLAIN, *ENDLESS, under=(),
                           **on_node("ash"))
        wait_for_step("run", 0)
        self.assertIn("still going on ash",
                      self.refusal("resume", "run", *PLAIN, "--steps", 1, **on_node("birch")))
        first.finish(signal.SIGKILL)
        self.summary("resume", "run", "--minutes", 0, under=(), **on_node("birch"))
        self.assert_resumes_as_unbroken("run")

    def test_a_locked_log_delays_its_rows_and_nothing_else(self) -> None:
        for ending in ("freed", "interrupted"):
            with self.subTest(ending):
                job = self.start("run", "sea.toml", "--out", ending, *PLAIN, *ENDLESS, *OFTEN)
                wait_for_step(ending, 100)
                with closing(sqlite3.connect(f"{ending}/run.sqlite", timeout=60)) as browser:
                    browser.execute("BEGIN IMMEDIATE")
                    goal = steps_saved(ending)[-1] + 300
                    wait_until(lambda: steps_saved(ending)[-1] >= goal
                               or job.process.poll() is not None)
                    if ending == "interrupted":
                        self.assertIn("lacks its last rows", job.finish(signal.SIGTERM).stderr)
                self.assertEqual(job.finish(signal.SIGTERM).returncode, 143)
                self.assertEqual(self.attempt("check", ending).returncode,
                                 0 if ending == "freed" else 2)
                self.assert_resumes_as_unbroken(ending)

    def test_snapshots_that_were_asked_for_are_kept_and_others_thinned(self) -> None:
        Path("still.toml").write_text('base = "herd/flock"\n'
                                      'founders = [{species = "starling", count = 1}]')
        self.summary("run", "still.toml", "--out", "run", "--steps", 60, "--snapshot-every", 1)
        self.assertEqual(steps_saved("run"), list(range(61)))
        self.summary("resume", "run", "--steps", 200_000)
        self.assertEqual(steps_saved("run")[:61], list(range(61)))
        self.assertLess(len(steps_saved("run")), 61 + 35)


class Readers(WithASea):
    def read_in_every_way(self, run: str, **environment: str) -> None:
        for words in (("export", run, "stats"), ("export", run, "phylogeny"), ("report", run),
                      ("check", run), ("check", f"{run}/run.sqlite"), ("inspect", run),
                      ("resume", run, "--out", f"branch-{self.jobs}", "--minutes", 0, *PLAIN)):
            self.output(*words, under=(), **environment)

    def test_none_changes_a_byte(self) -> None:
        self.summary("run", "sea.toml", "--out", "finished")
        killed = self.start("run", "sea.toml", "--out", "killed", *PLAIN, *ENDLESS, *OFTEN)
        wait_for_step("killed", 200)
        killed.finish(signal.SIGKILL)
        shutil.copytree("killed", "copied", ignore=shutil.ignore_patterns("*-shm"))
        unpack_the_first_release()
        for run in ("finished", "killed", "copied", "old/ocean"):
            with self.subTest(run):
                before = contents_of(run)
                self.read_in_every_way(run)
                self.assertEqual(contents_of(run), before)
        before = contents_of("killed")
        self.assert_resumes_as_unbroken("killed")
        self.assertNotEqual(contents_of("killed"), before)

    def test_a_commit_that_a_crash_cut_short_is_left_for_the_next_writer(self) -> None:
        self.summary("run", "sea.toml", "--out", "run", under=(), **on_node("ash"))
        stats = self.output("export", "run", "stats")
        with closing(sqlite3.connect("run/run.sqlite")) as writer:
            writer.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM stats;"
                                 "INSERT INTO run VALUES ('spill', zeroblob(300000))")
            shutil.copytree("run", "crashed")
        before = contents_of("crashed")
        self.assertIn(Path("crashed/run.sqlite-journal"), before)
        self.assertEqual(self.output("export", "crashed", "stats"), stats)
        self.assertEqual(contents_of("crashed"), before)

    def test_one_that_the_writer_cannot_see_takes_nothing_from_it(self) -> None:
        for run in ("local", "shared"):
            writers_place = on_node("ash") if run == "shared" else {}
            with self.subTest(run):
                job = self.start("run", "sea.toml", "--out", run, *PLAIN, *ENDLESS, *OFTEN,
                                 under=(), **writers_place)
                for _ in range(5):
                    wait_for_step(run, max(steps_saved(run), default=0) + 100)
                    saved = steps_saved(run)[-1]
                    table = self.output("export", run, "stats", under=(), **on_node("birch"))
                    steps = [int(row.split(",")[0]) for row in table.splitlines()[1:]]
                    self.assertEqual(steps, list(range(0, max(saved, steps[-1]) + 1, 100)))
                wait_for_step(run, steps_saved(run)[-1] + 200)
                self.assertEqual(job.finish(signal.SIGKILL).returncode, -signal.SIGKILL)
                self.output("check", run)
                self.assertGreaterEqual(len(rows_of(run)["stats"]), len(steps_saved(run)))


class Damage(WithASea):
    def test_the_log_is_whole_without_its_side_files(self) -> None:
        job = self.start("run", "sea.toml", "--out", "run", *PLAIN, *ENDLESS, *OFTEN)
        wait_for_step("run", 500)
        # A kill in the midst of moving a commit leaves the side file to finish it.
        while True:
            job.process.send_signal(signal.SIGSTOP)
            os.waitpid(job.process.pid, os.WUNTRACED)
            if Path("run/run.sqlite-wal").stat().st_size == 0 or steps_saved("run")[-1] > 3000:
                break
            job.process.send_signal(signal.SIGCONT)
            wait_for_step("run", steps_saved("run")[-1] + 100)
        job.finish(signal.SIGKILL)
        for side_file in Path("run").glob("run.sqlite-*"):
            side_file.unlink()
        self.assertGreaterEqual(len(rows_of("run")["stats"]), len(steps_saved("run")))

    def test_a_log_that_is_behind_is_noticed_and_made_good(self) -> None:
        # At 405 only an event is missing, and no row of statistics.
        for behind in (0, 150, 405):
            with self.subTest(behind):
                run = f"run-{behind}"
                self.summary("run", "sea.toml", "--out", run, "--steps", behind)
                early = Path(f"{run}/run.sqlite").read_bytes()
                self.summary("resume", run, "--snapshot-every", 170)
                Path(f"{run}/run.sqlite").write_bytes(early)
                self.assertIn(f"lacks rows, from step {behind + 1} on", self.refusal("check", run))
                self.assertIn("lacks rows", self.attempt("export", run, "stats").stderr)
                self.assert_resumes_as_unbroken(run)

    def test_lost_or_altered_rows_are_never_exported_and_are_made_good(self) -> None:
        self.summary("run", "sea.toml", "--out", "sound", *OFTEN)
        for number, change in enumerate((
                "DELETE FROM stats WHERE step = 300", "DELETE FROM stats", "DELETE FROM events",
                "UPDATE stats SET cells = cells + 1 WHERE step = 430",
                "UPDATE abundance SET living = 0 WHERE step = 200",
                "UPDATE lineages SET genome = 'suicide' WHERE noted_step = 0",
                "DELETE FROM lineages WHERE noted_step IS NULL")):
            with self.subTest(change):
                run = shutil.copytree("sound", f"run-{number}")
                sql(run, change)
                for words in (("check", run), ("export", run, "stats"), ("export", run, "newick")):
                    self.assertIn("lost or altered rows", self.refusal(*words))
                self.assert_resumes_as_unbroken(run)

    def test_a_gap_is_noticed_in_a_log_of_the_first_format(self) -> None:
        self.summary("run", "sea.toml", "--out", "run", *OFTEN)
        for step in ("DROP TABLE IF EXISTS checksums", "DELETE FROM run WHERE name = 'next_step'",
                     "PRAGMA user_version = 1"):
            sql("run", step)
        self.output("check", "run")
        sql("run", "DELETE FROM stats WHERE step = 200")
        self.assertIn("lacks rows, from step 200 on", self.refusal("check", "run"))
        self.assert_resumes_as_unbroken("run")

    def test_rows_are_computed_again_with_the_edits_and_never_without(self) -> None:
        Path("edit.toml").write_text("[[place.bubbles]]\ncount = 40")
        output_of(f"{os.environ['BIOTOPE_BUILD']}/tests/product/edit_run", "sea.toml", "edit.toml",
                  "sound")
        for run, table in (("mended", "stats"), ("past mending", "edits")):
            sql(shutil.copytree("sound", run), f"DELETE FROM {table} WHERE step > 200")
            self.refusal("check", run)
        self.assertEqual(self.summary("resume", "mended")["out"], "mended")
        self.assertEqual(rows_of("mended"), rows_of("sound"))
        self.assertNotEqual(self.summary("resume", "past mending")["out"], "past mending")

    def test_rows_of_another_world_are_never_taken_for_the_lost_ones(self) -> None:
        self.summary("run", "sea.toml", "--out", "sound", *OFTEN)
        self.summary("run", "sea.toml", "--out", "other", "--seed", 2, *OFTEN)
        for step in (100, 400):
            run = shutil.copytree("sound", f"run-{step}")
            shutil.copy(f"other/snapshots/step-000000{step}.biotope", f"{run}/snapshots")
            sql(run, "DELETE FROM stats WHERE step = 200")
            before = rows_of(run)
            done = self.attempt("resume", run, "--steps", 440, *PLAIN)
            self.assertIn("does not reach the same world", done.stderr)
            self.assertEqual(rows_of(run), before)

    def test_under_other_rules_a_branch_takes_the_rows_that_there_are(self) -> None:
        unpack_the_first_release()
        sql("old/herd", "DELETE FROM stats WHERE step = 100")
        kept = sql("old/herd", "SELECT step, beasts FROM stats WHERE step % 100 = 0")
        branch = self.summary("resume", "old/herd", "--steps", steps_saved("old/herd")[-1] + 200)
        self.assertEqual(sql(branch["out"], "SELECT step, beasts FROM stats")[:len(kept)], kept)
        self.output("check", branch["out"])
        self.assertIn("lacks some rows", self.attempt("export", branch["out"], "stats").stderr)

    def test_a_flipped_bit_is_noticed_or_changes_nothing(self) -> None:
        self.summary("run", "sea.toml", "--out", "run", "--steps", 230)
        log = Path("run/run.sqlite")
        sound, tables = log.read_bytes(), rows_of("run") | {"run": sql("run", "SELECT * FROM run")}
        chance = random.Random(1)
        # Most of the file is the scenario's text and empty room.
        places = [at for at, byte in enumerate(sound) if byte > 126 or 0 < byte < 10]
        noticed = 0
        for at in chance.sample(places, 60) + chance.sample(range(len(sound)), 20):
            log.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << chance.randrange(8)])
                            + sound[at + 1:])
            if self.attempt("check", log).returncode == 0:
                self.assertEqual(rows_of("run") | {"run": sql("run", "SELECT * FROM run")}, tables)
            else:
                noticed += 1
        self.assertGreater(noticed, 40)


if __name__ == "__main__":
    unittest.main()
