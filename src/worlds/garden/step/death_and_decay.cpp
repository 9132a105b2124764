#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

void rot(GardenState& state, const std::vector<Part>& parts) {
  for (const Part& part : parts) {
    const double returned = part.stock[nutrient] + part.volume() * state.laws.litter_nutrient;
    state.ledger.enter(Account::rot, part.stock, -1);
    state.ledger[Account::rot][nutrient] += returned;
    state.soil.patches[state.soil.patch_under(part.solid.centre())] += returned;
  }
}

/// What is in the soil rots where it lies. The rest stiffens as it stands.
void make_litter(GardenState& state, std::vector<Part> parts) {
  if (state.laws.litter_seconds == 0 || state.terrain.clearance(parts.front().solid.centre()) < 0) {
    rot(state, parts);
    return;
  }
  GardenBody litter = body_of(std::move(parts), BodyForm::litter, state.laws.density);
  for (Part& part : litter.parts) {
    weld(part);
    part.lit_area = part.taste = part.stress = 0;
    part.made = part.inflow = {};
  }
  state.admit(std::move(litter));
}

/// A mouth kills by draining its food, so whatever fed on it just before its debts ran out did.
Death starvation_of(const GardenState& state, const GardenBody& body) {
  const double since_bite = static_cast<double>(state.step - body.bitten_at) * step_seconds;
  const std::optional<Address> biter = body.biter == 0 ? std::nullopt : state.find_part(body.biter);
  if (!biter) return {"It starved."};
  const GardenBody& killer = state.bodies[biter->body];
  if (since_bite > 2 * state.laws.grace) {
    return {fmt::format("It starved, {:.0f} s after {} {} last fed on it.", since_bite, killer.name,
                        killer.id)};
  }
  return {fmt::format("It was eaten by {} {}.", killer.name, killer.id),
          ObjectId{"part", body.biter}};
}

void die(GardenState& state, GardenBody& body, Death death) {
  state.deaths[body.parts.front().id] = std::move(death);
  state.pool.count_death(body.strain(), state.step);
  ++state.totals.deaths;
  if (body.form == BodyForm::plant) {
    while (body.parts.size() > 1) make_litter(state, cut(body, 1, state.laws));
    rot(state, body.parts);
    body.parts.clear();
  } else {
    make_litter(state, cut(body, 0, state.laws));
  }
}

bool is_too_old(const GardenState& state, const GardenBody& body) {
  if (body.form == BodyForm::seed) return body.age > state.laws.seed_seconds;
  const double span = state.laws.of(body.genome().kingdom).life_span;
  return span > 0 && body.age > 0.75 * span &&
         body.age >
             span *
                 (1 + RandomStream(state.seed, 0, GardenPurpose::life_span, body.id).centred() / 4);
}

}  // namespace

void drop(GardenState& state, GardenBody& body, std::int32_t part) {
  if (part == 0) {
    const Part& first = body.parts.front();
    die(state, body,
        first.debt > state.laws.grace
            ? starvation_of(state, body)
            : Death{first.stress > 1 ? "It broke at its foot." : "It was cut down."});
    return;
  }
  std::vector<Part> limb = cut(body, part, state.laws);
  state.totals.shed += std::ssize(limb);
  make_litter(state, std::move(limb));
}

void age_and_decay(GardenState& state) {
  for (GardenBody& body : state.bodies) {
    body.age += round_seconds;
    const bool is_bait = state.laws.is_trial && body.mother != 0;
    if (body.form == BodyForm::litter && !is_bait && body.age > state.laws.litter_seconds) {
      rot(state, body.parts);
      body.parts.clear();
    }
    if (!body.is_alive()) continue;
    if (is_too_old(state, body))
      die(state, body,
          {body.form == BodyForm::seed ? "It never took root." : "It died of old age."});
    for (std::int32_t part = 0; part < std::ssize(body.parts);) {
      const bool has_broken = body.parts[part].stress > 1;
      if (has_broken || body.parts[part].debt > state.laws.grace) {
        state.totals.broken += has_broken ? 1 : 0;
        drop(state, body, part);
      } else {
        ++part;
      }
    }
  }
  state.update_bodies();
}

}  // namespace biotope::garden
