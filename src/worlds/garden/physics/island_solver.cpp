#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>

#include <algorithm>

#include "garden/physics/bullet_body.hpp"
#include "garden/physics/physics.hpp"

namespace biotope::garden {
namespace {

/// A deeper overlap, as after growth or a graft, is undone no faster than one of this depth.
constexpr double deepest_overlap = 0.02;
constexpr double touching_gap = 0.003;
/// In 1/kg. Where a rooted plant meets something fixed, its hinges may have no leverage at all,
/// and a hard contact would then call for an endless impulse.
constexpr double rooted_softness = 200;

/// Bullet enlarges its Jacobians by one row at a time, and copies them all each time.
class Solver final : public btMultiBodyConstraintSolver {
 public:
  void make_room(int numbers) {
    if (m_data.m_jacobians.capacity() >= numbers) return;
    m_data.m_jacobians.reserve(numbers + numbers / 2);
    m_data.m_deltaVelocitiesUnitImpulse.reserve(numbers + numbers / 2);
  }
};

/// Memory that one thread uses again for each island.
struct SolverMemory {
  Solver solver;
  btCollisionObject ground;
  btAlignedObjectArray<btScalar> numbers;
  btAlignedObjectArray<btVector3> vectors;
  btAlignedObjectArray<btMatrix3x3> matrices;
  std::vector<btPersistentManifold> manifolds;
};

class IslandSolver {
 public:
  IslandSolver(GardenState& state, const Wind& wind, const ContactIsland& island, double seconds,
               SolverMemory& memory)
      : state_(state), laws_(state.laws), wind_(wind), island_(island), seconds_(seconds), memory_(memory) {}

  void run() {
    for (const std::size_t body : island_.bodies) accelerate(state_.bodies[body]);
    list_contacts();
    constrain();
    if (limit_unpaid_muscles()) {
      restore_velocities();
      constrain();
    }
    enter_impulses();
    for (std::size_t place = 0; place < expected_.size(); ++place)
      move(state_.bodies[island_.bodies[place]], expected_[place]);
  }

 private:
  void accelerate(GardenBody& body) {
    if (!body.bullet) body.bullet = std::make_shared<BulletBody>(body);
    BulletBody& bullet = *body.bullet;
    bullet.write(body, laws_, seconds_);
    Momentum& expected = expected_.emplace_back(momentum_of(body));
    for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
      Part& part = body.parts[at];
      // A plant has grown under its own weight, so that its hinges bear it at an angle of 0.
      WaterLoad load =
          body.is_fixed() ? WaterLoad{} : water_load_of(state_, part, body.density, seconds_);
      const double mass = body.density * part.volume();
      if (!body.is_fixed()) load.force -= up * (laws_.gravity * mass);
      if (!body.is_fixed() && wind_.speed() > 0) {
        const double height = state_.terrain.clearance(part.solid.centre());
        load.force += wind_.force_on(part, height, mass, seconds_) * (1 - load.share);
      }
      if (body.push_steps > 0 && part.id == body.pushed_part) load.force += body.push;
      bullet.load(body, at, load.force, load.torque);
      expected.add_impulse(load.force * seconds_, part.solid.centre());
      expected.angular += load.torque * seconds_;
      part.wet = load.share;
      part.is_touched = false;
      part.effort = 1;
    }
    btMultiBody& multibody = bullet.multibody();
    multibody.computeAccelerationsArticulatedBodyAlgorithmMultiDof(
        seconds_, memory_.numbers, memory_.vectors, memory_.matrices, false, false, false);
    const double* velocities = multibody.getVelocityVector();
    free_velocities_.insert(free_velocities_.end(), velocities,
                            velocities + 6 + multibody.getNumDofs());
    for (const BulletBody::RigidLink& link : bullet.links()) {
      if (link.drive) joints_.insert(joints_.end(), {link.drive.get(), link.stops.get()});
    }
  }

  /// Nothing for what is asleep, and so belongs to no island.
  [[nodiscard]] std::optional<std::size_t> place_of(const std::optional<Address>& address) const {
    if (!address) return std::nullopt;
    const auto found = std::ranges::lower_bound(island_.bodies, address->body);
    if (found == island_.bodies.end() || *found != address->body) return std::nullopt;
    return found - island_.bodies.begin();
  }

  btCollisionObject* collider_of(const std::optional<Address>& address) {
    if (!place_of(address)) return &memory_.ground;
    const BulletBody& bullet = *state_.bodies[address->body].bullet;
    return bullet.links()[bullet.link_of(address->part)].collider.get();
  }

  void list_contacts() {
    memory_.manifolds.clear();
    for (const Contact& contact : island_.contacts) {
      btManifoldPoint point(zero, zero, contact.normal, std::max(contact.gap, -deepest_overlap));
      point.m_positionWorldOnA = point.m_positionWorldOnB = contact.at;
      const bool is_fence = !contact.other && contact.normal.y() == 0;
      point.m_combinedFriction = is_fence ? 0 : laws_.friction;
      if (state_.bodies[contact.one.body].is_fixed() && !place_of(contact.other)) {
        point.m_contactPointFlags |=
            BT_CONTACT_FLAG_HAS_CONTACT_CFM | BT_CONTACT_FLAG_HAS_CONTACT_ERP;
        point.m_contactCFM = rooted_softness * seconds_;
        point.m_contactERP = 0.2;
      }
      memory_.manifolds
          .emplace_back(collider_of(contact.one), collider_of(contact.other), 0, 1e30, 1e30)
          .addManifoldPoint(point);
    }
    for (btPersistentManifold& manifold : memory_.manifolds) manifolds_.push_back(&manifold);
  }

