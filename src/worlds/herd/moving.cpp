#include "herd/moving.hpp"

#include <exception>

#include "herd/brain.hpp"
#include "herd/eyes.hpp"

namespace biotope::herd {
namespace {

/// Beasts think in the grid's order, which keeps their neighbours in the cache but not themselves.
constexpr std::size_t seats_fetched_ahead = 8;

struct Outcome {
  std::vector<Bite> bites;
  std::uint64_t failed = UINT64_MAX;
  std::exception_ptr failure;
};

template <class T>
void prefetch(const T* items, std::size_t count) {
  const auto* bytes = reinterpret_cast<const char*>(items);
  const std::size_t size = count * sizeof(T);
  for (std::size_t at = 0; at < size + 63; at += 64) {
    __builtin_prefetch(bytes + std::min(at, size));
    asm volatile("");  // Or GCC drops the loop, as doing nothing.
  }
}

bool can_reach(Eyes& eyes, std::uint64_t id, double reach) {
  return std::ranges::any_of(eyes.neighbours(), [&](const Neighbour& it) {
    return it.looks->id == id && it.distance <= eyes.me.size + it.looks->size + reach;
  });
}

void live_a_step(const Range& range, Beast& beast, Eyes& eyes, std::vector<Bite>& bites) {
  eyes.open(beast);
  const Decision decision = decide(beast, eyes, range.repertoire);
  Looks& it = beast.looks;
  if (decision.bite != 0 && can_reach(eyes, decision.bite, range.laws.reach))
    bites.push_back({it.id, decision.bite});
  it.banner = decision.banner;
  it.hunts = decision.hunts || beast.kills > 0;
  it.heading = as_heading(it.heading + decision.turn);
  it.speed = decision.speed;
  beast.last_turned_left = decision.turn == 0 ? beast.last_turned_left : decision.turn > 0;
  const Point at =
      eyes.surroundings().slide(it.speed * unit_at(it.heading) + eyes.jostle(), it.size);
  it.x = at.x;
  it.y = at.y;
  const Target* target = range.target_of(it, beast.last_target);
  if (target == nullptr) return;
  const auto is_within = [&](Point place) { return length(target->at - place) <= target->radius; };
  beast.has_arrived |= is_within(at);
  // Only a step after it came, so that its behaviours have seen that it is there.
  if (range.laws.visits_targets_in_turn && is_within(place_of(eyes.me)))
    beast.last_target = target->id;
}

}  // namespace

std::vector<Bite> think_and_move(Range& range, const Crowd& crowd, const Workers& workers) {
  const bool can_fail = range.repertoire.size() > built_in_habits().size();
  std::vector<Beast> before = can_fail ? range.beasts : std::vector<Beast>();
  const std::vector<std::uint32_t>& places = crowd.places();
  const std::size_t stretch = can_fail ? 16 : 256;
  std::vector<Outcome> outcomes(places.size() / stretch + 1);
  in_stretches(workers, places.size(), stretch, [&](auto task, auto first, auto end) {
    Outcome& outcome = outcomes[task];
    Eyes eyes(range, crowd);
    for (std::size_t seat = first; seat < end; ++seat) {
      if (seat + seats_fetched_ahead < end) {
        prefetch(&range.beasts[places[seat + seats_fetched_ahead]], 1);
        const std::vector<Urge>& urges = range.beasts[places[seat + seats_fetched_ahead / 2]].urges;
        prefetch(urges.data(), urges.size());
      }
      Beast& beast = range.beasts[places[seat]];
      if (beast.looks.is_dead || beast.looks.id > outcome.failed) continue;
      try {
        live_a_step(range, beast, eyes, outcome.bites);
      } catch (...) {
        outcome.failed = beast.looks.id;
        outcome.failure = std::current_exception();
      }
    }
  });

  const Outcome& first_failed = *std::ranges::min_element(outcomes, {}, &Outcome::failed);
  if (first_failed.failure) {
    if (can_fail) range.beasts = std::move(before);
    std::rethrow_exception(first_failed.failure);
  }
  std::vector<Bite> bites;
  for (const Outcome& outcome : outcomes)
    bites.insert(bites.end(), outcome.bites.begin(), outcome.bites.end());
  std::ranges::sort(bites, {}, &Bite::biter);
  return bites;
}

}  // namespace biotope::herd
