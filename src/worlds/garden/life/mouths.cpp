#include "garden/life/mouths.hpp"

#include <algorithm>

namespace biotope::garden {
namespace {

Part* fullest_food(Plot& plot, const Body& eater, const Part& mouth) {
  const double reach = plot.laws.mouth_reach;
  const Bounds near = mouth.bounds.widened(reach);
  Part* best = nullptr;
  for (Body& body : plot.bodies) {
    if (!near.meets(body.bounds) || !eats(eater, body)) continue;
    for (Part& part : body.parts) {
      if (!near.meets(part.bounds)) continue;
      if (best != nullptr && part.fullness(biosynthate) <= best->fullness(biosynthate)) continue;
      if (meeting_of(mouth.solid, part.solid, reach).count > 0) best = &part;
    }
  }
  return best;
}

void bite(Plot& plot, Part& mouth, Part& food) {
  const double swept = plot.laws.mouth_rate * mouth.section() * step_seconds;
  mouth.taste = food.fullness(biosynthate);
  for (const Chemical chemical : chemicals) {
    const double room = std::max(0.0, mouth.capacity[chemical] - mouth.stock[chemical]);
    const double drawn =
        std::min({swept * plot.laws.concentration[chemical] * food.fullness(chemical),
                  food.stock[chemical], room});
    food.stock[chemical] -= drawn;
    mouth.stock[chemical] += drawn;
    plot.totals.eaten[chemical] += drawn;
  }
}

}  // namespace

bool eats(const Body& eater, const Body& food) {
  if (food.parts.empty() || food.strain() == nullptr) return false;
  const Diet diet = eater.genome().diet;
  if (food.genome().kingdom == Kingdom::plant) return diet != Diet::animals;
  return diet != Diet::plants &&
         (!food.is_alive() || food.genome().species != eater.genome().species);
}

void feed(Plot& plot) {
  if (plot.laws.is_trial) return;
  // The first to eat changes with the step, so that age wins no scarce food.
  for (std::size_t turn = 0; turn < plot.bodies.size(); ++turn) {
    Body& eater = plot.bodies[(turn + plot.step) % plot.bodies.size()];
    if (eater.form != Form::animal) continue;
    for (Part& part : eater.parts) {
      part.taste = 0;
      if (part.kind != Kind::mouth) continue;
      if (Part* food = fullest_food(plot, eater, part)) bite(plot, part, *food);
    }
  }
}

}  // namespace biotope::garden
