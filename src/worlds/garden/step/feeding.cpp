#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

struct Morsel {
  GardenBody* body = nullptr;
  Part* part = nullptr;
};

Morsel fullest_food(GardenState& state, const GardenBody& eater, const Part& mouth) {
  const double reach = state.laws.mouth_reach;
  const Bounds near = mouth.bounds.widened(reach);
  Morsel best;
  for (GardenBody& body : state.bodies) {
    if (!near.meets(body.bounds) || !eats(eater, body)) continue;
    for (Part& part : body.parts) {
      if (!near.meets(part.bounds)) continue;
      if (best.part != nullptr && part.fullness(biosynthate) <= best.part->fullness(biosynthate))
        continue;
      if (overlap(mouth.solid, part.solid, -reach)) best = {&body, &part};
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
    eater.meal = 0;
    for (Part& part : eater.parts) {
      part.taste = 0;
      if (part.kind != TissueKind::mouth) continue;
      const Morsel food = fullest_food(state, eater, part);
      if (food.part == nullptr) continue;
      const double before = part.stock[biosynthate];
      bite(state, part, *food.part);
      eater.meal += part.stock[biosynthate] - before;
      food.body->biter = eater.parts.front().id;
      food.body->bitten_at = state.step;
    }
  }
}

}  // namespace biotope::garden
