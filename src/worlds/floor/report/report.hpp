// What the search reports, and the files in which it exports a plan.
#pragma once

#include <iosfwd>

#include "core/world/world.hpp"
#include "floor/state/floor_search.hpp"

namespace biotope::floors {

// statistics.cpp
std::vector<Statistic> statistics_of(const FloorSearch& state);
std::vector<Chart> charts();
/// Of a chamber of the finished plan.
std::optional<Inspection> inspection_of(const FloorSearch& state, const FloorPlan& plan,
                                        std::size_t number);
/// The best first, with -1 for the untested.
InspectionTable score_table(const FloorSearch& state);

void write_genomes(const FloorSearch& state, std::ostream& out);
DataTable history_table(const std::vector<HistoryRow>& history);

// plan_exports.cpp: a plan in the formats of other programs. All lengths are true to scale.
/// Corridors are magenta and rooms green, paler where they are reached only through another.
Colour colour_of(const Chamber& chamber);
std::string name_of(const Chamber& chamber);
double square_metres(const Chamber& chamber, const Outline& outline);
double width_of(const Door& door);

/// A row of cells of one chamber, for filling it.
struct Strip {
  std::size_t chamber = 0;
  Point low;
  Point high;
};
std::vector<Strip> strips_of(const Layout& layout, const Outline& outline);

DataTable room_schedule(const FloorPlan& plan, const Outline& outline);
/// At 1 to 100.
void write_svg(const FloorPlan& plan, const Outline& outline, std::ostream& out);
void write_json(const FloorPlan& plan, const FloorPlan& untidied, const Outline& outline,
                std::ostream& out);

/// In metres, at the scenario's own coordinates.
void write_dxf(const FloorPlan& plan, const Outline& outline, std::ostream& out);

}  // namespace biotope::floors
