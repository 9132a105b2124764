#pragma once

#include "floor/layout.hpp"

namespace biotope::floors {

/// Halves oversized rooms, then moves the walls between rooms while the score rises. It never
/// touches a corridor. The search must not see this, or tidying would draw the plan and the cells
/// would idle.
Layout tidied(Layout layout, const Outline& outline, const Laws& laws);

}  // namespace biotope::floors
