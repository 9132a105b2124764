#include "garden/state/body_grid.hpp"

namespace biotope::garden {

BodyGrid::BodyGrid(const GardenState& state)
    : bodies_(state.bodies),
      side_(std::clamp(static_cast<int>(std::sqrt(bodies_.size()) / 2), 1, 128)),
      squares_in_a_metre_(side_ / state.terrain.size()),
      firsts_(static_cast<std::size_t>(side_) * side_, end),
      spans_(bodies_.size()) {
  entries_.reserve(4 * bodies_.size());
  for (std::size_t number = 0; number < bodies_.size(); ++number) update(number);
}

BodyGrid::Span BodyGrid::span_of(const Bounds& bounds) const {
  const auto square = [&](double place) {
    return static_cast<int>(
        std::max(0.0, std::min(place * squares_in_a_metre_ + side_ / 2.0, side_ - 1.0)));
  };
  return {square(bounds.low.x()), square(bounds.high.x()), square(bounds.low.z()),
          square(bounds.high.z())};
}

void BodyGrid::update(std::size_t number) {
  if (bodies_[number].parts.empty()) return;
  const Span old = spans_[number];
  const Span now = span_of(bodies_[number].bounds);
  Span& span = spans_[number];
  span = {std::min(old.first_column, now.first_column), std::max(old.last_column, now.last_column),
          std::min(old.first_row, now.first_row), std::max(old.last_row, now.last_row)};
  for (int row = span.first_row; row <= span.last_row; ++row) {
    for (int column = span.first_column; column <= span.last_column; ++column) {
      if (row >= old.first_row && row <= old.last_row && column >= old.first_column &&
          column <= old.last_column) {
        continue;
      }
      std::uint32_t& first = firsts_[row * side_ + column];
      entries_.push_back({static_cast<std::uint32_t>(number), first});
      first = static_cast<std::uint32_t>(entries_.size() - 1);
    }
  }
}

}  // namespace biotope::garden
