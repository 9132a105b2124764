// The table of everything that a cell can do, and the tests of each.
#include <gmock/gmock.h>

#include <set>

#include "core/text.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/rules/canonical.h"

namespace biotope::ocean::test {
namespace {

struct Row {
  const char* dna;    ///< An instruction, or an organelle's declaration without its name.
  const char* tests;  ///< "Suite.Test", or "Suite.*" for all of a suite; separated by spaces.
};

// clang-format off
const std::vector<Row> coverage = {
    {"nothing",                               "Machine.NothingAndMutatedOnlyTakeTheirTimeAndCost"},
    {"mutated",                               "Machine.NothingAndMutatedOnlyTakeTheirTimeAndCost"},
    {"suicide",                               "Life.SuicideLeavesACorpse"},
    {"grow 1 size",                           "Growth.*"},
    {"shed 1",                                "Growth.SheddingEmptiesOneSlotWithNoRefund"},

    {"prio 1 = slot 1 + 1",                   "PrioTable.AddsOrMultipliesByAConstant"},
    {"prio 1 = slot 1 * 1",                   "PrioTable.AddsOrMultipliesByAConstant"},
    {"prio 1 = slot 1 * 1 with hormone 1",    "PrioTable.AppliesTheSameOperatorToTheHormone"},
    {"hormone 1 = 1",                         "Hormone.IsSetOrChanged"},
    {"hormone 1 += 1",                        "Hormone.IsSetOrChanged"},
    {"pump 1 = 1",                            "Hormone.PumpsDoNothing"},
    {"if 1 1 < 2",                            "IfTable.ComparesLessGreaterOrEqual"},
    {"if 1 1 > 2",                            "IfTable.ComparesLessGreaterOrEqual"},
    {"if 1 1 = 2",                            "IfTable.ComparesLessGreaterOrEqual"},
    {"if 1 energy < hp",                      "IfTable.ReadsEnergyHpAndAge"},
    {"if 1 age < 1",                          "IfTable.ReadsEnergyHpAndAge"},
    {"if 1 hormone 1 < slot 1",               "IfTable.ReadsHormonesSlotsAndValidity"},
    {"if 1 valid 1 < 1",                      "IfTable.ReadsHormonesSlotsAndValidity"},
    {"jump 0",                                "Jump.GoesToALabelOrAnAddress Jump.AnAddressBeyondTheEndWraps"},
    {"jump 0 when any 1",                     "Jump.AnyNeedsOneTrueEntry"},
    {"jump 0 when all 1",                     "Jump.AllNeedsEveryEntryTrue"},
    {"jump 0 unless all 1",                   "Jump.UnlessNegatesTheCombinedResult"},

    {"egg absolute 0",                        "EggMode.Absolute Egg.* Birth.*"},
    {"egg relative 1 0",                      "EggMode.Relative"},
    {"egg connect 1 0",                       "EggMode.Connect BirthMode.IgnoresTheHormoneCheck"},
    {"egg replace 1 0",                       "EggMode.Replace BirthMode.IgnoresTheHormoneCheck"},
    {"fission absolute 0",                    "FissionMode.Absolute Fission.* Birth.*"},
    {"fission relative 1 0",                  "FissionMode.Relative BirthMode.*"},
    {"fission connect 1 0",                   "FissionMode.Connect BirthMode.*"},
    {"fission replace 1 0",                   "FissionMode.Replace BirthMode.*"},
    {"fission chain 1 0",                     "FissionMode.Chain FissionMode.ChainHandsOverAHoldOnRock"},
    {"fission absolute 0 hormone 1 * 2",      "Fission.MultipliesOneHormoneOfTheNewCellAlone"},

    {"organelle hormone",                     "HormoneOrganelle.*"},
    {"organelle neuron-in",                   "NeuronIn.*"},
    {"organelle flagellum",                   "Flagellum.*"},
    {"organelle spikes",                      "Spikes.*"},
    {"organelle size",                        "Size.*"},
    {"organelle cell-wall",                   "CellWall.*"},
    {"organelle eat-dead",                    "EatDead.*"},
    {"organelle sense target=bubble",         "Sense.FindsBubbles Sense.DoesNotSeeAHotBubble"},
    {"organelle sense target=corpse",         "Sense.FindsCorpses"},
    {"organelle sense target=kin",            "Sense.FindsKin"},
    {"organelle sense target=stranger",       "Sense.FindsStrangers"},
    {"organelle sense target=any",            "Sense.FindsAnyCell"},
    {"organelle sense target=rock",           "Sense.FindsRock"},
    {"organelle sense target=stone",          "Sense.FindsStones"},
    {"organelle connection target=kin",       "Connection.ToKinTakesOnlyTouchingKin"},
    {"organelle connection target=any",       "Connection.ToAnyTakesKinAndStrangers"},
    {"organelle connection target=rock",      "Connection.ToRockHoldsASwimmer"},
    {"organelle connection rod=true",         "Link.ARodPushesAndPulls"},
    {"organelle connection rod=false",        "Link.ARopeOnlyPulls"},

    {"grow 1 check hormone 1 < 1",            "HormoneCheck.ReadsTheOtherCell"},
    {"grow 1 check hormone 1 > 1",            "HormoneCheck.ReadsTheOtherCell HormoneCheck.AppliesOnlyToKin"},
    {"grow 1 check hormone 1 = 1",            "HormoneCheck.ReadsTheOtherCell"},
    {"grow 1 check off",                      "HormoneCheck.CanBeTurnedOff"},
    {"organelle connection check=true",       "HormoneCheck.CanComeWithTheOrganelle"},
    {"grow 1 neuron-out",                     "NeuronOut.SendsItsOutputDownTheLink NeuronOut.ReachesOnlyKin"},
    {"grow 1 neuron-out off",                 "NeuronOut.CanBeTurnedOff"},
    {"organelle connection neuron_out=true",  "NeuronOut.CanComeWithTheOrganelle"},
    {"grow 1 muscle 1",                       "Muscle.*"},
    {"grow 1 muscle off",                     "Muscle.CanBeTurnedOff"},
    {"organelle connection muscle=true",      "Muscle.CanComeWithTheOrganelle"},
};
// clang-format on

bool exists(std::string_view wanted) {
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int s = 0; s < all.total_test_suite_count(); ++s) {
    const testing::TestSuite& suite = *all.GetTestSuite(s);
    const std::string prefix = std::string(suite.name()) + '.';
    for (int t = 0; t < suite.total_test_count(); ++t) {
      const std::string name = suite.GetTestInfo(t)->name();
      if (name.starts_with("DISABLED_")) continue;
      if (wanted == prefix + name || wanted == prefix + '*') return true;
    }
  }
  return false;
}

std::string feature(const char* kind, u32 number, const char* aspect = "", u32 value = 0) {
  return fmt::format("{} {} {} {}", kind, number, aspect, value);
}

std::string operand_feature(u32 operand) {
  return feature("operand", operand < OPERAND_HORMONE ? operand : operand / SLOTS * SLOTS);
}

std::set<std::string> features_of_the_engine() {
  std::set<std::string> all;
  for (u32 opcode = 0; opcode < OPCODES; ++opcode) {
    for (u32 mode = 0; mode < count_modes(opcode); ++mode) {
      all.insert(feature("opcode", opcode, "mode", mode));
    }
    all.insert({feature("opcode", opcode, "flags", 0),
                feature("opcode", opcode, "flags", flag_of(opcode))});
  }
  for (u32 operand = 0; operand < OPERANDS; ++operand) {
    all.insert(operand_feature(canonical_operand(operand)));
  }
  for (u32 type = ORGANELLE_NONE + 1; type < ORGANELLE_TYPES; ++type) {
    all.insert(feature("type", type));
  }
  for (u32 target = 0; target < TARGETS; ++target) {
    all.insert(feature("type", ORGANELLE_SENSE, "target", target));
  }
  for (const u32 target : {TARGET_KIN, TARGET_ANY_CELL, TARGET_ROCK}) {
    all.insert(feature("type", ORGANELLE_CONNECTION, "target", target));
  }
  for (const u32 rod : {0U, 1U}) all.insert(feature("type", ORGANELLE_CONNECTION, "rod", rod));
  return all;
}

std::vector<std::string> features_of(const std::string& dna) {
  Catalogue catalogue = standard_catalogue();
  const std::string keyword = "organelle";
  if (dna.starts_with(keyword)) {
    parse_genome({"table", "nothing\norganelle it" + dna.substr(keyword.size())}, catalogue);
    const Organelle& it = catalogue.entries().back();
    return {feature("type", it.type), feature("type", it.type, "target", it.target),
            feature("type", it.type, "rod", it.rod)};
  }
  const Instruction in = parse_genome({"table", dna}, catalogue).code.front();
  std::vector<std::string> found = {feature("opcode", in.opcode, "flags", in.flags)};
  if (in.flags != FLAG_OFF) found.push_back(feature("opcode", in.opcode, "mode", in.mode));
  if (in.opcode == OP_IF) {
    found.insert(found.end(), {operand_feature(in.first), operand_feature(in.last)});
  }
  return found;
}

std::set<std::string> missing_from(const std::vector<Row>& rows) {
  std::set<std::string> missing = features_of_the_engine();
  for (const Row& row : rows) {
    for (const std::string& covered : features_of(row.dna)) missing.erase(covered);
  }
  return missing;
}

TEST(Coverage, EveryTestInTheTableExists) {
  for (const Row& row : coverage) {
    for (const std::string_view name : split(row.tests, ' ')) EXPECT_TRUE(exists(name)) << name;
  }
  EXPECT_FALSE(exists("Muscle.Flies"));
  EXPECT_FALSE(exists("Wing.*"));
}

TEST(Coverage, EveryInstructionModeOrganelleAndModifierHasARow) {
  EXPECT_THAT(missing_from(coverage), testing::IsEmpty());
  for (const std::string_view dropped :
       {"chain", "suicide", "spikes", "target=stone", "muscle off"}) {
    std::vector<Row> fewer = coverage;
    std::erase_if(fewer, [&](const Row& row) {
      return std::string_view(row.dna).find(dropped) != std::string_view::npos;
    });
    EXPECT_FALSE(missing_from(fewer).empty()) << dropped;
  }
}

}  // namespace
}  // namespace biotope::ocean::test
