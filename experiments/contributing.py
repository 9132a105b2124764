#!/usr/bin/env python3
"""Do the worked examples of CONTRIBUTING.md do what it says? Follows them in a copy of the last
commit, adds the field of a cell too, and compares the result with build/biotope.

Usage: experiments/contributing.py [FOLDER]     Started again, it keeps what it has built there.
"""
import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
COPY = Path(sys.argv[1] if len(sys.argv) > 1 else "runs/contributing").resolve()
CHANGE = re.compile(r"(?:Save this as `(\S+)`|Add this line to `(\S+)`, before `([^`]+)`):\n\n"
                    r"```\w+\n(.*?)```", re.DOTALL)
VIPERS = re.findall(r'base = "ocean/vents"[^`]*', (CHECKOUT / "CONTRIBUTING.md").read_text())[0]


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=COPY, check=True, text=True, stdout=subprocess.PIPE).stdout


def follow_the_page() -> None:
    COPY.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "-C", CHECKOUT, "archive", "HEAD"])
    subprocess.run(["tar", "-x", "--touch", "-C", COPY], input=archive, check=True)
    for new, old, marker, text in CHANGE.findall((COPY / "CONTRIBUTING.md").read_text()):
        path = COPY / (new or old)
        if old:
            before = path.read_text()
            start = before.rfind("\n", 0, before.index(marker)) + 1
            text = before[:start] + text + before[start:]
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    cell = COPY / "src/worlds/ocean/state/cell.h"
    last = "full_radius, DERIVED, 0, 0, 0)"
    cell.write_text(cell.read_text().replace(last, last + " X(float, glow, ADDED, 0, 1, 0)"))


def check(claim: str, holds: bool) -> None:
    print(f"{claim}: {'yes' if holds else 'NO'}")
    if not holds:
        sys.exit(1)


def try_the_program(runs: Path) -> None:
    def hash_of(*words: str | Path, program: Path = COPY / "build/biotope") -> str:
        quiet = ("--json", "--quiet", "--no-picture", "--no-report")
        folder = Path(tempfile.mkdtemp(dir=runs), "run")
        out = [] if "--out" in words else ["--out", str(folder)]
        return str(json.loads(output(program, *words, *out, *quiet))["hash"])

    def vipers(dose: str, steps: str, *more: str | Path) -> str:
        (runs / "vipers.toml").write_text(VIPERS.replace("dose=5", f"dose={dose}"))
        return hash_of("run", runs / "vipers.toml", "--steps", steps, *more)

    whole = vipers("5", "600", "--out", runs / "whole")
    check("All back ends agree",
          all(vipers("5", "600", "--backend", it) == whole for it in ("scalar", "opencl")))
    vipers("5", "250", "--out", runs / "half")
    check("A snapshot goes on alike", hash_of("resume", runs / "half", "--steps", "600") == whole)
    vipers("0", "600", "--out", runs / "harmless")
    injured = [json.loads(output("build/biotope", "inspect", runs / run, "--json"))["stats"]
               ["deaths_injured"] for run in ("whole", "harmless")]
    check(f"Venom kills, and a dose of 0 does not {injured}", injured[0] > injured[1] == 0)
    check("The reference has it",
          "`dose`" in output("build/biotope", "show", "ocean", "--reference"))
    check("The table of cells has the field",
          ",glow\n" in output("build/biotope", "export", runs / "whole", "cells"))
    for sea in ("ocean/reef", "ocean/soup"):
        words = ("run", sea, "--steps", "300")
        check(f"{sea} keeps its hash",
              hash_of(*words) == hash_of(*words, program=CHECKOUT / "build/biotope"))
    hash_of("run", "dust", "--steps", "70", "--out", runs / "dust")
    check("Dust runs and resumes",
          hash_of("resume", runs / "dust", "--steps", "2000") == hash_of("run", "dust"))


def main() -> None:
    follow_the_page()
    quick = ("./dev", "quick", "ocean_organelles", "Venom")
    output(*quick)
    with (COPY / "src/worlds/ocean/organelles/venom.h").open("a") as organelle:
        organelle.write(f"RULE_CONSTANT int CHANGED = {int(time.time()) % 100000};\n")
    start = time.monotonic()
    output(*quick)
    print(f"After a change to venom.h, its test took {time.monotonic() - start:.0f} s.")
    output("cmake", "--build", "build", "--target", "biotope")
    with tempfile.TemporaryDirectory() as runs:
        try_the_program(Path(runs))


if __name__ == "__main__":
    main()
