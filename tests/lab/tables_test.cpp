// A world's tables against its saved columns, which are gathered by other code.
#include <gmock/gmock.h>

#include <iterator>
#include <sstream>

#include "core/scenario/scenario_file.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::test {
namespace {

struct SavedAndTabled {
  SavedAndTabled(const char* scenario, const char* name) {
    const LoadedWorld loaded =
        start_world(world_kinds(), load_scenario(scenario, world_kinds()), 1, {.threads = 1});
    loaded.world->run_to(3);
    loaded.world->save(saved);
    table = loaded.world->table(name);
  }
  [[nodiscard]] const DataColumn& column(std::string_view name) const {
    return table.at(std::ranges::find(table, name, &DataColumn::name) - table.begin());
  }
  /// As a reader of the CSV gets it.
  [[nodiscard]] std::vector<double> rounded(std::string_view name) const {
    std::stringstream csv;
    write_csv({column(name)}, csv);
    csv.ignore(std::ssize(name));
    return {std::istream_iterator<double>(csv), {}};
  }

  MemoryState saved;
  DataTable table;
};

TEST(Tables, HoldTheHerdsPlacesUnrounded) {
  const SavedAndTabled herd("herd", "beasts");
  const std::vector<double> saved = herd.saved.get<double>("beasts.x");
  EXPECT_EQ(herd.column("x").reals, saved);
  EXPECT_THAT(herd.rounded("x"), testing::Pointwise(testing::DoubleNear(1e-4), saved));
  EXPECT_NE(herd.rounded("x"), saved);
}

TEST(Tables, HoldTheOceansPlacesUnrounded) {
  const SavedAndTabled sea("ocean", "cells");
  const auto ids = sea.saved.get<std::uint64_t>("body.id");
  const auto fractions = sea.saved.get<std::uint32_t>("body.x");
  const double width = sea.saved.get<double>("shape").front();
  std::vector<double> saved;
  for (const std::uint64_t id : sea.column("id").wholes)
    saved.push_back(fractions.at(std::ranges::find(ids, id) - ids.begin()) * 0x1p-32 * width);
  EXPECT_EQ(sea.column("x").reals, saved);
  EXPECT_THAT(sea.rounded("x"), testing::Pointwise(testing::DoubleNear(1e-5), saved));
  EXPECT_NE(sea.rounded("x"), saved);
}

}  // namespace
}  // namespace biotope::test
