#include "floor/growth/room_genes.hpp"

#include <numeric>

namespace biotope::floors {

double wanted_area(const Brief& brief, const GrowthRules& rules, int room) {
  return brief.kind_of(room).area *
         (1 + 0.9 * brief.slack * (2 * rules.of_room(room, RoomGene::size) - 1));
}

Position wanted_place(const Site& site, const GrowthRules& rules, int room) {
  return {site.bounds.low[0] +
              static_cast<int>(rules.of_room(room, RoomGene::east) * site.bounds.size(0)),
          site.bounds.low[1] +
              static_cast<int>(rules.of_room(room, RoomGene::north) * site.bounds.size(1))};
}

std::vector<int> waiting_rooms(const Brief& brief, const GrowthRules& rules, const RoomPlan& plan) {
  std::vector<int> rooms(brief.rooms());
  std::iota(rooms.begin(), rooms.end(), 0);
  for (const PlanPiece& piece : plan) std::erase(rooms, piece.space);
  std::ranges::sort(
      rooms, {}, [&](int room) { return std::pair(-rules.of_room(room, RoomGene::haste), room); });
  return rooms;
}

}  // namespace biotope::floors
