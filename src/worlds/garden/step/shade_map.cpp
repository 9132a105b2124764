#include "garden/step/shade_map.hpp"

#include <algorithm>
#include <numeric>

namespace biotope::garden {
namespace {

/// In metres. It keeps each shadow inside its bounds when they are rounded to floats.
constexpr double rounding_margin = 1e-3;
constexpr int most_squares_across = 256;

}  // namespace

ShadeMap::ShadeMap(const GardenState& state)
    : laws_(state.laws), sun_(state.sun()), slant_(sun_ / sun_.y()) {
  Bounds all;
  for (const GardenBody& body : state.bodies) {
    for (const Part& part : body.parts) {
      Vec reach(rounding_margin, 0, rounding_margin);
      for (int axis = 0; axis < 3; ++axis)
        reach += shadow_of(part.solid.axis(axis)).absolute() * part.solid.half[axis];
      const Vec centre = shadow_of(part.solid.centre());
      const Bounds shadow{centre - reach, centre + reach};
      all.take_in(shadow);
      const auto on_the_level = [](const Vec& corner) {
        return std::array{static_cast<float>(corner.x()), static_cast<float>(corner.z())};
      };
      casters_.push_back({on_the_level(shadow.low), on_the_level(shadow.high),
                          static_cast<float>(part.bounds.high.y() + rounding_margin), &body,
                          &part});
    }
  }
  side_ = std::clamp(static_cast<int>(std::sqrt(casters_.size()) / 2), 1, most_squares_across);
  origin_ = {all.low.x(), all.low.z()};
  squares_in_a_metre_ = {side_ / (all.high.x() - all.low.x()),
                         side_ / (all.high.z() - all.low.z())};

  const auto for_each_square = [&](const Caster& caster, auto visit) {
    const int first = square_of(caster.low[0], 0);
    const int last = square_of(caster.high[0], 0);
    const int last_row = square_of(caster.high[1], 1);
    for (int row = square_of(caster.low[1], 1); row <= last_row; ++row) {
      for (int column = first; column <= last; ++column) visit(starts_[row * side_ + column]);
    }
  };
  starts_.resize(side_ * side_ + 1);
  for (const Caster& caster : casters_)
    for_each_square(caster, [](std::uint32_t& count) { ++count; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  listed_.resize(starts_.back());
  // Backward, so that the oldest bodies, which are the likeliest to shade, are tested first.
  for (auto number = static_cast<std::uint32_t>(casters_.size()); number-- > 0;)
    for_each_square(casters_[number], [&](std::uint32_t& end) { listed_[--end] = number; });
}

int ShadeMap::square_of(double place, int axis) const {
  return static_cast<int>(
      std::max(0.0, std::min((place - origin_[axis]) * squares_in_a_metre_[axis], side_ - 1.0)));
}

template <class Visit>
bool ShadeMap::any_obstacle(const GardenBody& body, const Part& part, const Vec& from,
                            Visit is_enough) const {
  const Vec at = shadow_of(from);
  const auto x = static_cast<float>(at.x());
  const auto z = static_cast<float>(at.z());
  const auto height = static_cast<float>(from.y());
  const int square = square_of(at.z(), 1) * side_ + square_of(at.x(), 0);
  for (std::uint32_t place = starts_[square]; place < starts_[square + 1]; ++place) {
    const Caster& caster = casters_[listed_[place]];
    const float outside = std::max({caster.low[0] - x, x - caster.high[0], caster.low[1] - z,
                                    z - caster.high[1], height - caster.top});
    if (outside > 0 || caster.part == &part) continue;
    const std::optional<double> distance = caster.part->solid.entry(from, sun_);
    if (distance && can_shade(*caster.body, body, laws_) && is_enough(*distance)) return true;
  }
  return false;
}

bool ShadeMap::is_lit(const GardenBody& body, const Part& part, const Vec& from) const {
  return !any_obstacle(body, part, from, [](double /*distance*/) { return true; });
}

double ShadeMap::reach(const GardenBody& body, const Part& part, const Vec& from) const {
  std::optional<double> nearest;
  any_obstacle(body, part, from, [&](double distance) {
    nearest = std::min(distance, nearest.value_or(distance));
    return false;
  });
  return nearest.value_or(0);
}

}  // namespace biotope::garden
