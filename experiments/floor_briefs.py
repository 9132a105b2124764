#!/usr/bin/python3
"""Does the floor meet a brief, and do its evolved rules do better than two baselines?

Each seed runs on two threads, and floor_checker.py judges what it exports. A seed passes if it ends
within two minutes with at least five clearly different plans that meet the brief.

  built-in   The four built-in briefs.
  unseen     The briefs in experiments/briefs, which were written after the tuning had ended.
  methods    The built-in briefs by the other two methods. Each gets as many trials as it can make
             in the time that the evolved rules take, which is measured on seed 1.

Usage: experiments/floor_briefs.py [FOLDER [built-in] [unseen] [methods]]

Started again, it keeps the runs that ended. BIOTOPE names the program, and SEEDS replaces the
seeds. Leave the machine idle, since runs are timed. It needs Debian's python3-shapely.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from statistics import median

from floor_checker import check

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("BIOTOPE", str(ROOT / "build/biotope"))
FOLDER = Path(sys.argv[1] if len(sys.argv) > 1 else "runs/floor_briefs")
PARTS = sys.argv[2:] or ["built-in", "unseen", "methods"]
SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "").split()] or list(range(301, 311))
BUILT_IN = [ROOT / f"scenarios/floor/{name}.toml" for name in ("flat", "clinic", "school", "block")]
LEAST_PLANS = 5
MOST_SECONDS = 120

Result = dict[str, float]


def result_of(brief: Path, method: str, seed: int, *options: str) -> Result:
    run = FOLDER / f"{brief.stem}-{method}-{seed}"
    kept = run.with_suffix(".json")
    if not kept.exists():
        shutil.rmtree(run, ignore_errors=True)
        start = time.monotonic()
        summary = subprocess.check_output(
            [PROGRAM, "run", brief, "--seed", str(seed), "--threads", "2", "--out", run, "--quiet",
             "--json", "--no-report", "--set", f"brief.method={method}", *options])
        seconds = time.monotonic() - start
        sheet = json.loads(subprocess.check_output([PROGRAM, "export", run, "plan"]))
        faults, different = check(tomllib.loads(brief.read_text(encoding="utf-8")), sheet)
        kept.write_text(json.dumps({
            "seconds": seconds, "trials": json.loads(summary)["stats"]["trials"],
            "plans": different, "score": sheet["plans"][0]["score"],
            "refuted": sum(bool(its) and plan["meets_brief"]
                           for its, plan in zip(faults, sheet["plans"]))}))
    return dict(json.loads(kept.read_text()))


def report(brief: Path, method: str) -> None:
    options: list[str] = []
    if method != "evolved":
        own, pilot = (result_of(brief, each, 1) for each in ("evolved", method))
        trials = round(pilot["trials"] * own["seconds"] / pilot["seconds"])
        options = ["--set", f"brief.trials={trials}"]
    results = [result_of(brief, method, seed, *options) for seed in SEEDS]

    def spread(key: str, digits: int) -> str:
        values = [it[key] for it in results]
        return "{1:.{0}f} ({2:.{0}f} to {3:.{0}f})".format(digits, median(values), min(values),
                                                           max(values))

    passes = sum(it["plans"] >= LEAST_PLANS and it["seconds"] <= MOST_SECONDS for it in results)
    wins = sum(it["score"] > result_of(brief, "evolved", seed)["score"]
               for it, seed in zip(results, SEEDS))
    print(brief.stem, method, passes, spread("plans", 0), spread("score", 3), spread("seconds", 0),
          results[0]["trials"], sum(it["refuted"] for it in results), wins, sep=",", flush=True)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    print("brief,method,seeds_that_pass,plans,best_score,seconds,trials,refuted,beats_evolved")
    briefs = {"built-in": BUILT_IN, "methods": BUILT_IN,
              "unseen": sorted((ROOT / "experiments/briefs").glob("*.toml"))}
    for part in PARTS:
        for brief in briefs[part]:
            for method in ("unevolved", "annealed") if part == "methods" else ("evolved",):
                report(brief, method)


if __name__ == "__main__":
    main()
