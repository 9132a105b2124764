"""What the tests in Python share."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def output_of(*words: object, **environment: str) -> str:
    done = subprocess.run([str(word) for word in words], env=os.environ | environment,
                          capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{words} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def summary_of(program: object, *words: object, **environment: str) -> Any:
    return json.loads(
        output_of(program, *words, "--json", "--no-picture", "--no-report", **environment))


class InScratch(unittest.TestCase):
    """Each test starts in an empty folder, whose name has a space and an accent."""

    def setUp(self) -> None:
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.enterContext(tempfile.TemporaryDirectory(prefix="bio topé ")))
