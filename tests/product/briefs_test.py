"""Plans for a brief, as the independent checker and ezdxf see them, and outlines from ezdxf."""
import copy
import csv
import json
import math
import os
import subprocess
import sys
import tomllib
import unittest
from pathlib import Path
from typing import Any

import ezdxf
from ezdxf.filemanagement import new, readfile

from support import InScratch, output_of, summary_of

sys.path.append(str(Path(__file__).resolve().parents[2] / "experiments"))
from floor_checker import check  # noqa: E402

BIOTOPE = os.environ["BIOTOPE"]
ROOMS = """corridor.width = 1.2
brief.trials = 6000
rooms = [{ name = "Büro", count = 3, area = 11, width = 2.4, daylight = true },
         { name = "Lounge", area = 20, width = 3, daylight = true, adjoins = ["Stair"] },
         { name = "Store", area = 6, width = 1.4, entered_from = "Lounge" }]
"""
Corners = list[tuple[float, float]]
OUTLINE: Corners = [(0, 0), (13, 0), (11.5, 6), (6, 6), (6, 11), (0, 11)]


def surveyed(x: float, y: float) -> list[float]:
    """The site is turned by half a radian, and lies far from the origin."""
    return [400000 + x * math.cos(0.5) - y * math.sin(0.5),
            5000000 + x * math.sin(0.5) + y * math.cos(0.5)]


def draw(name: str, corners: Corners, units: int = ezdxf.units.M, loose: bool = False,
         closed: bool = True) -> Any:
    drawing = new(units=units)
    scale = {ezdxf.units.MM: 1000, ezdxf.units.FT: 1 / 0.3048}.get(units, 1)
    points = [(scale * x, scale * y) for x, y in corners]
    if loose:
        sides = list(zip(points, points[1:] + points[:closed]))
        for side in sides[1::2] + [side[::-1] for side in sides[::2]]:
            drawing.modelspace().add_line(*side)
    else:
        drawing.modelspace().add_lwpolyline(points, close=closed)
    drawing.saveas(name)
    return drawing


def sheet_of(run: str) -> Any:
    return json.loads(output_of(BIOTOPE, "export", run, "plan"))


class Plans(InScratch):
    def test_pass_the_checker_and_spoilt_ones_do_not(self) -> None:
        brief = ROOMS + f"""world = "floor"
corners = [{", ".join(f"{{ at = {surveyed(*at)} }}" for at in OUTLINE)}]
cores = [{{ name = "Stair", from = {surveyed(0, 0)}, to = {surveyed(2.5, 3)}, exit = true }}]
party_walls = [{{ from = {surveyed(0, 0)}, to = {surveyed(0, 11)} }}]
exits = [{{ at = {surveyed(11.65, 5.4)} }}]
"""
        Path("brief.toml").write_text(brief, encoding="utf-8")
        summary_of(BIOTOPE, "run", "brief.toml", "--out", "run")
        wanted, sound = tomllib.loads(brief), sheet_of("run")
        faults, different = check(wanted, sound)
        self.assertEqual(faults, [[]] * len(faults))
        self.assertEqual(different, len(faults))
        self.assertGreaterEqual(different, 2)

        for part, fault in (("doors", "cannot be reached"), ("windows", "is too dark")):
            spoilt = copy.deepcopy(sound)
            spoilt["plans"][0][part] = []
            self.assertIn(f"Lounge {fault}", check(wanted, spoilt)[0][0])
        for key, value, fault in (("area", 40, "has the wrong area"),
                                  ("width", 6, "is too narrow")):
            other = copy.deepcopy(wanted)
            other["rooms"][1][key] = value
            self.assertIn(f"Lounge {fault}", check(other, sound)[0][0])
        self.assertEqual(check(wanted, {"plans": sound["plans"][:1] * 2})[1], 1)

        second = ("--set", "plan.choice=2")
        schedule = csv.DictReader(
            output_of(BIOTOPE, "export", "run", "rooms", *second).splitlines())
        self.assertEqual([(row["name"], row["area"]) for row in schedule],
                         [(it["name"], f"{it['area']:.2f}") for it in sound["plans"][1]["spaces"]])

        output_of(BIOTOPE, "export", "run", "dxf", "-o", "plan.dxf")
        drawing = readfile("plan.dxf")
        audit = drawing.audit()
        self.assertEqual([it.message for it in audit.errors + audit.fixes], [])
        space = drawing.modelspace()
        self.assertEqual({it.dxf.layer for it in space}, {
            "OUTLINE", "OUTER_WALLS", "WALLS", "ROOMS", "DOORS", "WINDOWS", "AREAS", "SCALE"})
        self.assertIn(r"B\U+00FCro 3", [it.dxf.text for it in space.query("TEXT")])
        corners = space.query("LWPOLYLINE[layer=='OUTLINE']")[0].get_points("xy")
        self.assertEqual(len(corners), len(OUTLINE))
        for at in OUTLINE:
            self.assertLess(min(math.dist(surveyed(*at), it) for it in corners), 0.002)

    def test_on_odd_sites_the_checker_agrees_with_the_score(self) -> None:
        arc = [(9 * math.cos(step * math.pi / 45), 9 * math.sin(step * math.pi / 45))
               for step in range(46)]
        sites: dict[str, tuple[Corners, list[float], list[list[float]]]] = {
            "a half disc": (arc, [0, 9], []),
            "a door by a sharp corner": ([(0, 0), (13, 0), (13, 11), (3, 10)], [0.7, 0], []),
            "a slanting link": ([(0, 0), (8, 0), (13, 5), (20, 5), (20, 13), (11, 13), (6, 8),
                                 (0, 8)], [0, 4], [[20, 9]])}
        for name, (corners, entrance, exits) in sites.items():
            brief = ROOMS.replace('"Stair"', "") + f"""world = "floor"
corners = [{", ".join(f"{{ at = {list(at)} }}" for at in corners)}]
exits = [{", ".join(f"{{ at = {at} }}" for at in exits)}]
outline.entrance = {entrance}
"""
            Path("brief.toml").write_text(brief, encoding="utf-8")
            summary_of(BIOTOPE, "run", "brief.toml", "--set", "brief.trials=2000", "--out", name)
            faults, _ = check(tomllib.loads(brief), sheet_of(name))
            self.assertEqual(faults, [[]] * len(faults), name)

    def test_a_corridor_from_a_stair_by_the_wall_stays_indoors(self) -> None:
        brief = ROOMS + """world = "floor"
outline = { width = 11, height = 8 }
cores = [{ name = "Stair", from = [0, 0], to = [2.5, 3], exit = true }]
"""
        Path("brief.toml").write_text(brief, encoding="utf-8")
        summary_of(BIOTOPE, "run", "brief.toml", "--out", "run")
        faults, _ = check(tomllib.loads(brief), sheet_of("run"))
        self.assertEqual(faults, [[]] * len(faults))


