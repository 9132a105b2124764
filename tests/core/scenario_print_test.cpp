#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <cmath>
#include <cstdlib>

#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"

namespace biotope {
namespace {

Scenario with_files() {
  return parse_scenario(
      "world = 'pond'\nwater.bed.map = 'm'\n[[spawn]]\ngenome = 'g'\n[files]\ng = ''\nm = ''",
      "p.toml", test::pond_only());
}

Scenario reread(const Scenario& scenario) {
  return parse_scenario(print_scenario(scenario, test::pond().schema), "q", test::pond_only());
}

/// Text made of all that TOML treats specially.
std::string awkward_text() {
  const std::vector<std::string> pieces = {
      "'",      "''",     "\"",   "\\",   "\n",
      "\t",     " ",      "#",    "a",    "é",
      "\u2028", "\u0085", "\x7F", "\x01", std::string(600, '.')};
  return joined(*rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)), "");
}

TEST(PrintedScenario, ReadsBackExactly) {
  setenv("RC_PARAMS", "seed=1 max_size=20", 0);
  const auto property = [](const std::vector<char>& map, double depth, std::uint32_t steps) {
    Scenario scenario = with_files();
    scenario.steps = steps;
    scenario.description = awkward_text();
    scenario.settings.set("water.depth", std::abs(depth));
    scenario.files["g"].bytes = awkward_text();
    scenario.files["m"].bytes.assign(map.begin(), map.end());

    const Scenario read = reread(scenario);
    RC_ASSERT(read.steps == steps);
    RC_ASSERT(read.description == scenario.description);
    RC_ASSERT(read.settings.number("water.depth") == std::abs(depth));
    RC_ASSERT(read.files.at("g").bytes == scenario.files.at("g").bytes);
    RC_ASSERT(read.files.at("m").bytes == scenario.files.at("m").bytes);
  };
  EXPECT_TRUE(rc::check(property));
}

TEST(PrintedScenario, ExplainsEveryKeyAndKeepsGenomesReadable) {
  Scenario scenario = with_files();
  scenario.files["g"].bytes = "# A frog.\nhop\n";
  const std::string text = print_scenario(scenario, test::pond().schema);
  EXPECT_THAT(text, testing::HasSubstr("# How deep it is. (metres; a number from -10 to 1e+20; "
                                       "default 1.5)\ndepth = 1.5\n"));
  EXPECT_THAT(text, testing::HasSubstr("# [[place.lily]]: A lily pad.\n#   at: Where it floats."));
  EXPECT_THAT(text, testing::HasSubstr("\"g\" = '''\n# A frog.\nhop\n'''"));
  EXPECT_EQ(print_scenario(reread(scenario), test::pond().schema), text);
}

}  // namespace
}  // namespace biotope