  /// A contact has three rows and a joint at most two, each with a number for every freedom.
  [[nodiscard]] int jacobian_size() const {
    const auto freedoms = [](const btCollisionObject* object) {
      const btMultiBodyLinkCollider* link = btMultiBodyLinkCollider::upcast(object);
      return link == nullptr ? 0 : 6 + link->m_multiBody->getNumDofs();
    };
    int numbers = 0;
    for (const btPersistentManifold* manifold : manifolds_)
      numbers += 3 * (freedoms(manifold->getBody0()) + freedoms(manifold->getBody1()));
    for (btMultiBodyConstraint* joint : joints_)
      numbers += 4 * (6 + joint->getMultiBodyA()->getNumDofs());
    return numbers;
  }

  void constrain() {
    if (manifolds_.empty() && joints_.empty()) return;
    memory_.solver.make_room(jacobian_size());
    btContactSolverInfo info;
    info.m_timeStep = seconds_;
    info.m_numIterations = static_cast<int>(laws_.iterations);
    info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS;
    info.m_splitImpulse = 0;
    info.m_linearSlop = 0.001;
    info.m_leastSquaresResidualThreshold = 1e-8;
    memory_.solver.solveMultiBodyGroup(
        nullptr, 0, manifolds_.data(), static_cast<int>(manifolds_.size()), nullptr, 0,
        joints_.data(), static_cast<int>(joints_.size()), info, nullptr, nullptr);
    for (const std::size_t body : island_.bodies)
      state_.bodies[body].bullet->multibody().processDeltaVeeMultiDof2();
  }

  static double joules_of(const BulletBody& bullet, std::size_t link) {
    return std::abs(bullet.links()[link].drive->getAppliedImpulse(0) *
                    bullet.multibody().getJointVel(static_cast<int>(link) - 1));
  }

  /// Gives each muscle that cannot pay for what it has just done that share of its torque.
  bool limit_unpaid_muscles() {
    bool is_any_limited = false;
    for (const std::size_t number : island_.bodies) {
      GardenBody& body = state_.bodies[number];
      if (body.form != BodyForm::animal) continue;
      for (std::size_t link = 1; link < body.bullet->links().size(); ++link) {
        Part& part = body.parts[body.bullet->links()[link].part];
        const double price = joules_of(*body.bullet, link) * laws_.motion_cost;
        if (!(price > part.stock[glucose])) continue;
        part.effort = part.stock[glucose] / price;
        Drive& drive = *body.bullet->links()[link].drive;
        drive.setMaxAppliedImpulse(part.effort * std::abs(drive.getAppliedImpulse(0)));
        is_any_limited = true;
      }
    }
    return is_any_limited;
  }

  void restore_velocities() {
    const double* next = free_velocities_.data();
    for (const std::size_t body : island_.bodies) {
      btMultiBody& multibody = state_.bodies[body].bullet->multibody();
      multibody.setBaseOmega({next[0], next[1], next[2]});
      multibody.setBaseVel({next[3], next[4], next[5]});
      next += 6;
      for (int hinge = 0; hinge < multibody.getNumLinks(); ++hinge)
        multibody.setJointVel(hinge, *next++);
    }
  }

  void enter_impulses() {
    for (std::size_t number = 0; number < manifolds_.size(); ++number) {
      const Contact& contact = island_.contacts[number];
      const btManifoldPoint& point = manifolds_[number]->getContactPoint(0);
      const Vec impulse = contact.normal * point.m_appliedImpulse +
                          point.m_lateralFrictionDir1 * point.m_appliedImpulseLateral1 +
                          point.m_lateralFrictionDir2 * point.m_appliedImpulseLateral2;
      const bool is_felt = (point.m_appliedImpulse > 0 || contact.gap < touching_gap) &&
                           !(contact.other && contact.other->body == contact.one.body);
      const auto enter = [&](const std::optional<Address>& address, double sign) {
        const std::optional<std::size_t> place = place_of(address);
        if (!place) return;
        expected_[*place].add_impulse(impulse * sign, contact.at);
        state_.bodies[address->body].parts[address->part].is_touched |= is_felt;
      };
      enter(contact.one, 1);
      enter(contact.other, -1);
    }
  }

  void charge_muscles(GardenBody& body) const {
    for (std::size_t link = 1; link < body.bullet->links().size(); ++link) {
      Part& part = body.parts[body.bullet->links()[link].part];
      part.torque = body.bullet->links()[link].drive->getAppliedImpulse(0) / seconds_;
      const double joules = joules_of(*body.bullet, link);
      if (body.form != BodyForm::animal || !std::isfinite(joules)) continue;
      double& stock = part.stock[glucose];
      const double paid = part.effort < 1 ? stock : std::min(stock, joules * laws_.motion_cost);
      stock -= paid;
      body.pending_ledger[Account::motion][glucose] -= paid;
      body.pending_ledger.joules += joules;
    }
  }

  void move(GardenBody& body, const Momentum& expected) const {
    charge_muscles(body);
    body.bullet->multibody().stepPositionsMultiDof(seconds_);
    body.bullet->read(body);
    place(body);
    if (!body.is_fixed()) correct_momentum(body, expected, seconds_);
  }

  GardenState& state_;
  const GardenLaws& laws_;
  const Wind& wind_;
  const ContactIsland& island_;
  double seconds_;
  SolverMemory& memory_;
  std::vector<Momentum> expected_;
  std::vector<double> free_velocities_;  ///< Before any contact or drive has acted.
  std::vector<btMultiBodyConstraint*> joints_;
  std::vector<btPersistentManifold*> manifolds_;
};

}  // namespace

void solve(GardenState& state, const Wind& wind, const ContactIsland& island, double seconds) {
  thread_local SolverMemory memory;
  IslandSolver(state, wind, island, seconds, memory).run();
}

}  // namespace biotope::garden
