#!/usr/bin/python3
"""Checks exported floor plans against their brief, with Shapely and none of Biotope's code.

Usage: experiments/floor_checker.py BRIEF.toml PLAN.json

The plan comes from `biotope export RUN plan`. Only its geometry and its names are read: its own
areas and verdicts are not. The site and the rooms are read from the brief, which must give its
outline as a rectangle or as corners, and must not need a base for either.
"""

import json
import math
import sys
import tomllib
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from typing import Any

from shapely.affinity import rotate, scale
from shapely.geometry import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import unary_union

Table = dict[str, Any]

TOLERANCE = 0.15
NEAR = 0.006  # Metres that rounding may move a corner.
BULGE = 0.1  # Metres that a curved wall may stand off its straight door.
LEAST_DOOR = 0.85
LEAST_SHARED_WALL = 1.0
LEAST_WIDE_SHARE = 0.75  # Of a room, that is left once its narrower parts are cut off.
LEAST_DIFFERENCE = 0.3
WINDOW_FOR_A_SQUARE_METRE = 1 / 12


def listed(names: str | list[str]) -> list[str]:
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]


def padded(shape: BaseGeometry) -> BaseGeometry:
    """Shapely can lose a whole polygon where the sides of two all but coincide."""
    return shape.buffer(NEAR / 3)


def opened(shape: BaseGeometry, width: float) -> BaseGeometry:
    """What is left of it once all that is narrower has been cut off."""
    radius = width / 2 - NEAR
    return shape.buffer(-radius, join_style=2).buffer(radius, join_style=2) & padded(shape)


def touch(one: BaseGeometry, other: BaseGeometry) -> float:
    return float(one.boundary.intersection(other.buffer(NEAR)).length)


class Site:
    def __init__(self, brief: Table) -> None:
        size = brief.get("outline", {})
        corners = [corner["at"] for corner in brief.get("corners", [])] or [
            (0, 0), (size["width"], 0), (size["width"], size["height"]), (0, size["height"])]
        self.outer = Polygon(corners)
        # A rectangle's sides follow the direction that most of the walls have.
        lengths: dict[float, float] = {}
        for start, end in zip(corners, corners[1:] + corners[:1]):
            turn = round(math.atan2(end[1] - start[1], end[0] - start[0]) % (math.pi / 2), 3)
            lengths[turn % 1.571] = lengths.get(turn % 1.571, 0) + math.dist(start, end)
        self.turn = max(lengths, key=lambda turn: lengths[turn])
        self.floor = self.outer.difference(
            unary_union([self.rectangle(it) for it in brief.get("courtyards", [])]))
        self.cores = brief.get("cores", [])
        self.entrance = size.get("entrance")
        self.exits = [it["at"] for it in brief.get("exits", [])]
        party_walls = [LineString([it["from"], it["to"]]).buffer(0.05, cap_style=2)
                       for it in brief.get("party_walls", [])]
        self.window_walls = self.floor.boundary.difference(unary_union(party_walls)).buffer(NEAR)

    def rectangle(self, entry: Table) -> Polygon:
        (x, y), (far_x, far_y) = entry["from"], entry["to"]
        cosine, sine = math.cos(self.turn), math.sin(self.turn)
        length = (far_x - x) * cosine + (far_y - y) * sine
        return Polygon([(x, y), (x + length * cosine, y + length * sine), (far_x, far_y),
                        (far_x - length * cosine, far_y - length * sine)])

    def mirrored(self, shape: BaseGeometry, x: int, y: int) -> BaseGeometry:
        """Along the building's own axes, by factors of 1 or -1."""
        middle = self.outer.centroid
        straight = rotate(shape, -self.turn, middle, use_radians=True)
        return rotate(scale(straight, x, y, origin=middle), self.turn, middle, use_radians=True)


