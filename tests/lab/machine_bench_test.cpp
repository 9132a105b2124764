#include "lab/machine_bench.hpp"

#include <gmock/gmock.h>

#include "lab/world_kinds.hpp"

namespace biotope {
namespace {

using testing::HasSubstr;

TEST(MachineBench, NamesTheBackEndsThatGiveAnotherWorldOrFail) {
  const WorldKind& ocean = find_kind(world_kinds(), "ocean");
  std::vector<WorldKind> faulty = {ocean};
  faulty[0].vector_targets = [] { return std::vector<std::string>{"sound", "wrong", "lost"}; };
  faulty[0].create = [&](const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
    if (engine.target == "lost") throw DeviceError("it is gone");
    return ocean.create(scenario, engine.target == "wrong" ? seed + 1 : seed, {"simd", 1});
  };
  const BenchOptions options = {1000, 0};
  const std::vector<BenchRow> rows = bench_machine(faulty, options, [](const std::string&) {});
  EXPECT_EQ(rows.at(0).fault, "");
  EXPECT_EQ(rows.at(3).fault, "");
  const std::string text = to_text(rows, options, "biotope");
  EXPECT_THAT(text, HasSubstr("simd (lost): it is gone"));
  EXPECT_THAT(text, HasSubstr("simd (wrong): ocean/crowd differs from scalar's"));
  EXPECT_THAT(text, testing::ContainsRegex("simd \\(sound\\)[ |0-9.]*passed"));
}

}  // namespace
}  // namespace biotope
