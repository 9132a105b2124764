#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

/// One forward Euler step, cut short where a store would run dry or over, or where the product
/// would get fuller than the input. `exposure` is the reaction's driver times the step's length.
double react(Part& part, const Reaction& reaction, double exposure, double most,
             GardenLedger& ledger) {
  if (exposure <= 0) return 0;
  double emptiest_input = 2;
  double fullest_product = 0;
  // How far one unit of the reaction moves each of those two.
  double input_fall = 0;
  double product_rise = 0;
  for (const Chemical chemical : chemicals) {
    const double yield = reaction.yield[chemical];
    if (yield == 0) continue;
    const double inverse = 1 / part.capacity[chemical];
    const double fullness = part.stock[chemical] * inverse;
    const double room =
        yield < 0 ? part.stock[chemical] : part.capacity[chemical] - part.stock[chemical];
    if (room < most * std::abs(yield)) most = room / std::abs(yield);
    if (yield < 0 && fullness < emptiest_input) {
      emptiest_input = fullness;
      input_fall = -yield * inverse;
    } else if (yield > 0 && fullness >= fullest_product) {
      fullest_product = fullness;
      product_rise = yield * inverse;
    }
  }
  double extent = reaction.rate * exposure;
  if (input_fall > 0)
    extent = std::min(extent, 1 / (input_fall + product_rise)) * (emptiest_input - fullest_product);
  extent = std::min(extent, most);
  if (extent <= 0) return 0;
  for (const Chemical chemical : chemicals) {
    const double change = extent * reaction.yield[chemical];
    // The clamp takes off rounding errors only, and the audit would show anything more.
    part.stock[chemical] = std::clamp(part.stock[chemical] + change, 0.0, part.capacity[chemical]);
    part.made[chemical] += change;
    ledger[Account::reactions][chemical] += change;
  }
  return extent;
}

void pay_upkeep(Part& part, const GardenLaws& laws, double seconds, GardenLedger& ledger) {
  const double each_second = laws.upkeep * part.surface();
  const double due = each_second * (seconds + part.debt);
  const double paid = std::min(due, part.stock[biosynthate]);
  part.stock[biosynthate] -= paid;
  ledger[Account::upkeep][biosynthate] -= paid;
  part.debt = paid < due ? (due - paid) / each_second : 0;
}

}  // namespace

void renew_soil(GardenState& state) {
  const double full = state.laws.soil_nutrient * state.soil.patch_area();
  for (double& patch : state.soil.patches) {
    const double change = (full - patch) * state.laws.soil_renewal;
    patch += change;
    state.ledger[Account::renewal][nutrient] += change;
  }
}

void draw_on_soil(GardenState& state, GardenBody& body, double seconds) {
  for (Part& part : body.parts) {
    part.made = {};
    if (part.buried == 0) continue;
    double& patch = state.soil.patches[state.soil.patch_under(part.solid.centre())];
    for (const Reaction& reaction : state.laws.reactions) {
      if (reaction.driver != Driver::soil || !reaction.runs_in(part.kind)) continue;
      const double yield = std::max(0.0, reaction.yield[nutrient]);
      const double driver = part.buried * part.surface() * patch / state.soil.patch_area();
      const double drawn = yield * react(part, reaction, driver * seconds,
                                         yield > 0 ? patch / yield : 1e30, state.ledger);
      patch = std::max(0.0, patch - drawn);
      state.ledger[Account::reactions][nutrient] -= drawn;
    }
  }
}

void metabolise(GardenBody& body, const GardenLaws& laws, double seconds) {
  const double steps_in_a_second = 1 / seconds;
  for (Part& part : body.parts) {
    for (const Reaction& reaction : laws.reactions) {
      if (reaction.driver == Driver::soil || !reaction.runs_in(part.kind)) continue;
      const double driver = reaction.driver == Driver::light ? part.lit_area : part.volume();
      react(part, reaction, driver * seconds, 1e30, body.pending_ledger);
    }
    for (double& made : part.made) made *= steps_in_a_second;
    pay_upkeep(part, laws, seconds, body.pending_ledger);
    part.age += seconds;
  }
  diffuse(body, laws, seconds);
}

}  // namespace biotope::garden
