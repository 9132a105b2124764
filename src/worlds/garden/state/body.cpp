#include "garden/state/body.hpp"

#include <algorithm>

namespace biotope::garden {
namespace {

Solid solid_on(const Solid& parent, const Part& part, double angle) {
  const Rotation turn = angle == 0 ? part.turn : part.turn * Rotation(part.hinge_axis(), angle);
  Solid solid{Pose(parent.pose.getBasis() * btMatrix3x3(turn)), part.size / 2};
  solid.pose.setOrigin(parent.at(part.anchor) + solid.axis(2) * solid.half.z());
  return solid;
}

}  // namespace

Vec Part::hinge_axis() const {
  const double side = is_mirrored ? -1 : 1;
  if (hinge == Hinge::yaw) return {0, side, 0};
  return hinge == Hinge::roll ? Vec(0, 0, side) : Vec(-1, 0, 0);
}

double GardenBody::volume() const {
  double total = 0;
  for (const Part& part : parts) total += part.volume();
  return total;
}

Vec GardenBody::centre_of_mass() const {
  Vec moment = zero;
  for (const Part& part : parts) moment += part.solid.centre() * part.volume();
  return moment / volume();
}

std::size_t GardenBody::hinges() const {
  return parts.size() - std::ranges::count(parts, Hinge::none, &Part::hinge);
}

bool GardenBody::are_close_kin(std::int32_t one, std::int32_t other) const {
  const auto [elder, younger] = std::minmax(one, other);
  const std::int32_t parent = parts[younger].parent;
  return parent == elder || parent == parts[elder].parent ||
         (parent != none && parts[parent].parent == elder);
}

std::int32_t GardenBody::hinged_part_of(std::int32_t part) const {
  while (part > 0 && parts[part].hinge == Hinge::none) part = parts[part].parent;
  return part;
}

std::vector<bool> GardenBody::limb(std::int32_t top) const {
  std::vector<bool> hangs(parts.size());
  hangs[top] = true;
  for (std::size_t at = top + 1; at < parts.size(); ++at) hangs[at] = hangs[parts[at].parent];
  return hangs;
}

void place_part(GardenBody& body, Part& part) {
  if (part.parent == none) {
    part.solid = {Pose(body.turn, body.position), part.size / 2};
    part.velocity = body.velocity;
    part.spin = body.spin;
  } else {
    const Part& parent = body.parts[part.parent];
    part.solid = solid_on(parent.solid, part, part.angle);
    const Vec pivot = parent.solid.at(part.anchor);
    part.spin = parent.spin + part.solid.pose.getBasis() * part.hinge_axis() * part.rate;
    part.velocity = parent.velocity + parent.spin.cross(pivot - parent.solid.centre()) +
                    part.spin.cross(part.solid.centre() - pivot);
  }
  part.bounds = part.solid.bounds();
}

void place(GardenBody& body) {
  body.bounds = {};
  for (Part& part : body.parts) {
    place_part(body, part);
    body.bounds.take_in(part.bounds);
  }
}

void size_tubes(Part& part, const GardenLaws& laws) {
  const Stock& shares = laws.tubes[static_cast<std::size_t>(part.kind)];
  for (const Chemical chemical : chemicals)
    part.capacity[chemical] = part.volume() * shares[chemical] * laws.concentration[chemical];
}

bool can_shade(const GardenBody& body, const GardenBody& shaded, const GardenLaws& laws) {
  if (&body == &shaded) return true;
  if (body.form == BodyForm::animal) return !laws.is_trial;
  return laws.plants_shade_each_other || shaded.form == BodyForm::animal ||
         body.strain() == nullptr;
}

std::vector<Solid> solids_at_rest(const GardenBody& body) {
  std::vector<Solid> solids;
  solids.reserve(body.parts.size());
  for (const Part& part : body.parts)
    solids.push_back(part.parent == none ? Solid{Pose::getIdentity(), part.size / 2}
                                         : solid_on(solids[part.parent], part, 0));
  return solids;
}

void reshape(GardenBody& body, const GardenLaws& laws) {
  body.bullet.reset();
  body.wiring.reset();
  for (Part& part : body.parts) {
    part.children = 0;
    part.depth = part.parent == none ? 0 : body.parts[part.parent].depth + 1;
    if (part.parent != none) ++body.parts[part.parent].children;
    if (part.strain == nullptr) continue;
    part.kind = part.tissue().kind;
    size_tubes(part, laws);
    part.signals.resize(
        body.form == BodyForm::animal ? sensor_count + 2 * part.tissue().neurons.size() : 0);
  }
  place(body);
}

void weld(Part& part) {
  part.turn *= Rotation(part.hinge_axis(), part.angle);
  part.hinge = Hinge::none;
  part.angle = part.rate = part.torque = 0;
}

void spill(Part& part, GardenLedger& ledger) {
  for (const Chemical chemical : chemicals) {
    const double excess = std::max(0.0, part.stock[chemical] - part.capacity[chemical]);
    part.stock[chemical] -= excess;
    ledger[Account::rot][chemical] -= excess;
  }
}

std::vector<Part> cut(GardenBody& body, std::int32_t top, const GardenLaws& laws) {
  const std::vector<bool> goes = body.limb(top);
  std::vector<Part> kept;
  std::vector<Part> taken;
  std::vector<std::int32_t> new_places(body.parts.size());
  for (std::size_t at = 0; at < goes.size(); ++at) {
    std::vector<Part>& into = goes[at] ? taken : kept;
    Part& part = body.parts[at];
    part.parent = into.empty() ? none : new_places[part.parent];
    new_places[at] = static_cast<std::int32_t>(into.size());
    into.push_back(std::move(part));
  }
  body.parts = std::move(kept);
  reshape(body, laws);
  return taken;
}

GardenBody body_of(std::vector<Part> parts, BodyForm form, double density) {
  GardenBody body;
  body.form = form;
  body.density = density;
  body.parts = std::move(parts);
  Part& first = body.parts.front();
  body.birthplace = body.position = first.solid.centre();
  body.turn = first.solid.pose.getRotation().normalized();
  body.velocity = first.velocity;
  body.spin = first.spin;
  first.hinge = Hinge::none;
  first.rule = none;
  first.angle = first.rate = first.torque = 0;
  return body;
}

}  // namespace biotope::garden
