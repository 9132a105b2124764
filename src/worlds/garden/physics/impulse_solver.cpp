#include "garden/physics/impulse_solver.hpp"

#include <algorithm>

namespace biotope::garden {
namespace {

constexpr std::size_t base_freedoms = 6;
/// In m/s or rad/s. The iteration ends when no row changes a speed by more.
constexpr double settled_speed = 1e-4;

/// Counts are padded to this, so that the loop below compiles to vector instructions.
constexpr std::size_t stride = 4;
std::size_t padded(std::size_t count) { return (count + stride - 1) / stride * stride; }

void add_scaled(double* __restrict to, const double* __restrict from, double scale,
                std::size_t count) {
  for (std::size_t at = 0; at < count; at += stride) {
    for (std::size_t lane = 0; lane < stride; ++lane) to[at + lane] += from[at + lane] * scale;
  }
}

}  // namespace

void ImpulseSolver::clear() {
  bodies_.clear();
  free_velocities_.clear();
  responses_.clear();
  levers_.clear();
  hinge_rows_.clear();
  contacts_.clear();
}

std::size_t ImpulseSolver::add_body(const GardenBody& body) {
  const btMultiBody& multibody = body.bullet->multibody();
  const std::size_t count = base_freedoms + multibody.getNumDofs();
  const Freedoms& added = bodies_.emplace_back(
      Freedoms{&body, free_velocities_.size(), padded(count), responses_.size()});
  free_velocities_.insert(free_velocities_.end(), multibody.getVelocityVector(),
                          multibody.getVelocityVector() + count);
  free_velocities_.resize(added.first + added.count);
  responses_.resize(added.responses + count * added.count);
  unit_impulse_.assign(count, 0);
  for (std::size_t freedom = body.is_fixed() ? base_freedoms : 0; freedom < count; ++freedom) {
    unit_impulse_[freedom] = 1;
    multibody.calcAccelerationDeltasMultiDof(unit_impulse_.data(),
                                             &responses_[added.responses + freedom * added.count],
                                             scratch_numbers_, scratch_vectors_);
    unit_impulse_[freedom] = 0;
  }
  return bodies_.size() - 1;
}

std::size_t ImpulseSolver::add_hinge_row(std::size_t body, std::size_t link, Aim aim, double least,
                                         double most) {
  const Freedoms& its = bodies_[body];
  const std::size_t freedom = base_freedoms + link - 1;
  Row& row = hinge_rows_.emplace_back();
  row.first_lever = levers_.size();
  levers_.push_back({its.first + freedom, 1});
  row.end_lever = levers_.size();
  row.responses[0] = {its.first, its.count, its.responses + freedom * its.count};
  row.aim = aim;
  row.least = least;
  row.most = most;
  find_mass(row);
  return hinge_rows_.size() - 1;
}

void ImpulseSolver::limit_hinge_row(std::size_t row, double most) {
  hinge_rows_[row].least = -most;
  hinge_rows_[row].most = most;
}

void ImpulseSolver::add_contact(Side one, std::optional<Side> other, const Vec& at,
                                const Vec& normal, Aim aim, double friction) {
  ContactRows& contact =
      contacts_.emplace_back(ContactRows{one, other, at, {normal, zero, zero}, friction});
  btPlaneSpace1(normal, contact.directions[1], contact.directions[2]);
  contact.rows[0].aim = aim;
  contact.rows[0].most = 1e30;
  make_row(contact, 0);
}

void ImpulseSolver::add_levers(Side side, const Vec& at, const Vec& direction, Response& response) {
  const Freedoms& its = bodies_[side.body];
  const GardenBody& body = *its.body;
  if (response.count == 0) {
    response = {its.first, its.count, responses_.size()};
    responses_.resize(responses_.size() + its.count);
  }
  const auto add = [&](std::size_t freedom, double length) {
    if (length == 0) return;
    levers_.push_back({its.first + freedom, length});
    add_scaled(&responses_[response.numbers], &responses_[its.responses + freedom * its.count],
               length, its.count);
  };
  const Vec moment = (at - body.bullet->multibody().getBasePos()).cross(direction);
  for (int axis = 0; axis < 3 && !body.is_fixed(); ++axis) {
    add(axis, moment[axis]);
    add(3 + axis, direction[axis]);
  }
  for (std::int32_t hinged = body.hinged_part_of(side.part); hinged > 0;
       hinged = body.hinged_part_of(body.parts[hinged].parent)) {
    const Part& part = body.parts[hinged];
    const Vec axis = part.solid.pose.getBasis() * part.hinge_axis();
    add(base_freedoms + body.bullet->link_of(hinged) - 1,
        axis.cross(at - part.solid.at({0, 0, -1})).dot(direction));
  }
}

void ImpulseSolver::make_row(ContactRows& contact, std::size_t number) {
  Row& row = contact.rows[number];
  row.first_lever = levers_.size();
  add_levers(contact.one, contact.at, contact.directions[number], row.responses[0]);
  if (contact.other) {
    add_levers(*contact.other, contact.at, -contact.directions[number],
               row.responses[contact.other->body == contact.one.body ? 0 : 1]);
  }
  row.end_lever = levers_.size();
  find_mass(row);
}

void ImpulseSolver::find_mass(Row& row) const {
  double give = row.aim.softness;
  for (std::size_t at = row.first_lever; at < row.end_lever; ++at) {
    const Lever& lever = levers_[at];
    for (const Response& response : row.responses) {
      const std::size_t freedom = lever.freedom - response.first;
      if (freedom < response.count) give += lever.length * responses_[response.numbers + freedom];
    }
  }
  // A row that no freedom can move does nothing.
  row.mass = give > 1e-9 ? 1 / give : 0;
}

double ImpulseSolver::wanted_impulse(const Row& row) const {
  double speed = row.aim.softness * row.impulse;
  for (std::size_t at = row.first_lever; at < row.end_lever; ++at)
    speed += levers_[at].length * velocities_[levers_[at].freedom];
  return row.impulse + (row.aim.speed - speed) * row.mass;
}

double ImpulseSolver::set_impulse(Row& row, double impulse) {
  const double change = impulse - row.impulse;
  if (change == 0) return 0;
  row.impulse = impulse;
  for (const Response& response : row.responses)
    add_scaled(&velocities_[response.first], &responses_[response.numbers], change, response.count);
  return std::abs(change) / row.mass;
}

double ImpulseSolver::solve_row(Row& row) {
  return set_impulse(row, std::clamp(wanted_impulse(row), row.least, row.most));
}

double ImpulseSolver::solve_friction(ContactRows& contact) {
  auto& [normal, first, second] = contact.rows;
  const double most = contact.friction * normal.impulse;
  if (most == 0 && first.impulse == 0 && second.impulse == 0) return 0;
  if (!contact.has_friction_rows) {
    make_row(contact, 1);
    make_row(contact, 2);
    contact.has_friction_rows = true;
  }
  const double along = wanted_impulse(first);
  const double across = wanted_impulse(second);
  const double square = along * along + across * across;
  const double share = square > most * most ? most / std::sqrt(square) : 1;
  return std::max(set_impulse(first, along * share), set_impulse(second, across * share));
}

void ImpulseSolver::solve(std::size_t iterations) {
  velocities_ = free_velocities_;
  for (Row& row : hinge_rows_) row.impulse = 0;
  for (ContactRows& contact : contacts_) {
    for (Row& row : contact.rows) row.impulse = 0;
  }
  for (std::size_t pass = 0; pass < iterations; ++pass) {
    double greatest = 0;
    // To and fro, so that neither end of a body is favoured.
    for (std::size_t turn = 0; turn < hinge_rows_.size(); ++turn) {
      Row& row = hinge_rows_[pass % 2 == 0 ? hinge_rows_.size() - 1 - turn : turn];
      greatest = std::max(greatest, solve_row(row));
    }
    for (ContactRows& contact : contacts_)
      greatest = std::max(greatest, solve_row(contact.rows[0]));
    for (ContactRows& contact : contacts_) greatest = std::max(greatest, solve_friction(contact));
    if (greatest < settled_speed) return;
  }
}

double ImpulseSolver::hinge_rate(std::size_t row) const {
  return velocities_[levers_[hinge_rows_[row].first_lever].freedom];
}

Vec ImpulseSolver::contact_impulse(std::size_t contact) const {
  const ContactRows& its = contacts_[contact];
  Vec impulse = zero;
  for (std::size_t row = 0; row < its.rows.size(); ++row)
    impulse += its.directions[row] * its.rows[row].impulse;
  return impulse;
}

void ImpulseSolver::apply() {
  add_scaled(velocities_.data(), free_velocities_.data(), -1, velocities_.size());
  for (const Freedoms& its : bodies_)
    its.body->bullet->multibody().applyDeltaVeeMultiDof(&velocities_[its.first], 1);
}

}  // namespace biotope::garden
