#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "ocean/ocean.hpp"
#include "worlds/ocean/support/tank.hpp"

namespace biotope::ocean {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Tone = Table::Tone;

constexpr const char* still = "[fluid]\nenabled = false";

Table table_of(const Tank& tank, std::uint64_t id, std::size_t index) {
  return tank.world().inspect({"cell", id}).value().tables.at(index);
}

Table::Row row(std::vector<std::string> cells, Tone tone) { return {std::move(cells), tone}; }

std::map<std::uint64_t, Disc> cell_discs(const Tank& tank, const SceneRequest& request) {
  const Scene scene = tank.world().scene(request);
  std::map<std::uint64_t, Disc> discs;
  for (const SceneLayer& layer : scene.layers) {
    for (const Disc& disc : layer.discs) {
      if (scene.kinds.at(disc.kind) == "cell") discs.emplace(disc.id, disc);
    }
  }
  return discs;
}

std::vector<std::string> key_of(const Tank& tank, const SceneRequest& request) {
  const Legend legend = tank.world().scene(request).legend;
  std::vector<std::string> texts;
  for (const LegendEntry& entry : legend.rows.at(0)) texts.push_back(entry.text);
  return texts;
}

double difference(Colour a, Colour b) {
  return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

TEST(Watching, ThingsAreFollowedThroughBirthAndDeath) {
  Tank tank(std::string(still) + "\n[[place.vent]]\nat = [200, 20]\nwidth = 6");
  const World& world = tank.world();
  EXPECT_EQ(world.extent().period.x, 256);
  EXPECT_EQ(world.extent().period.y, 0);
  EXPECT_EQ(world.extent().whole, world.scene({}).bounds);
  tank.release("nothing\nnothing\negg absolute 0\nsuicide", {50, 30});
  const std::uint64_t mother = tank.cells().at(0).id;
  EXPECT_THAT(world.born_after(mother), IsEmpty());
  tank.run(220);
  ASSERT_GT(tank.count("bubbles"), 0);
  const std::vector<Birth> births = world.born_after(0);
  ASSERT_EQ(births.size(), 1U);
  EXPECT_EQ(births[0].parent, mother);

  const std::vector<Thing> things = {
      births[0].child, {"vent", 2}, {"cell", mother}, {"cell", mother + 65536}, {"vent", 1}};
  const std::vector<Sighting> seen = world.locate(things);
  ASSERT_EQ(seen.size(), 3U);
  EXPECT_NEAR(seen[0].at.x, tank.cells().at(0).x, 1e-3);
  EXPECT_EQ(seen[1].thing, (Thing{"corpse", mother}));
  EXPECT_NEAR(seen[2].at.x, 200, 1e-3);
  EXPECT_THAT(world.inspect(things[2]).value().title, StartsWith("corpse"));
  EXPECT_EQ(world.inspect(things[4]).value().title, "vent 1");
  EXPECT_FALSE(world.inspect(things[1]));
  EXPECT_FALSE(world.inspect(things[3]));
  EXPECT_THAT(world.scene({}).ids("vent"), ElementsAre(1));
  EXPECT_THAT(world.scene({Region{0, 0, 50, 50}}).ids("vent"), IsEmpty());
}

TEST(Watching, AnInspectionShowsWhatTheRulesDo) {
  Tank tank(still);
  tank.release(
      "grow 1 hormone\ngrow 2 sense-kin\ngrow 4 flagellum prio 1..3\nprio 1 = slot 2 + 0\n"
      "prio 2 = slot 1 + 0.25\nprio 3 = slot 1 * 2\nhormone 6 = -3\nif 1 hp > 4\nif 5 hp < 4\n"
      "rest: jump rest",
      {50, 30});
  const std::uint64_t id = tank.cells().at(0).id;
  tank.run(41);
  EXPECT_THAT(table_of(tank, id, 0).rows,
              ElementsAre(row({"1", "hormone", "growing, 40%"}, Tone::idle)));
  EXPECT_EQ(table_of(tank, id, 4).title, "DNA (next in 60 steps)");
  tank.run(59);
  EXPECT_EQ(table_of(tank, id, 4).rows.at(1).tone, Tone::active);
  tank.run(1);
  EXPECT_EQ(table_of(tank, id, 4).rows.at(1).tone, Tone::plain);

  tank.run(600);
  EXPECT_EQ(table_of(tank, id, 0).rows.at(2),
            row({"4", "flagellum", "prio 1..3: 2 gives 0.25"}, Tone::active));
  EXPECT_THAT(table_of(tank, id, 1).rows,
              ElementsAre(row({"1", "slot 2 + 0", "invalid"}, Tone::idle),
                          row({"2", "slot 1 + 0.25", "0.25 to slot 4"}, Tone::active),
                          row({"3", "slot 1 * 2", "0"}, Tone::plain)));
  EXPECT_THAT(table_of(tank, id, 2).rows, ElementsAre(row({"1", "hp > 4", "10", "4"}, Tone::active),
                                                      row({"5", "hp < 4", "10", "4"}, Tone::idle)));
  EXPECT_EQ(table_of(tank, id, 3).rows.at(1).cells.at(1), "6: -3");
  EXPECT_EQ(table_of(tank, id, 4).rows.at(9), row({"9", "jump 9"}, Tone::active));
  EXPECT_NEAR(tank.world().inspect({"cell", id}).value().gauges.at(0).share,
              tank.cells().at(0).energy / 3000, 1e-6);
}

TEST(Watching, SpeciesAndColouringsAgreeWithTheCellsAndChangeNothing) {
  Tank tank = Tank::of("ocean/vents", {"mutation.rate=1", "mutation.keep_species=0.7"});
  tank.hurry(700);
  const std::uint64_t hash = tank.world().hash();
  const std::vector<CellRow> cells = tank.cells();
  const std::vector<Species> species = tank.world().species();
  ASSERT_EQ(std::ssize(species), tank.count("species"));
  ASSERT_GT(species.size(), 4U);
  EXPECT_TRUE(std::ranges::is_sorted(species, std::greater(), &Species::living));
  const auto plain = cell_discs(tank, {});
  for (const Species& one : species) {
    EXPECT_EQ(one.living, std::ranges::count(cells, one.name, &CellRow::species));
    EXPECT_EQ(one.colour, plain.at(one.member.id).rim);
    EXPECT_EQ(tank.world().inspect(one.member).value().genome, one.genome);
  }
  EXPECT_EQ(species[0].diet, "bubbles");

  const auto lit = cell_discs(tank, {.spotlight = species[1].id});
  const auto lineage = cell_discs(tank, {.colouring = "lineage"});
  std::map<std::uint64_t, Colour> genome_colours;
  for (const CellRow& cell : cells) {
    ASSERT_EQ(lit.at(cell.id).fill == plain.at(cell.id).fill, cell.species == species[1].name);
    genome_colours[cell.genome] = lineage.at(cell.id).fill;
  }
  int mutants = 0;
  for (const Taxon& taxon : tank.world().ancestry()) {
    if (!genome_colours.contains(taxon.id) || !genome_colours.contains(taxon.parent)) continue;
    const double apart = difference(genome_colours[taxon.id], genome_colours[taxon.parent]);
    mutants += apart > 0 ? 1 : 0;
    ASSERT_LT(apart, 60);
  }
  EXPECT_GT(mutants, 20);
  EXPECT_GT(difference(genome_colours[species[0].genome], genome_colours[species[1].genome]), 100);

  std::set<std::vector<std::string>> keys;
  for (const std::string& name : kind().colourings) keys.insert(key_of(tank, {.colouring = name}));
  EXPECT_EQ(keys.size(), 13U);
  EXPECT_EQ(key_of(tank, {Region{0, 0, 20, 20}}), key_of(tank, {}));
  EXPECT_THAT([&] { key_of(tank, {.colouring = "enrgy"}); },
              testing::ThrowsMessage<InputError>(HasSubstr("Did you mean 'energy'?")));
  EXPECT_EQ(tank.world().hash(), hash);

  tank.restore(tank.state());
  tank.hurry(20);
  for (const auto& [id, disc] : cell_discs(tank, {.colouring = "lineage"})) {
    ASSERT_TRUE(!lineage.contains(id) || disc.fill == lineage.at(id).fill);
  }
}

TEST(Watching, CellsAreDrawnInOrderOfIdHoweverFarApartTheirIdsLie) {
  for (const int between : {1, 3000}) {
    Tank tank(still);
    tank.release("nothing", {60, 60});
    tank.edit("[[place.bubbles]]\ncount = " + std::to_string(between));
    tank.release("nothing", {20, 20});
    tank.release("nothing", {40, 100});
    tank.hurry(2);
    const std::vector<CellRow> cells = tank.cells();
    EXPECT_THAT(tank.world().scene({}).ids("cell"),
                ElementsAre(cells.at(0).id, cells.at(1).id, cells.at(2).id));
  }
}

TEST(Watching, AHormonesScaleRisesAtOnceAndFallsLate) {
  Tank tank(still);
  tank.release("hormone 2 = 0.5\nhormone 2 = -70\nhormone 2 = 0.5\nrest: jump rest", {50, 30});
  const SceneRequest request{.colouring = "hormone 2"};
  const auto is_blue = [&] {
    const Colour colour = cell_discs(tank, request).begin()->second.fill;
    return colour.blue > colour.red;
  };
  tank.run(10);
  EXPECT_EQ(key_of(tank, request).back(), "1");
  EXPECT_FALSE(is_blue());
  tank.run(50);
  EXPECT_EQ(key_of(tank, request).back(), "100");
  EXPECT_TRUE(is_blue());
  tank.run(200);
  EXPECT_EQ(key_of(tank, request).back(), "100");
  tank.hurry(2000);
  EXPECT_EQ(key_of(tank, request).back(), "1");
}

TEST(Watching, StreamlinesStayPutAsTheViewAndTheWaterChangeALittle) {
  Tank tank("[[place.vent]]\nat = [60, 2]\nwidth = 6\nstrength = 4");
  tank.hurry(600);
  const auto lines = [&](Region region) {
    return tank.world().scene({region, 480, 0, false}).layers.at(0).lines;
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
  tank.hurry(1);
  EXPECT_GT(share_kept({30, 10, 90, 70}), 0.9);
  tank.hurry(600);
  EXPECT_LT(share_kept({30, 10, 90, 70}), 0.7);
}

}  // namespace
}  // namespace biotope::ocean
