// Plays a later version, which has gained fields, opening what release 0.1.0 stored.
#include <gmock/gmock.h>

#include "core/columns.hpp"
#include "core/saved_texts.hpp"
#include "fixtures/scratch.hpp"
#include "lab/loaded_world.hpp"
#include "lab/worlds.hpp"
#include "ocean/saving/columns.hpp"

namespace biotope::test {
namespace {

using testing::Each;
using testing::HasSubstr;

Snapshot stored_sample(const std::string& run) {
  Watcher deaf;
  return open_saved(SAMPLES "/" + run, deaf);
}

std::unique_ptr<World> restored(const Snapshot& snapshot) {
  Watcher deaf;
  return restore_world(world_kinds(), snapshot, {"auto", 1}, deaf).world;
}

/// A column of state for each of three things, and a total.
struct Gains {
  ColumnName thirst_name = with_default("thirst", 0.25);
  ColumnName drinks_name = with_default("drinks", 7);
  std::vector<double> thirsts = std::vector<double>(3);
  std::int64_t drinks = 0;

  void fields(auto& things, auto& totals) {
    for (double& thirst : thirsts) {
      things.start_row();
      things.real(thirst_name, thirst);
    }
    totals.start_row();
    totals.whole(drinks_name, drinks);
  }
  void load(const StateReader& reader) {
    ColumnReader things(reader, "things.", thirsts.size());
    ColumnReader totals(reader, "totals.", 1);
    fields(things, totals);
  }
  void save(StateWriter& writer) {
    ColumnWriter things("things.");
    ColumnWriter totals("totals.", Role::record);
    fields(things, totals);
    things.write(writer);
    totals.write(writer);
  }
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

TEST(Defaults, TheOceansFieldsTakeThemToo) {
  struct Glowing {
    float glow;
  };
  const Snapshot snapshot = stored_sample("ocean");
  std::vector<Glowing> cells;
  const auto glow = ocean::field(with_default("cell.glow", 2), &Glowing::glow, 0, 9);
  ocean::columns_from(snapshot, cells, 2)(glow);
  EXPECT_THAT(cells, testing::AllOf(testing::SizeIs(2), Each(testing::Field(&Glowing::glow, 2))));
  MemoryState saved;
  ocean::columns_to(saved, cells)(glow);
  EXPECT_TRUE(saved.columns().empty());
  cells[0].glow = 3;
  ocean::columns_to(saved, cells)(glow);
  EXPECT_THAT(saved.get<float>("cell.glow"), testing::ElementsAre(3, 2));

  const auto bare = ocean::field("cell.glow", &Glowing::glow, 0, 9);
  EXPECT_THAT(refusal([&] { ocean::columns_from(snapshot, cells, 2)(bare); }),
              HasSubstr("'cell.glow' is missing"));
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
