#include "garden/contests/arena.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "garden/contests/staging.hpp"
#include "garden/garden.hpp"
#include "garden/state/garden_state.hpp"

namespace biotope::garden {
namespace {

constexpr std::int64_t usual_plants = 20;
constexpr std::int64_t usual_animals = 5;
/// After this many, nearly all that lives was born in the bout.
constexpr double life_spans_in_a_bout = 3;
constexpr double seconds_for_the_ageless = 300;

std::string scenario_that_suits(const Attachment& genome) {
  return parse_genome(genome).kingdom == Kingdom::plant ? "garden/forest" : "garden/meadow";
}

BoutTerms usual_terms(const Scenario& scenario, const Attachment& genome) {
  const Settings& settings = scenario.settings;
  if (is_a_breeding(scenario))
    return {1, read_laws(settings, scenario).trials.steps, "the score", true};
  const bool is_a_plant = parse_genome(genome).kingdom == Kingdom::plant;
  const double life_span = settings.number(is_a_plant ? "plants.life_span" : "animals.life_span");
  const double seconds = life_span > 0 ? life_spans_in_a_bout * life_span : seconds_for_the_ageless;
  return {is_a_plant ? usual_plants : usual_animals,
          static_cast<std::uint64_t>(seconds * steps_per_second), "the living volume"};
}

Scenario stage_bout(Scenario scenario, const Attachment& first, const Attachment& second,
                    const Lineup& lineup) {
  if (lineup.energy)
    throw InputError({"--energy"}, "is for the ocean. A garden's founders start with full stores.");
  const Kingdom kingdom = parse_genome(first).kingdom;
  if (parse_genome(second).kingdom != kingdom)
    throw InputError(
        fmt::format("of {} and {}, one is a plant and the other an animal. Only two "
                    "plants or two animals can compete.",
                    excerpt(first.origin), excerpt(second.origin)));
  if (is_a_breeding(scenario)) return lone_trial(std::move(scenario), first);
  hold_setting(scenario, "mutation.rate", 0.0);
  if (!lineup.keeps_founders) drop_founders(scenario, kingdom);
  return scenario;
}

void clear_away(World& world, Kingdom kingdom) {
  std::vector<ObjectId> organisms;
  for (const GardenBody& body : state_of(world).bodies) {
    if (body.is_alive() && body.genome().kingdom == kingdom)
      organisms.push_back({"part", body.parts.front().id});
  }
  if (organisms.empty()) return;
  world.apply({std::string(remove_edit), Settings().set("things", objects_text(organisms)), {}});
}

void release_sides(World& world, const Attachment& first, const Attachment& second,
                   const Lineup& lineup) {
  std::vector<Edit> founders;
  for (const char* side : side_names) {
    GardenGenome genome = parse_genome(founders.empty() ? first : second);
    genome.species = side;
    Settings values;
    values.set("genome", std::string(side)).set("count", std::int64_t{1}, {"--count"});
    values.set("headstart", usual_headstart(genome.kingdom));
    founders.push_back({"founders", values, {{side, {side, print_genome(genome)}}}});
  }
  if (!lineup.keeps_founders) clear_away(world, parse_genome(first).kingdom);
  // By turns, so that neither side gets only the room that the other has left.
  for (std::int64_t placed = 0; placed < *lineup.count; ++placed) {
    try {
      for (const Edit& founder : founders) world.apply(founder);
    } catch (const InputError&) {
      throw InputError({"--count"},
                       fmt::format("this garden has room for only {} of each side.", placed));
    }
  }
}

/// A count would be swamped by seeds and stunted seedlings, and a few trees with all the light
/// would lose.
std::array<double, 2> living_volumes(const World& world) {
  std::array<double, 2> volumes = {0, 0};
  for (const GardenBody& body : state_of(world).bodies) {
    if (!body.is_alive()) continue;
    for (std::size_t side = 0; side < side_names.size(); ++side) {
      if (body.genome().species == side_names.at(side)) volumes.at(side) += body.volume();
    }
  }
  return volumes;
}

}  // namespace

Arena arena() {
  return {"garden",       scenario_that_suits, usual_terms,    stage_bout,
          list_knockouts, release_sides,       living_volumes, score_alone};
}

}  // namespace biotope::garden
