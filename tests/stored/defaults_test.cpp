// Plays a later version, which has gained fields, opening what release 0.1.0 stored.
#include <gmock/gmock.h>

#include "core/state/saved_columns.hpp"
#include "core/state/saved_texts.hpp"
#include "fixtures/scratch.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/world_kinds.hpp"
#include "ocean/catalogue/organelle_keys.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/saving/saved_columns.hpp"

namespace biotope::test {
namespace {

using testing::Each;
using testing::HasSubstr;

Snapshot stored_sample(const std::string& run) {
  RunListener silent;
  return open_saved(SAMPLES "/" + run, silent);
}

std::unique_ptr<World> restored(const Snapshot& snapshot) {
  RunListener silent;
  return restore_world(world_kinds(), snapshot, {"auto", 1}, silent).world;
}

/// A column of state for each of three things, and a total.
struct Gains {
  ColumnName thirst_name = with_default("thirst", 0.25);
  ColumnName drinks_name = with_default("drinks", 7);
  std::vector<double> thirsts = std::vector<double>(3);
  std::int64_t drinks = 0;

  void columns(auto& store) {
    SavedColumns(store, "things.", thirsts).real(thirst_name, std::identity());
    SavedColumns(store, "totals.", one_row(*this), Role::record).whole(drinks_name, &Gains::drinks);
  }
  void load(const StateReader& reader) { columns(reader); }
  void save(StateWriter& writer) { columns(writer); }
  std::uint64_t hash_with(const World& world) {
    StateHasher hasher;
    world.save(hasher);
    save(hasher);
    return hasher.digest();
  }
};

TEST(Defaults, EverySampleGainsAColumnAndATotalAndKeepsItsHash) {
  for (const char* run : {"ocean", "islands", "garden", "patches", "herd", "floor"}) {
    SCOPED_TRACE(run);
    const Snapshot snapshot = stored_sample(run);
    const std::unique_ptr<World> world = restored(snapshot);
    Gains gains;
    gains.load(snapshot);
    EXPECT_THAT(gains.thirsts, Each(0.25));
    EXPECT_EQ(gains.drinks, 7);
    EXPECT_EQ(gains.hash_with(*world), snapshot.hash());

    gains.drinks = 8;
    EXPECT_EQ(gains.hash_with(*world), snapshot.hash());
    gains.thirsts[1] = 0.5;
    EXPECT_NE(gains.hash_with(*world), snapshot.hash());
    MemoryState later;
    gains.save(later);
    Gains resumed;
    resumed.load(later);
    EXPECT_THAT(resumed.thirsts, testing::ElementsAre(0.25, 0.5, 0.25));
    EXPECT_EQ(resumed.drinks, 8);
  }
}

TEST(Defaults, ANewColumnOrTotalWithoutOneIsRefused) {
  const Snapshot snapshot = stored_sample("herd");
  EXPECT_THAT(refusal([&] { Gains{.thirst_name = "thirst"}.load(snapshot); }),
              HasSubstr("'things.thirst' is missing"));
  EXPECT_THAT(refusal([&] { Gains{.drinks_name = "drinks"}.load(snapshot); }),
              HasSubstr("'totals.drinks' is missing"));
}

#define GLOWING_FIELDS(X) X(float, glow, ADDED, 0, 9, 2)
#define BARE_FIELDS(X) X(float, glow, STATE, 0, 9, 2)
using ocean::whole_row;
DEFINE_COLUMNS(glowing_columns, "cell.", GLOWING_FIELDS)
DEFINE_COLUMNS(bare_columns, "cell.", BARE_FIELDS)

TEST(Defaults, TheOceansFieldsTakeThemToo) {
  struct Glowing {
    GLOWING_FIELDS(DECLARE_FIELD)
  };
  const Snapshot snapshot = stored_sample("ocean");
  const StateReader& reader = snapshot;
  std::vector<Glowing> cells(2);
  glowing_columns(reader, cells);
  EXPECT_THAT(cells, Each(testing::Field(&Glowing::glow, 2)));
  MemoryState saved;
  StateWriter& writer = saved;
  glowing_columns(writer, cells);
  EXPECT_TRUE(saved.columns().empty());
  cells[0].glow = 3;
  glowing_columns(writer, cells);
  EXPECT_THAT(saved.get<float>("cell.glow"), testing::ElementsAre(3, 2));
  EXPECT_THAT(refusal([&] { bare_columns(reader, cells); }), HasSubstr("'cell.glow' is missing"));
}

/// Cell walls have one more key while this lasts.
class NewKey {
 public:
  NewKey(double fallback, bool has_default) {
    auto [type, own] = *ocean::organelle_key("defence").types.begin();
    own.offset += sizeof(i32);
    own.parameter = Parameter::number("shell", fallback, 0, 9, "", "");
    static_cast<void>(world_kinds());  // The schema is made once, and is not to keep the key.
    keys().push_back({own.parameter, {{type, has_default ? own.with_default() : own}}});
  }
  ~NewKey() { keys().pop_back(); }
  NewKey(const NewKey&) = delete;
  NewKey& operator=(const NewKey&) = delete;

