// Placing what is neither alive nor rock: stones, food and currents.
#include "ocean/edits/edits.hpp"
#include "ocean/edits/handlers.hpp"
#include "ocean/edits/place_each.hpp"
#include "ocean/edits/vents.hpp"
#include "ocean/parameters.hpp"
#include "ocean/sea/vents.hpp"

namespace biotope::ocean {
namespace {

void add_stone(Sea& sea, const Settings& settings, Place at, Vector velocity, float radius) {
  const auto density = static_cast<float>(settings.number("stones.density"));
  sea.bodies.add({sea.next_id++, TAG_STONE, at, velocity, radius, density * radius * radius, 0});
}

void add_food(const Editing& editing, bool as_bubbles) {
  Sea& sea = editing.sea;
  const Settings& entry = editing.entry;
  const i32 energy =
      entry.has("energy") ? thousandths(entry.number("energy")) : sea.laws.bubble_energy;
  const float radius = as_bubbles ? sea.laws.bubble_radius : CORPSE_SHRINKAGE;
  place_each(editing, {sea, editing.occupancy, entry, radius},
             [&](Place at, Vector velocity, Dice& /*dice*/) {
               sea.totals.energy_in += energy;
               if (as_bubbles) {
                 NewBody bubble = new_bubble(sea, at, energy);
                 bubble.velocity = velocity;
                 sea.add_bubble(bubble, 0, sea.laws.bubble_lifetime);
               } else {
                 sea.totals.energy_to_corpses += energy;
                 sea.add_corpse(
                     {sea.next_id++, TAG_CORPSE, at, velocity, radius, radius * radius, energy});
               }
             });
}

}  // namespace

void add_stones(const Editing& editing) {
  const auto radius = static_cast<float>(editing.entry.number("radius"));
  const Placer placer(editing.sea, editing.occupancy, editing.entry, radius);
  place_each(editing, placer, [&](Place at, Vector velocity, Dice& /*dice*/) {
    add_stone(editing.sea, editing.settings, at, velocity, radius);
  });
}

void add_bubbles(const Editing& editing) { add_food(editing, true); }
void add_corpses(const Editing& editing) { add_food(editing, false); }

void stir(const Editing& editing) {
  Sea& sea = editing.sea;
  const Settings& entry = editing.entry;
  const Laws& laws = sea.laws;
  const Place centre = sea.place_of(entry.point("at"));
  const Point velocity = entry.point("velocity");
  const double radius = entry.number("radius");
  for (i32 row = 0; row < laws.water_rows; ++row) {
    for (i32 column = 0; column < laws.water_columns; ++column) {
      const Point node = {(column + 0.5) * laws.width / laws.water_columns,
                          (row + 0.5) * laws.height / laws.water_rows};
      const Vector way = offset(&laws, centre, sea.place_of(node));
      if (way.x * way.x + way.y * way.y > radius * radius) continue;
      sea.water.set_flow(column, row,
                         {static_cast<float>(velocity.x / laws.water_spacing),
                          static_cast<float>(velocity.y / laws.water_spacing)});
    }
    sea.water.fill_ghosts(sea.water.now, row);
  }
}

void furnish(Sea& sea, const Settings& settings, Occupancy& occupancy) {
  open_vents(sea, settings);
  const auto least = static_cast<float>(settings.number("stones.least_radius"));
  const auto most = static_cast<float>(settings.number("stones.most_radius"));
  const bool settled_on_floor = settings.text("stones.placement") == "floor";
  const auto stones = static_cast<u32>(settings.whole("stones.count"));
  const u64 key = sea.key(FOR_PLACING);
  require_room(occupancy, stones, most, settings.origin("stones.count"));
  sea.bodies.reserve(sea.bodies.rows() + stones);
  for (u32 made = 0; made < stones; ++made) {
    Dice dice = dice_for(key, sea.next_id);
    const float radius = within(least + (most - least) * roll_unit(&dice), SMALLEST_RADIUS, most);
    Place at = open_water(sea, radius, dice);
    if (settled_on_floor) at = on_ground(sea, at, radius);
    if (!occupancy.has_room(at)) at = occupancy.nearest_room(at, radius).value();
    add_stone(sea, settings, at, {0, 0}, radius);
  }
}

}  // namespace biotope::ocean
