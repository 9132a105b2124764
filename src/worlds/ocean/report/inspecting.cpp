#include "ocean/report/inspecting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ocean/report/ancestry.hpp"
#include "ocean/report/tracking.hpp"
#include "ocean/report/wording.hpp"
#include "ocean/report/workings.hpp"

namespace biotope::ocean {
namespace {

double whole(i32 thousandths) { return thousandths / double{MILLI}; }

Gauge gauge(const char* name, double amount, double limit, const char* unit) {
  return {name, limit > 0 ? std::clamp(amount / limit, 0.0, 1.0) : 0,
          fmt::format("{} of {} {}", rounded(amount), rounded(limit), unit)};
}

Fact position(const Sea& sea, Place place) {
  const Point at = sea.point_of(place);
  return {"position", fmt::format("{:.1f}, {:.1f}", at.x, at.y)};
}

void add_body_facts(const Sea& sea, u32 row, std::vector<Fact>& facts) {
  const Bodies& bodies = sea.bodies;
  const double speed = std::hypot(bodies.velocity_x[row], bodies.velocity_y[row]);
  facts.push_back({"speed", fmt::format("{:.3f} radii a step", speed)});
  facts.push_back(position(sea, bodies.place(row)));
  facts.push_back({"radius", rounded(bodies.radius[row])});
  facts.push_back({"mass", rounded(bodies.mass[row])});
}

Inspection inspect_cell(const Sea& sea, u32 row) {
  const Bodies& bodies = sea.bodies;
  const Cell& cell = sea.cell_at(row);
  const u64 genome = sea.genome_id(cell.genome);
  const u64 parent = sea.abroad.parent_id(bodies.id(row), cell.parent);
  const Diet diet = diet_of(sea.genomes, cell.genome);
  Inspection inspection{
      fmt::format("{} {}", sea.species_name(row), bodies.id(row)),
      {gauge("energy", whole(bodies.energy[row]), whole(bodies.capacity[row]), "E"),
       gauge("hp", whole(cell.hp), whole(cell.max_hp), "hp"),
       gauge("age", sea.now() - cell.born, sea.laws.lifespan, "steps")},
      {{"generation", grouped(cell.generation)},
       {"genome",
        fmt::format("{}, in {}", genome, counted(sea.genomes.career(cell.genome).living, "cell"))},
       {"diet", diet == Diet::unknown ? "not yet known" : diet_name(diet)},
       {"parent", parent == 0 ? "none (a founder)" : std::to_string(parent)},
       {"links", std::to_string(bodies.links[row])},
       {"upkeep", rounded(whole(bodies.drain[row])) + " E a step"}},
      workings_of(sea, row),
      genome};
  if (sea.abroad.place.count > 1)
    inspection.facts.push_back(
        {"id on all islands", std::to_string(sea.abroad.cell_id(bodies.id(row)))});
  add_body_facts(sea, row, inspection.facts);
  return inspection;
}

Inspection inspect_lifeless(const Sea& sea, u32 row) {
  const Bodies& bodies = sea.bodies;
  const i32 tag = bodies.tag[row];
  Inspection inspection;
  inspection.title = fmt::format("{} {}", kind_of(tag), bodies.id(row));
  std::vector<Fact>& facts = inspection.facts;
  if (tag != TAG_STONE) facts.push_back({"energy", rounded(whole(bodies.energy[row])) + " E"});
  if (tag == TAG_CORPSE)
    facts.push_back({"decay", rounded(whole(bodies.drain[row])) + " E a step"});
  if (tag == TAG_HOT_BUBBLE)
    facts.push_back({"cools at height", rounded(bodies.cooling_height[row])});
  if (is_bubble(tag)) {
    const i32 left = std::max(static_cast<i32>(bodies.expiry[row] - sea.now()), 0);
    facts.push_back({"dissolves in", counted(left, "step")});
  }
  add_body_facts(sea, row, facts);
  return inspection;
}

Inspection inspect_vent(const Sea& sea, const Vent& vent, u64 number) {
  const float rate = vent.working_strength() * sea.vent_rate;
  Inspection inspection;
  inspection.title = fmt::format("vent {}", number);
  if (!vent.name.empty()) inspection.title += ": " + vent.name;
  inspection.facts = {{"state", vent.is_on ? "on" : "switched off"},
                      {"strength", rounded(vent.strength)},
                      {"mean rate", rounded(rate) + " bubbles a step"},
                      {"each bubble", rounded(whole(sea.laws.bubble_energy)) + " E"},
                      {"width", rounded(vent.width) + " radii"},
                      position(sea, vent_mouth(sea, vent))};
  return inspection;
}

}  // namespace

std::optional<Inspection> inspection_of(const Sea& sea, const Thing& thing) {
  if (const Vent* vent = vent_named(sea, thing)) return inspect_vent(sea, *vent, thing.id);
  const u32 row = rows_holding(sea.bodies, {&thing, 1}).front();
  if (row == NO_HANDLE) return std::nullopt;
  return is_cell(sea.bodies.tag[row]) ? inspect_cell(sea, row) : inspect_lifeless(sea, row);
}

}  // namespace biotope::ocean
