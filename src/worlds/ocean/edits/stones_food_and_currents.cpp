// Placing what is neither alive nor rock: stones, food and currents.
#include "ocean/edits/edit_handlers.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/edits/vents.hpp"
#include "ocean/rules/bubble_life.h"
#include "ocean/sea/parameters.hpp"

namespace biotope::ocean {
namespace {

void add_stone(Sea& sea, const Settings& settings, Place at, Vector velocity, float radius) {
  const auto density = static_cast<float>(settings.number("stones.density"));
  sea.bodies.add({sea.next_id++, TAG_STONE, at, velocity, radius, density * radius * radius, 0});
}

void add_food(const EditContext& context, bool as_bubbles) {
  Sea& sea = context.sea;
  const Settings& entry = context.entry;
  const i32 energy =
      entry.has("energy") ? thousandths(entry.number("energy")) : sea.laws.bubble_energy;
  const float radius = as_bubbles ? sea.laws.bubble_radius : CORPSE_SHRINKAGE;
  place_each(context, {sea, context.occupancy, entry, radius},
             [&](Place at, Vector velocity, Dice& /*dice*/) {
               sea.totals.energy_in += energy;
               if (as_bubbles) {
                 NewBody bubble = new_bubble(&sea.laws, sea.next_id++, at, energy);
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

void add_stones(const EditContext& context) {
  const auto radius = static_cast<float>(context.entry.number("radius"));
  const Placer placer(context.sea, context.occupancy, context.entry, radius);
  place_each(context, placer, [&](Place at, Vector velocity, Dice& /*dice*/) {
    add_stone(context.sea, context.settings, at, velocity, radius);
  });
}

void add_bubbles(const EditContext& context) { add_food(context, true); }
void add_corpses(const EditContext& context) { add_food(context, false); }

void add_current(const EditContext& context) {
  Sea& sea = context.sea;
  const Settings& entry = context.entry;
  const Laws& laws = sea.laws;
  const Place centre = sea.place_of(entry.point("at"));
  const Point velocity = entry.point("velocity");
  const double radius = entry.number("radius");
  for (i32 row = 0; row < laws.water_rows; ++row) {
    for (i32 column = 0; column < laws.water_columns; ++column) {
      const Point node = {(column + 0.5) * laws.width / laws.water_columns,
                          (row + 0.5) * laws.height / laws.water_rows};
      const Vector delta = offset(&laws, centre, sea.place_of(node));
      if (delta.x * delta.x + delta.y * delta.y > radius * radius) continue;
      sea.water.set_flow(column, row,
                         {static_cast<float>(velocity.x / laws.water_spacing),
                          static_cast<float>(velocity.y / laws.water_spacing)});
    }
    sea.water.fill_ghosts(sea.water.now, row);
  }
}

void add_vents_and_stones(Sea& sea, const Settings& settings, Occupancy& occupancy) {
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
    if (settled_on_floor) at = sea.on_ground(at, radius);
    if (!occupancy.has_room(at)) at = occupancy.nearest_room(at, radius).value();
    add_stone(sea, settings, at, {0, 0}, radius);
  }
}

}  // namespace biotope::ocean
