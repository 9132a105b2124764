// Irregularity for the picture. It follows from places alone, so it is the same in every frame.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/parameters/parameters.hpp"

namespace biotope::herd {

/// From 0 up to 1, for one knot of a lattice. Each `use` gives other numbers.
inline double speckle(std::int64_t x, std::int64_t y, std::uint32_t use) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^
                       static_cast<std::uint32_t>(y) * 0x85EBCA77U ^ use * 0xC2B2AE3DU;
  bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 13)) * 0x297A2D39U;
  return (bits >> 8) * 0x1p-24;
}

/// Blends what `value` gives for the four knots round a place, with no creases at the knots.
template <class Value>
double between_knots(Point at, const Value& value) {
  const Point low{std::floor(at.x), std::floor(at.y)};
  const auto eased = [](double share) { return share * share * (3 - 2 * share); };
  const double across = eased(at.x - low.x);
  const double up = eased(at.y - low.y);
  const auto x = static_cast<std::int64_t>(low.x);
  const auto y = static_cast<std::int64_t>(low.y);
  return (1 - up) * ((1 - across) * value(x, y) + across * value(x + 1, y)) +
         up * ((1 - across) * value(x, y + 1) + across * value(x + 1, y + 1));
}

/// From -1 to 1, in soft blotches about `size` across.
inline double mottle(Point at, double size, std::uint32_t use) {
  // Slanted, so that the blotches do not line up with the plots or the picture's edges.
  const Point slanted{(0.8 * at.x + 0.6 * at.y) / size, (0.8 * at.y - 0.6 * at.x) / size};
  return 2 * between_knots(slanted, [use](auto x, auto y) { return speckle(x, y, use); }) - 1;
}

}  // namespace biotope::herd
