#include "ocean/catalogue/number_formatting.hpp"

#include <fmt/core.h>

#include <cmath>

namespace biotope::ocean {

std::string grouped(std::uint64_t count) {
  if (count < 1000) return fmt::format("{}", count);
  return fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string rounded(double value) {
  const double size = std::abs(value);
  if (size >= 100) return (value < 0 ? "-" : "") + grouped(std::llround(size));
  if (size < 0.0005) return "0";
  return fmt::format("{:.3g}", size < 1 ? std::round(value * 1000) / 1000 : value);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace biotope::ocean
