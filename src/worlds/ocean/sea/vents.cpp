#include "ocean/sea/vents.hpp"

#include <unordered_map>

namespace biotope::ocean {

NewBody new_bubble(Sea& sea, Place at, i32 energy) {
  const float radius = sea.laws.bubble_radius;
  return {.id = sea.next_id++,
          .tag = TAG_BUBBLE,
          .at = at,
          .radius = radius,
          .mass = bubble_mass(radius),
          .energy = energy};
}

Place on_ground(const Sea& sea, Place from, float radius) {
  return grounded_place(&sea.laws, sea.rock.samples.data(), from, radius);
}

void release_bubbles(Sea& sea) {
  const Laws* laws = &sea.laws;
  const u64 key = sea.key(FOR_VENTS);
  std::unordered_map<u32, int> released;
  for (u32 vent = 0; vent < sea.vents.size(); ++vent) {
    const Spout spout = sea.vents[vent].spout();
    const u32 count = bubbles_due(laws, key, sea.step, vent, spout.strength * sea.vent_rate);
    for (u32 number = 0; number < count; ++number) {
      const FreshBubble fresh =
          fresh_bubble(laws, sea.rock.samples.data(), key, vent, spout, number);
      if (fresh.tag == TAG_GONE) continue;
      if (++released[census_square(laws, fresh.at)] > MOST_BUBBLES_FROM_A_SQUARE) continue;
      NewBody bubble = new_bubble(sea, fresh.at, laws->bubble_energy);
      bubble.tag = fresh.tag;
      sea.add_bubble(bubble, fresh.cooling_height, laws->bubble_lifetime);
      sea.totals.energy_in += bubble.energy;
    }
  }
}

}  // namespace biotope::ocean
