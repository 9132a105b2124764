#include <algorithm>
#include <set>

#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

constexpr int parents = 400;

/// Scattered founders of one genome, one step after each has given birth.
Dish brood(const std::string& birth, Overrides overrides) {
  overrides.insert(overrides.end(), {"sea.width=256", "sea.height=128"});
  Dish dish(overrides);
  dish.release(birth + " absolute 0", {128, 64}, 3000,
               "spread = 60\ncount = " + std::to_string(parents));
  EXPECT_EQ(dish.run(1).count("births"), parents);
  return dish;
}

double share_of_children(const Dish& dish, const char* statistic) {
  return static_cast<double>(dish.count(statistic) - 1) / parents;
}

TEST(Heredity, EggsMutateAtTheRate) {
  EXPECT_EQ(share_of_children(brood("egg", {"mutation.rate=0"}), "genomes"), 0);
  EXPECT_NEAR(share_of_children(brood("egg", {"mutation.rate=0.3"}), "genomes"), 0.3, 0.07);
  EXPECT_EQ(share_of_children(brood("egg", {"mutation.rate=1"}), "genomes"), 1);
}

TEST(Heredity, FissionHasItsOwnLowerRate) {
  EXPECT_NEAR(share_of_children(brood("fission", {"mutation.rate=1"}), "genomes"), 0.1, 0.045);
  const Overrides never = {"mutation.rate=1", "mutation.fission_rate=0"};
  EXPECT_EQ(share_of_children(brood("fission", never), "genomes"), 0);
  EXPECT_EQ(share_of_children(brood("egg", never), "genomes"), 1);
}

TEST(Heredity, AMutantUsuallyKeepsItsSpecies) {
  EXPECT_NEAR(share_of_children(brood("egg", {"mutation.rate=1"}), "species"), 0.05, 0.033);
  EXPECT_EQ(brood("egg", {"mutation.rate=1", "mutation.keep_species=1"}).count("species"), 1);
  EXPECT_EQ(brood("egg", {"mutation.rate=0", "mutation.keep_species=0"}).count("species"), 1);
  EXPECT_EQ(brood("egg", {"mutation.rate=1", "mutation.keep_species=0"}).count("species"),
            1 + parents);
}

TEST(Heredity, EachMutantHasItsOwnIdAndParentEvenWithTheSameText) {
  const Dish dish = brood("egg", {"mutation.rate=1", "mutation.field=0", "mutation.insert=0",
                                  "mutation.duplicate=0", "mutation.wired_insert=0"});
  const std::vector<CellRow> cells = dish.cells();
  std::set<Id> genomes;
  for (const CellRow& cell : cells) genomes.insert(cell.genome);
  EXPECT_EQ(genomes.size(), 1U + parents);
  const auto ancestors = dish.state().get<Id>("genome.parent");
  EXPECT_EQ(std::ranges::count(ancestors, cells.front().genome), parents);
  EXPECT_EQ(dish.fact({cells.front().x, cells.front().y}, "next instruction"), "0: egg absolute 0");
  EXPECT_EQ(dish.fact({cells.back().x, cells.back().y}, "next instruction"), "0: mutated");
}

TEST(Heredity, AMutantOfFissionGoesOnFromTheSameInstruction) {
  Dish dish({"sea.width=256", "sea.height=128", "mutation.rate=1", "mutation.fission_rate=1",
             "mutation.field=0", "mutation.knock_out=0", "mutation.delete=0"});
  dish.release("hormone 1 = 1\nhormone 2 = 2\nfission absolute 0\nhormone 3 = 77", {128, 64}, 3000,
               "spread = 60\ncount = 100");
  dish.run(101);
  int moved = 0;
  for (const CellRow& cell : dish.cells()) {
    if (cell.parent == 0 || cell.pc == 3) continue;
    ++moved;
    EXPECT_EQ(dish.fact({cell.x, cell.y}, "next instruction"),
              std::to_string(cell.pc) + ": hormone 3 = 77");
  }
  EXPECT_GT(moved, 20);
}

TEST(Heredity, FoundersOfOneNameAreKinInAnyLetterCase) {
  Dish dish;
  dish.add("nothing", {.at = {10, 10}, .species = "Grazer"});
  dish.add("nothing", {.at = {20, 10}, .species = "gRAZER"});
  EXPECT_EQ(dish.count("species"), 1);
  dish.add("nothing", {.at = {30, 10}, .species = "grazers"});
  EXPECT_EQ(dish.count("species"), 2);
}

TEST(Heredity, AGenomeIsStoredOnceHoweverManyCarryIt) {
  const auto stored = [](const char* rate) {
    return brood("egg", {rate}).state().get<std::uint8_t>("code.opcode").size();
  };
  EXPECT_EQ(stored("mutation.rate=0"), 1U);
  EXPECT_GT(stored("mutation.rate=1"), std::size_t{parents});
}

TEST(Heredity, FoundersOfOneNameAreKinWhateverTheirGenomes) {
  Dish dish;
  dish.release("species Eel\nnothing", {10, 10});
  dish.release("species Eel\nmutated", {20, 10});
  EXPECT_EQ(dish.count("species"), 1);
  dish.release("species Ray\nnothing", {30, 10});
  EXPECT_EQ(dish.count("species"), 2);
}

TEST(Heredity, ALongGenomeMutatesMoreOftenOnlyIfTheSeaSaysSo) {
  const auto mutants = [](const std::string& by_length) {
    Dish dish({"mutation.rate=0.1", "mutation.by_length=" + by_length, "sea.width=256"});
    dish.release("egg absolute 0\nnothing\nnothing\nnothing\nnothing", {128, 32}, 2000,
                 "count = 500\nspread = 120");
    return static_cast<double>(dish.run(1).count("genomes") - 1) /
           static_cast<double>(dish.count("births"));
  };
  EXPECT_NEAR(mutants("0"), 0.1, 0.04);
  EXPECT_NEAR(mutants("1"), 0.5, 0.07);
}

TEST(Heredity, AMutantThatLosesItsLastJawFoundsASpecies) {
  const auto species_after = [](const std::string& organelle) {
    Dish dish({"mutation.rate=1", "mutation.keep_species=1", "mutation.field=0",
               "mutation.insert=0", "mutation.knock_out=0", "mutation.duplicate=0",
               "mutation.wired_insert=0"});
    dish.release("egg absolute 0\ngrow 1 " + organelle, centre, 2000, "count = 20\nspread = 25");
    return dish.run(1).count("species");
  };
  EXPECT_THAT(species_after("jaw"), testing::AllOf(testing::Gt(4), testing::Lt(18)));
  EXPECT_EQ(species_after("spikes"), 1);
}

}  // namespace
}  // namespace biotope::ocean::test
