// What a room's genes ask for, whether it grows or is placed.
#pragma once

#include "floor/growth/growth_rules.hpp"
#include "floor/growth/room_plan.hpp"

namespace biotope::floors {

/// The side of a cell.
inline constexpr int cell_side = 50;
/// A strip narrower than this is of no use to another room.
inline constexpr int useless_strip = 1300;

inline int in_cells(double length) {
  return static_cast<int>(std::floor(length / cell_side + 0.5)) * cell_side;
}

double wanted_area(const Brief& brief, const GrowthRules& rules, int room);
Position wanted_place(const Site& site, const GrowthRules& rules, int room);
/// The rooms that the plan lacks, the hastiest first.
std::vector<int> waiting_rooms(const Brief& brief, const GrowthRules& rules, const RoomPlan& plan);

}  // namespace biotope::floors
