// Small grids, worked out by hand.
#include "floor/plan/floor_plan.hpp"
#include "test_floor.hpp"

namespace biotope::floors {
namespace {

using testing::ElementsAre;
using Rows = std::vector<std::string>;

TEST(OnPaper, SignalsAndTypesOfThreeCellsInARow) {
  const TestFloor floor("outline = {width = 3, height = 1, cell = 1}\ncells.signals = 2");
  // A room makes (s1 + 1/2, s1 - s2), and becomes a corridor at s1 >= 0.6.
  // A corridor makes (4 s2 - 1/4, 1), and becomes a room at s1 <= -0.2.
  // Each hears the mean of its four neighbours, and the outside holds 0.
  const Genes genes = {1,      0, 1, -1, 0.5F, 0, 0,     0, 1,    0,    0.6F, 0,    0, 4, 0, 0,
                       -0.25F, 1, 0, 0,  -1,   0, -0.2F, 0, 0.5F, 0.5F, 0.5F, 0.5F, 0, 0, 0, 0};
  CellAutomaton automaton(floor.state().outline, {2}, genes, {room, room, corridor});
  const auto signals = [&](std::size_t which) {
    return std::vector{automaton.signal(0, which), automaton.signal(1, which),
                       automaton.signal(2, which)};
  };
  automaton.tick();
  EXPECT_THAT(signals(0), ElementsAre(0.5, 0.5, -0.25));
  EXPECT_THAT(signals(1), ElementsAre(0, 0, 1));
  EXPECT_THAT(automaton.types(), ElementsAre(room, room, room));
  // They hear (1/8, 0), (1/16, 1/4) and (1/8, 0).
  automaton.tick();
  EXPECT_THAT(signals(0), ElementsAre(0.625, 0.5625, 0.625));
  EXPECT_THAT(signals(1), ElementsAre(0.125, -0.1875, 0.125));
  EXPECT_THAT(automaton.types(), ElementsAre(corridor, room, corridor));
  EXPECT_THAT(automaton.result().codes, ElementsAre(7, 1, 7));
  // They hear (9/64, -3/64), (5/16, 1/16) and (9/64, -3/64).
  automaton.tick();
  EXPECT_THAT(signals(0), ElementsAre(-0.4375, 0.8125, -0.4375));
  EXPECT_THAT(automaton.types(), ElementsAre(room, corridor, room));
}

TEST(OnPaper, WingsEdgesAndTheClamp) {
  const TestFloor floor(
      "outline = {width = 3, height = 5, cell = 1, entrance = [1.5, 0]}\ncells.signals = 2");
  const GeneMap map{2};
  Genes genes(map.size());
  genes[map.matrix(room)] = 1;
  genes[map.by_depth(room) + 1] = 3;
  genes[map.sense(room)] = 1;
  genes[map.threshold(room)] = 2;
  genes[map.along()] = 0.5F;
  genes[map.across()] = 0.125F;
  genes[map.outside()] = 1;
  genes[map.entrance()] = -1;
  CellAutomaton automaton(floor.state().outline, map, genes, StartingFloor(15));
  automaton.tick();
  // The wing runs upward. A corner, the cell behind the door, a side, and the middle.
  EXPECT_THAT((std::vector{automaton.signal(0, 0), automaton.signal(1, 0), automaton.signal(3, 0),
                           automaton.signal(4, 0)}),
              ElementsAre(0.3125, -0.25, 0.0625, 0));
  EXPECT_THAT((std::vector{automaton.signal(3, 1), automaton.signal(4, 1)}), ElementsAre(0, 1));
  EXPECT_FALSE(automaton.result().has_changed);
}

/// The digits are the cells' codes, from the top row down: 0 to 3 are rooms, and 4 to 7 corridors.
struct Drawing {
  Drawing(const Rows& rows, const std::string& lines)
      : floor(
            fmt::format("outline = {{width = {}, height = {}, cell = 1, entrance = [0, 2.5]}}\n{}",
                        rows[0].size(), rows.size(), lines)) {
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
      for (const char code : *row) result.codes.push_back(static_cast<std::uint8_t>(code - '0'));
    }
  }
  [[nodiscard]] const Outline& outline() const { return floor.state().outline; }
  [[nodiscard]] Layout layout() const {
    return LayoutScorer(outline(), floor.state().laws).divide_and_score(result);
  }

