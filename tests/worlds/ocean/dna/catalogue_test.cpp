#include <set>

#include "ocean/catalogue/organelle_types.hpp"
#include "ocean/organelles/list.h"
#include "worlds/ocean/dna/genomes.hpp"

namespace biotope::ocean::test {
namespace {

using testing::HasSubstr;
using Keys = std::vector<std::pair<std::string, Value>>;
using namespace std::string_literals;

const Organelle& entry(const Catalogue& catalogue, const std::string& name) {
  return catalogue.entries().at(catalogue.find(name).value());
}

Catalogue made(const std::string& kind, const std::vector<Keys>& organelles, u64 seed = 1) {
  Schema schema;
  declare_catalogue(schema);
  Scenario scenario;
  scenario.settings = Settings(schema.parameters).set("catalogue.kind", kind);
  for (const Keys& keys : organelles) {
    Settings& given = scenario.lists["organelles"].emplace_back(schema.lists.at(0).fields);
    for (const auto& [key, value] : keys) given.set(key, value, {"sea.toml", 7});
  }
  return make_catalogue(scenario, seed);
}

u64 hash_of(const Catalogue& catalogue) {
  StateHasher hasher;
  catalogue.save(hasher);
  return hasher.digest();
}

TEST(Catalogue, StandardEntriesHaveTheirNumbers) {
  const Catalogue standard = made("standard", {});
  EXPECT_THAT(standard.names(),
              testing::IsSupersetOf({"hormone", "neuron-in", "flagellum", "spikes", "size",
                                     "cell-wall", "eat-dead", "sense-bubble", "sense-corpse",
                                     "sense-kin", "sense-stranger", "sense-rock", "connect-kin",
                                     "connect-any", "connect-rock"}));
  EXPECT_EQ(key_value(entry(standard, "flagellum"), "force"), 0.02F);
  EXPECT_EQ(entry(standard, "spikes").upkeep, 800);
  EXPECT_EQ(entry(standard, "spikes").growth_cost * entry(standard, "spikes").growth_steps,
            200000U);
  EXPECT_EQ(key_value(entry(standard, "sense-bubble"), "reach"), 16);
  EXPECT_EQ(key_value(entry(standard, "sense-stranger"), "reach"), 6);
  EXPECT_EQ(key_value(entry(standard, "connect-rock"), "target"), +TARGET_ROCK);
  EXPECT_EQ(key_value(entry(standard, "connect-kin"), "rod"), 1);
  EXPECT_EQ(key_value(entry(standard, "rope-kin"), "rod"), 0);
}

// A member with no key would be neither saved nor hashed.
TEST(Catalogue, TheKeysOfATypeLeaveNoGapInItsStruct) {
  for (const OrganelleType& type : organelle_types()) {
    std::set<std::size_t> offsets;
    std::set<std::size_t> packed;
    for (const OwnKey& key : type.keys) {
      packed.insert(offsetof(Organelle, own_keys) + packed.size() * sizeof(u32));
      offsets.insert(key.offset);
    }
    EXPECT_EQ(offsets, packed) << type.name;
  }
}

TEST(Catalogue, AScenarioChangesOnlyTheKeysThatItGives) {
  const Catalogue catalogue = made("standard", {{{"name", "Sense-Stranger"s}, {"use_cost", 1.5}}});
  EXPECT_EQ(catalogue.names(), standard_catalogue().names());
  EXPECT_EQ(entry(catalogue, "sense-stranger").use_cost, 1500);
  EXPECT_EQ(key_value(entry(catalogue, "sense-stranger"), "reach"), 6);
}

TEST(Catalogue, AScenarioAndAGenomeDeclareTheSameEntry) {
  const Catalogue by_scenario = made("empty", {{{"name", "tie"s},
                                                {"type", "connection"s},
                                                {"target", "any"s},
                                                {"rod", false},
                                                {"check_hormone", i64{3}},
                                                {"strength", 0.001}}});
  Catalogue by_genome;
  parsed("organelle tie connection target=any rod=false check_hormone=3 strength=0.001\nnothing",
         by_genome);
  EXPECT_TRUE(same_bytes(by_scenario.entries(), by_genome.entries()));
  EXPECT_EQ(key_value(entry(by_scenario, "tie"), "check_hormone"), 3);
  EXPECT_EQ(key_value(entry(by_scenario, "tie"), "target"), +TARGET_ANY_CELL);
}

TEST(Catalogue, FaultyEntriesAreRefusedWhereTheyAreWritten) {
  const auto error = [](const Keys& keys) { return refusal([&] { made("standard", {keys}); }); };
  EXPECT_THAT(error({{"name", "spike"s}}), HasSubstr("Did you mean 'spikes'?"));
  EXPECT_THAT(error({{"name", "size"s}, {"force", 0.5}}), HasSubstr("sea.toml:7: 'force' is for"));
  EXPECT_THAT(error({{"name", "two words"s}, {"type", "size"s}}), HasSubstr("found 'two words'"));
}

TEST(Catalogue, RandomOnesFollowTheSeed) {
  EXPECT_EQ(hash_of(made("random", {}, 5)), hash_of(made("random", {}, 5)));
  EXPECT_NE(hash_of(made("random", {}, 5)), hash_of(made("random", {}, 6)));
}

TEST(Catalogue, RandomCostsFollowFromPower) {
  const Catalogue catalogue = random_catalogue(LARGEST_CATALOGUE, 1);
  std::set<u32> types;
  std::set<double> forces;
  for (const Organelle& organelle : catalogue.entries()) {
    types.insert(organelle.type);
    if (organelle.type == ORGANELLE_FLAGELLUM) {
      forces.insert(key_value(organelle, "force"));
      EXPECT_NEAR(organelle.use_cost / (key_value(organelle, "force") * organelle.cooldown), 2500,
                  150);
    }
    if (organelle.type == ORGANELLE_SPIKES) {
      EXPECT_NEAR(organelle.upkeep, 800 * key_value(organelle, "attack"), 1);
      EXPECT_NEAR(
          1.0 * organelle.growth_cost * organelle.growth_steps / key_value(organelle, "attack"),
          200 * 1000, 4 * 1000);
    }
  }
  EXPECT_EQ(types.size(), std::size_t{LAST_ORIGINAL_TYPE});
  EXPECT_GT(forces.size(), 5U);
}

TEST(Catalogue, NamesStayOutOfTheHash) {
  const auto one = [](const std::string& name, double bite) {
    return hash_of(made("empty", {{{"name", name}, {"type", "eat-dead"s}, {"bite", bite}}}));
  };
  EXPECT_EQ(one("jaw", 5), one("mouth", 5));
  EXPECT_NE(one("jaw", 5), one("jaw", 6));
}

TEST(Catalogue, LoadingChecksEveryColumn) {
  MemoryState sound;
  standard_catalogue().save(sound);
  for (const auto& [name, column] : sound.columns()) {
    // Each value in turn becomes a NaN, -1, or the largest count.
    for (std::size_t end = 4; end <= column.bytes.size(); end += 4) {
      MemoryState damaged = sound;
      std::vector<std::byte> bytes = column.bytes;
      std::memset(&bytes[end - 4], name == "catalogue.names" ? ' ' : 0xFF, 4);
      damaged.put_bytes(name, column.type, bytes, Role::state);
      EXPECT_THROW(Catalogue::load(damaged), InputError) << name << " at " << end;
    }
    MemoryState cut = sound;
    cut.put_bytes(name, column.type, std::span(column.bytes).first(4), Role::state);
    EXPECT_THROW(Catalogue::load(cut), InputError) << name;
  }
}

TEST(Catalogue, EveryKeyIsSavedAndLoadedAtBothEndsOfItsRange) {
  for (const OrganelleKey& key : organelle_keys()) {
    if (key.parameter.least == key.parameter.most) continue;
    for (const double value : {key.parameter.least, key.parameter.most}) {
      Organelle organelle = default_organelle(key.types.begin()->first);
      key.set(organelle, value, {});
      Catalogue catalogue;
      catalogue.define("extreme", organelle);
      MemoryState saved;
      catalogue.save(saved);
      EXPECT_TRUE(same_organelle(Catalogue::load(saved).entries().at(0), organelle))
          << key.parameter.key;
    }
  }
}

}  // namespace
}  // namespace biotope::ocean::test
