#!/usr/bin/python3
"""Times the Python module's table of the 100,000 cells of ocean/crowd."""
import statistics
import timeit

from biotope import World

ROUNDS = 15

sea = World.load("ocean/crowd")
sea.step(20)  # By now the cells have grown their organelles.
times = [1000 * it for it in timeit.repeat(lambda: sea.table("cells"), number=1, repeat=ROUNDS)]
print(f"A table of {len(sea.table('cells')['id']):,} cells takes {statistics.median(times):.1f} ms"
      f" (the median of {ROUNDS}, from {min(times):.1f} to {max(times):.1f}).")