  /// A letter for each room, in reading order, and a dot for corridors.
  [[nodiscard]] Rows chambers(const Layout& it) const {
    std::map<int, char> letters;
    Rows rows;
    for (int row = outline().rows - 2; row > 0; --row) {
      std::string& line = rows.emplace_back();
      for (int column = 1; column < outline().columns - 1; ++column) {
        const int number = it.chamber_at[row * outline().columns + column];
        line += it.chambers[number].type == corridor
                    ? '.'
                    : letters.try_emplace(number, 'a' + letters.size()).first->second;
      }
    }
    return rows;
  }

  TestFloor floor;
  TrialResult result{{}, true};
};

TEST(OnPaper, ChambersAndScoreByThePlainRules) {
  Drawing drawing({"0001113333",  //
                   "0001113333",  //
                   "4444112200",  //
                   "4422222200",  //
                   "3322222200"},
                  "chambers = {one_corridor = false, no_slivers = false}");
  const Layout layout = drawing.layout();
  EXPECT_THAT(drawing.chambers(layout),
              ElementsAre("aaabbbcccc", "aaabbbcccc", "....bbddee", "..ddddddee", "ffddddddee"));
  // On the corridor: a has 6 cells of 6, b 8 of 9 and d 14 of 18. Through a room: c 8 and e 6.
  // f is too small. The corridor has one square of four.
  const double earned =
      6 + 8 * std::pow(8.0 / 9, 3) + 14 * std::pow(14.0 / 18, 3) + 0.3 * 14 + 3 * 0.5;
  EXPECT_NEAR(layout.score, earned / (50 + 5), 1e-12);
  const FloorPlan plan = plan_of(layout, drawing.outline());
  const PlanMeasures measures = measures_of(plan, drawing.outline());
  EXPECT_EQ(measures.rooms, 5);
  EXPECT_DOUBLE_EQ(measures.on_corridor, 0.6);
  EXPECT_DOUBLE_EQ(measures.reachable, 48.0 / 50);
  EXPECT_EQ(plan.doors.size(), 7U);
  drawing.result.has_changed = false;
  EXPECT_EQ(drawing.layout().score, 0);
}

TEST(OnPaper, TheEntranceJoinsTheCorridorAndSliversJoinRooms) {
  const Drawing drawing({"0001115111",  //
                         "0001111111",  //
                         "0045671111",  //
                         "2222233333",  //
                         "2122233333"},
                        "");
  EXPECT_THAT(drawing.chambers(drawing.layout()),
              ElementsAre("aaabbbbbbb", "aaabbbbbbb", "......bbbb", "cccccddddd", "cccccddddd"));
}

TEST(OnPaper, NeitherConfettiNorOneHallScores) {
  const std::string plain = "chambers = {one_corridor = false, no_slivers = false}";
  const std::string chequer = "0101010101";
  EXPECT_EQ(
      Drawing({chequer, "2323232323", "4444444444", chequer, "2323232323"}, plain).layout().score,
      0);
  EXPECT_EQ(Drawing(Rows(5, "0000000000"), "").layout().score, 0);
  EXPECT_EQ(Drawing(Rows(5, "4444444444"), "").layout().score, 0);
}

TEST(OnPaper, TidyingHalvesAndStraightensRoomsAndLeavesTheCorridor) {
  const Drawing drawing({"0000111111",  //
                         "0000011111",  //
                         "4444444444",  //
                         "2222222222",  //
                         "2222222222"},
                        "room.most = 12");
  const Layout layout = tidied(drawing.layout(), drawing.outline(), drawing.floor.state().laws);
  EXPECT_THAT(drawing.chambers(layout),
              ElementsAre("aaaabbbbbb", "aaaabbbbbb", "..........", "cccccddddd", "cccccddddd"));
  EXPECT_DOUBLE_EQ(layout.score, 42.0 / 50);
}

}  // namespace
}  // namespace biotope::floors
