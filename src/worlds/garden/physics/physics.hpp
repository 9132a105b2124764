#pragma once

#include "core/workers.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// Moves all that is awake by one step. A body that blows up is removed, and is in the news.
void move_bodies(Plot& plot, const Workers& workers);

}  // namespace biotope::garden
