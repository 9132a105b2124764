#include "lab/interval.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace biotope {
namespace {

/// The point of Student's t that 2.5% lie beyond. Past the table it is right to within 0.005.
double critical_t(std::size_t degrees) {
  constexpr std::array<double, 14> table = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365,
                                            2.306,  2.262, 2.228, 2.201, 2.179, 2.160, 2.145};
  return degrees <= table.size() ? table.at(degrees - 1)
                                 : 1.96 + 2.52 / static_cast<double>(degrees);
}

}  // namespace

Mean mean_of(std::span<const double> samples) {
  const auto count = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
  if (samples.size() == 1) return {mean, std::nullopt};
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  return {mean, critical_t(samples.size() - 1) * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace biotope
