#include "core/scenario/scenario_file.hpp"

#include <gmock/gmock.h>

#include "core/parameters/value_parsing.hpp"
#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"

namespace biotope {
namespace {

using namespace std::string_literals;
using test::pond_only;
using test::refusal;
using testing::HasSubstr;

Scenario parse(const std::string& body, const std::vector<std::string>& overrides = {}) {
  return parse_scenario("world = 'pond'\n" + body, "p.toml", pond_only(), overrides);
}

const std::string two_spawns =
    "[[spawn]]\ngenome = 'a'\n[[spawn]]\ngenome = 'A.dna'\ncount = 2\n[files]\n'a.dna' = 'egg'\n";

TEST(ScenarioFile, TakesValuesAsPeopleWriteThem) {
  const Scenario scenario = parse(
      "STEPS = 1e3\r\n[Water]\r\n\tFrogs = 20.0  \r\ndepth = 2\r\nfrozen = True # brr\r\n"
      "bed.kind = 'GRAVEL'\r\n[[Place.Lily]]\r\nAT = [1, 2.5]");
  EXPECT_EQ(scenario.steps, 1000U);
  EXPECT_EQ(scenario.settings.whole("water.frogs"), 20);
  EXPECT_EQ(scenario.settings.number("water.depth"), 2.0);
  EXPECT_TRUE(scenario.settings.flag("water.frozen"));
  EXPECT_EQ(scenario.settings.text("water.bed.kind"), "gravel");
  EXPECT_EQ(scenario.settings.text("owner"), "nobody");
  EXPECT_FALSE(scenario.settings.has("water.bed.map"));
  EXPECT_EQ(scenario.lists.at("place.lily").at(0).point("at"), (Point{1, 2.5}));
  EXPECT_TRUE(scenario.lists.at("spawn").empty());
}

TEST(ScenarioFile, TakesPastedSpacesAndQuotesButLeavesThoseInText) {
  const Scenario scenario = parse(
      "\u00A0\u00A0steps\u00A0=\u00A07\u00A0\nowner =\u00A0'é\u00A0“b”'\u00A0# c\n"
      "water = {bed.kind = “gravel”, depth = ‘2’}");
  EXPECT_EQ(scenario.steps, 7U);
  EXPECT_EQ(scenario.settings.text("owner"), "é\u00A0“b”");
  EXPECT_EQ(scenario.settings.text("water.bed.kind"), "gravel");
  EXPECT_EQ(scenario.settings.number("water.depth"), 2.0);
  EXPECT_THAT(refusal([] { parse("steps = 1\u00A0000"); }), HasSubstr("p.toml:2: "));
}

TEST(ScenarioFile, TakesAnyNumberOfPastedLinesInTheirCodeFence) {
  std::string text = "\n```toml\nworld = 'ｐｏｎｄ'\nwater.depth = −2.5\nowner = „it's“\n";
  for (int lily = 0; lily < 300; ++lily) text += "[[place.lily]]\n\u00A0at = [１, 2]\n";
  const Scenario scenario = parse_scenario(text + "```\n", "p.toml", pond_only());
  EXPECT_EQ(scenario.settings.number("water.depth"), -2.5);
  EXPECT_EQ(scenario.settings.text("owner"), "it's");
  ASSERT_EQ(scenario.lists.at("place.lily").size(), 300U);
  EXPECT_EQ(scenario.lists.at("place.lily").back().point("at"), (Point{1, 2}));
  EXPECT_EQ(scenario.settings.origin("owner").line, 5);
}

TEST(ScenarioFile, LeavesEveryKindOfStringAndCommentAlone) {
  const std::string dots(600, '.');
  for (const std::string quote : {"'", "\"", "'''", "\"\"\""}) {
    const std::string text = "True − “a” # " + dots;
    const Scenario scenario =
        parse("# it's " + dots + "\nowner = " + quote + text + quote + "\nwater.frozen = TRUE");
    EXPECT_EQ(scenario.settings.text("owner"), text);
    EXPECT_TRUE(scenario.settings.flag("water.frozen"));
  }
  EXPECT_EQ(parse("owner = \"a\\\" −\"").settings.text("owner"), "a\" −");
  EXPECT_EQ(parse("owner = '''−''''\nsteps = ７").settings.text("owner"), "−'");
}

TEST(ScenarioFile, OverridesTakePastedValues) {
  const Scenario scenario =
      parse("", {"water.depth\u00A0=\u00A0−2.5", "owner=“a\u00A0b”", "water.bed.kind=ＧＲＡＶＥＬ",
                 "water.frogs=１２\u00A0", "place.lily.1.at=(3,\u00A04)"});
  EXPECT_EQ(scenario.settings.number("water.depth"), -2.5);
  EXPECT_EQ(scenario.settings.text("owner"), "a\u00A0b");
  EXPECT_EQ(scenario.settings.text("water.bed.kind"), "gravel");
  EXPECT_EQ(scenario.settings.whole("water.frogs"), 12);
  EXPECT_EQ(scenario.lists.at("place.lily").at(0).point("at"), (Point{3, 4}));
  for (const char* ambiguous : {"water.frogs=10²", "water.frogs=1,200", "water.depth=1\u00A05"})
    EXPECT_THAT(refusal([&] { parse("", {ambiguous}); }), HasSubstr("must be a"));
}

TEST(ScenarioFile, WholeNumbersAreExactInEverySpelling) {
  const std::vector<std::pair<std::string, std::uint64_t>> cases = {
      {"1e16", 10'000'000'000'000'000},
      {"1e+18", 1'000'000'000'000'000'000},
      {"1.23456789012345e17", 123'456'789'012'345'000},
      {"999999999999999999", 999'999'999'999'999'999},
      {"2500e-2", 25},
      {"0.0", 0}};
  for (const auto& [typed, meant] : cases) {
    EXPECT_EQ(parse("steps = " + typed).steps, meant);
    EXPECT_EQ(parse("", {"steps=" + typed}).steps, meant);
  }
  EXPECT_EQ(parse("", {"steps=9007199254740993.0"}).steps, 9'007'199'254'740'993U);
  for (const std::string wrong : {"1000000000000000001", "1.1e18", "1e19", "25e-1", "-1", "inf"}) {
    EXPECT_THAT(refusal([&] { parse("steps = " + wrong); }), HasSubstr("from 0 to 1e+18."));
    EXPECT_THAT(refusal([&] { parse("", {"steps=" + wrong}); }), HasSubstr("from 0 to 1e+18."));
  }
}

TEST(ScenarioFile, TheEndsOfARangeCanBeTypedAsTheyArePrinted) {
  const Parameter seed = Parameter::whole("seed", 0, -0x1p62, 0x1p63, "", "");
  EXPECT_EQ(allowed_values(seed),
            "a whole number from -4611686018427387904 to 9223372036854775807");
  EXPECT_EQ(checked_value(seed, "9223372036854775807"s, "seed", {}), Value(INT64_MAX));
  for (const std::string beyond : {"9223372036854775808", "-4611686018427387905"})
    EXPECT_THAT(refusal([&] { checked_value(seed, beyond, "seed", {}); }), HasSubstr("must be"));
}

TEST(ScenarioFile, FindsAFileHoweverItsNameIsSpelt) {
  const test::Scratch scratch;
  scratch.write("E\u0301tang.DNA", "on disk");
  const Scenario scenario =
      load_scenario(scratch.write("p.toml",
                                  "world = 'pond'\nspawn = [{genome = 'étang'}, {genome = 'ÎLE'}]\n"
                                  "files.'île.dna' = 'carried'"),
                    pond_only());
  EXPECT_EQ(scenario.files.at("étang").bytes, "on disk");
  EXPECT_EQ(scenario.files.at("ÎLE").bytes, "carried");
}

TEST(ScenarioFile, ErrorsNameFileLineKeyAndWhatIsAllowed) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[water]\nfrogs = -1",
       "p.toml:3: 'water.frogs' is -1, but must be a whole number from 0 to 1000000."},
      {"water.frogs = 1.5", "is 1.5, but must be a whole number"},
      {"water.frogs = 1e300", "but must be a whole number"},
      {"water.depth = nan", "is nan, but must be a number"},
      {"water.depth = inf", "is inf, but must be a number"},
      {"water.depth = '1,5'", "but must be a number"},
      {"water.depth = 2020-01-01", "is 2020-01-01, but must be a number"},
      {"water.frozen = 2", "must be true or false"},
      {"water.bed.kind = 'grvel'", "one of mud, gravel. Did you mean 'gravel'?"},
      {"water.frog = 1", "p.toml:2: unknown key 'water.frog'. Did you mean 'water.frogs'?"},
      {"[water]\nsteps = 1", "Did you mean 'steps'?"},
      {"[watter]", "unknown key 'watter'"},
      {"steps = 1\nSteps = 2", "p.toml:3: 'steps' is already set on line 2."},
      {"[[span]]", "unknown list [[span]]. Did you mean 'spawn'?"},
      {"[spawn]\ncount = 1", "begin each entry with [[spawn]]"},
      {"\n[[spawn]]\ncount = 1", "p.toml:3: [[spawn]] needs 'genome'"},
      {"[[spawn]]\ncont = 1", "p.toml:3: [[spawn]] has no key 'cont'. Did you mean 'count'?"},
      {"[[spawn]]\ngenome = 'b.dna'\n[files]\n'a.dna' = ''", "Did you mean 'a.dna'?"},
      {"[[place.lily]]\nat = [1, 2, 3]", "must be two numbers in brackets, each from 0 to 100"},
      {"[[place.lily]]\nat = [1, 101]", "must be two numbers"},
      {"[files]\na.dna = 'egg'", "its name in quotes"},
      {"base = 3", "'base' is 3, but must be text"},
      {"owner = me", "p.toml:2: 'owner = me' is not valid TOML."}};
  for (const auto& one : cases) {
    EXPECT_THAT(refusal([&] { parse(one.first); }), HasSubstr(one.second));
  }
  EXPECT_EQ(refusal([] { parse("[water]\n[place]"); }), "accepted");
  EXPECT_THAT(refusal([] { parse_scenario("", "p", pond_only()); }), HasSubstr("'world' is miss"));
  EXPECT_THAT(refusal([] { parse_scenario("world = 'pnd'", "p", pond_only()); }),
              HasSubstr("Did you mean 'pond'?"));
}

TEST(ScenarioFile, RefusesAKeyDeepEnoughToExhaustTheStack) {
  std::string key;
  for (int part = 0; part < 200'000; ++part) key += "a.";
  EXPECT_THAT(refusal([&] { parse(key + "a = 1"); }), HasSubstr("parts"));
}

TEST(ScenarioFile, UnsetFieldsPointAtTheirEntry) {
  const Scenario scenario = parse(two_spawns);
  EXPECT_EQ(scenario.lists.at("spawn").at(0).origin("count").line, 2);
  EXPECT_EQ(scenario.lists.at("spawn").at(1).origin("count").line, 6);
}

TEST(ScenarioFile, OverridesReachKeysAndListFields) {
  const Scenario scenario =
      parse("water.dries_at = 5\n" + two_spawns,
            {"Water.Depth=3", "owner=a b=c", "spawn.2.count = 50", "place.lily.1.at=3,4", "steps=7",
             "water.dries_at=", "flies.each_step=9007199254740993"});
  EXPECT_EQ(scenario.settings.number("water.depth"), 3.0);
  EXPECT_EQ(scenario.settings.text("owner"), "a b=c");
  EXPECT_EQ(scenario.settings.whole("flies.each_step"), 9007199254740993);
  EXPECT_FALSE(scenario.settings.has("water.dries_at"));
  EXPECT_EQ(scenario.lists.at("spawn").at(0).whole("count"), 1);
  EXPECT_EQ(scenario.lists.at("spawn").at(1).whole("count"), 50);
  EXPECT_EQ(scenario.lists.at("place.lily").at(0).point("at"), (Point{3, 4}));
  EXPECT_EQ(scenario.steps, 7U);
  EXPECT_TRUE(parse(two_spawns, {"spawn=[]"}).lists.at("spawn").empty());
  for (const char* wrong : {"owner", "spawn.4.count=1", "spawn.0.count=1", "spawn.count=1",
                            "spawn.1=1", "water.depth=nan", "water.depth=", "world=pond"}) {
    EXPECT_THAT(refusal([&] { parse(two_spawns, {wrong}); }), testing::StartsWith("--set: "));
  }
}

TEST(ScenarioFile, ABaseIsOverriddenAndItsFilesLieBesideIt) {
  const test::Scratch scratch;
  scratch.write("lib/x.dna", "deep\r\n");
  scratch.write("lib/x.png", "deep\r\n");
  scratch.write("x.dna", "top");
  scratch.write("lib/base.toml",
                "world = 'pond'\n[water]\nfrogs = 3\ndepth = 4\nbed.map = 'x.png'\n"
                "[[spawn]]\ngenome = 'x.dna'\n[[place.lily]]\n");
  const auto load = [&](const std::string& body) {
    return load_scenario(scratch.write("top.toml", "base = 'lib\\base.toml'\n" + body),
                         pond_only());
  };
  const Scenario kept = load("water.depth = 5\nplace.lily = []");
  EXPECT_EQ(kept.settings.whole("water.frogs"), 3);
  EXPECT_EQ(kept.settings.number("water.depth"), 5.0);
  EXPECT_TRUE(kept.lists.at("place.lily").empty());
  EXPECT_EQ(kept.files.at("x.dna").bytes, "deep\n");
  EXPECT_EQ(kept.files.at("x.png").bytes, "deep\r\n");

  const Scenario replaced = load("water.bed.map = ''\n[[spawn]]\ngenome = 'x.dna'");
  EXPECT_EQ(replaced.lists.at("spawn").size(), 1U);
  EXPECT_EQ(replaced.files.size(), 1U);
  EXPECT_EQ(replaced.files.at("x.dna").bytes, "top");
}

TEST(ScenarioFile, TwoFilesOfOneNameAreBothKept) {
  const test::Scratch scratch;
  scratch.write("lib/x", "deep");
  scratch.write("x", "top");
  scratch.write("lib/base.toml", "world = 'pond'\nwater.bed.map = 'x'");
  const Scenario scenario = load_scenario(
      scratch.write("top.toml", "base = 'lib/base.toml'\n[[spawn]]\ngenome = 'x'"), pond_only());
  EXPECT_EQ(scenario.files.at(scenario.settings.text("water.bed.map")).bytes, "deep");
  EXPECT_EQ(scenario.files.at(scenario.lists.at("spawn").at(0).text("genome")).bytes, "top");
}

TEST(ScenarioFile, RefusesACircleOfBases) {
  const test::Scratch scratch;
  scratch.write("sub/b.toml", "base = '../a.toml'");
  const std::string path = scratch.write("a.toml", "world = 'pond'\nbase = 'sub/b.toml'");
  EXPECT_THAT(refusal([&] { load_scenario(path, pond_only()); }),
              HasSubstr("b.toml:1: 'base' goes round in a circle"));
}

TEST(ScenarioFile, EditsComeInTheOrderWrittenWithTheirFiles) {
  const std::vector<Edit> edits = parse_edits(
      "[[spawn]]\ngenome = 'a'\n[[place.lily]]\nat = [1, 1]\n" + two_spawns, test::pond());
  ASSERT_EQ(edits.size(), 4U);
  EXPECT_EQ(edits[0].files.at(edits[0].values.text("genome")).bytes, "egg");
  EXPECT_EQ(edits[1].list, "place.lily");
  EXPECT_TRUE(edits[1].files.empty());
  EXPECT_EQ(edits[3].values.whole("count"), 2);
  EXPECT_THAT(refusal([] { parse_edits("steps = 1", test::pond()); }), HasSubstr("no edit"));
}

}  // namespace
}  // namespace biotope
