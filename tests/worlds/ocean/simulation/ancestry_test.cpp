// What the sea remembers of its genomes: who descends from whom, when they died, what they ate.
#include <gmock/gmock.h>

#include <map>

#include "worlds/ocean/simulation/busy_sea.hpp"

namespace biotope::ocean {
namespace {

std::map<std::uint64_t, std::int64_t> carriers_in(const TestOcean& ocean) {
  std::map<std::uint64_t, std::int64_t> carriers;
  for (const CellRow& cell : ocean.cells()) ++carriers[cell.genome];
  return carriers;
}

TEST(Ancestry, ItsOutlineIsThatOfTheWholeTree) {
  TestOcean ocean = TestOcean::of("ocean/wilds");
  ocean.run_unaudited(1250);
  const FamilyTree tree = ocean.world().genealogy().ancestry();
  const std::vector<std::uint64_t> watched = {tree[tree.size() / 2].id, tree.back().id};
  const FamilyTree outline = ocean.world().genealogy().ancestry_in_outline(watched);
  EXPECT_TRUE(outline == outline_of(tree, watched));
  EXPECT_LT(outline.size(), tree.size() / 4);
  for (const std::uint64_t id : watched) EXPECT_NE(place_in(outline, id), no_parent);
  EXPECT_EQ(place_in(ocean.world().genealogy().ancestry_in_outline({}), watched[1]), no_parent);
}

TEST(Ancestry, AgreesWithACensusOfTheCellsAtEveryStep) {
  TestOcean ocean(busy_sea(), 4);
  std::map<std::uint64_t, std::uint64_t> genome_of_cell;
  std::map<std::uint64_t, std::uint64_t> last_seen;
  int mutants = 0;
  for (std::uint64_t step = 0; step <= 130; ++step, ocean.run_unaudited(1)) {
    const FamilyTree tree = ocean.world().genealogy().ancestry();
    std::map<std::uint64_t, std::int64_t> carriers;
    for (const CellRow& cell : ocean.cells()) {
      ++carriers[cell.genome];
      last_seen[cell.genome] = step;
      const bool is_newborn = genome_of_cell.emplace(cell.id, cell.genome).second;
      if (!is_newborn || cell.parent == 0 || genome_of_cell[cell.parent] == cell.genome) continue;
      const Taxon& mutant = tree.at(place_in(tree, cell.genome));
      ASSERT_EQ(mutant.parent, genome_of_cell[cell.parent]);
      ASSERT_EQ(mutant.origin_step, step);
      ++mutants;
    }
    for (const Taxon& taxon : tree) {
      ASSERT_EQ(taxon.living, carriers[taxon.id]);
      ASSERT_EQ(taxon.living == 0, taxon.extinct_step.has_value());
      if (taxon.living > 0 || !last_seen.contains(taxon.id)) continue;
      ASSERT_EQ(taxon.extinct_step, last_seen[taxon.id] + 1);
    }
  }
  EXPECT_GT(mutants, 100);
}

TEST(Ancestry, ForgetsDeadEndsAndKeepsEveryAncestor) {
  TestOcean ocean(busy_sea(), 4);
  ocean.run_unaudited(400);
  const FamilyTree before = ocean.world().genealogy().ancestry();
  const FamilyTree needed = living_ancestry(before);
  ASSERT_GT(before.size(), needed.size());
  ocean.run_unaudited(1);
  const FamilyTree after = ocean.world().genealogy().ancestry();
  for (const Taxon& taxon : before)
    ASSERT_EQ(place_in(after, taxon.id) == no_parent, place_in(needed, taxon.id) == no_parent);
  EXPECT_GT(after.size(), carriers_in(ocean).size());
  for (const Taxon& taxon : after) {
    ASSERT_TRUE(taxon.parent == 0 || place_in(after, taxon.parent) != no_parent);
    ASSERT_NE(ocean.world().genealogy().genome_text(taxon.id), "");
  }
}

std::string diet_of(const TestOcean& ocean, const std::string& species) {
  for (const Taxon& taxon : ocean.world().genealogy().ancestry()) {
    if (taxon.species == species) return taxon.diet;
  }
  return "absent";
}

TEST(Diet, FollowsWhatWasEatenAndWhoKilledIt) {
  TestOcean ocean;
  ocean.release("species idle\nnothing", {20, 60});
  ocean.release("species grazer\nnothing", {60, 60});
  ocean.release("species scavenger\ngrow 1 eat-dead", {100, 60});
  ocean.release("species killer\ngrow 1 eat-dead\ngrow 2 spikes", {140, 60});
  ocean.release("species spiked scavenger\ngrow 1 eat-dead\ngrow 2 spikes", {180, 60});
  ocean.run(210);
  ocean.edit(R"(place.bubbles = [{at = [60, 60]}]
               place.corpses = [{at = [100, 60]}, {at = [180, 60]}])");
  ocean.release("species victim\nnothing", {140, 60.1}, 500);
  ocean.edit("place.stones = [{at = [140, 64.2], radius = 3}]");
  ocean.run(150);
  EXPECT_EQ(diet_of(ocean, "idle"), "");
  EXPECT_EQ(diet_of(ocean, "grazer"), "bubbles");
  EXPECT_EQ(diet_of(ocean, "scavenger"), "corpses");
  EXPECT_EQ(diet_of(ocean, "spiked scavenger"), "corpses");
  EXPECT_EQ(diet_of(ocean, "killer"), "prey");
  EXPECT_EQ(ocean.count("bubble_eaters"), 1);
  EXPECT_EQ(ocean.count("corpse_eaters"), 2);
  EXPECT_EQ(ocean.count("prey_eaters"), 1);
  EXPECT_EQ(ocean.count("energy_grazed"), 200'000);
}

TEST(EnergyFlow, EachWayOutIsCountedOnItsOwn) {
  TestOcean ocean(R"(place.bubbles = [{at = [10, 126], energy = 70}]
               place.corpses = [{at = [60, 60]}])");
  ocean.release("nothing", {120, 60});
  ocean.run(100);
  EXPECT_EQ(ocean.count("energy_escaped"), 70'000);
  EXPECT_EQ(ocean.count("energy_decayed"), 100 * 50);
  EXPECT_EQ(ocean.count("energy_spent"), 100 * 100 + 2 * 1000);
}

TEST(Organisms, OnlyFiveCellsJoinedByFissionAreLarge) {
  const auto grown = [](const std::string& birth, int births) {
    std::string dna = "grow 1 connect-kin\n";
    // The new cell's hormone is zeroed, so it waits while the founder goes on.
    dna += "hormone 1 = 1\nif 1 hormone 1 < 0.5\n";
    for (int made = 0; made < births; ++made) dna += birth + "\njump rest when all 1\n";
    TestOcean ocean("cells.max_energy = 100000");
    ocean.release(dna + "egg absolute 0.75\nrest: jump rest", {60, 60}, 90000);
    ocean.run(300 + 150 * births);
    return std::pair(ocean.count("large_organisms"), ocean.count("eggs_of_large_organisms"));
  };
  const std::string chain = "fission chain 1 0 hormone 1 * 0";
  EXPECT_EQ(grown(chain, 4), (std::pair<std::int64_t, std::int64_t>(1, 1)));
  EXPECT_EQ(grown(chain, 3), (std::pair<std::int64_t, std::int64_t>(0, 0)));
  EXPECT_EQ(grown("egg connect 1 0", 4), (std::pair<std::int64_t, std::int64_t>(0, 0)));
}

}  // namespace
}  // namespace biotope::ocean
