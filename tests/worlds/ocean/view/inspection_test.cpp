#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "ocean/ocean.hpp"
#include "worlds/ocean/support/test_ocean.hpp"

namespace biotope::ocean {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Tone = InspectionTable::Tone;

constexpr const char* still = "[fluid]\nenabled = false";

InspectionTable table_of(const TestOcean& ocean, std::uint64_t id, std::size_t index) {
  return ocean.world().inspector().inspect({"cell", id}).value().tables.at(index);
}

InspectionTable::TableRow row(std::vector<std::string> cells, Tone tone) {
  return {std::move(cells), tone};
}

std::map<std::uint64_t, Disc> cell_discs(const TestOcean& ocean, const SceneRequest& request) {
  const Scene scene = ocean.world().scene(request);
  std::map<std::uint64_t, Disc> discs;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (scene.kinds.at(disc.kind) == "cell") discs.emplace(disc.id, disc);
    }
  }
  return discs;
}

std::vector<std::string> key_of(const TestOcean& ocean, const SceneRequest& request) {
  const Legend legend = ocean.world().scene(request).legend;
  std::vector<std::string> texts;
  for (const LegendEntry& entry : legend.rows.at(0)) texts.push_back(entry.text);
  return texts;
}

double difference(Colour a, Colour b) {
  return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

TEST(Inspecting, ThingsAreFollowedThroughBirthAndDeath) {
  TestOcean ocean(std::string(still) + "\n[[place.vent]]\nat = [200, 20]\nwidth = 6");
  const World& world = ocean.world();
  EXPECT_EQ(world.inspector().extent().period.x, 256);
  EXPECT_EQ(world.inspector().extent().period.y, 0);
  EXPECT_EQ(world.inspector().extent().whole, world.scene({}).bounds);
  ocean.release("nothing\nnothing\negg absolute 0\nsuicide", {50, 30});
  const std::uint64_t mother = ocean.cells().at(0).id;
  EXPECT_THAT(world.inspector().born_after(mother), IsEmpty());
  ocean.run(220);
  ASSERT_GT(ocean.count("bubbles"), 0);
  const std::vector<Birth> births = world.inspector().born_after(0);
  ASSERT_EQ(births.size(), 1U);
  EXPECT_EQ(births[0].parent, mother);

  const std::vector<ObjectId> objects = {
      births[0].child, {"vent", 2}, {"cell", mother}, {"cell", mother + 65536}, {"vent", 1}};
  const std::vector<ObjectLocation> seen = world.inspector().locate(objects);
  ASSERT_EQ(seen.size(), 3U);
  EXPECT_NEAR(seen[0].at.x, ocean.cells().at(0).x, 1e-3);
  EXPECT_EQ(seen[1].object, (ObjectId{"corpse", mother}));
  EXPECT_NEAR(seen[2].at.x, 200, 1e-3);
  EXPECT_THAT(world.inspector().inspect(objects[2]).value().title, StartsWith("corpse"));
  EXPECT_EQ(world.inspector().inspect(objects[4]).value().title, "vent 1");
  EXPECT_FALSE(world.inspector().inspect(objects[1]));
  EXPECT_FALSE(world.inspector().inspect(objects[3]));
  EXPECT_THAT(world.scene({}).ids("vent"), ElementsAre(1));
  EXPECT_THAT(world.scene({Region{0, 0, 50, 50}}).ids("vent"), IsEmpty());
}

TEST(Inspecting, AnInspectionShowsWhatTheRulesDo) {
  TestOcean ocean(still);
  ocean.release(
      "grow 1 hormone\ngrow 2 sense-kin\ngrow 4 flagellum prio 1..3\nprio 1 = slot 2 + 0\n"
      "prio 2 = slot 1 + 0.25\nprio 3 = slot 1 * 2\nhormone 6 = -3\nif 1 hp > 4\nif 5 hp < 4\n"
      "rest: jump rest",
      {50, 30});
  const std::uint64_t id = ocean.cells().at(0).id;
  ocean.run(41);
  EXPECT_THAT(table_of(ocean, id, 0).rows,
              ElementsAre(row({"1", "hormone", "growing, 40%"}, Tone::idle)));
  EXPECT_EQ(table_of(ocean, id, 4).title, "DNA (next in 60 steps)");
  ocean.run(59);
  EXPECT_EQ(table_of(ocean, id, 4).rows.at(1).tone, Tone::active);
  ocean.run(1);
  EXPECT_EQ(table_of(ocean, id, 4).rows.at(1).tone, Tone::plain);

  ocean.run(600);
  EXPECT_EQ(table_of(ocean, id, 0).rows.at(2),
            row({"4", "flagellum", "prio 1..3: 2 gives 0.25"}, Tone::active));
  EXPECT_THAT(table_of(ocean, id, 1).rows,
              ElementsAre(row({"1", "slot 2 + 0", "invalid"}, Tone::idle),
                          row({"2", "slot 1 + 0.25", "0.25 to slot 4"}, Tone::active),
                          row({"3", "slot 1 * 2", "0"}, Tone::plain)));
  EXPECT_THAT(table_of(ocean, id, 2).rows,
              ElementsAre(row({"1", "hp > 4", "10", "4"}, Tone::active),
                          row({"5", "hp < 4", "10", "4"}, Tone::idle)));
  EXPECT_EQ(table_of(ocean, id, 3).rows.at(1).cells.at(1), "6: -3");
  EXPECT_EQ(table_of(ocean, id, 4).rows.at(9), row({"9", "jump 9"}, Tone::active));
  EXPECT_NEAR(ocean.world().inspector().inspect({"cell", id}).value().gauges.at(0).share,
              ocean.cells().at(0).energy / 3000, 1e-6);
}

TEST(Inspecting, SpeciesAndColouringsAgreeWithTheCellsAndChangeNothing) {
  TestOcean ocean = TestOcean::of("ocean/vents", {"mutation.rate=1", "mutation.keep_species=0.7"});
  ocean.run_unaudited(700);
  const std::uint64_t hash = ocean.world().hash();
  const std::vector<CellRow> cells = ocean.cells();
  const std::vector<SpeciesSummary> species = ocean.world().inspector().species();
  ASSERT_EQ(std::ssize(species), ocean.count("species"));
  ASSERT_GT(species.size(), 4U);
  EXPECT_TRUE(std::ranges::is_sorted(species, std::greater(), &SpeciesSummary::living));
  const auto plain = cell_discs(ocean, {});
  for (const SpeciesSummary& one : species) {
    EXPECT_EQ(one.living, std::ranges::count(cells, one.name, &CellRow::species));
    EXPECT_EQ(one.colour, plain.at(one.member.creature.id).rim);
    EXPECT_EQ(ocean.world().inspector().inspect(one.member.creature).value().genome,
              one.member.genome);
  }
  EXPECT_EQ(species[0].diet, "bubbles");

  const auto lit = cell_discs(ocean, {.spotlight = species[1].id});
  const auto lineage = cell_discs(ocean, {.colouring = "lineage"});
  std::map<std::uint64_t, Colour> genome_colours;
  for (const CellRow& cell : cells) {
    ASSERT_EQ(lit.at(cell.id).fill == plain.at(cell.id).fill, cell.species == species[1].name);
    genome_colours[cell.genome] = lineage.at(cell.id).fill;
  }
  int mutants = 0;
  for (const Taxon& taxon : ocean.world().genealogy().ancestry()) {
    if (!genome_colours.contains(taxon.id) || !genome_colours.contains(taxon.parent)) continue;
    const double apart = difference(genome_colours[taxon.id], genome_colours[taxon.parent]);
    mutants += apart > 0 ? 1 : 0;
    ASSERT_LT(apart, 60);
  }
  EXPECT_GT(mutants, 20);
  EXPECT_GT(difference(genome_colours[species[0].member.genome],
                       genome_colours[species[1].member.genome]),
            100);

  std::set<std::vector<std::string>> keys;
  for (const std::string& name : kind().colourings) keys.insert(key_of(ocean, {.colouring = name}));
  EXPECT_EQ(keys.size(), 13U);
  EXPECT_EQ(key_of(ocean, {Region{0, 0, 20, 20}}), key_of(ocean, {}));
  EXPECT_THAT([&] { key_of(ocean, {.colouring = "enrgy"}); },
              testing::ThrowsMessage<InputError>(HasSubstr("Did you mean 'energy'?")));
  EXPECT_EQ(ocean.world().hash(), hash);

  ocean.restore(ocean.state());
  ocean.run_unaudited(20);
  for (const auto& [id, disc] : cell_discs(ocean, {.colouring = "lineage"})) {
    ASSERT_TRUE(!lineage.contains(id) || disc.fill == lineage.at(id).fill);
  }
}

TEST(Inspecting, CellsAreDrawnInOrderOfIdHoweverFarApartTheirIdsLie) {
  for (const int between : {1, 3000}) {
    TestOcean ocean(still);
    ocean.release("nothing", {60, 60});
    ocean.edit("[[place.bubbles]]\ncount = " + std::to_string(between));
    ocean.release("nothing", {20, 20});
    ocean.release("nothing", {40, 100});
    ocean.run_unaudited(2);
    const std::vector<CellRow> cells = ocean.cells();
    EXPECT_THAT(ocean.world().scene({}).ids("cell"),
                ElementsAre(cells.at(0).id, cells.at(1).id, cells.at(2).id));
  }
}

TEST(Inspecting, AHormonesScaleRisesAtOnceAndFallsLate) {
  TestOcean ocean(still);
  ocean.release("hormone 2 = 0.5\nhormone 2 = -70\nhormone 2 = 0.5\nrest: jump rest", {50, 30});
  const SceneRequest request{.colouring = "hormone 2"};
  const auto is_blue = [&] {
    const Colour colour = cell_discs(ocean, request).begin()->second.fill;
    return colour.blue > colour.red;
  };
  ocean.run(10);
  EXPECT_EQ(key_of(ocean, request).back(), "1");
  EXPECT_FALSE(is_blue());
  ocean.run(50);
  EXPECT_EQ(key_of(ocean, request).back(), "100");
  EXPECT_TRUE(is_blue());
  ocean.run(200);
  EXPECT_EQ(key_of(ocean, request).back(), "100");
  ocean.run_unaudited(2000);
  EXPECT_EQ(key_of(ocean, request).back(), "1");
}

TEST(Inspecting, StreamlinesStayPutAsTheViewAndTheWaterChangeALittle) {
  TestOcean ocean("[[place.vent]]\nat = [60, 2]\nwidth = 6\nstrength = 4");
  ocean.run_unaudited(600);
  const auto lines = [&](Region region) {
    return ocean.world().scene({region, 480, 0, false}).layers.at(0).lines;
  };
  const std::vector<Line> before = lines({30, 10, 90, 70});
  const auto share_kept = [&](Region region) {
    const std::vector<Line> after = lines(region);
    double kept = 0;
    int tried = 0;
    for (std::size_t i = 0; i < before.size(); i += 10, ++tried) {
      kept += std::ranges::any_of(after, [&](const Line& line) {
        return std::hypot(line.to.x - before[i].to.x, line.to.y - before[i].to.y) < 0.125;
      });
    }
    return kept / tried;
  };
  EXPECT_GT(share_kept({30.7, 10.4, 90.7, 70.4}), 0.95);
  EXPECT_GT(share_kept({30.3, 10.3, 89.7, 69.7}), 0.95);
  ocean.run_unaudited(1);
  EXPECT_GT(share_kept({30, 10, 90, 70}), 0.9);
  ocean.run_unaudited(600);
  EXPECT_LT(share_kept({30, 10, 90, 70}), 0.7);
}

}  // namespace
}  // namespace biotope::ocean
