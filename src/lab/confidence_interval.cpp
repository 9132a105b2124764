#include "lab/confidence_interval.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace biotope {

SampleMean mean_of(std::span<const double> samples, double error_rate) {
  const auto count = static_cast<double>(samples.size());
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
  if (samples.size() == 1) return {mean, std::nullopt};
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  const double t = quantile(complement(boost::math::students_t(count - 1), error_rate / 2));
  return {mean, t * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace biotope
