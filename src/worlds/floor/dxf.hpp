#pragma once

#include <iosfwd>

#include "floor/plan.hpp"

namespace biotope::floors {

/// In metres, at the scenario's own coordinates. The format is that of AutoCAD 2000 (AC1015), the
/// oldest in which a drawing states its unit.
void write_dxf(const Plan& plan, const Outline& outline, std::ostream& out);

}  // namespace biotope::floors
