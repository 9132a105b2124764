// The baseline that growth is measured against.
#include "floor/growth/growth.hpp"
#include "floor/growth/room_genes.hpp"

namespace biotope::floors {

void place_rectangles(const Brief& brief, const GrowthRules& rules, GrowingPlan& plan) {
  for (const int room : waiting_rooms(brief, rules, plan.pieces())) {
    const double area = 1e6 * wanted_area(brief, rules, room);
    const double stretch = 1 + 2 * rules.of_room(room, RoomGene::proportion);
    const int axis = rules.of_room(room, RoomGene::evenness) > 0.5 ? 1 : 0;
    const int width = std::max(brief.kind_of(room).width, in_cells(std::sqrt(area / stretch)));
    const Position place = wanted_place(brief.site, rules, room);
    const Rectangle wanted = Rectangle{place, place}
                                 .widened(axis, in_cells(area / width) / 2)
                                 .widened(1 - axis, (width + 1) / 2);
    Rectangle best;
    double least_cost = 1e30;
    for (const Rectangle& free : plan.free()) {
      // It slides into the free rectangle, and up to a side that it would just miss.
      Rectangle moved;
      for (const int each : {0, 1}) {
        const int size = std::min(wanted.size(each), free.size(each));
        int low = std::clamp(wanted.low[each], free.low[each], free.high[each] - size);
        if (free.high[each] - low - size < useless_strip) low = free.high[each] - size;
        if (low - free.low[each] < useless_strip) low = free.low[each];
        moved = moved.between(each, low, low + size);
      }
      const double cost = distance(moved.centre(), place) / std::sqrt(area) -
                          4 * brief.site.area_in(moved) / wanted.area();
      if (cost < least_cost) best = moved;
      least_cost = std::min(least_cost, cost);
    }
    if (best.narrow_side() > 0) plan.add({best, room});
  }
}

}  // namespace biotope::floors
