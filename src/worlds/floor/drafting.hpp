// A plan in the formats of other programs. All lengths are true to scale.
#pragma once

#include <iosfwd>

#include "core/colour.hpp"
#include "floor/plan.hpp"

namespace biotope::floors {

/// Corridors are magenta and rooms green, paler where they are reached only through another.
Colour colour_of(const Chamber& chamber);
std::string name_of(const Chamber& chamber);
double square_metres(const Chamber& chamber, const Outline& outline);
double width_of(const Door& door);

/// A row of cells of one chamber, for filling it.
struct Strip {
  std::size_t chamber = 0;
  Point low;
  Point high;
};
std::vector<Strip> strips_of(const Layout& layout, const Outline& outline);

/// At 1 to 100.
void write_svg(const Plan& plan, const Outline& outline, std::ostream& out);
void write_json(const Plan& plan, const Plan& untidied, const Outline& outline, std::ostream& out);

}  // namespace biotope::floors
