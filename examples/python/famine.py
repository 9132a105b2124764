#!/usr/bin/python3
"""What does a famine do to a sea? Shuts the vents of one of two twins for a while, and plots both.

Usage: famine.py [PICTURE.png]     Needs Debian's python3-matplotlib.
"""
import sys

import matplotlib.pyplot as plt
import numpy as np

import biotope

EVERY = 50
FAMINE = range(1000, 2000)
STEPS = np.arange(0, 3500 + 1, EVERY)


def census(has_famine: bool) -> tuple[biotope.World, list[int]]:
    sea = biotope.World.load("ocean/vents", seed=7)
    usual_rate = sea.get("vents.rate")
    counts = []
    for step in STEPS:
        sea.step(step - sea.step_count)
        sea.set("vents.rate", 0 if has_famine and step in FAMINE else usual_rate)
        counts.append(int(sea.statistics()["cells"] or 0))
    return sea, counts


def main() -> None:
    figure, panels = plt.subplot_mosaic(
        [["sea", "sea"], ["cells", "ages"]], figsize=(10, 8), layout="constrained")
    for label, has_famine in (("fed", False), ("after a famine", True)):
        sea, counts = census(has_famine)
        panels["cells"].plot(STEPS, counts, label=label)
        panels["ages"].hist(sea.table("cells")["age"], bins=np.arange(0, 8001, 250),
                            histtype="step", linewidth=1.5, label=label)

    panels["sea"].imshow(sea.picture(1200))
    panels["sea"].set_title(f"The sea that starved, at step {sea.step_count}")
    panels["sea"].set_axis_off()
    panels["cells"].axvspan(FAMINE.start, FAMINE.stop, color="0.9", label="vents shut")
    panels["cells"].set(xlabel="step", ylabel="cells", ylim=(0, None))
    panels["cells"].legend()
    panels["ages"].set(xlabel="age at the end, in steps", ylabel="cells")
    path = sys.argv[1] if len(sys.argv) > 1 else "famine.png"
    figure.savefig(path)
    print(path)


if __name__ == "__main__":
    main()
