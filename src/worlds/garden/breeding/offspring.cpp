#include "garden/breeding/offspring.hpp"

#include "garden/edits/founders.hpp"
#include "garden/step/growth.hpp"

namespace biotope::garden {
namespace {

constexpr int tries_for_a_change = 20;
/// Longer than a part waits after it has found no room.
constexpr double seconds_without_growth = 3.5;
constexpr double above_all = 1000;

MutationLaws mutation_in_trials(const GardenState& state, const Settings& settings) {
  MutationLaws laws = state.laws.mutation;
  if (!settings.flag("breed.tested_only")) return laws;
  laws.keeps_to_trials = true;
  laws.sensors = {"angle", "spin", "load", "tilt", "lean"};
  laws.sensors.emplace_back(state.is_dry(zero) ? "touch" : "wet");
  // There is only one sense of direction among many of the body, so it is offered more often.
  if (settings.text("breed.score") == "chase")
    laws.sensors.insert(laws.sensors.end(), 6, "bearing");
  return laws;
}

/// Removes the rules that budded nothing in this body, and then the tissues that only they made.
void remove_idle_buds(GardenGenome& genome, const GardenBody& body) {
  // A part that becomes something else forgets which rules made its buds.
  if (std::ranges::count(body.parts, none, &Part::rule) > 1) return;
  for (std::int32_t number = std::ssize(genome.rules) - 1; number >= 0; --number) {
    if (genome.rules[number].action == Action::bud &&
        std::ranges::count(body.parts, number, &Part::rule) == 0)
      genome.rules.erase(genome.rules.begin() + number);
  }
  prune_tissues(genome);
}

/// The genome without its idle buds, or nothing if it is not worth a trial. It must have a muscle,
/// and its own rules must end its growth: a body that only the limit on parts or the end of its
/// headstart had stopped would be another animal anywhere else.
std::optional<GardenGenome> screened(GardenState& state, GardenGenome genome, double headstart) {
  const GardenStrain strain{0, genome, {}, 0};
  const std::uint64_t next_part = state.next_part;
  GardenBody body = grown_founder(state, &strain, {up * above_all, 0, headstart, 1});
  const double volume = body.volume();
  const bool can_move = body.hinges() > 0 && body.parts.size() < state.laws.animals.parts;
  if (can_move) give_headstart(state, body, seconds_without_growth, 1);
  state.next_part = next_part;
  if (!can_move || body.volume() != volume) return std::nullopt;
  remove_idle_buds(genome, body);
  return genome == strain.genome ? genome : screened(state, std::move(genome), headstart);
}

}  // namespace

const GardenStrain* offspring_of(GardenState& state, const Settings& settings,
                                 const GardenStrain* parent, RandomStream& random) {
  const MutationLaws laws = mutation_in_trials(state, settings);
  for (int attempt = 0; attempt < tries_for_a_change; ++attempt) {
    std::optional<GardenGenome> genome = mutated(parent->genome, laws, random);
    if (laws.keeps_to_trials && genome != parent->genome)
      genome = screened(state, std::move(*genome), settings.number("breed.headstart"));
    if (genome && genome != parent->genome)
      return state.pool.add(std::move(*genome), parent, state.step);
  }
  return parent;
}

}  // namespace biotope::garden
