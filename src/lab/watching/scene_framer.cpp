#include "lab/watching/scene_framer.hpp"

#include <algorithm>
#include <cmath>

#include "core/scene/wrapping_geometry.hpp"
#include "render/3d/geometry.hpp"

namespace biotope {
namespace {

/// In which the focus covers two thirds of the way to what it follows.
constexpr double trailing_steps = 20;
constexpr std::uint64_t steps_in_a_glide = 2;  ///< A `OrbitSmoother` expects a film's pace.
constexpr std::uint64_t longest_glide = 120;

bool has_the_shape_of(const SceneRequest& one, const SceneRequest& other) {
  // Not exactly, since a coarse picture's sides are rounded.
  return std::abs(one.width * other.height - other.width * one.height) <
         one.width * other.height / 50;
}

/// Centred on their mean, which moves more gently than the edges of a group do.
Region spread_of(const std::vector<ObjectLocation>& group, Point near, const Extent& extent) {
  const auto count = static_cast<double>(group.size());
  Point mean;
  for (const ObjectLocation& seen : group) {
    const Point at = nearest_copy(seen.at, near, extent);
    mean = {mean.x + at.x / count, mean.y + at.y / count};
  }
  Point reach;
  for (const ObjectLocation& seen : group) {
    const Point at = nearest_copy(seen.at, mean, extent);
    reach = {std::max(reach.x, std::abs(at.x - mean.x) + seen.radius),
             std::max(reach.y, std::abs(at.y - mean.y) + seen.radius)};
  }
  return {mean.x - reach.x, mean.y - reach.y, mean.x + reach.x, mean.y + reach.y};
}

}  // namespace

void SceneFramer::set_view_state(ViewState view_state, const World& world) {
  if (view_state.follow != Follow::descendants || view_state.chosen.empty()) {
    descendants_.reset();
  } else if (!descendants_ || view_state.chosen != view_state_.chosen) {
    descendants_.emplace(view_state.chosen.front(), world);
  }
  if (view_state.follow != view_state_.follow || view_state.chosen != view_state_.chosen)
    focused_at_.reset();
  if (view_state.orbit_resets != view_state_.orbit_resets ||
      !has_the_shape_of(view_state.request, view_state_.request))
    glide_.reset();
  view_state_ = std::move(view_state);
}

void SceneFramer::observe(const World& world) {
  if (descendants_) descendants_->observe(world);
}

Point3f SceneFramer::smoothed_focus(const std::vector<ObjectLocation>& group, std::uint64_t step) {
  Point3f sum;
  for (const ObjectLocation& seen : group) {
    sum = sum + Point3f{static_cast<float>(seen.at.x), static_cast<float>(seen.height),
                        static_cast<float>(seen.at.y)};
  }
  const Point3f mean = 1 / static_cast<float>(group.size()) * sum;
  if (!focused_at_ || step < *focused_at_) {
    focus_ = mean;
  } else {
    const double share = 1 - std::exp(-static_cast<double>(step - *focused_at_) / trailing_steps);
    focus_ = focus_ + static_cast<float>(share) * (mean - focus_);
  }
  focused_at_ = step;
  return focus_;
}

Orbit SceneFramer::smoothed_orbit(const Orbit& wanted, std::uint64_t step) {
  if (!glide_ || step < glide_->step || step > glide_->step + longest_glide) {
    glide_ = {{}, wanted, step};
    glide_->smoother.follow(wanted);
  }
  for (; glide_->step + steps_in_a_glide <= step; glide_->step += steps_in_a_glide)
    glide_->held = glide_->smoother.follow(wanted);
  return glide_->held;
}

FramedScene SceneFramer::make_scene(const World& world,
                                    const std::optional<OrganismTracker>& tracker) {
  FramedScene framed;
  framed.marked = tracker ? tracker->objects() : view_state_.chosen;
  if (tracker && tracker->obituary()) framed.death = tracker->obituary()->death.cause;
  std::vector<ObjectLocation> group;
  if (descendants_) {
    group = descendants_->locate(world);
  } else if (!view_state_.chosen.empty()) {
    group = world.inspector().locate(framed.marked);
  }
  framed.view_state = view_state_;
  framed.followed = group.size();
  SceneRequest request = view_state_.request;
  request.chosen = view_state_.chosen;
  const bool follows = view_state_.follow != Follow::nothing && !group.empty();
  if (follows && request.orbit) {
    framed.spread = spread_of(group, {}, world.inspector().extent());
    request.orbit->focus = smoothed_focus(group, world.step_count());
  } else if (follows && request.region) {
    const Region wanted = *request.region;
    framed.spread = spread_of(group, middle_of(wanted), world.inspector().extent());
    request.region = centred_on(
        kept_in_sight(middle_of(framed.spread), wanted, world.inspector().extent()), wanted);
  }
  framed.scene = world.scene(request);
  if (std::optional<Scene3d>& scene_3d = framed.scene.scene_3d; scene_3d && !request.orbit)
    scene_3d->orbit = smoothed_orbit(scene_3d->orbit, world.step_count());
  mark_selection(framed.scene, group);
  return framed;
}

}  // namespace biotope
