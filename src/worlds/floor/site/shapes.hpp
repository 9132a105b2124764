// Unions and differences of polygons.
#pragma once

#include <vector>

#include "floor/site/rectangle.hpp"

namespace biotope::floors {

using Corners = std::vector<Position>;
/// Its outer corners, anticlockwise, and then those of each hole, clockwise. So its inside is
/// always on the left.
using Shape = std::vector<Corners>;

Shape shape_of(const Rectangle& rectangle);

/// What lies in any of `taken`, in none of `left_out`, and inside `bounds` if that is not empty.
/// The corners of the shapes given may run either way.
std::vector<Shape> combined(const std::vector<Shape>& taken, const std::vector<Shape>& left_out,
                            const Shape& bounds = {});

}  // namespace biotope::floors
