"""Prints the hash that the program's engine reaches. Usage: replay.py SCENARIO SEED STEP < EDITS"""
import json
import sys

import biotope

world = biotope.World.load(sys.argv[1], seed=int(sys.argv[2]))
for edit in json.load(sys.stdin):
    world.step(edit["step"] - world.step_count)
    world.edit(edit["text"])
world.step(int(sys.argv[3]) - world.step_count)
print(world.hash())
