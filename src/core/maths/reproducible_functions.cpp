#include "core/maths/reproducible_functions.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace biotope::maths {
namespace {

using std::numbers::pi;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

// Each in two parts, the first so short that its multiples are exact.
constexpr double quarter_high = 0x1.921fb4p0;
constexpr double quarter_low = 0x1.4442d18469899p-24;
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;

double sine_after_quarters(double angle, int more) {
  if (!(std::abs(angle) <= 1e9)) return no_number;
  const double quarters = std::round(angle / (pi / 2));
  const double rest = angle - quarters * quarter_high - quarters * quarter_low;
  const auto quadrant = (static_cast<std::int64_t>(quarters) + more) & 3;
  const bool is_a_cosine = quadrant % 2 == 1;
  double series = 1;
  for (int term = is_a_cosine ? 18 : 19; term > 1; term -= 2)
    series = 1 - series * rest * rest / (term * (term - 1));
  return (quadrant < 2 ? 1 : -1) * (is_a_cosine ? series : series * rest);
}

/// x + sign x³/3 + x⁵/5 + sign x⁷/7 ..., for x within 0.2 of 0.
double odd_series(double x, double sign) {
  double series = 0;
  for (int term = 23; term > 0; term -= 2) series = 1.0 / term + sign * x * x * series;
  return x * series;
}

}  // namespace

double sin(double angle) { return sine_after_quarters(angle, 0); }
double cos(double angle) { return sine_after_quarters(angle, 1); }

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return no_number;
  const double across = std::abs(x);
  const double up = std::abs(y);
  double slope = up == across ? (up == 0 ? 0 : 1) : (up < across ? up / across : across / up);
  for (int halving = 0; halving < 2; ++halving) slope /= 1 + std::sqrt(1 + slope * slope);
  double angle = 4 * odd_series(slope, -1);
  if (up > across) angle = pi / 2 - angle;
  return std::copysign(x < 0 ? pi - angle : angle, y);
}

double exp(double power) {
  if (std::isnan(power)) return no_number;
  if (std::abs(power) > 750) return power > 0 ? infinity : 0;
  const double doublings = std::round(power / std::numbers::ln2);
  const double rest = power - doublings * ln2_high - doublings * ln2_low;
  double series = 1;
  for (int term = 14; term > 0; --term) series = 1 + series * rest / term;
  return std::ldexp(series, static_cast<int>(doublings));
}

double log(double number) {
  if (!(number > 0)) return number == 0 ? -infinity : no_number;
  if (number == infinity) return infinity;
  int doublings = 0;
  double rest = std::frexp(number, &doublings);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --doublings;
  }
  return doublings * ln2_high + (2 * odd_series((rest - 1) / (rest + 1), 1) + doublings * ln2_low);
}

double pow(double base, double power) {
  if (power == 0.5) return std::sqrt(base);
  const bool is_whole = power == std::floor(power);
  if (is_whole && std::abs(power) <= 1024) {
    double product = 1;
    for (auto left = static_cast<unsigned>(std::abs(power)); left > 0; left /= 2, base *= base) {
      if (left % 2 == 1) product *= base;
    }
    return power < 0 ? 1 / product : product;
  }
  if (base < 0 && is_whole) return (std::fmod(power, 2) == 0 ? 1 : -1) * pow(-base, power);
  return base == 1 ? 1 : exp(power * log(base));
}

}  // namespace biotope::maths
