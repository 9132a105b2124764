#include "garden/edits/founders.hpp"

#include <algorithm>

#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

/// Higher than anything that could be in an animal's way while it grows.
constexpr double growing_height = 10'000;

/// How far a body must move to lie wholly inside the fence.
Vec way_in(const HeightField& terrain, const Bounds& bounds) {
  const double edge = terrain.size() / 2;
  Vec way = zero;
  for (const int axis : {0, 2})
    way[axis] = std::max(0.0, -edge - bounds.low[axis]) - std::max(0.0, bounds.high[axis] - edge);
  return way;
}

}  // namespace

GardenBody grown_founder(GardenState& state, const GardenStrain* strain,
                         const FounderOptions& options) {
  GardenBody body = first_cube(state, strain, strain->genome.tissues.front().size);
  if (body.form == BodyForm::animal) {
    body.position = levelled(options.at) + up * growing_height;
    body.turn = Rotation(up, options.heading);
  } else {
    plant_at(state, body, options.at, options.heading);
  }
  give_headstart(state, body, options.headstart, options.fullness);
  if (body.form == BodyForm::animal) set_down(state, body, options.at.y());
  body.birthplace = body.position;
  return body;
}

void set_down(const GardenState& state, GardenBody& body, double height) {
  place(body);
  body.position += way_in(state.terrain, body.bounds);
  place(body);
  double drop = body.centre_of_mass().y() - state.laws.water_level;
  for (const Part& part : body.parts) {
    for (int corner = 0; corner < 8; ++corner)
      drop = std::min(drop, state.terrain.clearance(part.solid.corner(corner)));
  }
  body.position += up * (height - drop);
  body.birthplace = body.position;
  place(body);
}

void add_placed_body(GardenState& state, GardenBody body) {
  for (const Part& part : body.parts) state.ledger.enter(Account::placed, part.stock, 1);
  state.totals.founders += body.is_alive() ? 1 : 0;
  state.admit(std::move(body));
  state.update_bodies();
}

}  // namespace biotope::garden
