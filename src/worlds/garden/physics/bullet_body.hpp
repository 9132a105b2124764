#pragma once

#include <BulletDynamics/Featherstone/btMultiBody.h>

#include "garden/state/body.hpp"

namespace biotope::garden {

/// A body as one of Bullet's multibodies, with welded parts as one link. It holds no state of its
/// own: the body is written into it before each step and read back after.
class BulletBody {
 public:
  struct RigidLink {
    std::int32_t part = 0;  ///< The one with the hinge; the first link has the body's first.
    Pose in_part;           ///< Its centre of mass and principal axes.
    Vec centre;             ///< In the world, when it was last written.
  };

  explicit BulletBody(const GardenBody& body);

  /// Also clears the forces.
  void write(const GardenBody& body);
  void read(GardenBody& body) const;
  /// `torque` is about the part's centre.
  void load(const GardenBody& body, std::int32_t part, const Vec& force, const Vec& torque);

  [[nodiscard]] btMultiBody& multibody() const { return *multibody_; }
  [[nodiscard]] const std::vector<RigidLink>& links() const { return links_; }
  [[nodiscard]] std::size_t link_of(std::int32_t part) const { return link_of_[part]; }

 private:
  std::unique_ptr<btMultiBody> multibody_;
  std::vector<RigidLink> links_;
  std::vector<std::size_t> link_of_;
};

/// The greatest torque of an animal's part.
double strength_of(const Part& part, const GardenLaws& laws);

/// About the part's centre, along its own axes.
Vec inertia_of(const Part& part, double density);

}  // namespace biotope::garden
