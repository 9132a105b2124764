#include "garden/life/nursery.hpp"

#include <algorithm>

#include "garden/life/growth.hpp"
#include "garden/life/seeds.hpp"

namespace biotope::garden {
namespace {

/// Higher than anything that could be in an animal's way while it grows.
constexpr double loft = 10'000;

/// How far a body must move to lie wholly inside the fence.
Vec way_in(const Terrain& terrain, const Bounds& bounds) {
  const double edge = terrain.size() / 2;
  Vec way = zero;
  for (const int axis : {0, 2})
    way[axis] = std::max(0.0, -edge - bounds.low[axis]) - std::max(0.0, bounds.high[axis] - edge);
  return way;
}

}  // namespace

Body raised(Plot& plot, const Strain* strain, const Upbringing& upbringing) {
  Body body = first_cube(plot, strain, strain->genome.tissues.front().size);
  if (body.form == Form::animal) {
    body.position = levelled(upbringing.at) + up * loft;
    body.turn = Turn(up, upbringing.heading);
  } else {
    plant_at(plot, body, upbringing.at, upbringing.heading);
  }
  give_headstart(plot, body, upbringing.headstart, upbringing.fullness);
  if (body.form == Form::animal) set_down(plot, body, upbringing.at.y());
  body.birthplace = body.position;
  return body;
}

void set_down(const Plot& plot, Body& body, double height) {
  place(body);
  body.position += way_in(plot.terrain, body.bounds);
  place(body);
  double drop = body.centre_of_mass().y() - plot.laws.water_level;
  for (const Part& part : body.parts) {
    for (int corner = 0; corner < 8; ++corner)
      drop = std::min(drop, plot.terrain.clearance(part.solid.corner(corner)));
  }
  body.position += up * (height - drop);
  body.birthplace = body.position;
  place(body);
}

void introduce(Plot& plot, Body body) {
  for (const Part& part : body.parts) plot.ledger.enter(Account::placed, part.stock, 1);
  plot.totals.founders += body.is_alive() ? 1 : 0;
  plot.admit(std::move(body));
  plot.sweep();
}

}  // namespace biotope::garden
