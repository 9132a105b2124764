#include "garden/physics/contacts.hpp"

#include <algorithm>

namespace biotope::garden {
namespace {

/// Things this near are told to the solver, which lets them close the gap and no more.
constexpr double margin = 0.01;
constexpr std::size_t most_corners = 4;
/// In a crush only the deepest contacts count, which bounds the time and memory of a step.
constexpr std::size_t most_for_each_part = 8;
constexpr std::size_t most_besides = 64;

void add_ground(const Plot& plot, Address address, double seconds, std::vector<Contact>& contacts) {
  const Part& part = plot.bodies[address.body].parts[address.part];
  const Terrain& terrain = plot.terrain;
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

void add_pair(const Plot& plot, Address one, Address other, double reach,
              std::vector<Contact>& contacts) {
  const Meeting meeting = meeting_of(plot.bodies[one.body].parts[one.part].solid,
                                     plot.bodies[other.body].parts[other.part].solid, reach);
  for (int spot = 0; spot < meeting.count; ++spot)
    contacts.push_back(
        {one, other, meeting.spots[spot].at, meeting.normal, meeting.spots[spot].gap});
}

/// The part whose hinge moves this one.
std::int32_t mover_of(const Body& body, std::int32_t part) {
  while (part > 0 && body.parts[part].hinge == Hinge::none) part = body.parts[part].parent;
  return part;
}

void add_own(const Plot& plot, std::size_t number, std::vector<Contact>& contacts) {
  const Body& body = plot.bodies[number];
  for (std::int32_t one = 1; one < std::ssize(body.parts); ++one) {
    const Bounds near = body.parts[one].bounds.widened(margin);
    for (std::int32_t other = 0; other < one; ++other) {
      if (!near.meets(body.parts[other].bounds) || body.are_close_kin(one, other) ||
          mover_of(body, one) == mover_of(body, other)) {
        continue;
      }
      add_pair(plot, {number, one}, {number, other}, margin, contacts);
    }
  }
}

void add_between(const Plot& plot, std::size_t first, std::size_t second, double seconds,
                 std::vector<Contact>& contacts) {
  const Body& body = plot.bodies[first];
  const Body& other = plot.bodies[second];
  // As far as they could close in this step, or a small thing would fall through a thin one.
  const double reach = std::max(margin, seconds * body.velocity.distance(other.velocity));
  const Bounds around = other.bounds.widened(reach);
  if (!around.meets(body.bounds)) return;
  for (std::int32_t one = 0; one < std::ssize(body.parts); ++one) {
    if (!around.meets(body.parts[one].bounds)) continue;
    const Bounds near = body.parts[one].bounds.widened(reach);
    for (std::int32_t part = 0; part < std::ssize(other.parts); ++part) {
      if (near.meets(other.parts[part].bounds))
        add_pair(plot, {first, one}, {second, part}, reach, contacts);
    }
  }
}

bool collide(const Body& one, const Body& other, const Laws& laws) {
  if (one.is_soft() || other.is_soft()) return one.form == Form::roof || other.form == Form::roof;
  // A bent plant slips through others, or one push would wake the whole meadow.
  if (one.form == Form::plant && other.form == Form::plant) return false;
  return !laws.is_trial || one.form != Form::animal || other.form != Form::animal;
}

}  // namespace

std::vector<Contact> contacts_of(const Plot& plot, std::size_t number, double seconds) {
  const Body& body = plot.bodies[number];
  std::vector<Contact> contacts;
  for (std::int32_t part = 0; part < std::ssize(body.parts); ++part) {
    const bool is_planted = body.form == Form::plant &&
                            (body.parts[part].kind == Kind::root || mover_of(body, part) == 0);
    if (!is_planted) add_ground(plot, {number, part}, seconds, contacts);
  }
  if (body.form == Form::animal && plot.laws.self_collision) add_own(plot, number, contacts);

  const Bounds around = body.bounds.widened(margin + plot.laws.top_speed * seconds);
  for (std::size_t next = 0; next < plot.bodies.size(); ++next) {
    const Body& other = plot.bodies[next];
    if (around.meets(other.bounds) && (!other.is_awake || next > number) &&
        collide(body, other, plot.laws)) {
      add_between(plot, number, next, seconds, contacts);
    }
  }

  const std::size_t most = most_besides + most_for_each_part * body.parts.size();
  if (contacts.size() > most) {
    std::ranges::stable_sort(contacts, {}, &Contact::gap);
    contacts.resize(most);
  }
  return contacts;
}

}  // namespace biotope::garden
