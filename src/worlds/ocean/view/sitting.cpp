#include "ocean/view/sitting.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "ocean/sea/vents.hpp"

namespace biotope::ocean {
namespace {

Spot spot_of(const Sea& sea, Place place) {
  const Point point = sea.point_of(place);
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Portrait::Flow flow_of(const Sea& sea) {
  if (!sea.water.moves()) return {};
  Portrait::Flow flow{sea.laws.water_columns, sea.laws.water_rows, {}};
  flow.velocities.reserve(static_cast<std::size_t>(flow.columns) * flow.rows);
  for (int row = 0; row < flow.rows; ++row) {
    for (int column = 0; column < flow.columns; ++column) {
      const Point middle{(column + 0.5) * sea.rock.width / flow.columns,
                         (row + 0.5) * sea.rock.height / flow.rows};
      const Vector velocity = sea.water.velocity(sea.laws, sea.place_of(middle));
      flow.velocities.push_back({velocity.x, velocity.y});
    }
  }
  return flow;
}

/// Follows each vent across its width, to the places where its bubbles would start.
std::vector<Portrait::Mouth> mouths_of(const Sea& sea) {
  constexpr float most_mouths = 200000;
  const float most_each = std::max(1.0F, most_mouths / static_cast<float>(sea.vents.size() + 1));
  std::vector<Portrait::Mouth> mouths;
  for (const Vent& vent : sea.vents) {
    if (vent.is_removed) continue;
    const float width = std::min(vent.width, sea.laws.width);
    const auto count = static_cast<int>(std::clamp(width, 1.0F, most_each));
    const float stretch = width / static_cast<float>(count);
    for (int mouth = 0; mouth < count; ++mouth) {
      const double across = (mouth + 0.5) * stretch - width / 2;
      Place at = {vent.x + static_cast<u32>(static_cast<i64>(across * sea.laws.x_per_unit)),
                  vent.y};
      if (vent.grounded != 0) at = on_ground(sea, at, sea.laws.bubble_radius);
      if (sea.rock_near(at).distance < 0) continue;
      Spot spot = spot_of(sea, at);
      if (vent.grounded != 0) spot.y -= sea.laws.bubble_radius;
      mouths.push_back(
          {spot, std::max(stretch, 1.0F), vent.working_strength() * sea.vent_rate > 0});
    }
  }
  return mouths;
}

Portrait::Species species_of(const Sea& sea, u32 row) {
  const i32 tag = sea.bodies.tag[row];
  const auto family = static_cast<i32>(sea.genomes.entries()[sea.cell_at(row).genome].family);
  const auto rank = std::distance(sea.family_names.begin(), sea.family_names.find(family));
  return {sea.species_name(row), static_cast<u32>(rank), tag == family ? 0 : static_cast<u32>(tag),
          0};
}

Portrait::Tie tie_of(const Sea& sea, u32 row, const Slot& slot) {
  const Link& link = sea.links[slot.link];
  const Spot from = spot_of(sea, sea.bodies.place(row));
  const Vector way = offset(&sea.laws, sea.bodies.place(row), sea.far_end(link));
  return {.from = from,
          .to = {from.x + way.x, from.y + way.y},
          .is_rod = link.rod != 0,
          .is_muscle = has(&slot, SLOT_MUSCLE),
          .is_nerve = has(&slot, SLOT_NEURON_OUT),
          .is_anchor = link.other == NO_HANDLE};
}

void add_cell(Portrait& portrait, const Sea& sea, u32 row, const Portrait::Body& body,
              u32 species) {
  const auto capacity = static_cast<float>(std::max(sea.bodies.capacity[row], 1));
  Portrait::Creature creature{body, species, static_cast<float>(sea.bodies.energy[row]) / capacity};
  for (std::size_t index = 0; index < SLOTS; ++index) {
    const Slot& slot = sea.cell_at(row).slots[index];
    if (slot.link != NO_HANDLE) portrait.links.push_back(tie_of(sea, row, slot));
    if (!has(&slot, SLOT_GROWN)) continue;
    creature.organs.at(index) = {static_cast<OrganelleType>(slot.type), has(&slot, SLOT_BEATING),
                                 slot.held};
  }
  portrait.cells.push_back(creature);
  ++portrait.species[species].cells;
}

}  // namespace

Portrait portrait_of(const Sea& sea) {
  Portrait portrait;
  portrait.step = sea.step;
  portrait.width = sea.rock.width;
  portrait.height = sea.rock.height;
  portrait.wraps_vertically = sea.laws.wraps_y != 0;
  portrait.rock = &sea.rock;
  portrait.flow = flow_of(sea);
  portrait.vents = mouths_of(sea);
  portrait.cells.reserve(sea.cell_count());

  std::map<i32, u32> species_by_tag;
  for (const u32 row : sea.bodies.rows_by_id()) {
    const Portrait::Body body{sea.bodies.id(row), spot_of(sea, sea.bodies.place(row)),
                              sea.bodies.radius[row]};
    const i32 tag = sea.bodies.tag[row];
    if (tag == TAG_STONE) portrait.stones.push_back(body);
    if (tag == TAG_HOT_BUBBLE) portrait.hot_bubbles.push_back(body);
    if (tag == TAG_BUBBLE) portrait.bubbles.push_back(body);
    if (tag == TAG_CORPSE) portrait.corpses.push_back(body);
    if (!is_cell(tag)) continue;
    const auto [species, is_new] =
        species_by_tag.try_emplace(tag, static_cast<u32>(portrait.species.size()));
    if (is_new) portrait.species.push_back(species_of(sea, row));
    add_cell(portrait, sea, row, body, species->second);
  }
  return portrait;
}

}  // namespace biotope::ocean
