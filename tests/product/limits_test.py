"""With 1 GB of memory, what is too large is refused as bad input. It prints how soon."""
import os
import resource
import struct
import subprocess
import time
import unittest
import zlib
from pathlib import Path

from support import InScratch

ABSURD = """
run ocean --set sea.width=16384 --set sea.height=16384
run ocean --set sea.width=1e18
run ocean --set cells.limit=100000000 --set sea.width=4096 --set sea.height=4096
run ocean --set stones.count=50000000
run ocean --set islands.count=4096
run ocean/crowd --set bench.bodies=50000000
run ocean --set rock.map=vast.png
run ocean --set founders.1.genome=vast.dna
run garden --set ground.size=1e9
run garden --set founders.1.genome=vast.genome
run patches --set planet.random=1e9
run herd/crowd --set bench.bodies=10000000
run herd --set founders.1.count=10000000
run herd --set map.width=1e9
run floor --set outline.width=1e9
run floor --set outline.width=200 --set outline.height=200
run floor --set outline.map=vast.png
run ocean --video film.mp4 --video-size 100000x100000
run vast.toml
run deep.toml
run /dev/zero
check vast.dna
check vast.genome
check vast.lua
check vast.png
inspect vast.biotope
sweep ocean --seeds 1..18446744073709551615 --out sweep
compete grazer drifter --count 10000000
compete grazer drifter --seeds 1..18446744073709551615
"""


def vast_picture() -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    header = b"IHDR" + struct.pack(">IIBBBBB", 100000, 100000, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        map(chunk, (header, b"IDAT" + zlib.compress(bytes(99)), b"IEND")))


def capped(words: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [os.environ["BIOTOPE"], *words.split()], capture_output=True, text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)))


class Limits(InScratch):
    def test_absurd_sizes_are_refused_and_leave_nothing_behind(self) -> None:
        for extension in ("toml", "dna", "genome", "lua", "biotope"):
            with open(f"vast.{extension}", "wb") as sparse:
                sparse.truncate(1 << 36)
        Path("vast.png").write_bytes(vast_picture())
        Path("deep.toml").write_text("world = 'ocean'\nfounders = " + "[" * 1000000)
        files = sorted(os.listdir())
        for words in ABSURD.strip().splitlines():
            with self.subTest(words):
                start = time.monotonic()
                done = capped(words)
                print(f"{time.monotonic() - start:.2f} s  {words}\n        {done.stderr}", end="")
                self.assertEqual(done.returncode, 2)
                self.assertEqual(sorted(os.listdir()), files)

    def test_files_that_would_swell_as_they_are_read_are_refused(self) -> None:
        sea = "base = 'ocean/tank'\n"
        Path("long.dna").write_text("nothing\n#" + "-" * 1000000)
        for name, text in {
            "events.toml": sea + "[[events]]\nstep=1\nvents.rate=0.1\n" * 1000000,
            "entries.toml": sea + "organelles = [" + "{}," * 300000 + "]",
            "mentions.toml": sea + "[[founders]]\ngenome = 'long.dna'\ncount = 0\n" * 2000,
            "heading.toml": sea + f"[{'a' * 100000}]\n" + "".join(f"{n}=1\n" for n in range(20000)),
            "labels.dna": "a:" * 25000000,
        }.items():
            with self.subTest(name):
                Path(name).write_text(text)
                done = capped(f"check {name}")
                self.assertEqual(done.returncode, 2, done.stderr)
                self.assertRegex(done.stderr, f"{name}.*(GB of memory|longer than)")

    def test_a_long_scenario_that_fits_is_read(self) -> None:
        Path("long.toml").write_text(
            "base = 'ocean/tank'\n" + "[[events]]\nstep = 1\nvents.rate = 0.1\n" * 2000
            + "[[place.stones]]\ncount = 0\n" * 20000)
        done = capped("check long.toml")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_every_world_runs_within_the_same_memory(self) -> None:
        for world in ("ocean", "garden", "patches", "herd", "floor"):
            done = capped(f"run {world} --steps 2 --threads 2 --no-picture")
            self.assertEqual(done.returncode, 0, done.stderr)


if __name__ == "__main__":
    unittest.main()
