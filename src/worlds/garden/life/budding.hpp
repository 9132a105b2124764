// Where a new part sits on its parent.
#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// Sets a part squarely on a face, `along` of the way toward the parent's front.
void seat(Part& part, Face face, double along);

/// The face of its parent that a part sits on.
Face face_under(const Part& part);

/// The rule of `genome` that takes over the buds of a rule of `old`, or `none`.
std::int32_t counterpart(const Genome& old, std::int32_t rule, const Genome& genome);

/// Reflects how a part is attached, and which side it takes for its left.
void reflect(Part& part);

/// The part that a rule makes on `parent`, or its mirror twin. It has no id yet.
Part bud_of(const Plot& plot, const Body& body, std::int32_t parent, std::int32_t rule,
            bool is_twin, Chance& chance);

}  // namespace biotope::garden
