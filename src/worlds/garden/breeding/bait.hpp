// The food that an animal chases in a trial. Each has its own, which only it can see.
#pragma once

#include "garden/state/garden_state.hpp"

namespace biotope::garden {

struct Chase {
  std::uint64_t bait = 0;    ///< The id of its body.
  std::uint64_t offers = 0;  ///< How often the bait has been put out.
  std::uint64_t offered_at = 0;
  Vec course = zero;  ///< The bait's velocity.
  Vec origin = zero;  ///< Where the animal was at the last offer.
  Vec last_centre = zero;
  double roamed = 0;    ///< The sum of how far it has come from each origin.
  double approach = 0;  ///< How far the animal has moved toward the bait, less how far away.
  double catches = 0;
};

/// A bait is dead matter, so that it touches nothing, and has the animal for its mother.
inline bool is_bait_for(const GardenBody& animal, const GardenBody& body) {
  return body.form == BodyForm::litter && body.mother == animal.parts.front().id;
}

/// It is not in the garden yet.
GardenBody bait_for(GardenState& state, const GardenBody& animal);

/// Moves the bait on by a step, and puts it out anew if it is caught or its time is up.
void advance_chase(const GardenState& state, const Settings& settings, const GardenBody& animal,
                   GardenBody& bait, Chase& chase);

}  // namespace biotope::garden
