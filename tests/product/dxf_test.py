"""The floor's DXF export, as an independent reader sees it."""
import json
import os
import unittest
from pathlib import Path

from ezdxf.filemanagement import readfile
from ezdxf.units import M

from support import InScratch, output_of, summary_of

BIOTOPE = os.environ["BIOTOPE"]
CORNERS = [(400000.123456, 5000000.654321), (400030.123456, 5000000.654321),
           (400030.123456, 5000012.654321), (400000.123456, 5000012.654321)]


class Dxf(InScratch):
    def test_is_sound_states_metres_and_keeps_survey_coordinates_exactly(self) -> None:
        Path("site.toml").write_text('base = "floor/office"\nfresh.plans = 2\n' + "".join(
            f"[[corners]]\nat = [{x}, {y}]\n" for x, y in CORNERS))
        summary_of(BIOTOPE, "run", "site.toml", "--steps", 2, "--out", "run")
        output_of(BIOTOPE, "export", "run", "dxf", "-o", "plan.dxf")
        plan = json.loads(output_of(BIOTOPE, "export", "run", "plan"))

        drawing = readfile("plan.dxf")
        audit = drawing.audit()
        self.assertEqual([it.message for it in audit.errors + audit.fixes], [])
        self.assertEqual((drawing.dxfversion, drawing.units), ("AC1015", M))

        space = drawing.modelspace()
        ends = {(end.x, end.y) for wall in space.query("LINE[layer=='OUTER_WALLS']")
                for end in (wall.dxf.start, wall.dxf.end)}
        self.assertLessEqual(set(CORNERS), ends)
        self.assertEqual(tuple(plan["origin"]), CORNERS[0])
        self.assertEqual([[it.dxf.center.x, it.dxf.center.y] for it in space.query("ARC")],
                         [door["hinge"] for door in plan["doors"]])
        self.assertEqual([float(it.dxf.text.split()[1]) for it in space.query("TEXT")],
                         [chamber["area"] for chamber in plan["chambers"]])
        self.assertLessEqual({it.dxf.layer for it in space}, {it.dxf.name for it in drawing.layers})


if __name__ == "__main__":
    unittest.main()
