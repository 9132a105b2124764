// What is written, saved or edited comes out as promised.
#include <gmock/gmock.h>

#include <algorithm>

#include "core/scenario/builtin_files.hpp"
#include "garden/genome/mutation.hpp"
#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Births, deaths, water, a graft and a roof within a few seconds.
const std::string busy = R"(ground = {size = 7, hills = 0.2}
pond = {radius = 2, at = [1.5, 1.5]}
plants.life_span = 16
animals.life_span = 22
mutation.rate = 3
litter.seconds = 2
founders = [{genome = "clover", count = 12, headstart = 10}, {genome = "shrub", headstart = 10},
            {genome = "beetle", count = 3, headstart = 16}, {genome = "eel", at = [1.5, 1.5], headstart = 9}]
place.box = [{at = [1, 2], density = 0.5, height = 1}]
events = [{step = 50, transplant = {from = "beetle", limb = "hip", to = "eel", onto = "head", face = "top"}},
          {step = 400, place.roof = {at = [-1, -1], height = 1}, physics.friction = 0.5}]
)";

TEST(Determinism, AGardenIsTheSameOnAnyThreadCountAndAcrossEveryResume) {
  TestGarden reference(busy, 3);
  reference.run(10);
  for (const char* count : {"plant_births", "animal_births", "deaths", "eaten"})
    ASSERT_GT(reference.stat(count), 0) << count;

  for (const int threads : {2, 5}) {
    TestGarden garden(busy, 3, threads);
    garden.run(10);
    EXPECT_EQ(first_difference(reference.saved(), garden.saved()), "") << threads;
  }
  TestGarden resumed(busy, 3);
  for (int leg = 0; leg < 40; ++leg) {
    resumed.run(0.25);
    resumed.restore(resumed.saved(), 1 + leg % 2);
  }
  EXPECT_EQ(first_difference(reference.saved(), resumed.saved()), "");
  EXPECT_EQ(reference.world().hash(), resumed.world().hash());
  EXPECT_NE(TestGarden(busy, 3).world().hash(), TestGarden(busy, 4).world().hash());
}

TEST(Determinism, BreedingResumesInTheMiddleOfATrial) {
  const std::vector<std::string> small = {"breed.seconds=1", "breed.population=6"};
  TestGarden reference = TestGarden::of("garden/breed", small);
  reference.run(7.5);
  TestGarden resumed = TestGarden::of("garden/breed", small, 1, 2);
  for (int leg = 0; leg < 5; ++leg) {
    resumed.run(1.5);
    resumed.restore(resumed.saved());
  }
  EXPECT_EQ(reference.stat("bred_generations"), 1);
  EXPECT_EQ(first_difference(reference.saved(), resumed.saved()), "");
}

TEST(Saving, ADamagedColumnIsRefusedOrHarmless) {
  TestGarden garden("ground.size = 4\nplace.roof = [{at = [0, 0]}]");
  for (const char* genome : {"clover", "eel"}) garden.add(genome, "headstart = 3");
  garden.run(1);
  const MemoryState sound = garden.saved();
  int refusals = 0;
  for (const auto& [name, column] : sound.columns()) {
    for (const int filling : {0x00, 0x40, 0xff}) {
      MemoryState damaged = sound;
      std::vector<std::byte> bytes = column.bytes;
      std::fill(bytes.begin() + std::ssize(bytes) / 16 * 8, bytes.end(), std::byte(filling));
      damaged.put_bytes(name, column.type, bytes, Role::state);
      try {
        garden.restore(damaged);
        garden.world().step();
      } catch (const InputError&) {
        ++refusals;
      }
    }
  }
  EXPECT_GT(refusals, 50);
}

TEST(Genomes, EveryMutantPrintsAsTextThatReadsBackTheSameAndCanLive) {
  TestGarden garden("ground.size = 30");
  int genomes = 0;
  for (const Builtin& builtin : builtins()) {
    if (builtin.extension() != genome_extension) continue;
    const GardenGenome original = parse_genome({builtin.name(), std::string(builtin.bytes)});
    GardenGenome genome = original;
    RandomStream random(1, 0, GardenPurpose::mutation, ++genomes);
    for (int generation = 1; generation <= 40; ++generation) {
      genome = mutated(genome, {.rate = 5, .bodies = 0.5, .structure = 0.5, .size = 2}, random);
      ASSERT_EQ(parse_genome({"mutant", print_genome(genome)}), genome) << print_genome(genome);
      if (generation % 20 == 0) garden.add(print_genome(genome), "headstart = 5");
    }
    EXPECT_NE(genome, original);
  }
  garden.run(3);
  EXPECT_GT(garden.stat("organisms"), genomes);
}

