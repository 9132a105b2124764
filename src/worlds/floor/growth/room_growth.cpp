// A room starts in a corner of the free floor, and takes in rows of cells until it has its area or
// meets a wall. It chooses the corner by the signals there. The entrance, two sides of the site and
// each room that has grown send one, which fades from cell to cell. So its level follows from the
// distance, and need not be stored for every cell.
#include "floor/growth/growth.hpp"
#include "floor/growth/room_genes.hpp"

namespace biotope::floors {
namespace {

/// A room's signal has half its strength this far off.
constexpr double signal_range = 3000;
constexpr double longest_proportion = 3.5;

class RoomGrower {
 public:
  RoomGrower(const Brief& brief, const GrowthRules& rules, GrowingPlan& plan)
      : brief_(brief),
        site_(brief.site),
        rules_(rules),
        plan_(plan),
        settled_(brief.kinds.size()),
        nearest_(brief.kinds.size()) {}

  void grow() {
    std::vector<int> waiting = waiting_rooms(brief_, rules_, plan_.pieces());
    for (std::size_t kind = 0; kind < settled_.size(); ++kind)
      settled_[kind] = brief_.kinds[kind].count;
    for (const int room : waiting) --settled_[brief_.kind_numbers[room]];
    std::vector<int> failed;
    while (!waiting.empty()) {
      auto next = std::ranges::find_if(waiting, [&](int room) { return is_ready(room, true); });
      if (next == waiting.end())
        next = std::ranges::find_if(waiting, [&](int room) { return is_ready(room, false); });
      if (next == waiting.end()) next = waiting.begin();
      if (!grow_room(*next, true)) failed.push_back(*next);
      ++settled_[brief_.kind_numbers[*next]];
      waiting.erase(next);
    }
    // A room that is dark or too small tells the search more than one that is missing.
    for (const int room : failed) grow_room(room, false);
  }

 private:
  /// A room waits until enough of those have grown that it is entered from, or must adjoin.
  [[nodiscard]] bool is_ready(int room, bool waits_for_neighbours) const {
    const int number = brief_.kind_numbers[room];
    const RoomKind& kind = brief_.kinds[number];
    const auto is_ahead = [&](int other) {
      return other == number ||
             settled_[other] * kind.count > settled_[number] * brief_.kinds[other].count;
    };
    return (kind.opens_on_the_corridor || std::ranges::any_of(kind.host_kinds, is_ahead)) &&
           (!waits_for_neighbours || std::ranges::all_of(kind.adjoined_kinds, is_ahead));
  }

  [[nodiscard]] bool is_of_kind(const PlanPiece& piece, int kind) const {
    return piece.space >= 0 && brief_.kind_numbers[piece.space] == kind;
  }

  void find_hosts() {
    hosts_.clear();
    const int number = brief_.kind_numbers[room_];
    for (const PlanPiece& piece : plan_.pieces()) {
      const auto is_a_guest = [&](const PlanPiece& it) {
        return is_of_kind(it, number) && it.rectangle.contact(piece.rectangle) >= door_wall;
      };
      if (piece.space == circulation
              ? kind_->opens_on_the_corridor
              : std::ranges::count(kind_->host_kinds, brief_.kind_numbers[piece.space]) > 0 &&
                    std::ranges::count_if(plan_.pieces(), is_a_guest) <
                        brief_.guests_for_a_host(*kind_))
        hosts_.push_back(piece.rectangle);
    }
  }

  [[nodiscard]] bool has_a_door(const Rectangle& rectangle) const {
    return std::ranges::any_of(hosts_, [&](const Rectangle& host) {
      return host.contact(rectangle) >= door_wall &&
             (!is_cut_ || site_.shared_wall(host, rectangle) >= door_wall);
    });
  }

  bool grow_room(int room, bool is_strict) {
    room_ = room;
    kind_ = &brief_.kind_of(room);
    is_strict_ = is_strict;
    area_ = wanted_area(brief_, rules_, room);
    least_area_ = is_strict ? brief_.least_area(*kind_) + 0.01 : kind_->area / 3;
    most_area_ = brief_.most_area(*kind_) - 0.01;
    width_ = is_strict ? kind_->width : kind_->width * 2 / 3;
    best_.reset();
    find_hosts();
    const double side =
        1000 * std::sqrt(area_ * (1 + 1.5 * rules_.of_room(room, RoomGene::proportion)));
    const int depth = std::max(width_, in_cells(std::min(side, 1e6 * area_ / width_)));
    for (const Rectangle& free : plan_.free()) {
      if (free.narrow_side() < width_ || free.area() < least_area_ ||
          std::ranges::none_of(hosts_,
                               [&](const auto& it) { return it.contact(free) >= door_wall; }))
        continue;
      is_cut_ = site_.has_slanting_walls && !site_.holds(free);
      for (const int axis : {0, 1}) {
        grow_in(free, axis, free.size(axis));
        if (free.size(axis) - depth >= useless_strip) grow_in(free, axis, depth);
      }
    }
    if (best_) plan_.add({*best_, room});
    return best_.has_value();
  }

  /// From each corner of a free rectangle: that deep along `axis`, and then sideways.
  void grow_in(const Rectangle& free, int axis, int depth) {
    for (const int way : {1, -1}) {
      const int start = free.end(axis, -way);
      const Rectangle strip = free.between(axis, start, start + way * depth);
      for (const int aside : {1, -1}) {
        const Rectangle grown = grown_along(strip, 1 - axis, aside);
        consider(grown, free);
        if (grown == strip) break;
      }
      if (strip == free) break;
    }
  }