class Plan:
    def __init__(self, brief: Table, site: Site, plan: Table) -> None:
        self.kinds = {room["name"]: room for room in brief["rooms"]}
        self.site = site
        self.names = [space["name"] for space in plan["spaces"]]
        self.shapes = [unary_union([Polygon(it[0], it[1:]).buffer(0) for it in space["polygons"]])
                       or Polygon() for space in plan["spaces"]]
        self.doors = [LineString(it) for it in plan["doors"]]
        self.windows = [LineString(it) for it in plan["windows"]]
        self.corridor = self.names.index("Corridor")
        self.way_in = self.find_way_in()
        # The part of the corridor that a person can walk to from the way in.
        clear = self.shapes[self.corridor].buffer(-0.44, join_style=2)
        parts = [part.buffer(0.44, join_style=2) for part in getattr(clear, "geoms", [clear])]
        self.walkway = max((part for part in parts if part), default=Point(1e9, 0),
                           key=lambda part: (part.distance(self.way_in) < 0.4, part.area))

    def outer_door(self, at: list[float]) -> LineString:
        doors = [it for it in self.doors if self.site.outer.boundary.buffer(BULGE).contains(it)]
        return min(doors, key=Point(at).distance, default=LineString([(1e9, 0), (1e9, 1)]))

    def find_way_in(self) -> BaseGeometry:
        if self.site.entrance:
            return self.outer_door(self.site.entrance)
        return self.site.rectangle(next(it for it in self.site.cores if it.get("exit")))

    def named(self, name: str) -> list[int]:
        return [at for at, other in enumerate(self.names) if other == name]

    def has_door(self, one: int, other: int) -> bool:
        if not (self.shapes[one] and self.shapes[other]):
            return False
        walls = [self.shapes[at].boundary.buffer(NEAR) for at in (one, other)]
        return any(door.length >= LEAST_DOOR and all(wall.contains(door) for wall in walls)
                   and (other != self.corridor or self.walkway.distance(door.centroid) < 0.05)
                   for door in self.doors)

    def reached(self) -> set[int]:
        """Through no other rooms than the brief names."""
        found = {self.corridor}
        for _ in self.kinds:
            for at, name in enumerate(self.names):
                hosts = listed(self.kinds.get(name, {}).get("entered_from", "corridor"))
                names = ["Corridor" if host == "corridor" else host for host in hosts]
                if at not in found and any(self.names[other] in names and self.has_door(at, other)
                                           for other in list(found)):
                    found.add(at)
        return found

    def site_faults(self, reached: set[int]) -> list[str]:
        floor = self.site.floor
        faults = []
        if unary_union(self.shapes).symmetric_difference(floor).area > NEAR * floor.length:
            faults.append("the spaces do not fill the outline")
        if sum(shape.area for shape in self.shapes) > floor.area + NEAR * floor.length:
            faults.append("spaces overlap")
        for core in self.site.cores:
            at = self.names.index(core["name"])
            if self.shapes[at].hausdorff_distance(self.site.rectangle(core)) > 0.05:
                faults.append(f"{core['name']} has moved")
            if core.get("door", True) and at not in reached:
                faults.append(f"{core['name']} cannot be reached")
        for place in self.site.exits + ([self.site.entrance] if self.site.entrance else []):
            door = self.outer_door(place)
            if door.distance(Point(place)) > 1 or self.walkway.distance(door.centroid) > 0.4:
                faults.append(f"the door at {place} cannot be reached")
        return faults

    def adjoins(self, at: int, name: str) -> bool:
        if name == "entrance":
            return bool(self.shapes[at].distance(self.way_in) <= 2 + NEAR)
        return any(other != at and touch(self.shapes[at], self.shapes[other]) >= LEAST_SHARED_WALL
                   for other in self.named(name))

    def room_faults(self, at: int) -> list[str]:
        shape, kind = self.shapes[at], self.kinds[self.names[at]]
        windows = sum(it.length for it in self.windows if self.site.window_walls.contains(it)
                      and shape.boundary.buffer(NEAR).contains(it))
        failures = {
            "is in pieces": shape.geom_type != "Polygon",
            "has the wrong area": abs(shape.area / kind["area"] - 1) > TOLERANCE + 1e-4,
            "is too narrow": opened(shape, kind.get("width", 0.6)).area
            < LEAST_WIDE_SHARE * shape.area,
            "is too dark": kind.get("daylight", False)
            and windows < shape.area * WINDOW_FOR_A_SQUARE_METRE - NEAR}
        failures |= {f"does not adjoin {name}": not self.adjoins(at, name)
                     for name in listed(kind.get("adjoins", []))}
        return [fault for fault, has_failed in failures.items() if has_failed]

    def faults(self) -> list[str]:
        reached = self.reached()
        counts = Counter(self.names)
        faults = self.site_faults(reached) + [
            f"there are {counts[name]} of {name}" for name, kind in self.kinds.items()
            if counts[name] != kind.get("count", 1)]
        for at, name in enumerate(self.names):
            if name in self.kinds:
                lost = [] if at in reached else ["cannot be reached"]
                faults += [f"{name} {fault}" for fault in self.room_faults(at) + lost]
        return faults

    def use(self, name: str) -> BaseGeometry:
        """With no name: the corridor and the spare rooms."""
        return unary_union([shape for shape, own in zip(self.shapes, self.names)
                            if own == name or (not name and own in ("Corridor", "Spare"))])

    def difference(self, other: "Plan") -> float:
        """The share of the floor that the two put to different uses. A mirror image is the same."""
        site = self.site
        uses = [(self.use(name), other.use(name)) for name in [*self.kinds, ""]]
        return float(min(sum(site.mirrored(own, x, y).buffer(0).difference(padded(its)).area
                             for own, its in uses)
                         for x, y in product((1, -1), repeat=2)
                         if site.mirrored(site.floor, x, y).difference(padded(site.floor)).area < 1)
                     / sum(own.area for own, _ in uses))


def check(brief: Table, exported: Table) -> tuple[list[list[str]], int]:
    """The faults of each plan, and how many of the sound ones all differ clearly."""
    site = Site(brief)
    plans = [Plan(brief, site, plan) for plan in exported["plans"]]
    faults = [plan.faults() for plan in plans]
    sound = [plan for plan, its in zip(plans, faults) if not its]
    for one, other in combinations(list(sound), 2):
        if one in sound and other in sound and one.difference(other) < LEAST_DIFFERENCE:
            sound.remove(other)
    return faults, len(sound)


def main() -> None:
    brief, exported = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:3])
    faults, different = check(tomllib.loads(brief), json.loads(exported))
    for number, its in enumerate(faults, 1):
        print(f"Plan {number}: {'; '.join(its) or 'meets the brief'}.")
    print(f"Clearly different plans that meet it: {different}.")


if __name__ == "__main__":
    main()
