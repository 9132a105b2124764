// What is written, saved or edited comes out as promised.
#include <gmock/gmock.h>

#include <algorithm>

#include "core/builtin.hpp"
#include "garden/genome/mutation.hpp"
#include "worlds/garden/bed.hpp"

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
  Bed reference(busy, 3);
  reference.run(10);
  for (const char* count : {"plant_births", "animal_births", "deaths", "eaten"})
    ASSERT_GT(reference.stat(count), 0) << count;

  for (const int threads : {2, 5}) {
    Bed bed(busy, 3, threads);
    bed.run(10);
    EXPECT_EQ(first_difference(reference.state(), bed.state()), "") << threads;
  }
  Bed resumed(busy, 3);
  for (int leg = 0; leg < 40; ++leg) {
    resumed.run(0.25);
    resumed.restore(resumed.state(), 1 + leg % 2);
  }
  EXPECT_EQ(first_difference(reference.state(), resumed.state()), "");
  EXPECT_EQ(reference.world().hash(), resumed.world().hash());
  EXPECT_NE(Bed(busy, 3).world().hash(), Bed(busy, 4).world().hash());
}

TEST(Determinism, BreedingResumesInTheMiddleOfATrial) {
  const std::vector<std::string> small = {"breed.seconds=1", "breed.population=6"};
  Bed reference = Bed::of("garden/breed", small);
  reference.run(7.5);
  Bed resumed = Bed::of("garden/breed", small, 1, 2);
  for (int leg = 0; leg < 5; ++leg) {
    resumed.run(1.5);
    resumed.restore(resumed.state());
  }
  EXPECT_EQ(reference.stat("bred_generations"), 1);
  EXPECT_EQ(first_difference(reference.state(), resumed.state()), "");
}

TEST(Saving, ADamagedColumnIsRefusedOrHarmless) {
  Bed bed("ground.size = 4\nplace.roof = [{at = [0, 0]}]");
  for (const char* genome : {"clover", "eel"}) bed.add(genome, "headstart = 3");
  bed.run(1);
  const MemoryState sound = bed.state();
  int refusals = 0;
  for (const auto& [name, column] : sound.columns()) {
    for (const int filling : {0x00, 0x40, 0xff}) {
      MemoryState damaged = sound;
      std::vector<std::byte> bytes = column.bytes;
      std::fill(bytes.begin() + std::ssize(bytes) / 16 * 8, bytes.end(), std::byte(filling));
      damaged.put_bytes(name, column.type, bytes, Role::state);
      try {
        bed.restore(damaged);
        bed.world().step();
      } catch (const InputError&) {
        ++refusals;
      }
    }
  }
  EXPECT_GT(refusals, 50);
}

TEST(Genomes, EveryMutantPrintsAsTextThatReadsBackTheSameAndCanLive) {
  Bed bed("ground.size = 30");
  int genomes = 0;
  for (const Builtin& builtin : builtins()) {
    if (builtin.extension() != genome_extension) continue;
    const Genome original = parse_genome({builtin.name(), std::string(builtin.bytes)});
    Genome genome = original;
    Chance chance(1, 0, Purpose::mutation, ++genomes);
    for (int generation = 1; generation <= 40; ++generation) {
      genome = mutated(genome, {.rate = 5, .bodies = 0.5, .structure = 0.5, .size = 2}, chance);
      ASSERT_EQ(parse_genome({"mutant", print_genome(genome)}), genome) << print_genome(genome);
      if (generation % 20 == 0) bed.add(print_genome(genome), "headstart = 5");
    }
    EXPECT_NE(genome, original);
  }
  bed.run(3);
  EXPECT_GT(bed.stat("organisms"), genomes);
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
  Bed bed("ground.size = 40");
  bed.add("centipede", "at = [0, 0]\nheadstart = 30");
  bed.edit(fmt::format("[[prune]]\npart = {}", bed.parts("centipede", "hip")[0].id));
  EXPECT_EQ(bed.stat("parts"), 50);
  EXPECT_EQ(bed.plot().bodies.back().form, Form::litter);
  bed.run(6);
  EXPECT_EQ(bed.stat("parts"), 52);
}

TEST(Edits, ALivingBodyFollowsItsRewrittenRules) {
  Bed bed;
  bed.add("grub");
  bed.run(15);
  EXPECT_EQ(bed.stat("parts"), 4);
  bed.edit("rewrite", built_in("grub", "depth < 3", "depth < 5"), "part = 1");
  bed.run(15);
  EXPECT_EQ(bed.stat("parts"), 6);
}

TEST(Edits, OneThatIsRefusedSaysWhyAndChangesNothing) {
  Bed bed;
  bed.add("grub", "at = [0, 0]\nheadstart = 10");
  bed.add("clover", "at = [2, 0]\nheadstart = 10");
  const MemoryState before = bed.state();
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
    EXPECT_THAT([&] { bed.edit(refusal[0]); }, ThrowsMessage<InputError>(HasSubstr(refusal[1])));
    EXPECT_EQ(first_difference(before, bed.state()), "") << refusal[0];
  }
}

}  // namespace
}  // namespace biotope::garden
