// The stages in which a plan grows: corridors, then rooms, then whatever floor is left.
#pragma once

#include "floor/growth/growth_rules.hpp"
#include "floor/growth/room_plan.hpp"

namespace biotope::floors {

// corridor_growth.cpp
void grow_corridors(const Site& site, const GrowthRules& rules, GrowingPlan& plan);

// room_growth.cpp
/// It leaves alone the rooms that the plan has already.
void grow_rooms(const Brief& brief, const GrowthRules& rules, GrowingPlan& plan);

// rectangle_placing.cpp
/// In place of `grow_rooms`. Each room is the rectangle that its genes spell, cut to the room that
/// is free.
void place_rectangles(const Brief& brief, const GrowthRules& rules, GrowingPlan& plan);

// finishing.cpp
/// Gives the floor that is left to rooms, to the corridor or to spare rooms. The first `pinned`
/// pieces' rooms stay as they are.
void finish(const Brief& brief, std::size_t pinned, GrowingPlan& plan);

}  // namespace biotope::floors
