#include "floor/growth/growth.hpp"

namespace biotope::floors {
namespace {

/// In square metres. A larger leftover becomes a spare room, and does not widen the corridor.
constexpr double largest_bay = 4;
/// In square metres. Any neighbour takes a leftover this small.
constexpr double crumb = 0.02;

class Finisher {
 public:
  Finisher(const Brief& brief, std::size_t pinned, GrowingPlan& plan)
      : brief_(brief),
        site_(brief.site),
        plan_(plan),
        room_left_(brief.rooms()),
        most_with_alcoves_(brief.rooms()),
        area_(brief.rooms()) {
    for (const PlanPiece& piece : plan.pieces()) {
      if (piece.space != circulation) area_[piece.space] += site_.area_in(piece.rectangle);
    }
    for (std::size_t at = pinned; at < plan.pieces().size(); ++at) {
      const int room = plan.pieces()[at].space;
      if (room != circulation)
        room_left_[room] = brief.most_area(brief.kind_of(room)) - 2 * crumb - area_[room];
    }
  }

  void finish() {
    for (std::size_t at = 0; at < plan_.pieces().size(); ++at) {
      if (plan_.pieces()[at].space != circulation) stretch(at);
    }
    for (int spare = brief_.rooms(); !plan_.free().empty();) {
      const Rectangle leftover = *std::ranges::max_element(plan_.free(), {}, &Rectangle::area);
      const double area = site_.area_in(leftover);
      const std::optional<int> space = taker_of(leftover, area);
      if (space && *space >= 0 && *space < brief_.rooms()) {
        room_left_[*space] -= area;
        area_[*space] += area;
      }
      plan_.add({leftover, space ? *space : spare++});
    }
  }

 private:
  /// Moves each of a room's walls across any free strip that lies along all of it.
  void stretch(std::size_t at) {
    const int room = plan_.pieces()[at].space;
    for (std::size_t next = 0; next < plan_.free().size() && room_left_[room] > 0; ++next) {
      const Rectangle old = plan_.pieces()[at].rectangle;
      const Rectangle free = plan_.free()[next];
      if (old.contact(free) == 0) continue;
      const int along = old.common(free).long_axis();
      if (old.contact(free) < old.size(along)) continue;
      const Rectangle larger = old.with(free).between(along, old.low[along], old.high[along]);
      const double gain = site_.area_in(larger) - area_[room];
      const std::optional<Rectangle> clear = site_.clear_part(larger);
      if (gain > room_left_[room] || !clear ||
          clear->area() < least_clear_share * (area_[room] + gain))
        continue;
      room_left_[room] -= gain;
      area_[room] += gain;
      plan_.enlarge(at, larger);
      next = SIZE_MAX;
    }
    const Rectangle& main = plan_.pieces()[at].rectangle;
    most_with_alcoves_[room] = site_.area_in(main) / least_main_share(site_, main);
  }

  /// The neighbour with which it shares most wall, of those that can take it.
  [[nodiscard]] std::optional<int> taker_of(const Rectangle& leftover, double area) const {
    std::optional<int> taker;
    double best = 0;
    for (const PlanPiece& piece : plan_.pieces()) {
      const int wall = site_.shared_wall(piece.rectangle, leftover);
      if (wall == 0) continue;
      const int space = piece.space;
      const bool is_open = wall >= std::min(door_wall, leftover.long_side() * 2 / 3);
      const bool is_a_room = space >= 0 && space < brief_.rooms();
      bool can_take = is_open;
      if (is_a_room) {
        can_take &= area <= room_left_[space] && area_[space] + area <= most_with_alcoves_[space];
      } else if (space == circulation) {
        can_take &= area <= largest_bay || leftover.narrow_side() < door_wall;
      }
      const double worth = (can_take ? 1 : 1e-3) * wall * (space == circulation ? 0.8 : 1);
      if ((!can_take && area > crumb) || worth <= best) continue;
      best = worth;
      taker = space;
    }
    return taker;
  }

  const Brief& brief_;
  const Site& site_;
  GrowingPlan& plan_;
  // For each room, in square metres.
  std::vector<double> room_left_;
  std::vector<double> most_with_alcoves_;
  std::vector<double> area_;
};

}  // namespace

void finish(const Brief& brief, std::size_t pinned, GrowingPlan& plan) {
  Finisher(brief, pinned, plan).finish();
}

}  // namespace biotope::floors
