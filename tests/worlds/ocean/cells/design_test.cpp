// A design compiles to ordinary DNA, which grows into what was drawn.
#include "ocean/design/design.hpp"

#include <random>

#include "core/text/strings.hpp"
#include "fixtures/test_world.hpp"
#include "ocean/ocean.hpp"
#include "ocean/sea/parameters.hpp"
#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

using biotope::test::refusal_of;
using testing::HasSubstr;

/// A cell's organelles, and then those of each cell that it holds, all in alphabetical order.
std::string outline_of(std::vector<std::string> parts, std::vector<std::string> held) {
  std::ranges::sort(parts);
  std::ranges::sort(held);
  return "(" + joined(parts) + joined(held, "") + ")";
}

std::string drawn_outline(const Design& design, std::size_t cell = 0) {
  std::vector<std::string> parts;
  std::vector<std::string> held;
  for (std::size_t part = 0; part < design_parts.size(); ++part) {
    const double size = design.cells[cell].sizes.at(part);
    if (size > 0) parts.push_back(fmt::format("{} {:.3g}", design_parts.at(part).name, size));
  }
  for (std::size_t child = cell + 1; child < design.cells.size(); ++child) {
    if (design.cells[child].parent == cell)
      held.push_back((design.cells[child].muscle ? "muscle" : "") + drawn_outline(design, child));
  }
  return outline_of(parts, held);
}

/// As the inspector shows it. A link that holds nothing is an organelle that was not drawn.
std::string grown_outline(const World& world, Id cell) {
  std::vector<std::string> parts;
  std::vector<std::string> held;
  const Inspection seen = world.inspector().inspect({"cell", cell}).value();
  if (seen.tables.empty()) return seen.title;
  for (const InspectionTable::TableRow& row : seen.tables.front().rows) {
    if (seen.tables.front().title != "Organelles") break;
    const std::string& name = row.cells.at(1);
    const std::string& state = row.cells.at(2);
    if (const std::size_t at = state.find("holds cell "); at != std::string::npos) {
      held.push_back((state.find("muscle") != std::string::npos ? "muscle" : "") +
                     grown_outline(world, std::stoull(state.substr(at + 11))));
    } else if (!name.starts_with("sense-") && name != "neuron-in" && name != "hormone") {
      parts.push_back(
          fmt::format("{} {}", name, state.starts_with("size ") ? std::stod(state.substr(5)) : 1));
    }
  }
  return outline_of(parts, held);
}

Design random_design(std::mt19937& dice) {
  Design design;
  design.cells.resize(1 + dice() % most_designed_cells);
  const auto any_quarry = [&] { return static_cast<Quarry>(dice() % quarry_words.size()); };
  for (std::size_t place = 0; DesignedCell & cell : design.cells) {
    if (place > 0) {
      cell.parent = dice() % 2 == 0 ? place - 1 : dice() % place;
      cell.direction = static_cast<double>(dice() % 16) / 16;
      if (dice() % 5 == 0)
        cell.muscle = Muscle{dice() % 2 == 0 ? std::optional(any_quarry()) : std::nullopt};
    }
    ++place;
    for (std::size_t part = 0; part < design_parts.size(); ++part) {
      const auto notches =
          static_cast<unsigned>(design_parts.at(part).largest_size / smallest_part_size);
      if (dice() % (part == 0 ? 2 : 7) == 0)
        cell.sizes.at(part) = static_cast<double>(1 + dice() % notches) * smallest_part_size;
    }
    while (cell.sizes[0] > 0 && cell.urges.size() < most_urges && dice() % 3 == 0)
      cell.urges.push_back({dice() % 2 == 0, any_quarry()});
  }
  return design;
}

std::string refusal_of_design(const std::string& text, const Overrides& laws = {}) {
  return refusal_of([&] { TestOcean::of("ocean/tank", laws).release(text, {99, 64}); });
}

