#include "bare_bullet.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <BulletDynamics/Featherstone/btMultiBodyJointLimitConstraint.h>
#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>
#include <btBulletCollisionCommon.h>

#include <deque>

#include "core/platform/stopwatch.hpp"
#include "garden/physics/bullet_body.hpp"
#include "hinge_drive.hpp"

namespace biotope::bench {
namespace {

using namespace garden;

constexpr double box_margin = 0.002;

/// The pairs that the garden leaves out too. Only an animal's colliders have a user pointer.
class KinFilter final : public btOverlapFilterCallback {
  bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override {
    const auto* one = static_cast<const btCollisionObject*>(first->m_clientObject);
    const auto* other = static_cast<const btCollisionObject*>(second->m_clientObject);
    const auto* body = static_cast<const GardenBody*>(one->getUserPointer());
    if (body != other->getUserPointer()) return true;
    return body != nullptr && !body->are_close_kin(one->getUserIndex(), other->getUserIndex());
  }
};

class BareWorld {
 public:
  explicit BareWorld(const GardenState& state)
      : laws_(state.laws),
        ground_(state.terrain.side(), state.terrain.side(), state.terrain.heights().data(), -2.0,
                2.0, 1, false) {
    const double spacing = state.terrain.size() / (state.terrain.side() - 1);
    ground_.setLocalScaling({spacing, 1, spacing});
    ground_.setMargin(box_margin);
    world_.setGravity(-up * laws_.gravity);
    world_.setForceUpdateAllAabbs(false);
    world_.getPairCache()->setOverlapFilterCallback(&filter_);
    btContactSolverInfo& info = world_.getSolverInfo();
    info.m_numIterations = static_cast<int>(laws_.iterations);
    info.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
    info.m_minimumSolverBatchSize = 1;
    info.m_linearSlop = 0.001;
    add_static(ground_);
    for (const GardenBody& body : state.bodies) {
      if (body.form == BodyForm::animal) add_animal(animals_.emplace_back(body));
      if (body.form != BodyForm::plant) continue;
      btCompoundShape& shape = compounds_.emplace_back();
      for (const Part& part : body.parts) shape.addChildShape(part.solid.pose, &box_of(part));
      add_static(shape);
    }
  }

  void step(const Targets& targets) {
    auto first = targets.begin();
    auto drive = drives_.begin();
    for (const GardenBody& animal : animals_) {
      for (std::size_t number = 1; number < animal.bullet->links().size(); ++number) {
        const BulletBody::RigidLink& link = animal.bullet->links()[number];
        const Part& part = animal.parts[link.part];
        const double angle = animal.bullet->multibody().getJointPos(static_cast<int>(number) - 1);
        (drive++)->aim(first[link.part] - angle, part.tissue().stiffness, part.tissue().damping,
                       strength_of(part, laws_), step_seconds);
      }
      first += std::ssize(animal.parts);
    }
    world_.stepSimulation(step_seconds, 0);
  }

  [[nodiscard]] double metres_gone() const {
    double total = 0;
    for (const GardenBody& animal : animals_)
      total += animal.bullet->multibody().getBasePos().distance(animal.position);
    return total;
  }

 private:
  btBoxShape& box_of(const Part& part) {
    boxes_.emplace_back(part.solid.half).setMargin(box_margin);
    return boxes_.back();
  }

  void add(btCollisionObject& object, btCollisionShape& shape) {
    object.setCollisionShape(&shape);
    object.setFriction(std::sqrt(laws_.friction));
    world_.addCollisionObject(&object);
  }

  void add_static(btCollisionShape& shape) {
    btCollisionObject& object = statics_.emplace_back();
    object.forceActivationState(ISLAND_SLEEPING);
    add(object, shape);
  }

  void add_animal(GardenBody& animal) {
    animal.bullet = std::make_shared<BulletBody>(animal);
    BulletBody& bullet = *animal.bullet;
    bullet.write(animal);
    world_.addMultiBody(&bullet.multibody());
    for (std::size_t number = 0; number < bullet.links().size(); ++number) {
      const BulletBody::RigidLink& link = bullet.links()[number];
      const int hinge = static_cast<int>(number) - 1;
      btMultiBodyLinkCollider& collider = colliders_.emplace_back(&bullet.multibody(), hinge);
      collider.setWorldTransform(animal.parts[link.part].solid.pose * link.in_part);
      btCompoundShape& shape = compounds_.emplace_back(false);
      for (std::int32_t at = 0; at < std::ssize(animal.parts); ++at) {
        if (bullet.link_of(at) != number) continue;
        const Part& part = animal.parts[at];
        shape.addChildShape(collider.getWorldTransform().inverseTimes(part.solid.pose),
                            &box_of(part));
      }
      collider.setUserPointer(&animal);
      collider.setUserIndex(link.part);
      add(collider, shape);
      if (hinge < 0) {
        bullet.multibody().setBaseCollider(&collider);
        continue;
      }
      bullet.multibody().getLink(hinge).m_collider = &collider;
      const double stop = animal.parts[link.part].stop;
      drives_.emplace_back(&bullet.multibody(), hinge).finalizeMultiDof();
      stops_.emplace_back(&bullet.multibody(), hinge, -stop, stop).finalizeMultiDof();
      world_.addMultiBodyConstraint(&drives_.back());
      world_.addMultiBodyConstraint(&stops_.back());
    }
  }

  // The world comes last, so that it goes before all that it points to.
  const GardenLaws& laws_;
  btHeightfieldTerrainShape ground_;
  std::deque<GardenBody> animals_;
  std::deque<btBoxShape> boxes_;
  std::deque<btCompoundShape> compounds_;
  std::deque<btCollisionObject> statics_;
  std::deque<btMultiBodyLinkCollider> colliders_;
  std::deque<Drive> drives_;
  std::deque<btMultiBodyJointLimitConstraint> stops_;
  KinFilter filter_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btMultiBodyConstraintSolver solver_;
  btMultiBodyDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace

BareRun run_bare_bullet(const GardenState& state, const std::vector<Targets>& steps) {
  BareWorld world(state);
  const Stopwatch watch;
  for (const Targets& targets : steps) world.step(targets);
  const double taken = watch.seconds();
  return {taken, world.metres_gone()};
}

}  // namespace biotope::bench
