#include "floor/rules/layout_scorer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace biotope::floors {
namespace {

constexpr std::uint8_t no_code = 255;
constexpr std::uint8_t signs = TrialResult::corridor_bit - 1;

void take_in(Chamber& chamber, const Chamber& part) {
  chamber.area += part.area;
  chamber.left = std::min(chamber.left, part.left);
  chamber.right = std::max(chamber.right, part.right);
  chamber.bottom = std::min(chamber.bottom, part.bottom);
  chamber.top = std::max(chamber.top, part.top);
}

/// Finds areas and bounding boxes.
void measure(Layout& layout, const Outline& outline) {
  for (Chamber& chamber : layout.chambers) chamber = {chamber.type};
  for (int row = 1; row < outline.rows - 1; ++row) {
    const std::uint16_t* numbers = &layout.chamber_at[row * outline.columns];
    for (int first = 1, column = 1; column < outline.columns - 1; ++column) {
      if (numbers[column + 1] == numbers[column]) continue;
      take_in(layout.chambers[numbers[column]],
              {room, column - first + 1, first, column, row, row});
      first = column + 1;
    }
  }
  layout.chambers[0] = {};
}

}  // namespace

void LayoutScorer::flood(int from) {
  const std::uint8_t code = std::exchange(codes_[from], no_code);
  const auto number = static_cast<std::uint16_t>(layout_.chambers.size());
  layout_.chambers.push_back({code & TrialResult::corridor_bit ? corridor : room});
  std::uint8_t* const codes = codes_.data();
  std::uint16_t* const numbers = layout_.chamber_at.data();
  int* next = &flooded_[ends_.back()];
  int* end = next;
  const std::array steps = outline_.steps();
  for (*end++ = from; next < end; ++next) {
    const int at = *next;
    numbers[at] = number;
    // Whether a neighbour belongs cannot be foretold, so that is no branch.
#pragma GCC unroll 4
    for (const int step : steps) {
      const std::uint8_t other = codes[at + step];
      const bool belongs = other == code;
      codes[at + step] = other | static_cast<std::uint8_t>(-belongs);
      *end = at + step;
      end += belongs;
    }
  }
  ends_.push_back(static_cast<std::size_t>(end - flooded_.data()));
}

void LayoutScorer::join_corridors() {
  const auto is_corridor = [&](int at) { return (codes_[at] & TrialResult::corridor_bit) != 0; };
  const auto nearest = std::ranges::find_if(outline_.from_the_hall, is_corridor);
  int at = nearest == outline_.from_the_hall.end() ? outline_.hall : *nearest;
  for (; at != outline_.hall; at = outline_.toward_the_hall[at])
    codes_[at] = TrialResult::corridor_bit;
  codes_[at] = TrialResult::corridor_bit;
  flood(at);
}

bool LayoutScorer::is_a_sliver(const Chamber& it) const {
  return it.type == room && (std::cmp_less(it.area, laws_.least_room) ||
                             std::cmp_less(std::min(it.width(), it.height()), laws_.least_width));
}

/// Each joins the room with which it shares most wall.
void LayoutScorer::join_slivers() {
  std::vector<Chamber>& chambers = layout_.chambers;
  measure(layout_, outline_);
  joined_to_.resize(chambers.size());
  std::iota(joined_to_.begin(), joined_to_.end(), 0);
  shared_.resize(chambers.size());
  for (std::size_t sliver = 1; sliver < chambers.size(); ++sliver) {
    if (!is_a_sliver(chambers[sliver])) continue;
    std::ranges::fill(shared_, 0);
    for (std::size_t cell = ends_[sliver - 1]; cell < ends_[sliver]; ++cell) {
      for (const int step : outline_.steps())
        ++shared_[joined_to_[layout_.chamber_at[flooded_[cell] + step]]];
    }
    std::size_t best = 0;
    shared_[0] = shared_[sliver] = 0;
    for (std::size_t other = 1; other < chambers.size(); ++other)
      best = shared_[other] > shared_[best] && chambers[other].type == room ? other : best;
    if (best == 0) continue;
    take_in(chambers[best], chambers[sliver]);
    for (std::uint16_t& host : joined_to_)
      host = host == sliver ? static_cast<std::uint16_t>(best) : host;
  }
  for (std::uint16_t& number : layout_.chamber_at) number = joined_to_[number];
}

