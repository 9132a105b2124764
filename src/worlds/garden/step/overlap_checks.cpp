#include <algorithm>

#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

constexpr double allowed_overlap = 0.002;

/// `solid_of` and `bounds_of` give each part's place.
template <class SolidOf, class BoundsOf>
bool are_clear_of_each_other(const GardenBody& body, const MovedParts& moved, SolidOf solid_of,
                             BoundsOf bounds_of) {
  for (std::int32_t one = 0; one < std::ssize(moved); ++one) {
    if (moved[one] == none) continue;
    const Bounds bounds = bounds_of(one);
    for (std::int32_t other = 0; other < std::ssize(moved); ++other) {
      if (moved[other] >= moved[one] || !bounds.meets(bounds_of(other))) continue;
      if (body.parts[one].parent == other || body.parts[other].parent == one) continue;
      // Close kin share a joint, so they clash only if each holds the other's centre.
      const bool clash = body.are_close_kin(one, other)
                             ? solid_of(one).holds(solid_of(other).centre()) &&
                                   solid_of(other).holds(solid_of(one).centre())
                             : overlap(solid_of(one), solid_of(other), allowed_overlap);
      if (clash) return false;
    }
  }
  return true;
}

/// An animal is judged at rest, so that how it happens to stand does not decide its shape.
bool is_clear_of_itself(const GardenBody& body, const MovedParts& moved) {
  if (body.form == BodyForm::plant && !body.is_awake) {
    return are_clear_of_each_other(
        body, moved, [&](std::int32_t at) -> const Solid& { return body.parts[at].solid; },
        [&](std::int32_t at) -> const Bounds& { return body.parts[at].bounds; });
  }
  const std::vector<Solid> solids = solids_at_rest(body);
  std::vector<Bounds> bounds;
  bounds.reserve(solids.size());
  for (const Solid& solid : solids) bounds.push_back(solid.bounds());
  return are_clear_of_each_other(
      body, moved, [&](std::int32_t at) -> const Solid& { return solids[at]; },
      [&](std::int32_t at) -> const Bounds& { return bounds[at]; });
}

bool suits_a_plant(const HeightField& terrain, const Part& part) {
  const Vec tip = part.solid.at({0, 0, 1});
  return terrain.is_fenced_in(part.bounds.low) && terrain.is_fenced_in(part.bounds.high) &&
         (part.kind == TissueKind::root || part.parent == none || terrain.clearance(tip) >= 0);
}

bool is_in_the_way(const GardenState& state, const GardenBody& other, const GardenBody& body,
                   const Part& part) {
  if (&other == &body || other.is_soft() || !other.bounds.meets(part.bounds)) return false;
  if (state.laws.is_trial && other.form == BodyForm::animal) return false;
  return std::ranges::any_of(other.parts, [&](const Part& obstacle) {
    return obstacle.bounds.meets(part.bounds) &&
           overlap(part.solid, obstacle.solid, allowed_overlap);
  });
}

}  // namespace

bool has_room(const GardenState& state, const BodyGrid& grid, const GardenBody& body,
              const MovedParts& moved) {
  for (std::size_t at = 0; at < moved.size(); ++at) {
    if (moved[at] == none) continue;
    const Part& part = body.parts[at];
    if (body.form == BodyForm::plant && !suits_a_plant(state.terrain, part)) return false;
    const auto blocks = [&](const GardenBody& other) {
      return is_in_the_way(state, other, body, part);
    };
    if (grid.any_of(part.bounds, blocks)) return false;
  }
  return is_clear_of_itself(body, moved);
}

bool is_clear_of_others(const GardenState& state, const GardenBody& body) {
  return std::ranges::none_of(state.bodies, [&](const GardenBody& other) {
    return other.bounds.meets(body.bounds) &&
           std::ranges::any_of(body.parts, [&](const Part& part) {
             return is_in_the_way(state, other, body, part);
           });
  });
}

}  // namespace biotope::garden
