// Placing what is neither alive nor rock: stones, food, vents and currents.
#include "ocean/edits/edits.hpp"
#include "ocean/edits/handlers.hpp"
#include "ocean/edits/place_each.hpp"
#include "ocean/parameters.hpp"
#include "ocean/sea/vents.hpp"

namespace biotope::ocean {
namespace {

void add_stone(Sea& sea, const Settings& settings, Place at, Vector velocity, float radius) {
  const auto density = static_cast<float>(settings.number("stones.density"));
  sea.bodies.add({sea.next_id++, TAG_STONE, at, velocity, radius, density * radius * radius, 0});
}

void open_vent(Sea& sea, Place at, double width, double strength, bool grounded) {
  sea.vents.push_back({at.x, at.y, settled(static_cast<float>(width)),
                       settled(static_cast<float>(strength)), static_cast<u8>(grounded)});
}

void add_food(Sea& sea, const Settings& entry, bool as_bubbles) {
  const i32 energy =
      entry.has("energy") ? thousandths(entry.number("energy")) : sea.laws.bubble_energy;
  const float radius = as_bubbles ? sea.laws.bubble_radius : CORPSE_SHRINKAGE;
  place_each(sea, entry, radius, [&](Place at, Vector velocity, Dice& /*dice*/) {
    sea.totals.energy_in += energy;
    if (as_bubbles) {
      NewBody bubble = new_bubble(sea, at, energy);
      bubble.velocity = velocity;
      sea.add_bubble(bubble, 0, sea.laws.bubble_lifetime);
    } else {
      sea.totals.energy_to_corpses += energy;
      sea.add_corpse({sea.next_id++, TAG_CORPSE, at, velocity, radius, radius * radius, energy});
    }
  });
}

}  // namespace

void add_stones(const Editing& editing) {
  const auto radius = static_cast<float>(editing.entry.number("radius"));
  place_each(editing.sea, editing.entry, radius, [&](Place at, Vector velocity, Dice& /*dice*/) {
    add_stone(editing.sea, editing.settings, at, velocity, radius);
  });
}

void add_bubbles(const Editing& editing) { add_food(editing.sea, editing.entry, true); }
void add_corpses(const Editing& editing) { add_food(editing.sea, editing.entry, false); }

void add_vent(const Editing& editing) {
  const Settings& entry = editing.entry;
  open_vent(editing.sea, editing.sea.place_of(entry.point("at")), entry.number("width"),
            entry.number("strength"), entry.flag("grounded"));
}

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

void change_vents(const Editing& editing) {
  Sea& sea = editing.sea;
  const Settings& entry = editing.entry;
  check_vent_number(entry, sea.vents.size());
  const float strength = settled(static_cast<float>(entry.number("strength")));
  if (entry.has("number")) {
    sea.vents[static_cast<std::size_t>(entry.whole("number") - 1)].strength = strength;
  } else {
    for (Vent& vent : sea.vents) vent.strength = strength;
  }
}

void furnish(Sea& sea, const Settings& settings) {
  const i64 vents = settings.whole("vents.count");
  const bool on_floor = settings.text("vents.placement") == "floor";
  for (i64 index = 0; index < vents; ++index) {
    Dice dice = dice_for(sea.key(FOR_VENT_SITES), static_cast<u64>(index));
    const double x = (static_cast<double>(index) + 0.2 + 0.6 * roll_unit(&dice)) * sea.rock.width /
                     static_cast<double>(vents);
    const float radius = sea.laws.bubble_radius;
    open_vent(sea, on_floor ? sea_bed_at(sea, x, radius) : open_water(sea, radius, dice),
              settings.number("vents.width"), 1, on_floor);
  }

  const auto least = static_cast<float>(settings.number("stones.least_radius"));
  const auto most = static_cast<float>(settings.number("stones.most_radius"));
  const bool settled_on_floor = settings.text("stones.placement") == "floor";
  const auto stones = static_cast<u32>(settings.whole("stones.count"));
  const u64 key = sea.key(FOR_PLACING);
  sea.bodies.reserve(sea.bodies.rows() + stones);
  for (u32 made = 0; made < stones; ++made) {
    Dice dice = dice_for(key, sea.next_id);
    const float radius =
        within(least + (most - least) * roll_unit(&dice), SMALLEST_RADIUS, LARGEST_RADIUS);
    const Place at = open_water(sea, radius, dice);
    add_stone(sea, settings, settled_on_floor ? on_ground(sea, at, radius) : at, {0, 0}, radius);
  }
}

}  // namespace biotope::ocean
