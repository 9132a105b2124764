#include "viewer/director.hpp"

#include <algorithm>
#include <cmath>

#include "render/space.hpp"
#include "viewer/ground.hpp"
#include "viewer/marks.hpp"

namespace biotope::viewer {
namespace {

/// In which the focus covers two thirds of the way to what it follows.
constexpr double trailing_steps = 20;
constexpr std::uint64_t steps_in_a_glide = 2;  ///< A `SteadyOrbit` expects a film's pace.
constexpr std::uint64_t longest_glide = 120;

bool has_the_shape_of(const SceneRequest& one, const SceneRequest& other) {
  // Not exactly, since a hurried picture's sides are rounded.
  return std::abs(one.width * other.height - other.width * one.height) <
         one.width * other.height / 50;
}

/// Centred on their mean, which moves more gently than the edges of a group do.
Region spread_of(const std::vector<Sighting>& group, Point near, const Extent& extent) {
  const auto count = static_cast<double>(group.size());
  Point mean;
  for (const Sighting& seen : group) {
    const Point at = nearest_copy(seen.at, near, extent);
    mean = {mean.x + at.x / count, mean.y + at.y / count};
  }
  Point reach;
  for (const Sighting& seen : group) {
    const Point at = nearest_copy(seen.at, mean, extent);
    reach = {std::max(reach.x, std::abs(at.x - mean.x) + seen.radius),
             std::max(reach.y, std::abs(at.y - mean.y) + seen.radius)};
  }
  return {mean.x - reach.x, mean.y - reach.y, mean.x + reach.x, mean.y + reach.y};
}

}  // namespace

void Director::aim(Sight sight, const World& world) {
  if (sight.follow != Follow::descendants || sight.chosen.empty()) {
    brood_.reset();
  } else if (!brood_ || sight.chosen != sight_.chosen) {
    brood_.emplace(sight.chosen.front(), world);
  }
  if (sight.follow != sight_.follow || sight.chosen != sight_.chosen) focused_at_.reset();
  if (sight.cuts != sight_.cuts || !has_the_shape_of(sight.request, sight_.request)) glide_.reset();
  sight_ = std::move(sight);
}

void Director::observe(const World& world) {
  if (brood_) brood_->observe(world);
}

Place Director::steadied_focus(const std::vector<Sighting>& group, std::uint64_t step) {
  Place sum;
  for (const Sighting& seen : group) {
    sum = sum + Place{static_cast<float>(seen.at.x), static_cast<float>(seen.height),
                      static_cast<float>(seen.at.y)};
  }
  const Place mean = 1 / static_cast<float>(group.size()) * sum;
  if (!focused_at_ || step < *focused_at_) {
    focus_ = mean;
  } else {
    const double share = 1 - std::exp(-static_cast<double>(step - *focused_at_) / trailing_steps);
    focus_ = focus_ + static_cast<float>(share) * (mean - focus_);
  }
  focused_at_ = step;
  return focus_;
}

Orbit Director::steadied_orbit(const Orbit& wanted, std::uint64_t step) {
  if (!glide_ || step < glide_->step || step > glide_->step + longest_glide) {
    glide_ = {{}, wanted, step};
    glide_->camera.follow(wanted);
  }
  for (; glide_->step + steps_in_a_glide <= step; glide_->step += steps_in_a_glide)
    glide_->held = glide_->camera.follow(wanted);
  return glide_->held;
}

Shot Director::shoot(const World& world) {
  std::vector<Sighting> group;
  if (brood_) {
    group = brood_->locate(world);
  } else if (!sight_.chosen.empty()) {
    group = world.locate(sight_.chosen);
  }
  Shot shot;
  shot.sight = sight_;
  shot.followed = group.size();
  SceneRequest request = sight_.request;
  request.chosen = sight_.chosen;
  const bool follows = sight_.follow != Follow::nothing && !group.empty();
  if (follows && request.orbit) {
    shot.spread = spread_of(group, {}, world.extent());
    request.orbit->focus = steadied_focus(group, world.step_count());
  } else if (follows && request.region) {
    const Region wanted = *request.region;
    shot.spread = spread_of(group, middle_of(wanted), world.extent());
    request.region =
        centred_on(kept_in_sight(middle_of(shot.spread), wanted, world.extent()), wanted);
  }
  shot.scene = world.scene(request);
  if (std::optional<Diorama>& diorama = shot.scene.diorama; diorama && !request.orbit)
    diorama->orbit = steadied_orbit(diorama->orbit, world.step_count());
  mark(shot.scene, group);
  return shot;
}

}  // namespace biotope::viewer