  [[nodiscard]] double area_in(const Rectangle& rectangle) const {
    return is_cut_ ? site_.area_in(rectangle) : rectangle.area();
  }

  [[nodiscard]] Rectangle grown_along(const Rectangle& strip, int axis, int way) const {
    const int whole = strip.size(axis);
    const auto part = [&](int length) {
      const int start = strip.end(axis, -way);
      return strip.between(axis, start, start + way * std::min(length, whole));
    };
    const double all = area_in(strip);
    double wanted = area_;
    if (rules_.of_room(room_, RoomGene::evenness) > 0.5) {
      const double share = all / std::max(1.0, std::floor(all / area_ + 0.5));
      if (share >= least_area_ && share <= most_area_) wanted = share;
    }
    const double for_a_square_metre = 1e6 / strip.size(1 - axis);
    double length = wanted * for_a_square_metre;
    for (int round = 0; round < 6 && is_cut_ && length < whole; ++round) {
      const double lacks = wanted - area_in(part(static_cast<int>(length)));
      if (lacks < 0.01 * wanted) break;
      length += lacks * for_a_square_metre;
    }
    const int rows = std::max(width_, in_cells(length));
    return whole - rows < useless_strip && all <= most_area_ ? strip : part(rows);
  }

  void consider(const Rectangle& grown, const Rectangle& free) {
    if (!has_a_door(grown)) return;
    const double area = area_in(grown);
    if (area < least_area_ || area > most_area_) return;
    const std::optional<Rectangle> clear = is_cut_ ? site_.clear_part(grown) : grown;
    if (!clear || clear->narrow_side() < width_ || clear->area() < least_clear_share * area) return;
    const double proportion = 1.0 * clear->long_side() / clear->narrow_side();
    if (proportion > longest_proportion) return;
    const double windows = site_.window_room(grown);
    const bool is_dark = kind_->needs_daylight && windows < area * window_for_a_square_metre;
    if (is_dark && is_strict_) return;

    double answer = answer_to_signals(grown, windows) - 0.1 * proportion - (is_dark ? 1 : 0);
    if (!is_strict_) answer += 3 * std::min(1.0, area / kind_->area);
    for (const int axis : {0, 1}) {
      const int left = free.size(axis) - grown.size(axis);
      if (left > 0 && left < useless_strip) answer -= 0.5;
    }
    if (best_ && answer <= best_answer_) return;
    best_ = grown;
    best_answer_ = answer;
  }

  double answer_to_signals(const Rectangle& grown, double windows) {
    constexpr double for_an_adjacency = 3;
    const int number = brief_.kind_numbers[room_];
    const double perimeter = 2.0 * (grown.size(0) + grown.size(1));
    double enclosed = windows;
    std::ranges::fill(nearest_, INT32_MAX);
    for (const PlanPiece& piece : plan_.pieces()) {
      const int gap = grown.gap(piece.rectangle);
      const int wall = gap == 0 ? grown.contact(piece.rectangle) : 0;
      enclosed += wall;
      if (piece.space == circulation) continue;
      int& nearest = nearest_[brief_.kind_numbers[piece.space]];
      nearest = std::min(nearest, wall >= door_wall ? 0 : gap + 1);
    }
    const auto signed_response = [](double gene) { return 2 * gene - 1; };
    const auto level = [](int gap) { return signal_range / (signal_range + gap); };
    const double span = site_.bounds.size(0) + site_.bounds.size(1);
    const Position place = wanted_place(site_, rules_, room_);
    double answer =
        -6 * rules_.response(number, ResponseGene::place) * grown.gap({place, place}) / span +
        2 * rules_.response(number, ResponseGene::enclosure) * enclosed / perimeter +
        2 * signed_response(rules_.response(number, ResponseGene::daylight)) * windows / perimeter +
        signed_response(rules_.response(number, ResponseGene::entrance)) *
            level(grown.gap(entrance_));
    for (int other = 0; other < std::ssize(nearest_); ++other) {
      if (nearest_[other] == INT32_MAX) continue;
      answer += 0.5 * signed_response(rules_.response(number, other)) * level(nearest_[other]);
      if (nearest_[other] == 0 && std::ranges::count(kind_->adjoined_kinds, other) > 0)
        answer += for_an_adjacency;
    }
    for (const int core : kind_->adjoined_cores)
      answer += grown.contact(site_.cores[core].rectangle) >= door_wall ? for_an_adjacency : 0;
    if (kind_->adjoins_the_entrance && grown.gap(entrance_) <= near_the_entrance)
      answer += for_an_adjacency;
    return answer;
  }

  const Brief& brief_;
  const Site& site_;
  const GrowthRules& rules_;
  GrowingPlan& plan_;
  Rectangle entrance_ = site_.entrance();
  std::vector<int> settled_;  ///< For each kind, how many have had their turn.
  std::vector<int> nearest_;  ///< For each kind, how far off its nearest room is.

  // Of the room whose turn it is.
  int room_ = 0;
  const RoomKind* kind_ = nullptr;
  bool is_strict_ = true;
  double area_ = 0;
  double least_area_ = 0;
  double most_area_ = 0;
  int width_ = 0;
  bool is_cut_ = false;  ///< Whether a slanting wall crosses the free rectangle that it tries.
  std::vector<Rectangle> hosts_;
  std::optional<Rectangle> best_;
  double best_answer_ = 0;
};

}  // namespace

void grow_rooms(const Brief& brief, const GrowthRules& rules, GrowingPlan& plan) {
  RoomGrower(brief, rules, plan).grow();
}

}  // namespace biotope::floors
