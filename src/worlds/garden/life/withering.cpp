#include "garden/life/withering.hpp"

namespace biotope::garden {
namespace {

void rot(Plot& plot, const std::vector<Part>& parts) {
  for (const Part& part : parts) {
    const double returned = part.stock[nutrient] + part.volume() * plot.laws.litter_nutrient;
    plot.ledger.enter(Account::rot, part.stock, -1);
    plot.ledger[Account::rot][nutrient] += returned;
    plot.soil.patches[plot.soil.patch_under(part.solid.centre())] += returned;
  }
}

/// What is in the soil rots where it lies. The rest stiffens as it stands.
void let_fall(Plot& plot, std::vector<Part> parts) {
  if (plot.terrain.clearance(parts.front().solid.centre()) < 0) {
    rot(plot, parts);
    return;
  }
  Body litter = body_of(std::move(parts), Form::litter, plot.laws.density);
  for (Part& part : litter.parts) {
    weld(part);
    part.lit_area = part.taste = 0;
    part.made = part.inflow = {};
  }
  plot.admit(std::move(litter));
}

void die(Plot& plot, Body& body) {
  plot.pool.count_death(body.strain(), plot.step);
  ++plot.totals.deaths;
  if (body.form == Form::plant) {
    while (body.parts.size() > 1) let_fall(plot, cut(body, 1, plot.laws));
    rot(plot, body.parts);
    body.parts.clear();
  } else {
    let_fall(plot, cut(body, 0, plot.laws));
  }
}

bool is_too_old(const Plot& plot, const Body& body) {
  if (body.form == Form::seed) return body.age > plot.laws.seed_seconds;
  const double span = plot.laws.of(body.genome().kingdom).life_span;
  return span > 0 && body.age > 0.75 * span &&
         body.age > span * (1 + Chance(plot.seed, 0, Purpose::life_span, body.id).centred() / 4);
}

}  // namespace

void drop(Plot& plot, Body& body, std::int32_t part) {
  if (part == 0) {
    die(plot, body);
    return;
  }
  std::vector<Part> limb = cut(body, part, plot.laws);
  plot.totals.shed += std::ssize(limb);
  let_fall(plot, std::move(limb));
}

void wither(Plot& plot) {
  for (Body& body : plot.bodies) {
    body.age += step_seconds;
    if (!plot.is_round_of(body)) continue;
    if (body.form == Form::litter && body.age > plot.laws.litter_seconds) {
      rot(plot, body.parts);
      body.parts.clear();
    }
    if (!body.is_alive()) continue;
    if (is_too_old(plot, body)) die(plot, body);
    for (std::int32_t part = 0; part < std::ssize(body.parts);) {
      if (body.parts[part].debt > plot.laws.grace) {
        drop(plot, body, part);
      } else {
        ++part;
      }
    }
  }
  plot.sweep();
}

}  // namespace biotope::garden
