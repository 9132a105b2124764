#include <algorithm>

#include "garden/physics/physics.hpp"

namespace biotope::garden {
namespace {

/// Independent points would shake a float without end. So each set of eight mirrors one point into
/// every octant, each set has a slice of its own along every axis, and from a random start the
/// points move through their slices by irrational strides, which evens out over a few steps.
template <class Visit>
void for_each_sample(const GardenState& state, const Part& part, Visit visit) {
  constexpr std::array<double, 3> strides = {std::numbers::sqrt2, std::numbers::phi,
                                             std::numbers::sqrt3};
  RandomStream lasting(state.seed, 0, GardenPurpose::water, part.id);
  RandomStream fresh = state.random_stream(GardenPurpose::water, part.id);
  const std::size_t sets = (state.laws.water_samples + 7) / 8;
  Vec first = zero;
  for (int axis = 0; axis < 3; ++axis) {
    first[axis] = std::fmod(lasting.unit() + strides[axis] * static_cast<double>(state.step), 1) +
                  static_cast<double>(fresh.below(sets));
  }
  const auto slices = static_cast<double>(sets);
  for (std::size_t set = 0; set < sets; ++set) {
    Vec point = zero;
    for (int axis = 0; axis < 3; ++axis)
      point[axis] = std::fmod(first[axis] + static_cast<double>(set), slices) / slices;
    for (int octant = 0; octant < 8; ++octant)
      visit(part.solid.at(
          point * Vec{octant & 1 ? 1.0 : -1.0, octant & 2 ? 1.0 : -1.0, octant & 4 ? 1.0 : -1.0}));
  }
}

void add_buoyancy(const GardenState& state, const Part& part, WaterLoad& load) {
  const GardenLaws& laws = state.laws;
  Vec centroid = part.solid.centre();
  load.share = 1;
  if (part.bounds.high.y() > laws.water_level) {
    Vec sum = zero;
    double wet = 0;
    double all = 0;
    for_each_sample(state, part, [&](const Vec& point) {
      ++all;
      if (point.y() >= laws.water_level) return;
      ++wet;
      sum += point;
    });
    load.share = wet / all;
    if (wet > 0) centroid = sum / wet;
  }
  load.force = up * (load.share * part.volume() * laws.water_density * laws.gravity);
  load.torque = (centroid - part.solid.centre()).cross(load.force);
}

/// Each quarter of each face is pressed back as far as it is wet and moves into the water.
void add_drag(const GardenLaws& laws, const Part& part, double mass, double seconds,
              WaterLoad& load) {
  const Solid& solid = part.solid;
  Vec force = zero;
  Vec torque = zero;
  double stiffness = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec across = solid.axis((axis + 1) % 3) * (solid.half[(axis + 1) % 3] / 2);
    const Vec along = solid.axis((axis + 2) % 3) * (solid.half[(axis + 2) % 3] / 2);
    const double span = 2 * (std::abs(across.y()) + std::abs(along.y())) + 1e-6;
    for (int quarter = 0; quarter < 8; ++quarter) {
      const Vec normal = quarter & 4 ? solid.axis(axis) : -solid.axis(axis);
      const Vec arm = normal * solid.half[axis] + (quarter & 1 ? across : -across) +
                      (quarter & 2 ? along : -along);
      const double speed = (part.velocity + part.spin.cross(arm)).dot(normal);
      const double depth = laws.water_level - solid.centre().y() - arm.y();
      if (speed <= 0 || depth < -span / 2) continue;
      const double area = solid.face_area(axis) / 4 * std::min(1.0, depth / span + 0.5);
      const double resistance =
          laws.water_density * laws.water_drag * area * (speed + laws.water_viscosity) / 2;
      force -= normal * (resistance * speed);
      torque -= arm.cross(normal) * (resistance * speed);
      stiffness += resistance;
    }
  }
  // As a backward Euler step would have it: drag can stop a thin part, and never throw it back.
  const double share = 1 / (1 + stiffness * seconds / mass);
  load.force += force * share;
  load.torque += torque * share;
}

}  // namespace

WaterLoad water_load_of(const GardenState& state, const Part& part, double density,
                        double seconds) {
  WaterLoad load;
  if (part.bounds.low.y() >= state.laws.water_level || state.is_dry(part.solid.centre()))
    return load;
  add_buoyancy(state, part, load);
  add_drag(state.laws, part, density * part.volume(), seconds, load);
  return load;
}

std::vector<Vec> water_samples(const GardenState& state, const Part& part) {
  std::vector<Vec> points;
  for_each_sample(state, part, [&](const Vec& point) { points.push_back(point); });
  return points;
}

}  // namespace biotope::garden