TEST(Designs, TwoHundredRandomOnesGrowIntoWhatWasDrawnOrAreRefusedWithAReason) {
  std::mt19937 dice(1);
  std::array<int, most_designed_cells + 1> grown{};
  int refused = 0;
  for (int built = 0; built < 200;) {
    const Design design = random_design(dice);
    const std::string text = print_design(design);
    SCOPED_TRACE(text);
    ASSERT_EQ(parse_design({"a.creature", text}), design);
    TestOcean tank =
        TestOcean::of("ocean/tank", {"fluid.enabled=false", "sea.wrap_vertically=true"});
    const std::string refusal = refusal_of([&] { tank.release(text, {128, 64}, 1000); });
    if (!refusal.empty()) {
      ASSERT_THAT(refusal, testing::ContainsRegex(
                               ":[0-9]+: (cell [0-9]+ (needs [0-9]+ slots|cannot "
                               "pay|would not be grown|would bud where)|this design takes)"));
      ++refused;
      continue;
    }
    const Id head = tank.cells().at(0).id;
    tank.run_unaudited(static_cast<int>(
        compile(design, read_laws(*tank.world().settings()), standard_catalogue()).growing_steps));
    ASSERT_EQ(grown_outline(tank.world(), head), drawn_outline(design));
    ++grown.at(design.cells.size());
    ++built;
  }
  EXPECT_GT(grown.back(), 0);
  EXPECT_LT(refused, 100);
  RecordProperty("refused", refused);
  RecordProperty("largest", grown.back());
}

TEST(Designs, ANerveSteersTheFlagellaOfOtherCells) {
  const auto progress = [](const std::string& way, const std::string& link) {
    TestOcean tank = TestOcean::of("ocean/tank", {"fluid.enabled=false", "bubbles.rising=0"});
    tank.release(
        fmt::format("cell 1\nsteer {} food\ncell 2 on 1 at 0.25\ncell 3 on 2 at 0.25\nflagellum\n"
                    "cell 4 on 2 at 0.5\nflagellum\n{}",
                    way, link),
        {128, 64});
    tank.run_unaudited(2500);
    const CellRow before = tank.cells().at(0);
    tank.edit(fmt::format("[[place.bubbles]]\nat = [{}, {}]", before.x + 12, before.y));
    tank.run_unaudited(160);
    return tank.cells().at(0).x - before.x;
  };
  EXPECT_GT(progress("toward", ""), 1);
  EXPECT_LT(progress("away from", ""), -1);
  EXPECT_LT(progress("toward", "muscle near kin"), progress("toward", ""));
}

TEST(Designs, AMuscleSwimsAlwaysOrOnlyNearWhatItSenses) {
  const auto travel = [](const std::string& muscle, bool has_food) {
    TestOcean tank = TestOcean::of("ocean/tank", {"fluid.enabled=false", "bubbles.rising=0"});
    tank.release("cell 1\ncell 2 on 1 at 0\n" + muscle, {60, 64});
    tank.run_unaudited(1200);
    const CellRow before = tank.cells().at(0);
    if (has_food) tank.edit(fmt::format("[[place.bubbles]]\nat = [{}, 72]", before.x + 5));
    tank.run_unaudited(400);
    return tank.cells().at(0).x - before.x;
  };
  EXPECT_GT(travel("muscle", false), 3);
  EXPECT_GT(travel("muscle near food", true), 3);
  EXPECT_LT(std::abs(travel("muscle near food", false)), 1);
}

