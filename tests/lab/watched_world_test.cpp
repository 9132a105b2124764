#include "lab/watching/watched_world.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "core/scenario/scenario_file.hpp"
#include "fixtures/scratch.hpp"
#include "lab/loading/saved_start.hpp"
#include "lab/world_kinds.hpp"
#include "store/snapshot/packed_columns.hpp"

namespace biotope {
namespace {

class WatchedWorlds : public testing::Test {
 protected:
  static void watch_to(WatchedWorld& watched, std::uint64_t step) {
    while (watched.world().step_count() < step) watched.step();
  }

  static std::vector<std::string> firsts_of(const WatchedWorld& watched) {
    std::vector<std::string> texts;
    for (const ChronicleEntry& entry : watched.history().chronicle) {
      if (watched.world().chronicle_terms().trait(entry.kind) != nullptr)
        texts.push_back(entry.text);
    }
    return texts;
  }

  Snapshot with_history(const WatchedWorld& watched) const {
    const std::string path = scratch / "with-history.biotope";
    std::ofstream file(path, std::ios::binary);
    write_with_history(file, watched.loaded(), watched.history());
    file.close();
    return Snapshot(path);
  }

  Snapshot plain(const WatchedWorld& watched) const {
    write_snapshot(scratch / "plain.biotope", watched.loaded().identity, watched.world());
    return Snapshot(scratch / "plain.biotope");
  }

  test::Scratch scratch;
  RunListener listener;
};

TEST_F(WatchedWorlds, ASnapshotCarriesTheChronicleAndTheCharts) {
  WatchedWorld unbroken =
      WatchedWorld::start(world_kinds(), load_scenario("ocean", world_kinds()), 1);
  watch_to(unbroken, 3200);
  const std::size_t told = firsts_of(unbroken).size();
  WatchedWorld reopened = WatchedWorld::open(world_kinds(), with_history(unbroken), listener);
  const WatchedWorld bare = WatchedWorld::open(world_kinds(), plain(unbroken), listener);
  EXPECT_THAT(bare.history().chronicle, testing::IsEmpty());
  EXPECT_EQ(bare.history().statistics.samples().size(), 1);

  watch_to(unbroken, 8000);
  watch_to(reopened, 8000);
  EXPECT_EQ(reopened.world().hash(), unbroken.world().hash());
  EXPECT_GT(told, 0);
  EXPECT_GT(firsts_of(unbroken).size(), told);
  EXPECT_EQ(firsts_of(reopened), firsts_of(unbroken));
  const Chart& cells = unbroken.kind().charts.front();
  EXPECT_EQ(reopened.history().statistics.points_of(cells, cells.series.front()),
            unbroken.history().statistics.points_of(cells, cells.series.front()));
}

TEST_F(WatchedWorlds, ASnapshotToPassOnNamesNoFolder) {
  const std::string script = scratch / "private/mine.lua";
  make_folder(scratch / "private");
  const Scenario usual = load_scenario("herd/script", world_kinds());
  write_atomically(script, usual.files.begin()->second.bytes);
  write_atomically(scratch / "private/mine.toml", "base = 'herd/script'");
  WatchedWorld watched =
      WatchedWorld::start(world_kinds(),
                          load_scenario(scratch / "private/mine.toml", world_kinds(),
                                        {"behaviours.1.script=" + script}),
                          1);
  const auto names_the_folder = [](const Snapshot& snapshot) {
    return std::ranges::count_if(
        std::array{"@scenario", "@scenario_name", "behaviours.origin"}, [&](const char* column) {
          return snapshot.get_text(column).find("private") != std::string::npos;
        });
  };
  EXPECT_EQ(names_the_folder(plain(watched)), 3);
  EXPECT_EQ(names_the_folder(with_history(watched)), 0);

  // A scenario that starts from a saved world carries those columns too, packed.
  const auto start_in = [](const Snapshot& snapshot) {
    const Scenario scenario = parse_scenario(snapshot.identity().scenario_text, "", world_kinds());
    const MemoryState start =
        unpack_columns(scenario.files.at(scenario.settings.text("start_from")).bytes);
    return start.get_text("scenario") +
           unpack_columns(start.get_text("world")).get_text("behaviours.origin");
  };
  const WatchedWorld restarted = WatchedWorld::start(
      world_kinds(), scenario_starting_from(watched.world(), watched.scenario(), watched.kind()),
      1);
  EXPECT_THAT(start_in(plain(restarted)), testing::HasSubstr("private"));
  EXPECT_THAT(start_in(with_history(restarted)), testing::Not(testing::HasSubstr("private")));
  EXPECT_EQ(WatchedWorld::open(world_kinds(), with_history(restarted), listener).world().hash(),
            restarted.world().hash());

  WatchedWorld passed_on = WatchedWorld::open(world_kinds(), with_history(watched), listener);
  watch_to(watched, 20);
  watch_to(passed_on, 20);
  EXPECT_EQ(passed_on.world().hash(), watched.world().hash());
}

}  // namespace
}  // namespace biotope
