#include "floor/growth/room_plan.hpp"

namespace biotope::floors {

GrowingPlan::GrowingPlan(const Site& site) : site_(&site), free_{site.bounds} {
  for (const OuterWall& wall : site.walls) {
    if (!wall.is_slanting()) occupy(wall.bounds());
  }
  for (const Core& core : site.cores) occupy(core.rectangle);
  std::erase_if(free_, [&](const Rectangle& it) { return site.area_in(it) < 1e-5; });
}

void GrowingPlan::add(const PlanPiece& piece) {
  pieces_.push_back(piece);
  occupy(piece.rectangle);
}

void GrowingPlan::enlarge(std::size_t piece, const Rectangle& larger) {
  pieces_[piece].rectangle = larger;
  occupy(larger);
}

void GrowingPlan::occupy(const Rectangle& taken) {
  split_.clear();
  std::erase_if(free_, [&](const Rectangle& it) {
    if (!it.overlaps(taken)) return false;
    for (const int axis : {0, 1}) {
      if (it.low[axis] < taken.low[axis])
        split_.push_back(it.between(axis, it.low[axis], taken.low[axis]));
      if (it.high[axis] > taken.high[axis])
        split_.push_back(it.between(axis, taken.high[axis], it.high[axis]));
    }
    return true;
  });
  for (auto part = split_.begin(); part != split_.end(); ++part) {
    const auto holds_it = [&](const Rectangle& it) { return it.holds(*part); };
    if (std::any_of(part + 1, split_.end(), holds_it) || std::ranges::any_of(free_, holds_it))
      continue;
    if (!site_->has_slanting_walls || site_->area_in(*part) > 1e-5) free_.push_back(*part);
  }
}

double difference(const Brief& brief, const RoomPlan& one, const RoomPlan& other) {
  // To an architect, a spare room in place of a corridor is no other plan.
  const auto use_of = [&](const PlanPiece& it) {
    return it.space >= 0 && it.space < brief.rooms() ? brief.kind_numbers[it.space] : circulation;
  };
  double least = brief.site.area;
  for (const std::array<bool, 2> reversed : brief.site.symmetries) {
    double area = 0;
    for (const PlanPiece& first : one) {
      const Rectangle image = first.rectangle.mirrored(brief.site.bounds, reversed);
      for (const PlanPiece& second : other) {
        if (image.overlaps(second.rectangle) && use_of(first) != use_of(second))
          area += brief.site.area_in(image.common(second.rectangle));
      }
    }
    least = std::min(least, area);
  }
  return least / brief.site.area;
}

}  // namespace biotope::floors
