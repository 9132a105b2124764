#include "garden/physics/bullet_body.hpp"

#include <algorithm>

namespace biotope::garden {
namespace {

/// In radians a second. A rooted plant cannot step aside, so a squeeze next to a hinge would
/// otherwise swing its top round very fast.
constexpr double fastest_bending = 10;

/// The mass of some welded parts, and how it is spread.
struct MassProperties {
  double mass = 0;
  Vec moment = zero;
  btMatrix3x3 inertia{0, 0, 0, 0, 0, 0, 0, 0, 0};
  Pose frame;

  [[nodiscard]] Vec centre() const { return moment / mass; }
  [[nodiscard]] Vec principal_inertia() const {
    return {inertia[0][0], inertia[1][1], inertia[2][2]};
  }
};

std::vector<MassProperties> link_masses(const GardenBody& body, const std::vector<Solid>& solids,
                                        const std::vector<std::size_t>& link_of,
                                        std::size_t count) {
  std::vector<MassProperties> masses(count);
  for (std::size_t at = 0; at < solids.size(); ++at) {
    const double mass = body.density * body.parts[at].volume();
    masses[link_of[at]].mass += mass;
    masses[link_of[at]].moment += solids[at].centre() * mass;
  }
  for (std::size_t at = 0; at < solids.size(); ++at) {
    MassProperties& link_mass = masses[link_of[at]];
    const btMatrix3x3& basis = solids[at].pose.getBasis();
    link_mass.inertia +=
        basis.scaled(inertia_of(body.parts[at], body.density)).timesTranspose(basis);
    const Vec arm = solids[at].centre() - link_mass.centre();
    const double mass = body.density * body.parts[at].volume();
    for (int row = 0; row < 3; ++row) {
      link_mass.inertia[row] -= arm * (arm[row] * mass);
      link_mass.inertia[row][row] += arm.length2() * mass;
    }
  }
  for (MassProperties& link_mass : masses) {
    btMatrix3x3 axes;
    link_mass.inertia.diagonalize(axes, 1e-12, 30);
    link_mass.frame = Pose(axes, link_mass.centre());
  }
  return masses;
}

}  // namespace

double strength_of(const Part& part, const GardenLaws& laws) {
  return std::min(part.tissue().torque,
                  laws.muscle_strength * part.section() * std::sqrt(part.section()));
}

Vec inertia_of(const Part& part, double density) {
  const Vec squares = part.size * part.size;
  return Vec(squares.y() + squares.z(), squares.x() + squares.z(), squares.x() + squares.y()) *
         (density * part.volume() / 12);
}

BulletBody::BulletBody(const GardenBody& body) {
  for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
    const Part& part = body.parts[at];
    const bool is_welded = at > 0 && part.hinge == Hinge::none;
    link_of_.push_back(is_welded ? link_of_[part.parent] : links_.size());
    if (!is_welded) links_.emplace_back().part = at;
  }
  const std::vector<Solid> solids = solids_at_rest(body);
  const std::vector<MassProperties> masses = link_masses(body, solids, link_of_, links_.size());
  const int hinges = static_cast<int>(links_.size()) - 1;
  multibody_ = std::make_unique<btMultiBody>(hinges, masses[0].mass, masses[0].principal_inertia(),
                                             body.is_fixed(), false);
  multibody_->setLinearDamping(0);
  multibody_->setAngularDamping(0);
  if (body.is_fixed()) multibody_->setMaxCoordinateVelocity(fastest_bending);
  // Bullet numbers the links from -1.
  for (int hinge = 0; hinge < hinges; ++hinge) {
    const std::int32_t at = links_[hinge + 1].part;
    const Part& part = body.parts[at];
    const MassProperties& link_mass = masses[hinge + 1];
    const std::size_t above = link_of_[part.parent];
    const Pose& parent = masses[above].frame;
    const Vec pivot = solids[part.parent].at(part.anchor);
    const Vec axis = solids[at].pose.getBasis() * part.hinge_axis();
    multibody_->setupRevolute(
        hinge, link_mass.mass, link_mass.principal_inertia(), static_cast<int>(above) - 1,
        link_mass.frame.inverseTimes(parent).getRotation(), axis * link_mass.frame.getBasis(),
        parent.invXform(pivot), -link_mass.frame.invXform(pivot), true);
  }
  multibody_->finalizeMultiDof();
  for (std::size_t link = 0; link < links_.size(); ++link)
    links_[link].in_part = solids[links_[link].part].pose.inverseTimes(masses[link].frame);
}

void BulletBody::write(const GardenBody& body) {
  multibody_->clearForcesAndTorques();
  for (RigidLink& link : links_)
    link.centre = body.parts[link.part].solid.pose(link.in_part.getOrigin());
  multibody_->setBaseWorldTransform(body.parts.front().solid.pose * links_.front().in_part);
  multibody_->setBaseVel(body.velocity + body.spin.cross(links_.front().centre - body.position));
  multibody_->setBaseOmega(body.spin);
  for (int hinge = 0; hinge < multibody_->getNumLinks(); ++hinge) {
    const Part& part = body.parts[links_[hinge + 1].part];
    multibody_->setJointPos(hinge, part.angle);
    multibody_->setJointVel(hinge, part.rate);
  }
}

void BulletBody::read(GardenBody& body) const {
  for (int hinge = 0; hinge < multibody_->getNumLinks(); ++hinge) {
    Part& part = body.parts[links_[hinge + 1].part];
    part.angle = multibody_->getJointPos(hinge);
    part.rate = multibody_->getJointVel(hinge);
  }
  if (body.is_fixed()) return;
  const Pose pose = multibody_->getBaseWorldTransform() * links_[0].in_part.inverse();
  body.position = pose.getOrigin();
  body.turn = pose.getRotation().normalized();
  body.spin = multibody_->getBaseOmega();
  body.velocity =
      multibody_->getBaseVel() + body.spin.cross(body.position - multibody_->getBasePos());
}

void BulletBody::load(const GardenBody& body, std::int32_t part, const Vec& force,
                      const Vec& torque) {
  const int link = static_cast<int>(link_of_[part]);
  const Vec arm = body.parts[part].solid.centre() - links_[link].centre;
  if (link == 0) {
    multibody_->addBaseForce(force);
    multibody_->addBaseTorque(torque + arm.cross(force));
  } else {
    multibody_->addLinkForce(link - 1, force);
    multibody_->addLinkTorque(link - 1, torque + arm.cross(force));
  }
}

}  // namespace biotope::garden