 private:
  static std::vector<ocean::OrganelleKey>& keys() {
    return const_cast<std::vector<ocean::OrganelleKey>&>(ocean::organelle_keys());
  }
};

TEST(Defaults, SeasGainAnOrganelleKeyAndGoOnAsBefore) {
  for (const char* run : {"ocean", "islands"}) {
    const Snapshot snapshot = stored_sample(run);
    const auto hash_further_on = [&] {
      const std::unique_ptr<World> world = restored(snapshot);
      EXPECT_EQ(world->hash(), snapshot.hash()) << run;
      world->run_to(snapshot.step() + 20);
      return world->hash();
    };
    const std::uint64_t before = hash_further_on();
    {
      const NewKey shell(1, true);
      EXPECT_EQ(hash_further_on(), before) << run;
    }
    const NewKey shell(1, false);
    EXPECT_THAT(refusal([&] { restored(snapshot); }), HasSubstr("'catalogue.shell' is missing"));
  }
}

TEST(Defaults, AStoredGenomeAndAStoredCatalogueAgreeOnANewKey) {
  const Snapshot snapshot = stored_sample("ocean");
  ocean::Catalogue old = ocean::Catalogue::load(snapshot);
  const std::string text =
      ocean::print_genome(ocean::parse_genome({"a.dna", "grow 1 cell-wall"}, old), old);
  const NewKey shell(7, true);
  ocean::Catalogue catalogue = ocean::Catalogue::load(snapshot);
  const std::size_t wall = catalogue.find("cell-wall").value();
  EXPECT_EQ(ocean::key_value(catalogue.entries()[wall], "shell"), 7);

  const std::size_t old_key = text.find("defence=1");
  const auto grown_by = [&](const std::string& setting) {
    const Attachment file{"a.dna", std::string(text).insert(old_key, setting + " ")};
    return ocean::parse_genome(file, catalogue).code.at(0).source;
  };
  EXPECT_EQ(grown_by(""), wall);
  MemoryState saved;
  catalogue.save(saved);
  EXPECT_FALSE(saved.find("catalogue.shell"));

  const std::size_t thicker = grown_by("shell=8");
  EXPECT_NE(thicker, wall);
  catalogue.save(saved);
  EXPECT_EQ(saved.get<std::int32_t>("catalogue.shell").at(thicker), 8'000);
}

TEST(Defaults, MinusZeroAndTextsComeBackAsTheyWere) {
  MemoryState saved;
  put_column(saved, with_default("zero"), std::vector{0.0});
  put_texts(saved, with_default("blank"), {"", ""});
  EXPECT_TRUE(saved.columns().empty());
  put_column(saved, with_default("minus"), std::vector{-0.0});
  put_texts(saved, with_default("named"), {"", "b"});
  EXPECT_TRUE(std::signbit(get_column<double>(saved, with_default("minus"), 1).front()));
  EXPECT_THAT(unpacked(saved, with_default("blank"), 2), testing::ElementsAre("", ""));
  EXPECT_THAT(unpacked(saved, with_default("named"), 2), testing::ElementsAre("", "b"));
}

}  // namespace
}  // namespace biotope::test
