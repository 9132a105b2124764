#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace biotope::ocean {

/// As in "12,345".
std::string grouped(std::uint64_t count);

/// Three significant digits, or all those before the point; below 0.0005 it is "0".
std::string rounded(double value);

/// As in "1 step" and "1,200 steps".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace biotope::ocean