class Outlines(InScratch):
    def run_on(self, drawing: str, *options: str) -> subprocess.CompletedProcess[str]:
        Path("site.toml").write_text('world = "floor"\n' + ROOMS.replace('"Stair"', ""), "utf-8")
        return subprocess.run(
            [BIOTOPE, "run", "site.toml", "--set", f"outline.dxf={drawing}", "--steps", "2",
             "--out", drawing + ".run", "--no-picture", "--no-report", *options], text=True,
            capture_output=True)

    def plan_for(self, drawing: str, *options: str) -> str:
        result = self.run_on(drawing, *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return output_of(BIOTOPE, "export", drawing + ".run", "plan")

    def test_any_units_and_any_lines_give_the_same_building(self) -> None:
        plans = set()
        for units in (ezdxf.units.MM, ezdxf.units.M, ezdxf.units.FT):
            for loose in (False, True):
                draw(f"{units}-{loose}.dxf", OUTLINE, units, loose)
                plans.add(self.plan_for(f"{units}-{loose}.dxf"))
        self.assertEqual(len(plans), 1)
        self.assertEqual(json.loads(plans.pop())["outline"], [[list(at) for at in OUTLINE]])

    def test_an_open_or_crossing_outline_is_refused_with_its_place(self) -> None:
        for loose in (False, True):
            draw("open.dxf", OUTLINE, ezdxf.units.MM, loose, closed=False)
            message = self.run_on("open.dxf").stderr
            for part in ("the outline is open", "(0, 0) mm", "(0, 11000) mm"):
                self.assertIn(part, message)
            draw("bow.dxf", [(0, 0), (13, 0), (0, 11), (13, 11)], loose=loose)
            self.assertRegex(self.run_on("bow.dxf").stderr, r"crosses itself.*\(13, 0\) m")

    def test_what_else_a_drawing_holds_is_passed_over_or_asked_about(self) -> None:
        drawing = draw("plain.dxf", OUTLINE)
        plan = self.plan_for("plain.dxf")
        drawing.modelspace().add_linear_dim((0, -1), (0, 0), (13, 0)).render()
        drawing.layout().add_line((0, 0), (1, 1))
        drawing.saveas("noted.dxf")
        self.assertEqual(self.plan_for("noted.dxf"), plan)
        drawing.modelspace().add_line((20, 0), (20, 5), dxfattribs={"layer": "North"})
        drawing.units = 0
        drawing.saveas("busy.dxf")
        self.assertIn("Set outline.units", self.run_on("busy.dxf").stderr)
        in_metres = ("--set", "outline.units=m")
        self.assertIn("the layers 0 and North", self.run_on("busy.dxf", *in_metres).stderr)
        self.assertEqual(self.plan_for("busy.dxf", *in_metres, "--set", "outline.layer=0"), plan)
        Path("other.dxf").write_text("0\nSECTION\n<OGRVRTDataSource/>")
        self.assertIn("is not a DXF file", self.run_on("other.dxf").stderr)

    def test_a_floor_with_no_brief_takes_one_too_and_opens_without_gdal(self) -> None:
        draw("far.dxf", [(100, 200), (130, 200), (130, 212), (100, 212)])
        summary_of(BIOTOPE, "run", "floor", "--set", "outline.dxf=far.dxf",
                   "--set", "fresh.plans=2", "--steps", 1, "--out", "run")
        plan = json.loads(
            subprocess.check_output([BIOTOPE, "export", "run", "plan"], env={"PATH": "."}))
        self.assertEqual((plan["origin"], plan["width"], plan["height"]), ([100, 200], 30, 12))


if __name__ == "__main__":
    unittest.main()
