#include <algorithm>

#include "garden/physics/impulse_solver.hpp"
#include "garden/physics/physics.hpp"

namespace biotope::garden {
namespace {

/// A deeper overlap, as after growth or a graft, is undone no faster than one of this depth.
constexpr double deepest_overlap = 0.02;
/// An overlap of this depth is left alone, so that what rests does not jitter.
constexpr double resting_overlap = 0.001;
/// The share of an overlap, or of an angle beyond a stop, that one step undoes.
constexpr double recovery = 0.2;
constexpr double touching_gap = 0.003;
/// In 1/kg. Where a rooted plant meets something fixed, its hinges may have no leverage at all,
/// and a hard contact would then call for an endless impulse.
constexpr double rooted_softness = 200;

/// Memory that one thread uses again for each island.
struct SolverMemory {
  ImpulseSolver solver;
  btAlignedObjectArray<btScalar> numbers;
  btAlignedObjectArray<btVector3> vectors;
  btAlignedObjectArray<btMatrix3x3> matrices;
};

class IslandSolver {
 public:
  IslandSolver(GardenState& state, const Wind& wind, const ContactIsland& island, double seconds,
               SolverMemory& memory)
      : state_(state),
        laws_(state.laws),
        wind_(wind),
        island_(island),
        seconds_(seconds),
        memory_(memory),
        solver_(memory.solver) {}

  void run() {
    solver_.clear();
    for (const std::size_t body : island_.bodies) {
      accelerate(state_.bodies[body]);
      add_hinges(state_.bodies[body]);
    }
    for (const Contact& contact : island_.contacts) add(contact);
    solver_.solve(laws_.iterations);
    if (limit_unpaid_muscles()) solver_.solve(laws_.iterations);
    enter_impulses();
    charge_muscles();
    solver_.apply();
    for (std::size_t place = 0; place < expected_.size(); ++place)
      move(state_.bodies[island_.bodies[place]], expected_[place]);
  }

 private:
  struct DrivenHinge {
    GardenBody* body;
    Part* part;
    std::size_t row;
  };

  void accelerate(GardenBody& body) {
    if (!body.bullet) body.bullet = std::make_shared<BulletBody>(body);
    BulletBody& bullet = *body.bullet;
    bullet.write(body);
    Momentum& expected = expected_.emplace_back(momentum_of(body));
    for (std::int32_t at = 0; at < std::ssize(body.parts); ++at) {
      Part& part = body.parts[at];
      // A plant has grown under its own weight and the wind, so they do not bend its hinges.
      WaterLoad load = body.is_fixed() ? WaterLoad{} : outside_load(part, body.density);
      if (body.push_steps > 0 && part.id == body.pushed_part) load.force += body.push;
      bullet.load(body, at, load.force, load.torque);
      expected.add_impulse(load.force * seconds_, part.solid.centre());
      expected.angular += load.torque * seconds_;
      part.wet = load.share;
      part.is_touched = false;
      part.effort = 1;
    }
    bullet.multibody().computeAccelerationsArticulatedBodyAlgorithmMultiDof(
        seconds_, memory_.numbers, memory_.vectors, memory_.matrices, false, false, false);
  }

  /// That of the water, with the part's weight and the wind added.
  [[nodiscard]] WaterLoad outside_load(const Part& part, double density) const {
    WaterLoad load = water_load_of(state_, part, density, seconds_);
    const double mass = density * part.volume();
    load.force -= up * (laws_.gravity * mass);
    if (laws_.wind.speed == 0) return load;
    const double height = state_.terrain.clearance(part.solid.centre());
    load.force += wind_.force_on(part, height, mass, seconds_) * (1 - load.share);
    return load;
  }

  /// A spring and damper are solved implicitly, so they are stable however light the limb.
  void add_hinges(GardenBody& body) {
    const std::size_t number = solver_.add_body(body);
    for (std::size_t link = 1; link < body.bullet->links().size(); ++link) {
      Part& part = body.parts[body.bullet->links()[link].part];
      const Tissue& tissue = part.tissue();
      const double resistance = seconds_ * tissue.stiffness + tissue.damping;
      const ImpulseSolver::Aim aim = {tissue.stiffness * (part.target - part.angle) / resistance,
                                      1 / (seconds_ * resistance)};
      const double most =
          seconds_ * (body.form == BodyForm::animal ? strength_of(part, laws_) : tissue.torque);
      hinges_.push_back({&body, &part, solver_.add_hinge_row(number, link, aim, -most, most)});
      const double excess = std::abs(part.angle) - part.stop;
      if (excess < 0) continue;
      solver_.add_hinge_row(number, link,
                            {-std::copysign(excess, part.angle) * recovery / seconds_},
                            part.angle > 0 ? -1e30 : 0, part.angle > 0 ? 0 : 1e30);
    }
  }

