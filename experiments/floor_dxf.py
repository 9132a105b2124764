#!/usr/bin/python3
"""Reads a DXF export with ezdxf, and compares it with the plan export of the same run.

Usage: experiments/floor_dxf.py PLAN.dxf PLAN.json      Needs Debian's python3-ezdxf.
"""

import json
import math
import sys
from pathlib import Path

from ezdxf import bbox, filemanagement, units


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    drawing = filemanagement.readfile(sys.argv[1])
    plan = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
    space = drawing.modelspace()
    size = bbox.extents(space.query('LINE[layer=="OUTER_WALLS"]')).size
    area = sum(float(text.dxf.text.split()[1]) for text in space.query("TEXT"))
    checks = {
        "its structure": not drawing.audit().has_errors,
        "its unit": drawing.units == units.M,
        "its size": math.dist((size.x, size.y), (plan["width"], plan["height"])) < 1e-3,
        "its doors": len(space.query("ARC")) == len(plan["doors"]),
        "its areas": math.isclose(area, sum(it["area"] for it in plan["chambers"]), abs_tol=0.1),
    }
    faults = [what for what, is_right in checks.items() if not is_right]
    if faults:
        sys.exit(f"{sys.argv[1]} is wrong in {', '.join(faults)}.")


if __name__ == "__main__":
    main()
