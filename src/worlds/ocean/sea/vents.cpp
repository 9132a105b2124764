#include "ocean/sea/vents.hpp"

#include <cmath>
#include <unordered_map>

#include "ocean/rules/rock.h"

namespace biotope::ocean {
namespace {

constexpr float bubble_density = 0.5F;

/// More from one square in one step would pile up faster than crushing clears them.
constexpr int most_from_a_square = 4;

void release_one(Sea& sea, const Vent& vent, Dice& dice, std::unordered_map<u32, int>& released) {
  const Laws& laws = sea.laws;
  const float across = (roll_unit(&dice) - 0.5F) * vent.width;
  const float cooling = roll_unit(&dice) * laws.bubble_cooling;
  Place at = {vent.x + static_cast<u32>(static_cast<i64>(across * laws.x_per_unit)), vent.y};
  if (vent.grounded != 0) at = on_ground(sea, at, laws.bubble_radius);
  if (sea.rock_near(at).distance < 0) return;  // This part of the vent is buried.
  if (++released[census_square(&laws, at)] > most_from_a_square) return;
  NewBody bubble = new_bubble(sea, at, laws.bubble_energy);
  if (cooling > 0) bubble.tag = TAG_HOT_BUBBLE;
  const float cools_at = altitude(&laws, at.y) + cooling;
  sea.add_bubble(bubble, laws.wraps_y != 0 ? std::fmod(cools_at, laws.height) : cools_at,
                 laws.bubble_lifetime);
  sea.totals.energy_in += bubble.energy;
}

/// Successive vents are a golden section of a turn apart, so no two are ever in step.
float season(const Sea& sea, std::size_t vent) {
  if (sea.laws.vent_swing == 0) return 1;
  const u32 period = sea.laws.vent_period;
  const float time = static_cast<float>(sea.step % period) / static_cast<float>(period);
  const float phase = static_cast<float>(static_cast<u32>(vent) * 0x9E3779B9U) * 0x1p-32F;
  return greater(1 + sea.laws.vent_swing * heading(time + phase).x, 0);
}

}  // namespace

NewBody new_bubble(Sea& sea, Place at, i32 energy) {
  const float radius = sea.laws.bubble_radius;
  return {.id = sea.next_id++,
          .tag = TAG_BUBBLE,
          .at = at,
          .radius = radius,
          .mass = bubble_density * radius * radius,
          .energy = energy};
}

Place on_ground(const Sea& sea, Place from, float radius) {
  const Laws& laws = sea.laws;
  const bool buried = sea.rock_near(from).distance < radius;
  Place at = from;
  for (float gone = 0; gone < laws.height;) {
    const float gap = sea.rock_near(at).distance - radius;
    if (buried ? gap >= 0 : gap < ROCK_TOUCH) return at;
    const float rise = buried ? within(-gap, ROCK_TOUCH, 12) : -lesser(gap, 12);
    if (laws.wraps_y == 0 && altitude(&laws, at.y) + rise > laws.height - radius) return at;
    at = shifted(&laws, at, 0, rise);
    gone += magnitude(rise);
  }
  return from;  // Where y wraps, there may be no ground.
}

void release_bubbles(Sea& sea) {
  const u64 key = sea.key(FOR_VENTS);
  std::unordered_map<u32, int> released;
  for (std::size_t index = 0; index < sea.vents.size(); ++index) {
    const Vent& vent = sea.vents[index];
    Dice dice = dice_for(key, index);
    const float rate = vent.working_strength() * sea.vent_rate * season(sea, index);
    const auto surely = static_cast<u32>(rate);
    const u32 count = surely + (roll_chance(&dice, rate - static_cast<float>(surely)) ? 1 : 0);
    for (u32 bubble = 0; bubble < count; ++bubble) release_one(sea, vent, dice, released);
  }
}

}  // namespace biotope::ocean