TEST(Designs, CostWhatTheySayAndGetNoHelpOnceTheyAreWhole) {
  const std::string text(find_builtin("ocean", "wolf", ".dna")->bytes);
  TestOcean tank = TestOcean::of("ocean/tank", {"fluid.enabled=false", "births.egg_energy=2000"});
  const CompiledDesign built =
      compile(parse_design({"", text}), read_laws(*tank.world().settings()), standard_catalogue());
  TestOcean as_dna = TestOcean::of("ocean/tank", {"fluid.enabled=false", "births.egg_energy=2000"});
  tank.release(text, {128, 64});
  as_dna.release(built.dna, {128, 64}, 2000, fmt::format("fed_for = {}", built.growing_steps));
  EXPECT_EQ(tank.world().hash(), as_dna.world().hash());

  tank.run(static_cast<int>(built.growing_steps));
  const std::int64_t given = tank.count("energy_in");
  tank.run(500);
  EXPECT_EQ(tank.count("energy_in"), given);
}

TEST(Designs, AreReadAsPeopleTypeThem) {
  const Design clean = parse_design({"",
                                     "species a\ncell 1\njaw size 2\nflagellum\nsteer toward prey, "
                                     "away from rock\ncell 2 on 1 at 0.5\ncell-wall"});
  EXPECT_EQ(parse_design({"",
                          "\n SPECIES a\n\nCell 1 # head\n\tJaw 2\nFlagellum\nsteer Towards prey; "
                          "away  from rock\n\nCELL 2 on 1 at .5\ncell-wall\n\n"}),
            clean);
  EXPECT_FALSE(is_a_design("cell: jump cell"));
}

TEST(Designs, AreRefusedWithTheLineAndTheCause) {
  EXPECT_THAT(refusal_of_design("cell 1\njwa"),
              HasSubstr(":2: a design has no 'jwa'. Did you mean 'jaw'?"));
  EXPECT_THAT(refusal_of_design("cell 1\ncell 2 on 2 at 0"),
              HasSubstr(":2: a cell grows on one that comes before"));
  EXPECT_THAT(refusal_of_design("cell 1\ncell 2 on 1 at 90"), HasSubstr("in turns"));
  EXPECT_THAT(refusal_of_design("cell 1\nsteer toward food"), HasSubstr("no flagellum obeys"));
  EXPECT_THAT(refusal_of_design("cell 1\ncell 2 on 1 at 0\ncell 3 on 1 at 1"),
              HasSubstr(":3: cell 3 would bud where cell 2"));
  EXPECT_THAT(refusal_of_design("cell 1\ncell 2 on 1 at 0\nspikes size 4",
                                {"cells.max_energy=1100", "births.egg_energy=100"}),
              HasSubstr(":2: cell 2 cannot pay for its spikes"));
  EXPECT_THAT(refusal_of_design("cell 1\ncell 2 on 1 at 0", {"cells.lifespan=400"}),
              HasSubstr("old age"));
  EXPECT_EQ(refusal_of_design("cell 1\ncell 2 on 1 at 0"), "");
}

TEST(Designs, LoseAWholeLimbWithItsFirstCell) {
  Design design;
  design.cells = {{}, {0, 0.1}, {1, 0.2}, {0, 0.3}, {2, 0.4}, {3, 0.5}};
  design.remove_cell(1);
  EXPECT_EQ(design.cells, (std::vector<DesignedCell>{{}, {0, 0.3}, {1, 0.5}}));
}

TEST(FedFounders, GrowWholeAndTheirYoungAreNotFed) {
  const auto worm = [](const std::string& feeding) {
    TestOcean tank = TestOcean::of("ocean/tank");
    tank.release(std::string(find_builtin("ocean", "worm", ".dna")->bytes), {60, 64}, 2000,
                 feeding);
    tank.run(2500);
    return tank.count("largest_organism");
  };
  EXPECT_EQ(worm("fed_for = 2500"), 5);
  EXPECT_EQ(worm(""), 2);

  TestOcean tank = TestOcean::of("ocean/tank");
  tank.release("egg absolute 0.25", {60, 64}, 100, "fed_for = 9000");
  tank.run(3000);
  EXPECT_EQ(tank.count("births"), 2);
}

}  // namespace
}  // namespace biotope::ocean::test
