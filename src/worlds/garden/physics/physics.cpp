#include "garden/physics/physics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "garden/physics/island.hpp"

namespace biotope::garden {
namespace {

constexpr double still_speed = 0.02;
constexpr double still_spin = 0.1;
constexpr std::uint32_t steps_to_sleep = 20;

/// Which bodies are joined by contacts.
class Groups {
 public:
  explicit Groups(std::size_t count) : leaders_(count) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }
  std::size_t leader(std::size_t body) {
    while (leaders_[body] != body) body = leaders_[body] = leaders_[leaders_[body]];
    return body;
  }
  /// The earliest leads.
  void join(std::size_t one, std::size_t other) {
    const std::size_t first = leader(one);
    const std::size_t second = leader(other);
    leaders_[std::max(first, second)] = std::min(first, second);
  }

 private:
  std::vector<std::size_t> leaders_;
};

std::vector<Contact> find_contacts(const Plot& plot, const Workers& workers, double seconds) {
  std::vector<std::size_t> awake;
  for (std::size_t body = 0; body < plot.bodies.size(); ++body) {
    if (plot.bodies[body].is_awake) awake.push_back(body);
  }
  std::vector<std::vector<Contact>> found(awake.size());
  workers.parallel_for(awake.size(), [&](std::size_t task) {
    found[task] = contacts_of(plot, awake[task], seconds);
  });
  std::vector<Contact> contacts;
  for (const std::vector<Contact>& some : found)
    contacts.insert(contacts.end(), some.begin(), some.end());
  return contacts;
}

/// Wakes the plants that are touched where they can bend. The largest islands come first.
std::vector<Island> islands_of(Plot& plot, const std::vector<Contact>& contacts) {
  for (const Contact& contact : contacts) {
    if (!contact.other) continue;
    Body& other = plot.bodies[contact.other->body];
    for (std::int32_t part = contact.other->part; other.form == Form::plant && part > 0;
         part = other.parts[part].parent) {
      if (other.parts[part].hinge != Hinge::none) other.wake();
    }
  }
  Groups groups(plot.bodies.size());
  for (const Contact& contact : contacts) {
    if (contact.other && plot.bodies[contact.other->body].is_awake)
      groups.join(contact.one.body, contact.other->body);
  }
  std::vector<Island> islands;
  std::vector<std::size_t> island_of(plot.bodies.size());
  for (std::size_t body = 0; body < plot.bodies.size(); ++body) {
    if (!plot.bodies[body].is_awake) continue;
    const std::size_t leader = groups.leader(body);
    island_of[body] = leader == body ? islands.size() : island_of[leader];
    if (leader == body) islands.emplace_back();
    islands[island_of[body]].bodies.push_back(body);
  }
  for (const Contact& contact : contacts)
    islands[island_of[contact.one.body]].contacts.push_back(contact);
  std::ranges::stable_sort(islands, std::greater(),
                           [](const Island& island) { return island.contacts.size(); });
  return islands;
}

void remove_the_blown_up(Plot& plot) {
  const double most = plot.laws.top_speed * plot.laws.top_speed;
  const auto is_sound = [&](const Part& part) {
    return part.velocity.length2() <= most &&
           std::isfinite(part.spin.length2() + part.solid.centre().length2());
  };
  for (Body& body : plot.bodies) {
    if (!body.is_awake || std::ranges::all_of(body.parts, is_sound)) continue;
    plot.news.push_back(fmt::format("{} {}{} passed physics.top_speed, and was removed",
                                    word_for(body.form, form_words), body.id,
                                    body.name.empty() ? "" : " (" + excerpt(body.name) + ")"));
    ++plot.totals.blown_up;
    plot.totals.deaths += body.is_alive() ? 1 : 0;
    plot.remove(body);
  }
  plot.sweep();
}

void sleep_if_still(Body& body) {
  if (body.push_steps > 0) --body.push_steps;
  if (body.form == Form::animal || body.form == Form::crate) return;
  const bool is_still =
      body.push_steps == 0 && std::ranges::all_of(body.parts, [](const Part& part) {
        return part.velocity.length2() < still_speed * still_speed &&
               part.spin.length2() < still_spin * still_spin;
      });
  body.still_steps = is_still ? body.still_steps + 1 : 0;
  if (body.still_steps < steps_to_sleep) return;
  body.is_awake = false;
  body.velocity = body.spin = zero;
  for (Part& part : body.parts) part.rate = 0;
  place(body);
}

}  // namespace

void move_bodies(Plot& plot, const Workers& workers) {
  const TrialLaws& trials = plot.laws.trials;
  const std::size_t substeps =
      plot.laws.substeps * (trials.is_recheck(plot.step) ? trials.recheck : 1);
  const double seconds = step_seconds / static_cast<double>(substeps);
  for (std::size_t substep = 0; substep < substeps; ++substep) {
    const std::vector<Island> islands = islands_of(plot, find_contacts(plot, workers, seconds));
    workers.parallel_for(islands.size(),
                         [&](std::size_t task) { solve(plot, islands[task], seconds); });
    remove_the_blown_up(plot);
  }
  for (Body& body : plot.bodies) {
    if (body.is_awake) sleep_if_still(body);
  }
}

}  // namespace biotope::garden