TEST(Genomes, AFaultIsNamedWithItsLine) {
  const std::vector<std::array<std::string, 3>> faults = {
      {"kind = \"flesh\"", "kind = \"flash\"", "flesh"},
      {"into = \"hip\"", "into = \"hips\"", "no tissue 'hips'"},
      {"stiffness = 2", "stifness = 2", "'stiffness'"},
      {"size = 0.28", "size = -1", "size"},
      {"size = 0.28", "size = nan", "size"},
      {"\"child.touch\"", "\"child.tuch\"", "'touch'"},
      {"\"child.touch\"", "\"sister.touch\"", "'parent' or 'child'"},
      {"\"0.5 - stance\"", "\"0.5 stance\"", "+ or -"},
      {"depth < 10", "depth = 10", "< or >"},
      {"\"hunger - 0.3\"", "\"angle\"", "the brain cannot know 'angle'"},
      {"name = \"front\"", "name = \"back\"", "already names"},
      {"length = 0.35", "face = \"left\"", "'lengthen' rule has no key 'face'"}};
  const std::string sound = built_in("centipede");
  for (const auto& [old, replacement, cause] : faults) {
    const auto line = std::ranges::count(sound.substr(0, sound.find(old)), '\n') + 1;
    const Attachment file{"mine.genome", built_in("centipede", old, replacement)};
    EXPECT_THAT([&] { parse_genome(file); },
                ThrowsMessage<InputError>(
                    AllOf(HasSubstr(fmt::format("mine.genome:{}:", line)), HasSubstr(cause))));
  }
}

TEST(Edits, APrunedLimbFallsAndGrowsAgain) {
  TestGarden garden("ground.size = 40");
  garden.add("centipede", "at = [0, 0]\nheadstart = 30");
  garden.edit(fmt::format("[[prune]]\npart = {}", garden.parts("centipede", "hip")[0].id));
  EXPECT_EQ(garden.stat("parts"), 50);
  EXPECT_EQ(garden.state().bodies.back().form, BodyForm::litter);
  garden.run(6);
  EXPECT_EQ(garden.stat("parts"), 52);
}

TEST(Edits, ALivingBodyFollowsItsRewrittenRules) {
  TestGarden garden;
  garden.add("grub");
  garden.run(15);
  EXPECT_EQ(garden.stat("parts"), 4);
  garden.edit("rewrite", built_in("grub", "depth < 3", "depth < 5"), "part = 1");
  garden.run(15);
  EXPECT_EQ(garden.stat("parts"), 6);
}

TEST(Edits, OneThatIsRefusedSaysWhyAndChangesNothing) {
  TestGarden garden;
  garden.add("grub", "at = [0, 0]\nheadstart = 10");
  garden.add("clover", "at = [2, 0]\nheadstart = 10");
  const MemoryState before = garden.saved();
  const std::vector<std::array<std::string, 2>> refusals = {
      {"[[graft]]\nlimb = 1\nonto = 2", "first part"},
      {"[[graft]]\nlimb = 2\nonto = 3", "onto itself"},
      {"[[graft]]\nlimb = 2\nonto = 5", "between a plant and an animal"},
      {"[[prune]]\npart = 99", "no part 99"},
      {"[[transplant]]\nfrom = 'grub'\nlimb = 'leg'\nto = 'grub'\nonto = 'head'", "tissue 'leg'"},
      {"[[rewrite]]\npart = 1\ngenome = 'eel'", "tissue 'trunk'"},
      {"[[rewrite]]\npart = 1\ngenome = 'clover'", "kingdom"},
      {"[[place.roof]]\nat = [9, 0]", "outside the fence"},
      {"[[set]]\nground.size = 9", "ground.size"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT([&] { garden.edit(refusal[0]); }, ThrowsMessage<InputError>(HasSubstr(refusal[1])));
    EXPECT_EQ(first_difference(before, garden.saved()), "") << refusal[0];
  }
}

}  // namespace
}  // namespace biotope::garden
