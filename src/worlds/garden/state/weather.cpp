#include "garden/state/weather.hpp"

#include "garden/state/random_purposes.hpp"

namespace biotope::garden {
namespace {

constexpr double reference_height = 2;
constexpr std::uint64_t steps_between_gusts = 2 * steps_per_second;
constexpr std::uint64_t steps_between_headings = 10 * steps_per_second;
/// The drag coefficient of a surface that the air slides along. Without it, a level leaf would
/// feel no wind.
constexpr double skin_drag = 0.1;

/// Goes steadily from one random value to the next.
template <class Draw>
double drifting(std::uint64_t seed, std::uint64_t step, std::uint64_t period, Draw draw) {
  const auto value = [&](std::uint64_t number) {
    RandomStream random(seed, number, GardenPurpose::wind, period);
    return draw(random);
  };
  return std::lerp(value(step / period), value(step / period + 1),
                   static_cast<double>(step % period) / static_cast<double>(period));
}

}  // namespace

Vec sun_at(const SunLaws& laws, std::uint64_t step) {
  if (!laws.moves) return up;
  const double days = static_cast<double>(step) * step_seconds / laws.day;
  const Vec circling = up * std::cos(laws.circle) + toward(2 * pi * days) * std::sin(laws.circle);
  return circling.rotate({1, 0, 0}, laws.lean);
}

Wind::Wind(const WindLaws& laws, std::uint64_t seed, std::uint64_t step) {
  if (laws.speed == 0) return;
  const double gust =
      drifting(seed, step, steps_between_gusts, [](RandomStream& random) { return random.bell(); });
  const double heading = drifting(seed, step, steps_between_headings,
                                  [](RandomStream& random) { return 2 * pi * random.centred(); });
  velocity_ = toward(heading) * (laws.speed * std::max(0.0, 1 + laws.gusts * gust));
  density_ = laws.air_density;
}

Vec Wind::force_on(const Part& part, double height, double mass, double seconds) const {
  if (density_ == 0 || height <= 0) return zero;
  const Vec flow = velocity_ * std::sqrt(std::sqrt(height / reference_height)) - part.velocity;
  const Vec& size = part.size;
  const double skin = skin_drag * part.surface();
  const Vec areas(size.y() * size.z() + skin, size.x() * size.z() + skin, part.section() + skin);
  const Vec resistance = areas * (density_ * flow.length() / 2);
  // As a backward Euler step would have it: the air can carry a thin part, and never outrun itself.
  const double share = 1 / (1 + resistance[resistance.maxAxis()] * seconds / mass);
  const btMatrix3x3& basis = part.solid.pose.getBasis();
  return basis * (resistance * (flow * basis)) * share;
}

}  // namespace biotope::garden
