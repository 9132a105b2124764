"""What the keeper of the samples and their test share."""
import os
import sqlite3
from contextlib import closing

from support import output_of

TABLES = {"ocean": ["stats", "cells", "phylogeny", "chronicle", "counts"],
          "garden": ["stats", "organisms", "phylogeny"],
          "patches": ["stats", "species", "trials", "history", "counts-by-patch"],
          "herd": ["stats", "beasts", "tracks"], "floor": ["stats", "history", "rooms"]}
SWEEP = ("sweep", "herd.toml", "--vary", "hunting.kill=0.1,0.9", "--seeds", "1..2", "--steps", 50,
         "--out", "sweep", "--json")


def biotope(*words: object) -> str:
    return output_of(os.environ["BIOTOPE"], *words)


def rules_of(run: str) -> str:
    with closing(sqlite3.connect(f"{run}/run.sqlite")) as log:
        return str(log.execute("SELECT value FROM run WHERE name = 'rules_version'").fetchone()[0])
