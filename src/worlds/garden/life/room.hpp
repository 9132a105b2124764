// Contact inhibition.
#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// Whether the marked parts, where they now are, are clear of their own body and of all others. A
/// plant's must also be inside the fence and, roots apart, above the ground.
bool has_room(const Plot& plot, const Body& body, const std::vector<bool>& marked);

/// Whether no part of it is in another body. Seeds and litter are in nothing's way.
bool is_clear_of_others(const Plot& plot, const Body& body);

}  // namespace biotope::garden
