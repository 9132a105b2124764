#include "garden/physics/physics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>

#include "core/text/strings.hpp"

namespace biotope::garden {
namespace {

constexpr double still_speed = 0.02;
constexpr double still_spin = 0.1;
constexpr std::uint32_t steps_to_sleep = 20;

/// Moves the seeds that are in open air. Returns the other bodies that are awake.
std::vector<std::size_t> fly_seeds(GardenState& state, const Wind& wind) {
  std::vector<std::size_t> awake;
  std::vector<Bounds> roofs;
  for (std::size_t number = 0; number < state.bodies.size(); ++number) {
    const GardenBody& body = state.bodies[number];
    if (body.is_awake) awake.push_back(number);
    if (body.form == BodyForm::roof) roofs.push_back(body.bounds);
  }
  std::erase_if(awake, [&](std::size_t number) {
    GardenBody& body = state.bodies[number];
    return body.form == BodyForm::seed && fly(state, wind, roofs, body);
  });
  return awake;
}

std::vector<Contact> find_contacts(const GardenState& state, const std::vector<std::size_t>& awake,
                                   const Workers& workers, double seconds) {
  std::vector<std::vector<Contact>> found(awake.size());
  workers.parallel_for(awake.size(), [&](std::size_t task) {
    found[task] = contacts_of(state, awake[task], seconds);
  });
  std::vector<Contact> contacts;
  for (const std::vector<Contact>& some : found)
    contacts.insert(contacts.end(), some.begin(), some.end());
  return contacts;
}

/// Those that are touched where they can bend. To another plant, one at rest is as firm as a wall,
/// or one push would wake the whole meadow.
void wake_touched_plants(GardenState& state, const std::vector<Contact>& contacts,
                         std::vector<std::size_t>& awake) {
  for (const Contact& contact : contacts) {
    if (!contact.other || state.bodies[contact.one.body].form == BodyForm::plant) continue;
    GardenBody& other = state.bodies[contact.other->body];
    if (other.form != BodyForm::plant || other.hinged_part_of(contact.other->part) == 0) continue;
    if (!other.is_awake)
      awake.insert(std::ranges::lower_bound(awake, contact.other->body), contact.other->body);
    other.wake();
  }
}

/// The largest come first.
std::vector<ContactIsland> islands_of(const std::vector<std::size_t>& awake,
                                      const std::vector<Contact>& contacts) {
  const auto place_of = [&](std::size_t body) -> std::size_t {
    return std::ranges::lower_bound(awake, body) - awake.begin();
  };
  boost::disjoint_sets_with_storage<> groups(awake.size());
  for (const Contact& contact : contacts) {
    if (contact.other && std::ranges::binary_search(awake, contact.other->body))
      groups.union_set(place_of(contact.one.body), place_of(contact.other->body));
  }
  std::vector<ContactIsland> islands;
  std::vector<std::size_t> island_of(awake.size(), SIZE_MAX);  // By group.
  for (std::size_t place = 0; place < awake.size(); ++place) {
    std::size_t& island = island_of[groups.find_set(place)];
    island = std::min(island, islands.size());
    if (island == islands.size()) islands.emplace_back();
    islands[island].bodies.push_back(awake[place]);
  }
  for (const Contact& contact : contacts)
    islands[island_of[groups.find_set(place_of(contact.one.body))]].contacts.push_back(contact);
  std::ranges::stable_sort(islands, std::greater(),
                           [](const ContactIsland& island) { return island.contacts.size(); });
  return islands;
}

/// It leaves them in their places, with no parts, until `update_bodies`.
void remove_unstable_bodies(GardenState& state, std::vector<std::size_t>& awake) {
  const double most = state.laws.top_speed * state.laws.top_speed;
  const auto is_sound = [&](const Part& part) {
    return part.velocity.length2() <= most &&
           std::isfinite(part.spin.length2() + part.solid.centre().length2());
  };
  std::erase_if(awake, [&](std::size_t number) {
    GardenBody& body = state.bodies[number];
    state.ledger.absorb(body.pending_ledger);
    if (std::ranges::all_of(body.parts, is_sound)) return false;
    state.news.push_back(fmt::format("{} {}{} passed physics.top_speed, and was removed",
                                     word_for(body.form, form_words), body.id,
                                     body.name.empty() ? "" : " (" + excerpt(body.name) + ")"));
    ++state.totals.blown_up;
    state.totals.deaths += body.is_alive() ? 1 : 0;
    state.remove(body);
    return true;
  });
}

void sleep_if_still(GardenBody& body) {
  if (body.push_steps > 0) --body.push_steps;
  if (body.form == BodyForm::animal || body.form == BodyForm::crate) return;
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

void move_bodies(GardenState& state, const Workers& workers) {
  const TrialLaws& trials = state.laws.trials;
  const std::size_t substeps =
      state.laws.substeps * (trials.is_recheck(state.step) ? trials.recheck : 1);
  const double seconds = step_seconds / static_cast<double>(substeps);
  const Wind wind = state.wind();
  std::vector<std::size_t> awake = fly_seeds(state, wind);
  if (awake.empty()) return;
  const std::int64_t blown_up = state.totals.blown_up;
  for (std::size_t substep = 0; substep < substeps; ++substep) {
    const std::vector<Contact> contacts = find_contacts(state, awake, workers, seconds);
    wake_touched_plants(state, contacts, awake);
    const std::vector<ContactIsland> islands = islands_of(awake, contacts);
    workers.parallel_for(islands.size(),
                         [&](std::size_t task) { solve(state, wind, islands[task], seconds); });
    remove_unstable_bodies(state, awake);
  }
  for (const std::size_t body : awake) sleep_if_still(state.bodies[body]);
  if (state.totals.blown_up > blown_up) state.update_bodies();
}

}  // namespace biotope::garden
