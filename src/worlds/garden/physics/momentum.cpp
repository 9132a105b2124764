#include "garden/physics/bullet_body.hpp"
#include "garden/physics/physics.hpp"

namespace biotope::garden {
namespace {

Vec angular_momentum(const Part& part, double density, const Vec& spin) {
  const btMatrix3x3& basis = part.solid.pose.getBasis();
  return basis * (inertia_of(part, density) * (spin * basis));
}

/// Of the body frozen as it stands.
btMatrix3x3 inertia_about(const GardenBody& body, const Vec& centre) {
  btMatrix3x3 inertia(0, 0, 0, 0, 0, 0, 0, 0, 0);
  const btMatrix3x3& axes = btMatrix3x3::getIdentity();
  for (const Part& part : body.parts) {
    const Vec arm = part.solid.centre() - centre;
    const double mass = body.density * part.volume();
    for (int axis = 0; axis < 3; ++axis) {
      inertia[axis] += angular_momentum(part, body.density, axes[axis]) +
                       arm.cross(axes[axis].cross(arm)) * mass;
    }
  }
  return inertia;
}

}  // namespace

Momentum momentum_of(const GardenBody& body) {
  Momentum momentum{body.mass(), body.centre_of_mass()};
  for (const Part& part : body.parts) {
    momentum.add_impulse(part.velocity * (body.density * part.volume()), part.solid.centre());
    momentum.angular += angular_momentum(part, body.density, part.spin);
  }
  return momentum;
}

void correct_momentum(GardenBody& body, const Momentum& expected, double seconds) {
  const Momentum found = momentum_of(body);
  const Vec spin = inertia_about(body, found.centre).inverse() * (expected.angular - found.angular);
  body.spin += spin;
  body.velocity +=
      (expected.linear - found.linear) / expected.mass + spin.cross(body.position - found.centre);
  body.position += expected.centre + expected.linear * (seconds / expected.mass) - found.centre;
  place(body);
}

}  // namespace biotope::garden
