#pragma once

#include "core/text/strings.hpp"

namespace biotope::ocean {

/// Three significant digits, or all those before the point; below 0.0005 it is "0".
std::string rounded(double value);

}  // namespace biotope::ocean