const Layout& LayoutScorer::divide_and_score(const TrialResult& result) {
  const std::size_t cells = outline_.cells.size();
  layout_.chamber_at.resize(outline_.size());
  layout_.chambers.resize(1);
  codes_.resize(outline_.size(), no_code);
  flooded_.resize(cells + 1);
  ends_.assign(1, 0);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::uint8_t code = result.codes[cell];
    codes_[outline_.cells[cell].at] =
        laws_.joins_corridors ? std::min(code, TrialResult::corridor_bit) : code;
  }
  if (laws_.joins_corridors) {
    join_corridors();
    for (std::size_t cell = 0; cell < cells; ++cell) {
      std::uint8_t& code = codes_[outline_.cells[cell].at];
      code = code == no_code ? no_code : result.codes[cell] & signs;
    }
  }
  for (const Outline::FloorCell& cell : outline_.cells) {
    if (codes_[cell.at] != no_code) flood(cell.at);
  }
  if (laws_.joins_slivers) join_slivers();
  assess(layout_);
  if (!result.has_changed) layout_.score = 0;
  return layout_;
}

void LayoutScorer::find_access(Layout& layout) const {
  std::vector<Chamber>& chambers = layout.chambers;
  for (const Outline::FloorCell& cell : outline_.cells) {
    const Chamber& own = chambers[layout.chamber_at[cell.at]];
    if (own.type != corridor || !own.is_valid) continue;
    for (const int step : outline_.steps()) {
      Chamber& other = chambers[layout.chamber_at[cell.at + step]];
      other.access = other.is_a_valid_room() ? RoomAccess::on_the_corridor : RoomAccess::cut_off;
    }
  }
  const auto is_cut_off = [](const Chamber& it) {
    return it.is_a_valid_room() && it.access == RoomAccess::cut_off;
  };
  if (std::ranges::none_of(chambers, is_cut_off)) return;
  for (const Outline::FloorCell& cell : outline_.cells) {
    Chamber& own = chambers[layout.chamber_at[cell.at]];
    if (!is_cut_off(own)) continue;
    for (const int step : outline_.steps()) {
      if (chambers[layout.chamber_at[cell.at + step]].access == RoomAccess::on_the_corridor)
        own.access = RoomAccess::through_a_room;
    }
  }
}

void LayoutScorer::assess(Layout& layout) const {
  measure(layout, outline_);
  const auto floor_area = static_cast<double>(outline_.cells.size());
  for (Chamber& it : layout.chambers) {
    if (it.area == 0) continue;
    const int narrow = std::min(it.width(), it.height());
    it.is_valid = it.type == corridor
                      ? it.area <= laws_.greatest_corridor * floor_area
                      : !is_a_sliver(it) && std::cmp_less_equal(it.area, laws_.greatest_room) &&
                            std::max(it.width(), it.height()) <= laws_.greatest_aspect * narrow &&
                            it.fill() >= laws_.least_fill;
  }
  find_access(layout);

  const std::array worth = {laws_.cut_off, laws_.through_a_room, laws_.on_the_corridor};
  double earned = 0;
  for (const Chamber& it : layout.chambers) {
    if (!it.is_a_valid_room()) continue;
    double share = worth[static_cast<std::size_t>(it.access)];
    for (std::size_t power = 0; power < laws_.fill_power; ++power) share *= it.fill();
    earned +=
        it.area * share + (it.access == RoomAccess::on_the_corridor ? laws_.corridor_bonus : 0);
  }
  const auto is_corridor = [&](int at) {
    return layout.chambers[layout.chamber_at[at]].type == corridor;
  };
  int squares = 0;
  for (const Outline::FloorCell& cell : outline_.cells) {
    const int above = cell.at + outline_.columns;
    squares += is_corridor(cell.at) && is_corridor(cell.at + 1) && is_corridor(above) &&
               is_corridor(above + 1);
  }
  layout.score = earned / (floor_area + laws_.hall_penalty * squares);
}

}  // namespace biotope::floors
