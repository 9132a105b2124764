#include <algorithm>

#include "garden/state/nearby_bodies.hpp"
#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

constexpr double allowed_overlap = -0.002;

bool overlap(const Solid& one, const Solid& other) {
  return contact_between(one, other, allowed_overlap).count > 0;
}

/// Judged at rest, so that how the body happens to stand does not decide its shape.
bool is_clear_of_itself(const GardenBody& body, const std::vector<bool>& marked) {
  const std::vector<Solid> solids = solids_at_rest(body);
  std::vector<Bounds> bounds;
  bounds.reserve(solids.size());
  for (const Solid& solid : solids) bounds.push_back(solid.bounds());
  for (std::int32_t one = 0; one < std::ssize(solids); ++one) {
    for (std::int32_t other = 0; marked[one] && other < std::ssize(solids); ++other) {
      const bool are_joined = body.parts[one].parent == other || body.parts[other].parent == one;
      if (one == other || are_joined || !bounds[one].meets(bounds[other])) continue;
      // Close kin share a joint, so they clash only if each holds the other's centre.
      const bool clash = body.are_close_kin(one, other)
                             ? solids[one].holds(solids[other].centre()) &&
                                   solids[other].holds(solids[one].centre())
                             : overlap(solids[one], solids[other]);
      if (clash) return false;
    }
  }
  return true;
}

bool suits_a_plant(const HeightField& terrain, const Part& part) {
  const Vec tip = part.solid.at({0, 0, 1});
  return terrain.is_fenced_in(part.bounds.low) && terrain.is_fenced_in(part.bounds.high) &&
         (part.kind == TissueKind::root || part.parent == none || terrain.clearance(tip) >= 0);
}

bool meets_another(const NearbyBodies& around, const GardenBody& body, const Part& part) {
  for (const GardenBody* other : around.bodies()) {
    if (other == &body || other->is_soft() || !other->bounds.meets(part.bounds)) continue;
    for (const Part& obstacle : other->parts) {
      if (obstacle.bounds.meets(part.bounds) && overlap(part.solid, obstacle.solid)) return true;
    }
  }
  return false;
}

}  // namespace

bool has_room(const GardenState& state, const GardenBody& body, const std::vector<bool>& marked) {
  const NearbyBodies around(state, body, body.bounds);
  for (std::size_t at = 0; at < marked.size(); ++at) {
    if (!marked[at]) continue;
    const Part& part = body.parts[at];
    if (body.form == BodyForm::plant && !suits_a_plant(state.terrain, part)) return false;
    if (meets_another(around, body, part)) return false;
  }
  return is_clear_of_itself(body, marked);
}

bool is_clear_of_others(const GardenState& state, const GardenBody& body) {
  const NearbyBodies around(state, body, body.bounds);
  return std::ranges::none_of(body.parts,
                              [&](const Part& part) { return meets_another(around, body, part); });
}

}  // namespace biotope::garden
