#include <algorithm>

#include "garden/physics/physics.hpp"

namespace biotope::garden {
namespace {

/// Things this near are told to the solver, which lets them close the gap and no more.
constexpr double margin = 0.01;
constexpr std::size_t most_corners = 4;
/// In a crush only the deepest contacts count, which bounds the time and memory of a step.
constexpr std::size_t most_for_each_part = 8;
constexpr std::size_t most_extra = 64;

void add_ground(const GardenState& state, Address address, double seconds,
                std::vector<Contact>& contacts) {
  const Part& part = state.bodies[address.body].parts[address.part];
  const HeightField& terrain = state.terrain;
  const double reach =
      margin + seconds * (part.velocity.length() + part.spin.length() * part.solid.half.length());
  const std::size_t first = contacts.size();
  for (int number = 0; number < 8; ++number) {
    const Vec corner = part.solid.corner(number);
    const double clearance = terrain.clearance(corner);
    if (clearance >= reach) continue;
    const Vec normal = terrain.normal_under(corner);
    contacts.push_back({address, std::nullopt, corner, normal, clearance * normal.y()});
  }
  if (contacts.size() > first + most_corners) {
    std::ranges::stable_sort(contacts.begin() + first, contacts.end(), {}, &Contact::gap);
    contacts.resize(first + most_corners);
  }
  if (terrain.is_fenced_in(part.bounds.low, reach) && terrain.is_fenced_in(part.bounds.high, reach))
    return;
  for (int number = 0; number < 8; ++number) {
    const Vec corner = part.solid.corner(number);
    for (const int axis : {0, 2}) {
      Vec inward = zero;
      inward[axis] = corner[axis] > 0 ? -1 : 1;
      const double gap = terrain.size() / 2 - std::abs(corner[axis]);
      if (gap < reach) contacts.push_back({address, std::nullopt, corner, inward, gap});
    }
  }
}

void add_pair(const GardenState& state, Address one, Address other, double reach,
              std::vector<Contact>& contacts) {
  const BoxContact contact =
      contact_between(state.bodies[one.body].parts[one.part].solid,
                      state.bodies[other.body].parts[other.part].solid, reach);
  for (int spot = 0; spot < contact.count; ++spot)
    contacts.push_back(
        {one, other, contact.spots[spot].at, contact.normal, contact.spots[spot].gap});
}

void add_own(const GardenState& state, std::size_t number, std::vector<Contact>& contacts) {
  const GardenBody& body = state.bodies[number];
  for (std::int32_t one = 1; one < std::ssize(body.parts); ++one) {
    const Bounds near = body.parts[one].bounds.widened(margin);
    for (std::int32_t other = 0; other < one; ++other) {
      if (!near.meets(body.parts[other].bounds) || body.are_close_kin(one, other) ||
          body.hinged_part_of(one) == body.hinged_part_of(other)) {
        continue;
      }
      add_pair(state, {number, one}, {number, other}, margin, contacts);
    }
  }
}

void add_between(const GardenState& state, std::size_t first, std::size_t second, double seconds,
                 std::vector<Contact>& contacts) {
  const GardenBody& body = state.bodies[first];
  const GardenBody& other = state.bodies[second];
  // As far as they could close in this step, or a small thing would fall through a thin one.
  const double reach = std::max(margin, seconds * body.velocity.distance(other.velocity));
  const Bounds around = other.bounds.widened(reach);
  if (!around.meets(body.bounds)) return;
  for (std::int32_t one = 0; one < std::ssize(body.parts); ++one) {
    if (!around.meets(body.parts[one].bounds)) continue;
    const bool is_firm = body.form == BodyForm::plant && body.hinged_part_of(one) == 0;
    if (is_firm && other.is_fixed()) continue;
    const Bounds near = body.parts[one].bounds.widened(reach);
    for (std::int32_t part = 0; part < std::ssize(other.parts); ++part) {
      if (near.meets(other.parts[part].bounds))
        add_pair(state, {first, one}, {second, part}, reach, contacts);
    }
  }
}

bool can_collide(const GardenBody& one, const GardenBody& other, const GardenLaws& laws) {
  if (one.is_soft() || other.is_soft()) return other.form == BodyForm::roof;
  return !laws.is_trial || one.form != BodyForm::animal || other.form != BodyForm::animal;
}

}  // namespace

std::vector<Contact> contacts_of(const GardenState& state, std::size_t number, double seconds) {
  const GardenBody& body = state.bodies[number];
  std::vector<Contact> contacts;
  for (std::int32_t part = 0; part < std::ssize(body.parts); ++part) {
    const bool is_planted =
        body.form == BodyForm::plant &&
        (body.parts[part].kind == TissueKind::root || body.hinged_part_of(part) == 0);
    if (!is_planted) add_ground(state, {number, part}, seconds, contacts);
  }
  if (body.form == BodyForm::animal && state.laws.self_collision) add_own(state, number, contacts);

  const Bounds around = body.bounds.widened(margin + state.laws.top_speed * seconds);
  for (std::size_t next = 0; next < state.bodies.size(); ++next) {
    const GardenBody& other = state.bodies[next];
    if (around.meets(other.bounds) && (!other.is_awake || next > number) &&
        can_collide(body, other, state.laws)) {
      add_between(state, number, next, seconds, contacts);
    }
  }

  const std::size_t most = most_extra + most_for_each_part * body.parts.size();
  if (contacts.size() > most) {
    std::ranges::stable_sort(contacts, {}, &Contact::gap);
    contacts.resize(most);
  }
  return contacts;
}

}  // namespace biotope::garden
