#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

Part* fullest_food(GardenState& state, const GardenBody& eater, const Part& mouth) {
  const double reach = state.laws.mouth_reach;
  const Bounds near = mouth.bounds.widened(reach);
  Part* best = nullptr;
  for (GardenBody& body : state.bodies) {
    if (!near.meets(body.bounds) || !eats(eater, body)) continue;
    for (Part& part : body.parts) {
      if (!near.meets(part.bounds)) continue;
      if (best != nullptr && part.fullness(biosynthate) <= best->fullness(biosynthate)) continue;
      if (contact_between(mouth.solid, part.solid, reach).count > 0) best = &part;
    }
  }
  return best;
}

void bite(GardenState& state, Part& mouth, Part& food) {
  const double swept = state.laws.mouth_rate * mouth.section() * step_seconds;
  mouth.taste = food.fullness(biosynthate);
  for (const Chemical chemical : chemicals) {
    const double room = std::max(0.0, mouth.capacity[chemical] - mouth.stock[chemical]);
    const double drawn =
        std::min({swept * state.laws.concentration[chemical] * food.fullness(chemical),
                  food.stock[chemical], room});
    food.stock[chemical] -= drawn;
    mouth.stock[chemical] += drawn;
    state.totals.eaten[chemical] += drawn;
  }
}

}  // namespace

bool eats(const GardenBody& eater, const GardenBody& food) {
  if (food.parts.empty() || food.strain() == nullptr) return false;
  const AnimalDiet diet = eater.genome().diet;
  if (food.genome().kingdom == Kingdom::plant) return diet != AnimalDiet::animals;
  return diet != AnimalDiet::plants &&
         (!food.is_alive() || food.genome().species != eater.genome().species);
}

void feed(GardenState& state) {
  if (state.laws.is_trial) return;
  // The first to eat changes with the step, so that the oldest do not get all scarce food.
  for (std::size_t turn = 0; turn < state.bodies.size(); ++turn) {
    GardenBody& eater = state.bodies[(turn + state.step) % state.bodies.size()];
    if (eater.form != BodyForm::animal) continue;
    for (Part& part : eater.parts) {
      part.taste = 0;
      if (part.kind != TissueKind::mouth) continue;
      if (Part* food = fullest_food(state, eater, part)) bite(state, part, *food);
    }
  }
}

}  // namespace biotope::garden
