#include "patches/parameters.hpp"

#include <algorithm>

#include "core/declared.hpp"
#include "core/schedule.hpp"
#include "patches/edits.hpp"
#include "patches/geography.hpp"

namespace biotope::patches {
namespace {

using P = Parameter;

P share(std::string key, double fallback, std::string meaning) {
  return P::number(std::move(key), fallback, 0, 1, "", std::move(meaning));
}
P strength(std::string key, double fallback, const std::string& what) {
  return P::number(std::move(key), fallback, 0, 100, "", "Strength for each " + what);
}

Declarations declarations(Laws& laws) {
  return {
      {P::flag("evolution.enabled", true, "Otherwise no species changes by itself."),
       &laws.evolves},
      {P::whole("evolution.interval", 20, 1, 1000, "steps",
                "Between auto-evos in each patch. A longer one makes the game easier."),
       &laws.interval},
      {P::whole("evolution.rounds", 100, 2, 1000, "rounds",
                "That each copy runs. It is judged on the second half; short trials keep useless "
                "organelles."),
       &laws.trial_rounds},
      {share("evolution.own_code", 0.05,
             "The share of code changes that flip a bit of a species' own code. The rest change "
             "its agent's."),
       &laws.own_code_share},
      {P::number("evolution.speciation", 0.35, 0, 2, "",
                 "A population this far from the largest of its species becomes a new one."),
       &laws.speciation_distance},
      {P::number(
           "evolution.established", 100, 0, 1e9, "points",
           "A population that may be dying gets no name of its own. It needs this many beyond "
           "what fees.rivals takes in a trial, both now and after one."),
       &laws.established},
      {P::number("player.combat", 1, 0.1, 10, "", "Multiplies the player's strength."),
       &laws.player_combat},
      {share("buckets.refill", 0.1, "Of the way to the biome's level, in each round."),
       &laws.refill},
      {share("buckets.drain", 0.1, "Of each product, in each round."), &laws.drain},
      {P::number("buckets.diffusion", 0.002, 0, 0.5, "",
                 "Of the difference between linked patches, in each step."),
       &laws.diffusion},
      {P::number("turns.least", 0.05, 0.001, 0.999, "", "The chance to interact with no flagella."),
       &laws.least_interaction},
      {P::number("turns.most", 0.9, 0.001, 0.999, "", "What ever more flagella bring it toward."),
       &laws.most_interaction},
      {P::number("production.crowding", 500, 1, 1e6, "",
                 "Where production organelles times the root of the population reach this, more of "
                 "either soon stops paying."),
       &laws.crowding},
      {strength("combat.weapon", 1, "weapon."), &laws.weapon_strength},
      {strength("combat.armour", 0.1, "piece of armour."), &laws.armour_strength},
      {strength("combat.size", 0.1, "organelle."), &laws.size_strength},
      {strength("combat.speed", 0.1, "flagellum."), &laws.speed_strength},
      {strength("combat.agent", 6, "agent, times the fourth power of its match."),
       &laws.agent_strength},
      {share("combat.stake", 0.4, "Of the loser's points, that a far stronger winner takes."),
       &laws.stake},
      {P::number("combat.shield", 0.5, 0, 100, "",
                 "A loser pays that, divided by 1 plus this for each piece of armour."),
       &laws.armour_shield},
      {share("combat.escape", 0.5, "The chance that a far faster loser gets away."), &laws.escape},
      {share("similarity.within", 0.3, "Two species nearer than this both pay."),
       &laws.similar_within},
      {share("similarity.cost", 0.1, "Of the smaller population, for twins, in each round."),
       &laws.similarity_cost},
      {P::number("fees.base", 0.01, 0.001, 1, "", "Of a species' points, in each round."),
       &laws.base_fee},
      {share("fees.organelle", 0.004, "The same, for each organelle."), &laws.organelle_fee},
      {share("fees.size", 0.0002, "The same, times the square of their number."), &laws.size_fee},
      {P::number(
           "fees.rivals", 0.05, 0, 1000, "points",
           "That a species pays in each round, however few it is, times the square of the "
           "number of species in its patch beyond four. The higher, the fewer a patch feeds."),
       &laws.rivals_fee},
      {share("migration.chance", 0.01, "That a band crosses a link, each way, in a step."),
       &laws.migration_chance},
      {P::number("migration.share", 0.1, 0, 0.5, "", "Of a species' points in its patch, that go."),
       &laws.migration_share},
      {P::whole("planet.species", most_species_in_a_patch - 2, 1, most_species_in_a_patch - 2,
                "species",
                "A hard limit for each patch, far above what it can feed with the usual fees. One "
                "more may enter, and after the next auto-evo the smallest goes."),
       &laws.species_limit},
      {P::whole("planet.history", 20'000, 0, 1e6, "",
                "How many of the latest auto-evos the export `trials` keeps, and how many rows "
                "`history` does."),
       &laws.history_rows},
  };
}

}  // namespace

const Schema& schema() {
  static const Schema whole = [] {
    Schema made;
    Laws unused;
    declare(declarations(unused), made);
    declare_geography(made);
    declare_edits(made);
    declare_catalogue(made);
    declare_events(made, {"founders", "redesign", "change.patch"});
    return made;
  }();
  return whole;
}

const Schema& hashed_schema() {
  static const Schema whole = [] {
    Schema made = schema();
    std::ranges::find(made.parameters, "planet.species", &P::key)->fallback = std::int64_t{10};
    return made;
  }();
  return whole;
}

Laws read_laws(const Settings& settings) {
  Laws laws;
  fill_in(declarations(laws), settings);
  return laws;
}

}  // namespace biotope::patches
