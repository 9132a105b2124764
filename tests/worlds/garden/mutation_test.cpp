#include "garden/genome/mutation.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

GardenGenome single_cube(const std::string& kingdom, const std::string& kind) {
  return parse_genome(
      {"cube", fmt::format("species = 'cube'\nkingdom = '{}'\ntissues = [{{name = 'cube', "
                           "kind = '{}'}}]",
                           kingdom, kind)});
}

/// Eighty generations, one after another.
std::vector<GardenGenome> descendants(GardenGenome genome, const MutationLaws& laws) {
  RandomStream random(1, 0, GardenPurpose::mutation, 0);
  std::vector<GardenGenome> line(80);
  for (GardenGenome& next : line) next = genome = mutated(genome, laws, random);
  return line;
}

TEST(Mutation, BuildsReadablePlantsAndAnimalsFromOneCube) {
  for (const GardenGenome& cube : {single_cube("plant", "root"), single_cube("animal", "mouth")}) {
    const auto line = descendants(cube, {.rate = 6, .bodies = 0.7, .structure = 0.7, .size = 2});
    std::size_t neurons = 0;
    bool repeats = false;
    bool mirrors = false;
    for (const GardenGenome& genome : line) {
      ASSERT_EQ(parse_genome({"mutant", print_genome(genome)}), genome) << print_genome(genome);
      for (const Tissue& tissue : genome.tissues) neurons += tissue.neurons.size();
      for (const Rule& rule : genome.rules) {
        repeats |= rule.action == Action::bud && rule.into == rule.tissue;
        mirrors |= rule.mirror;
      }
    }
    EXPECT_GT(line.back().tissues.size(), 2);
    EXPECT_TRUE(repeats && mirrors);
    EXPECT_EQ(neurons > 0, cube.kingdom == Kingdom::animal);

    const GardenGenome tuned = descendants(cube, {.rate = 6, .bodies = 0.7, .size = 2}).back();
    EXPECT_EQ(tuned.tissues.size(), 1);
    EXPECT_TRUE(tuned.rules.empty());
  }
}

TEST(Mutation, DropsATissueThatNoRuleLeadsTo) {
  const GardenGenome genome = parse_genome(
      {"grub", built_in("grub") + "[[tissues]]\nname = 'spare'\nkind = 'flesh'\n"
                                  "[[rules]]\ntissue = 'spare'\ndo = 'lengthen'\nlength = 1"});
  const auto keeps_it = [&](double bodies) {
    const auto line = descendants(genome, {.rate = 1, .bodies = bodies, .structure = 1, .size = 1});
    return std::ranges::count(line.back().tissues, "spare", &Tissue::name) == 1;
  };
  EXPECT_FALSE(keeps_it(1));
  EXPECT_TRUE(keeps_it(0));
}

}  // namespace
}  // namespace biotope::garden
