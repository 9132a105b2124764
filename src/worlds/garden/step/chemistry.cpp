#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

/// One forward Euler step, cut short where a store would run dry or over. Returns its extent.
double react(Part& part, const Reaction& reaction, double driver, double most,
             GardenLedger& pending_ledger) {
  double emptiest_input = 2;
  double fullest_product = 0;
  for (const Chemical chemical : chemicals) {
    const double yield = reaction.yield[chemical];
    if (yield < 0) {
      emptiest_input = std::min(emptiest_input, part.fullness(chemical));
      most = std::min(most, part.stock[chemical] / -yield);
    } else if (yield > 0) {
      fullest_product = std::max(fullest_product, part.fullness(chemical));
      most = std::min(most, (part.capacity[chemical] - part.stock[chemical]) / yield);
    }
  }
  const double push = emptiest_input > 1.5 ? 1 : emptiest_input - fullest_product;
  const double extent = std::min(most, reaction.rate * driver * push * step_seconds);
  if (extent <= 0) return 0;
  for (const Chemical chemical : chemicals) {
    const double change = extent * reaction.yield[chemical];
    // The clamp takes off rounding errors only, and the audit would show anything more.
    part.stock[chemical] = std::clamp(part.stock[chemical] + change, 0.0, part.capacity[chemical]);
    part.made[chemical] += change * steps_per_second;
    pending_ledger[Account::reactions][chemical] += change;
  }
  return extent;
}

bool is_weaned(const Part& part, const GardenLaws& laws) {
  return part.kind == TissueKind::leaf && part.age > laws.weaning;
}

void exchange(Part& parent, Part& child, const GardenLaws& laws) {
  const double reach = laws.diffusion * step_seconds;
  for (const Chemical chemical : chemicals) {
    const double held = parent.capacity[chemical];
    const double holds = child.capacity[chemical];
    const double difference = parent.stock[chemical] / held - child.stock[chemical] / holds;
    // A capacity over a length is a tube's cross-section times its concentration.
    const double conductance = std::min(held / parent.size.z(), holds / child.size.z()) * reach;
    // Half of what would make the two equally full is the most that may pass in one step.
    double flow = difference * std::min(conductance, held * holds / (held + holds) / 2);
    if (chemical != nutrient && is_weaned(flow > 0 ? child : parent, laws)) flow = 0;
    parent.stock[chemical] -= flow;
    child.stock[chemical] += flow;
    child.inflow[chemical] = flow * steps_per_second;
  }
}

void pay_upkeep(Part& part, const GardenLaws& laws, GardenLedger& pending_ledger) {
  const double each_second = laws.upkeep * part.surface();
  const double due = each_second * (step_seconds + part.debt);
  const double paid = std::min(due, part.stock[biosynthate]);
  part.stock[biosynthate] -= paid;
  pending_ledger[Account::upkeep][biosynthate] -= paid;
  part.debt = paid < due ? (due - paid) / each_second : 0;
}

void renew_soil(GardenState& state) {
  const double full = state.laws.soil_nutrient * state.soil.patch_area();
  for (double& patch : state.soil.patches) {
    const double change = (full - patch) * state.laws.soil_renewal;
    patch += change;
    state.ledger[Account::renewal][nutrient] += change;
  }
}

}  // namespace

void update_soil(GardenState& state) {
  if (state.step % steps_per_second == 0) renew_soil(state);
  for (GardenBody& body : state.bodies) {
    if (!body.is_alive()) continue;
    for (Part& part : body.parts) {
      part.made = {};
      if (part.buried == 0) continue;
      double& patch = state.soil.patches[state.soil.patch_under(part.solid.centre())];
      for (const Reaction& reaction : state.laws.reactions) {
        if (reaction.driver != Driver::soil || !reaction.runs_in(part.kind)) continue;
        const double yield = std::max(0.0, reaction.yield[nutrient]);
        const double driver = part.buried * part.surface() * patch / state.soil.patch_area();
        const double drawn =
            yield * react(part, reaction, driver, yield > 0 ? patch / yield : 1e30, state.ledger);
        patch = std::max(0.0, patch - drawn);
        state.ledger[Account::reactions][nutrient] -= drawn;
      }
    }
  }
}

void metabolise(GardenBody& body, const GardenLaws& laws) {
  for (Part& part : body.parts) {
    for (const Reaction& reaction : laws.reactions) {
      if (reaction.driver == Driver::soil || !reaction.runs_in(part.kind)) continue;
      react(part, reaction, reaction.driver == Driver::light ? part.lit_area : part.volume(), 1e30,
            body.pending_ledger);
    }
    if (part.parent != none) exchange(body.parts[part.parent], part, laws);
    pay_upkeep(part, laws, body.pending_ledger);
    part.age += step_seconds;
  }
}

}  // namespace biotope::garden
