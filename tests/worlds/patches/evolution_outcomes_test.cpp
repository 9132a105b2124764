// What the model is for, each on 20 seeds, and the faults that such models are known for.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "worlds/patches/test_planet.hpp"

namespace biotope::patches {
namespace {

constexpr std::uint64_t first_seed = 401;
constexpr std::size_t chloroplast = 0;
const std::string without_auto_evo = "evolution.enabled = false\n";

/// Expects it on 18 of 20 seeds, and with the control's lines on at most `by_chance`.
void expect_mostly(const char* claim,
                   const std::function<bool(const std::string& lines, std::uint64_t seed)>& holds,
                   int by_chance = 2, const std::string& control = without_auto_evo) {
  int found = 0;
  int in_control = 0;
  for (std::uint64_t seed = first_seed; seed < first_seed + 20; ++seed) {
    found += holds("", seed) ? 1 : 0;
    in_control += holds(control, seed) ? 1 : 0;
  }
  fmt::print("{}: {} of 20, control {}\n", claim, found, in_control);
  EXPECT_GE(found, 18) << claim;
  EXPECT_LE(in_control, by_chance) << claim;
}

/// The population that a design comes to, in the place of one of a patch's own.
double worth(const TestPlanet& world, std::size_t patch, std::size_t place,
             const SpeciesDesign& design) {
  const Planet& planet = world.planet();
  PatchContents contents = planet.patches[patch].contents;
  contents.populations[place].design = design;
  const RoundDraws draws(600, contents.populations.size(),
                         RandomStream(0, 0, PatchPurpose::trial, 0));
  return run_rounds(contents, planet.context_of(planet.patches[patch]), draws, place);
}

TEST(Objectives, SpeciesEndUpFitterThanTheirAncestors) {
  expect_mostly("Fitter than their ancestors", [](const std::string& lines, std::uint64_t seed) {
    TestPlanet world("adapt", lines, seed);
    const std::vector<Population> ancestors = world.in(0);
    world.run(4000);
    double now = 0;
    double then = 0;
    for (std::size_t place = 0; place < world.in(0).size(); ++place) {
      const Population& heirs = world.in(0)[place];
      now += worth(world, 0, place, heirs.design);
      then += worth(world, 0, place, ancestors[heirs.species - 1].design);
    }
    return now > 1.25 * then;
  });
}

TEST(Objectives, SpeciesFitTheirPatch) {
  expect_mostly("Under 5% of the chloroplasts in the dark", [](const std::string& lines,
                                                               std::uint64_t seed) {
    TestPlanet world(
        "adapt",
        lines +
            "patches = [{name = 'Bright', biome = 'tide pool'}, {name = 'Dark', biome = 'vents'}]",
        seed);
    world.run(3000);
    std::array<int, 2> counts{};
    for (std::size_t look = 0; look < 30; ++look) {
      const std::size_t patch = look % 2;
      world.run(100);
      for (const Population& population : world.in(patch))
        counts[patch] += population.design.counts[chloroplast];
    }
    return counts[1] < 0.05 * counts[0];
  });
}

TEST(Objectives, SeparatedBranchesDivergeAndEachIsBestAtHome) {
  expect_mostly("Two species, each best at home", [](const std::string& lines, std::uint64_t seed) {
    TestPlanet world("split", lines, seed);
    world.run(2000);
    const auto is_best_in = [&](std::size_t home) {
      return worth(world, home, 0, world.in(home)[0].design) >
             1.25 * worth(world, home, 0, world.in(1 - home)[0].design);
    };
    return world.stat("species") == 2 && is_best_in(0) && is_best_in(1);
  });
}

TEST(Objectives, FightersHaveMoreFlagellaThanProducers) {
  expect_mostly("Fighters have twice the flagella", [](const std::string& lines,
                                                       std::uint64_t seed) {
    TestPlanet world("adapt", lines, seed);
    world.run(2000);
    std::array<double, 2> flagella{};
    std::array<double, 2> counts{};
    for (int look = 0; look < 20; ++look) {
      for (const Population& population : world.run(200).in(0)) {
        const bool fights = population.fought > population.produced;
        flagella[fights] += population.design.count_of(Ability::speed, world.planet().catalogue);
        ++counts[fights];
      }
    }
    return counts[1] > 0 && flagella[1] / counts[1] > 2 * flagella[0] / counts[0];
  });
}

TEST(Objectives, AgentsComeToMatchTheirOpponents) {
  // The mean fourth power of the share of heads among eight coins.
  static constexpr double by_chance = 459.0 / 4096;
  expect_mostly("Agents work half as well again as by chance",
                [](const std::string& lines, std::uint64_t seed) {
                  TestPlanet world("arms", lines, seed);
                  world.run(2000);
                  double total = 0;
                  double pairs = 0;
                  for (int look = 0; look < 40; ++look) {
                    for (const Population& attacker : world.run(200).in(0)) {
                      for (const Population& victim : world.in(0)) {
                        if (&victim == &attacker ||
                            attacker.design.count_of(Ability::agent, world.planet().catalogue) == 0)
                          continue;
                        total += std::pow(match(attacker.design, victim.design), 4);
                        ++pairs;
                      }
                    }
                  }
                  return total > 1.5 * by_chance * pairs;
                });
}

double mean_gap_to_the_nearest(const std::string& lines, std::uint64_t seed) {
  TestPlanet world("adapt", lines, seed);
  world.run(2000);
  double total = 0;
  double count = 0;
  for (int look = 0; look < 40; ++look) {
    for (const Population& one : world.run(200).in(0)) {
      double nearest = 2;
      for (const Population& other : world.in(0)) {
        if (&other != &one) nearest = std::min(nearest, distance(one.design, other.design));
      }
      total += nearest;
      ++count;
    }
  }
  return total / count;
}

TEST(Objectives, WithoutRuleCSpeciesAreMoreAlike) {
  expect_mostly("More alike without rule C", [](const std::string& lines, std::uint64_t seed) {
    return mean_gap_to_the_nearest(lines + "similarity.cost = 0", seed) <
           0.9 * mean_gap_to_the_nearest(lines, seed);
  });
}

double players_mean(const std::string& lines, std::uint64_t seed) {
  TestPlanet world("player", lines, seed);
  double total = 0;
  for (int look = 0; look < 50; ++look)
    total += static_cast<double>(world.run(20).stat("player_population"));
  return total;
}

TEST(Objectives, ThePlayerCanBeHelpedOrHindered) {
  const auto rises_with = [](const std::string& key, std::array<double, 3> values) {
    return [=](const std::string& lines, std::uint64_t seed) {
      std::array<double, 3> means{};
      for (std::size_t place = 0; place < 3; ++place)
        means[place] = players_mean(fmt::format("{}{} = {}", lines, key, values[place]), seed);
      return means[0] < means[1] && means[1] < means[2];
    };
  };
  expect_mostly("Rises with player.combat", rises_with("player.combat", {0.5, 1, 2}), 0,
                "combat.stake = 0\n");
  expect_mostly("Rises with evolution.interval", rises_with("evolution.interval", {10, 50, 500}),
                0);
}

TEST(Objectives, FoodSetsHowManySpeciesAPatchHoldsAndTheLimitOustsNone) {
  const auto richness = [](const std::string& lines) {
    TestPlanet world("planet", "migration.chance = 0.05\n" + lines, first_seed);
    world.run(2500);
    EXPECT_EQ(world.exported("history").find(",ousting,"), std::string::npos);
    double populations = 0;
    for (std::size_t patch = 0; patch < 12; ++patch)
      populations += static_cast<double>(world.in(patch).size());
    return populations / 12;
  };
  const double usual = richness("");
  EXPECT_GT(usual, 12);
  EXPECT_LT(usual, 25);
  EXPECT_LT(richness("buckets.refill = 0.01"), 0.85 * usual);
}

/// Replays the history, which must account for everyone who is there.
void expect_true_records(const TestPlanet& world) {
  const Planet& planet = world.planet();
  using Home = std::pair<std::uint64_t, std::size_t>;
  std::set<Home> logged;
  for (const HistoryEntry& happening : planet.history) {
    if (happening.kind >= HistoryKind::extinction) {
      EXPECT_EQ(logged.erase({happening.species, happening.patch}), 1U);
      continue;
    }
    if (happening.kind == HistoryKind::speciation) {
      EXPECT_EQ(logged.erase({happening.from, happening.patch}), 1U);
    }
    if (happening.kind == HistoryKind::migration) {
      EXPECT_TRUE(logged.contains({happening.species, happening.from}));
    }
    logged.insert({happening.species, happening.patch});
  }
  std::set<Home> present;
  std::set<std::uint64_t> living;
  for (std::size_t patch = 0; patch < planet.patches.size(); ++patch) {
    for (const Population& population : world.in(patch)) {
      EXPECT_TRUE(present.insert({population.species, patch}).second);
      EXPECT_GE(population.design.size(), 1);
      living.insert(population.species);
    }
  }
  EXPECT_EQ(present, logged);
  EXPECT_EQ(world.stat("species"), std::ssize(living));
  for (const Taxon& taxon : world.world().genealogy().ancestry())
    EXPECT_NE(living.contains(taxon.id), taxon.extinct_step.has_value());
}

/// Species that were gone, and not by being ousted, within 20 steps and one auto-evo.
std::int64_t starved_at_once(const Planet& planet) {
  return std::ranges::count_if(planet.history, [&](const HistoryEntry& happening) {
    const SpeciesRecord& record = planet.species[happening.species - 1];
    return happening.kind == HistoryKind::extinction && record.patch_count == 0 &&
           happening.step == record.extinct_step && happening.step <= record.origin_step + 20;
  });
}

/// Those that would do a tenth worse with one fewer of it.
void note_what_pays(const TestPlanet& world, std::set<std::size_t>& paying) {
  for (const AutoEvoTrial& trial : world.planet().trials) {
    const Alteration& loss = trial.alterations[2];
    if (loss.kind == AlterationKind::remove && trial.results[2] < 0.9 * trial.results[0])
      paying.insert(loss.from);
  }
}

void expect_no_known_fault(std::uint64_t planets) {
  std::set<std::size_t> paying;
  std::size_t kinds = 0;
  for (std::uint64_t seed = first_seed; seed < first_seed + planets; ++seed) {
    SCOPED_TRACE(seed);
    TestPlanet world("planet", "planet.random = 12\nplanet.history = 1000000", seed);
    EXPECT_EQ(world.run(20).stat("extinctions"), 0);
    while (world.stat("auto_evos") < 1000 && !world.world().ending()) world.run(100);
    EXPECT_EQ(world.stat("patches_alive"), 12);
    EXPECT_EQ(starved_at_once(world.planet()), 0);
    expect_true_records(world);
    note_what_pays(world, paying);
    kinds = world.planet().catalogue.organelles.size();
  }
  EXPECT_EQ(paying.size(), kinds);
}

TEST(KnownFaults, AHopelessFounderIsSeenToStarve) {
  TestPlanet world("adapt", "founders = [{name = 'A', organelles = '30 wall'}]");
  EXPECT_EQ(starved_at_once(world.run(20).planet()), 1);
}
TEST(KnownFaults, NoneOnAFewRandomPlanets) { expect_no_known_fault(4); }
TEST(KnownFaults, DISABLED_NoneOnAHundredRandomPlanets) { expect_no_known_fault(100); }

}  // namespace
}  // namespace biotope::patches
