// The edits that do something to a body that is there.
#pragma once

#include "core/world.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

void graft(Plot& plot, const Edit& edit);
/// A graft whose parts are given by names, as a scenario must give them.
void transplant(Plot& plot, const Edit& edit);
void prune(Plot& plot, const Edit& edit);
void push(Plot& plot, const Edit& edit);
void rewrite(Plot& plot, const Edit& edit);
void remove_bodies(Plot& plot, const Edit& edit);

}  // namespace biotope::garden
