#include <algorithm>
#include <utility>

#include "floor/plan/floor_plan.hpp"

namespace biotope::floors {
namespace {

class RoomTidier {
 public:
  RoomTidier(Layout layout, const Outline& outline, const FloorLaws& laws)
      : layout_(std::move(layout)), outline_(outline), laws_(laws), scorer_(outline, laws) {}

  Layout tidy() && {
    for (std::size_t number = 1; number < layout_.chambers.size(); ++number) {
      const Chamber& it = layout_.chambers[number];
      if (it.type == room && std::cmp_greater(it.area, laws_.greatest_room)) halve(number);
    }
    scorer_.assess(layout_);
    while (straighten()) continue;
    return std::move(layout_);
  }

 private:
  /// Gives the number to all that is joined to a place and has its number. Returns how many.
  int renumber(std::vector<std::uint16_t>& numbers, int from, std::uint16_t number) {
    const std::uint16_t old = std::exchange(numbers[from], number);
    queue_.assign(1, from);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      for (const int step : outline_.steps()) {
        const int to = queue_[next] + step;
        if (numbers[to] != old) continue;
        numbers[to] = number;
        queue_.push_back(to);
      }
    }
    return static_cast<int>(queue_.size());
  }

  /// Across its longer side. Each piece gets a new number, and so a turn to be halved again.
  void halve(std::size_t number) {
    constexpr std::uint16_t far_half = UINT16_MAX;
    const Chamber it = layout_.chambers[number];
    std::vector<std::uint16_t>& numbers = layout_.chamber_at;
    for (const Outline::FloorCell& cell : outline_.cells) {
      const bool is_far = it.width() >= it.height()
                              ? 2 * (cell.at % outline_.columns) > it.left + it.right
                              : 2 * (cell.at / outline_.columns) > it.bottom + it.top;
      if (numbers[cell.at] == number && is_far) numbers[cell.at] = far_half;
    }
    for (const Outline::FloorCell& cell : outline_.cells) {
      if (numbers[cell.at] != number && numbers[cell.at] != far_half) continue;
      renumber(numbers, cell.at, static_cast<std::uint16_t>(layout_.chambers.size()));
      layout_.chambers.emplace_back();
    }
    scorer_.assess(layout_);
  }

  /// Tries each straight stretch of wall one cell further on.
  bool straighten() {
    bool has_gained = false;
    for (const Outline::FloorCell& cell : outline_.cells) {
      for (const int toward : outline_.steps()) has_gained |= try_to_give(cell.at, toward);
    }
    return has_gained;
  }

  bool try_to_give(int first, int toward) {
    const std::vector<std::uint16_t>& numbers = layout_.chamber_at;
    const std::uint16_t giver = numbers[first];
    const std::uint16_t taker = numbers[first + toward];
    const int along = outline_.columns + 1 - std::abs(toward);
    const auto is_on_the_wall = [&](int at) {
      return numbers[at] == giver && numbers[at + toward] == taker;
    };
    if (taker == 0 || taker == giver || layout_.chambers[giver].type != room ||
        layout_.chambers[taker].type != room || is_on_the_wall(first - along))
      return false;
    trial_ = layout_;
    for (int at = first; is_on_the_wall(at); at += along) trial_.chamber_at[at] = taker;
    scorer_.assess(trial_);
    if (trial_.score <= layout_.score + 1e-12 || !is_in_one_piece(giver)) return false;
    std::swap(layout_, trial_);
    return true;
  }

  bool is_in_one_piece(std::uint16_t number) {
    std::vector<std::uint16_t> numbers = trial_.chamber_at;
    const auto first = std::ranges::find(numbers, number);
    return first == numbers.end() || renumber(numbers, static_cast<int>(first - numbers.begin()),
                                              0) == trial_.chambers[number].area;
  }

  Layout layout_;
  Layout trial_;
  const Outline& outline_;
  const FloorLaws& laws_;
  LayoutScorer scorer_;
  std::vector<int> queue_;
};

}  // namespace

Layout tidied(Layout layout, const Outline& outline, const FloorLaws& laws) {
  return RoomTidier(std::move(layout), outline, laws).tidy();
}

}  // namespace biotope::floors
