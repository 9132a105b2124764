"""history_picture.py PROGRAM PICTURE: draws the history of the default sea, from a real run."""

import csv
import json
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import ConnectionPatch

PROGRAM, PICTURE = sys.argv[1:]
STEPS = 300_000
GLIMPSES = (1_000, 10_000, 50_000, STEPS)
REGION = "110,20,210,85"
FIRSTS = {"swimming": "First swimmer", "predator": "First predator", "steering": "First steering",
          "chase": "First chase", "body": "First body"}
NIGHT, INK, FAINT = "#0a1826", "#e8eef4", "#93a7ba"

Row = dict[str, str]


def biotope(*words: object) -> str:
    return subprocess.run([PROGRAM, *map(str, words)], check=True, stdout=subprocess.PIPE,
                          text=True).stdout


def table(run: Path, name: str) -> list[Row]:
    return list(csv.DictReader(biotope("export", run, name).splitlines()))


def grow(run: Path) -> None:
    """A run keeps the snapshot of each step at which it is stopped."""
    start: tuple[object, ...] = ("run", "ocean", "--out", run)
    for step in GLIMPSES:
        biotope(*start, "--steps", step, "--snapshot-every", 0, "--no-picture", "--no-report", "-q")
        start = ("resume", run)


def add_picture(figure: Figure, box: tuple[float, float, float, float], file: Path) -> Axes:
    axes = figure.add_axes(box)
    axes.imshow(pyplot.imread(file))
    axes.set_axis_off()
    return axes


def draw_glimpses(figure: Figure, run: Path) -> None:
    file = run / "glimpse.png"
    for place, step in enumerate(GLIMPSES):
        biotope("render", run / f"snapshots/step-{step:09}.biotope", "-o", file, "--region", REGION,
                "--size", "800x560")
        axes = add_picture(figure, (0.012 + 0.246 * place, 0.685, 0.238, 0.28), file)
        axes.set_ylim(520, 0)  # The legend is too small to read here.
        axes.set_title(f"Step {step:,}", color=INK, fontsize=11, pad=4)


def draw_population(figure: Figure, run: Path) -> Axes:
    rows = table(run, "stats")
    column = {name: np.array([float(row[name]) for row in rows])
              for name in ("step", "cells", "cells_in_bodies", "prey_eaters", "corpse_eaters")}
    hunters = column["prey_eaters"] + column["corpse_eaters"]
    axes = figure.add_axes((0.055, 0.425, 0.915, 0.235), facecolor=NIGHT)
    for cells, label, colour in ((column["cells"], "All cells", FAINT),
                                 (column["cells_in_bodies"], "Cells in bodies", "#56b4e9"),
                                 (hunters, "Predators and scavengers", "#e69f00")):
        axes.fill_between(column["step"], cells, color=colour, alpha=0.3, linewidth=0)
        axes.plot(column["step"], cells, color=colour, label=label, linewidth=1)
    axes.set_xscale("symlog", linthresh=2000, linscale=0.4)
    ticks = (0, *GLIMPSES, 3_000, 100_000)
    axes.set_xticks(ticks, [f"{tick:,}" if tick else "Step 0" for tick in ticks])
    axes.set(xlim=(0, STEPS), ylim=(0, None))
    axes.minorticks_off()
    axes.tick_params(colors=FAINT, labelsize=9)
    for spine in axes.spines.values():
        spine.set_visible(False)
    axes.legend(loc="upper right", ncols=3, frameon=False, labelcolor=INK, fontsize=10)
    return axes


def subjects(run: Path) -> list[tuple[str, int, str]]:
    """The founder, the chronicle's firsts and its last largest body: a title, a step and an id."""
    entries = table(run, "chronicle")
    chosen = [entry for entry in entries if entry["kind"] in FIRSTS]
    chosen += [entry for entry in entries if entry["kind"] == "largest-body"][-1:]
    return [("The founder", 0, table(run, "phylogeny")[0]["id"])] + [
        (FIRSTS.get(entry["kind"], "Largest body"), int(entry["step"]), entry["genome"])
        for entry in chosen]


def draw_portraits(figure: Figure, run: Path, chart: Axes) -> None:
    file = run / "portrait.png"
    shown = subjects(run)
    width = 0.984 / len(shown)
    for place, (title, step, genome) in enumerate(shown):
        portrait = json.loads(biotope("portrait", run, "--genome", genome, "-o", file, "--json"))
        axes = add_picture(figure, (0.012 + width * place, 0.135, width - 0.008, 0.205), file)
        for text, down, colour, size in ((title, 0.04, INK, 10.5),
                                         (textwrap.fill(portrait["description"], 31), 0.16, FAINT,
                                          8.5)):
            axes.text(0.5, -down, text, transform=axes.transAxes, ha="center", va="top",
                      color=colour, fontsize=size)
        figure.add_artist(ConnectionPatch((0.5, 1), (step, 0), "axes fraction", "data", axesA=axes,
                                          axesB=chart, color=FAINT, linewidth=0.6, alpha=0.6))
        chart.plot(step, 0, "D", color=INK, markersize=5, clip_on=False, zorder=5)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        run = Path(folder) / "sea"
        grow(run)
        figure = Figure(figsize=(14, 8), facecolor=NIGHT)
        draw_glimpses(figure, run)
        draw_portraits(figure, run, draw_population(figure, run))
        figure.savefig(PICTURE, dpi=120, pil_kwargs={"quality": 90})


if __name__ == "__main__":
    main()