  /// Nothing for what is asleep, and so belongs to no island.
  [[nodiscard]] std::optional<ImpulseSolver::Side> side_of(
      const std::optional<Address>& address) const {
    if (!address) return std::nullopt;
    const auto found = std::ranges::lower_bound(island_.bodies, address->body);
    if (found == island_.bodies.end() || *found != address->body) return std::nullopt;
    return ImpulseSolver::Side{static_cast<std::size_t>(found - island_.bodies.begin()),
                               address->part};
  }

  void add(const Contact& contact) {
    const std::optional<ImpulseSolver::Side> one = side_of(contact.one);
    const std::optional<ImpulseSolver::Side> other = side_of(contact.other);
    const double gap = std::max(contact.gap, -deepest_overlap) + resting_overlap;
    const bool is_fence = !contact.other && contact.normal.y() == 0;
    const bool is_rooted = state_.bodies[contact.one.body].is_fixed() &&
                           (!other || state_.bodies[island_.bodies[other->body]].is_fixed());
    solver_.add_contact(
        one.value_or(ImpulseSolver::Side{}), other, contact.at, contact.normal,
        {-gap * (gap > 0 ? 1 : recovery) / seconds_, is_rooted ? rooted_softness : 0},
        is_fence ? 0 : laws_.friction);
  }

  [[nodiscard]] double joules_of(const DrivenHinge& hinge) const {
    return std::abs(solver_.hinge_impulse(hinge.row) * solver_.hinge_rate(hinge.row));
  }

  /// Gives each muscle that cannot pay for what it has just done that share of its torque.
  bool limit_unpaid_muscles() {
    bool is_any_limited = false;
    for (const DrivenHinge& hinge : hinges_) {
      const double price = joules_of(hinge) * laws_.motion_cost;
      Part& part = *hinge.part;
      if (hinge.body->form != BodyForm::animal || !(price > part.stock[glucose])) continue;
      part.effort = part.stock[glucose] / price;
      solver_.limit_hinge_row(hinge.row, part.effort * std::abs(solver_.hinge_impulse(hinge.row)));
      is_any_limited = true;
    }
    return is_any_limited;
  }

  void enter_impulses() {
    for (std::size_t number = 0; number < island_.contacts.size(); ++number) {
      const Contact& contact = island_.contacts[number];
      const Vec impulse = solver_.contact_impulse(number);
      const bool is_felt = (!impulse.isZero() || contact.gap < touching_gap) &&
                           !(contact.other && contact.other->body == contact.one.body);
      const auto enter = [&](const std::optional<Address>& address, double sign) {
        const std::optional<ImpulseSolver::Side> side = side_of(address);
        if (!side) return;
        expected_[side->body].add_impulse(impulse * sign, contact.at);
        state_.bodies[island_.bodies[side->body]].parts[side->part].is_touched |= is_felt;
      };
      enter(contact.one, 1);
      enter(contact.other, -1);
    }
  }

  void charge_muscles() const {
    for (const DrivenHinge& hinge : hinges_) {
      Part& part = *hinge.part;
      part.torque = solver_.hinge_impulse(hinge.row) / seconds_;
      const double joules = joules_of(hinge);
      if (hinge.body->form != BodyForm::animal || !std::isfinite(joules)) continue;
      double& stock = part.stock[glucose];
      const double paid = part.effort < 1 ? stock : std::min(stock, joules * laws_.motion_cost);
      stock -= paid;
      hinge.body->pending_ledger[Account::motion][glucose] -= paid;
      hinge.body->pending_ledger.joules += joules;
    }
  }

  void move(GardenBody& body, const Momentum& expected) const {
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
  ImpulseSolver& solver_;
  std::vector<Momentum> expected_;
  std::vector<DrivenHinge> hinges_;
};

}  // namespace

void solve(GardenState& state, const Wind& wind, const ContactIsland& island, double seconds) {
  thread_local SolverMemory memory;
  IslandSolver(state, wind, island, seconds, memory).run();
}

}  // namespace biotope::garden
