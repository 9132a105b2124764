#include "garden/physics/island.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/Featherstone/btMultiBodyConstraintSolver.h>

#include <algorithm>

#include "garden/physics/momentum.hpp"
#include "garden/physics/rig.hpp"
#include "garden/physics/water.hpp"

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
struct Workshop {
  Solver solver;
  btCollisionObject ground;
  btAlignedObjectArray<btScalar> numbers;
  btAlignedObjectArray<btVector3> vectors;
  btAlignedObjectArray<btMatrix3x3> matrices;
  std::vector<btPersistentManifold> manifolds;
};

class Solution {
 public:
  Solution(Plot& plot, const Island& island, double seconds, Workshop& workshop)
      : plot_(plot), laws_(plot.laws), island_(island), seconds_(seconds), workshop_(workshop) {}

  void run() {
    for (const std::size_t body : island_.bodies) accelerate(plot_.bodies[body]);
    list_contacts();
    constrain();
    if (weaken_the_starved()) {
      restore_velocities();
      constrain();
    }
    enter_impulses();
    for (std::size_t place = 0; place < books_.size(); ++place)
      move(plot_.bodies[island_.bodies[place]], books_[place]);
  }

 private:
  void accelerate(Body& body) {
    if (!body.rig) body.rig = std::make_shared<Rig>(body);
    Rig& rig = *body.rig;
    rig.write(body, laws_, seconds_);
    Momentum& books = books_.emplace_back(momentum_of(body));
    for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
      Part& part = body.parts[at];
      // A plant has grown under its own weight, so that its hinges bear it at an angle of 0.
      Wetting load = body.is_fixed() ? Wetting{} : wetting_of(plot_, part, body.density, seconds_);
      if (!body.is_fixed()) load.force -= up * (laws_.gravity * body.density * part.volume());
      if (body.push_steps > 0 && part.id == body.pushed_part) load.force += body.push;
      rig.load(body, at, load.force, load.torque);
      books.add_impulse(load.force * seconds_, part.solid.centre());
      books.angular += load.torque * seconds_;
      part.wet = load.share;
      part.is_touched = false;
      part.effort = 1;
    }
    btMultiBody& multibody = rig.multibody();
    multibody.computeAccelerationsArticulatedBodyAlgorithmMultiDof(
        seconds_, workshop_.numbers, workshop_.vectors, workshop_.matrices, false, false, false);
    const double* velocities = multibody.getVelocityVector();
    free_velocities_.insert(free_velocities_.end(), velocities,
                            velocities + 6 + multibody.getNumDofs());
    for (const Rig::Link& link : rig.links()) {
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
    if (!place_of(address)) return &workshop_.ground;
    const Rig& rig = *plot_.bodies[address->body].rig;
    return rig.links()[rig.link_of(address->part)].collider.get();
  }

  void list_contacts() {
    workshop_.manifolds.clear();
    for (const Contact& contact : island_.contacts) {
      btManifoldPoint point(zero, zero, contact.normal, std::max(contact.gap, -deepest_overlap));
      point.m_positionWorldOnA = point.m_positionWorldOnB = contact.at;
      const bool is_fence = !contact.other && contact.normal.y() == 0;
      point.m_combinedFriction = is_fence ? 0 : laws_.friction;
      if (plot_.bodies[contact.one.body].is_fixed() && !place_of(contact.other)) {
        point.m_contactPointFlags |=
            BT_CONTACT_FLAG_HAS_CONTACT_CFM | BT_CONTACT_FLAG_HAS_CONTACT_ERP;
        point.m_contactCFM = rooted_softness * seconds_;
        point.m_contactERP = 0.2;
      }
      workshop_.manifolds
          .emplace_back(collider_of(contact.one), collider_of(contact.other), 0, 1e30, 1e30)
          .addManifoldPoint(point);
    }
    for (btPersistentManifold& manifold : workshop_.manifolds) manifolds_.push_back(&manifold);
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
    workshop_.solver.make_room(jacobian_size());
    btContactSolverInfo info;
    info.m_timeStep = seconds_;
    info.m_numIterations = static_cast<int>(laws_.iterations);
    info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS;
    info.m_splitImpulse = 0;
    info.m_linearSlop = 0.001;
    info.m_leastSquaresResidualThreshold = 1e-8;
    workshop_.solver.solveMultiBodyGroup(
        nullptr, 0, manifolds_.data(), static_cast<int>(manifolds_.size()), nullptr, 0,
        joints_.data(), static_cast<int>(joints_.size()), info, nullptr, nullptr);
    for (const std::size_t body : island_.bodies)
      plot_.bodies[body].rig->multibody().processDeltaVeeMultiDof2();
  }

  static double joules_of(const Rig& rig, std::size_t link) {
    return std::abs(rig.links()[link].drive->getAppliedImpulse(0) *
                    rig.multibody().getJointVel(static_cast<int>(link) - 1));
  }

  /// Gives each muscle that cannot pay for what it has just done that share of its torque.
  bool weaken_the_starved() {
    bool is_any_starved = false;
    for (const std::size_t number : island_.bodies) {
      Body& body = plot_.bodies[number];
      if (body.form != Form::animal) continue;
      for (std::size_t link = 1; link < body.rig->links().size(); ++link) {
        Part& part = body.parts[body.rig->links()[link].part];
        const double price = joules_of(*body.rig, link) * laws_.motion_cost;
        if (!(price > part.stock[glucose])) continue;
        part.effort = part.stock[glucose] / price;
        Drive& drive = *body.rig->links()[link].drive;
        drive.setMaxAppliedImpulse(part.effort * std::abs(drive.getAppliedImpulse(0)));
        is_any_starved = true;
      }
    }
    return is_any_starved;
  }

  void restore_velocities() {
    const double* next = free_velocities_.data();
    for (const std::size_t body : island_.bodies) {
      btMultiBody& multibody = plot_.bodies[body].rig->multibody();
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
        books_[*place].add_impulse(impulse * sign, contact.at);
        plot_.bodies[address->body].parts[address->part].is_touched |= is_felt;
      };
      enter(contact.one, 1);
      enter(contact.other, -1);
    }
  }

  void charge_muscles(Body& body) const {
    for (std::size_t link = 1; link < body.rig->links().size(); ++link) {
      Part& part = body.parts[body.rig->links()[link].part];
      part.torque = body.rig->links()[link].drive->getAppliedImpulse(0) / seconds_;
      const double joules = joules_of(*body.rig, link);
      if (body.form != Form::animal || !std::isfinite(joules)) continue;
      double& stock = part.stock[glucose];
      const double paid = part.effort < 1 ? stock : std::min(stock, joules * laws_.motion_cost);
      stock -= paid;
      body.bill[Account::motion][glucose] -= paid;
      body.bill.joules += joules;
    }
  }

  void move(Body& body, const Momentum& books) const {
    charge_muscles(body);
    body.rig->multibody().stepPositionsMultiDof(seconds_);
    body.rig->read(body);
    place(body);
    if (!body.is_fixed()) hold_to(body, books, seconds_);
  }

  Plot& plot_;
  const Laws& laws_;
  const Island& island_;
  double seconds_;
  Workshop& workshop_;
  std::vector<Momentum> books_;
  std::vector<double> free_velocities_;  ///< Before any contact or drive has acted.
  std::vector<btMultiBodyConstraint*> joints_;
  std::vector<btPersistentManifold*> manifolds_;
};

}  // namespace

void solve(Plot& plot, const Island& island, double seconds) {
  thread_local Workshop workshop;
  Solution(plot, island, seconds, workshop).run();
}

}  // namespace biotope::garden
