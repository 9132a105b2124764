// A floor divided into chambers, and what they are worth.
#pragma once

#include "floor/parameters.hpp"
#include "floor/rules/cell_automaton.hpp"

namespace biotope::floors {

enum class RoomAccess : std::uint8_t { cut_off, through_a_room, on_the_corridor };

struct Chamber {
  [[nodiscard]] int width() const { return right - left + 1; }
  [[nodiscard]] int height() const { return top - bottom + 1; }
  [[nodiscard]] double fill() const { return 1.0 * area / (width() * height()); }
  [[nodiscard]] bool is_a_valid_room() const { return type == room && is_valid; }

  CellType type = room;
  int area = 0;  ///< In cells. One with none is a gap in the numbering.
  int left = INT16_MAX;
  int right = 0;
  int bottom = INT16_MAX;
  int top = 0;
  bool is_valid = false;
  RoomAccess access = RoomAccess::cut_off;  ///< Of a valid room.
};

struct Layout {
  std::vector<std::uint16_t> chamber_at;  ///< For each place in the grid; 0 is outside.
  std::vector<Chamber> chambers;          ///< The first stands for the outside.
  double score = 0;
};

/// Keeps its memory from one trial to the next, so each thread needs its own.
class LayoutScorer {
 public:
  LayoutScorer(const Outline& outline, const FloorLaws& laws) : outline_(outline), laws_(laws) {}

  /// Divides the floor into chambers, and scores them. The result lasts until the next call.
  const Layout& divide_and_score(const TrialResult& result);
  /// Works out everything else from `chamber_at` and the chambers' types.
  void assess(Layout& layout) const;

 private:
  void join_corridors();
  void flood(int from);
  void join_slivers();
  [[nodiscard]] bool is_a_sliver(const Chamber& it) const;
  void find_access(Layout& layout) const;

  const Outline& outline_;
  const FloorLaws& laws_;
  Layout layout_;
  std::vector<std::uint8_t> codes_;  ///< By place; a place that has its chamber has none.
  std::vector<int> flooded_;         ///< Places, chamber by chamber.
  std::vector<std::size_t> ends_;    ///< Of each chamber, in that.
  std::vector<std::uint16_t> joined_to_;
  std::vector<int> shared_;
};

}  // namespace biotope::floors
