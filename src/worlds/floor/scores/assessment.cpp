#include "floor/scores/assessment.hpp"

#include <span>

namespace biotope::floors {
namespace {

/// What counts against a plan that meets the brief, for each unit of its measure.
struct Weights {
  static constexpr double area_error = 1;
  static constexpr double circulation_share = 1.5;
  static constexpr double spare_share = 2;
  /// Besides that, for a spare room that is not on the corridor, and for each that has no door.
  static constexpr double hidden_share = 1;
  static constexpr double dead_space = 0.1;
  static constexpr double extra_pieces = 0.5;  ///< For each room: alcoves, spare rooms and turns.
  static constexpr double long_rooms = 0.3;    ///< The mean proportion beyond 1.6 to 1.
  static constexpr double walk = 0.1;          ///< As a share of the site's length and width.
};

class Assessor {
 public:
  Assessor(const Brief& brief, const RoomPlan& plan)
      : brief_(brief), site_(brief.site), plan_(plan) {}

  Assessment assess() && {
    measure();
    find_doors(brief_, plan_, result_);
    for (int room = 0; room < brief_.rooms(); ++room) {
      const double before = faults_;
      judge(room);
      if (faults_ > before) result_.faulty_rooms.push_back(room);
    }
    for (std::size_t at = 0; at < site_.cores.size(); ++at)
      faults_ += site_.cores[at].has_door && !result_.core_doors[at] ? 2 : 0;
    faults_ += 2 * result_.unreached_exits;
    sum_up();
    return std::move(result_);
  }

 private:
  void measure() {
    std::vector<RoomAssessment>& rooms = result_.rooms;
    rooms.resize(brief_.rooms());
    for (const PlanPiece& piece : plan_) {
      const double area = site_.area_in(piece.rectangle);
      if (piece.space == circulation) {
        result_.scores.circulation_share += area / site_.area;
        continue;
      }
      if (piece.space >= brief_.rooms()) result_.scores.spare_share += area / site_.area;
      rooms.resize(std::max<std::size_t>(rooms.size(), piece.space + 1));
      RoomAssessment& room = rooms[piece.space];
      room.area += area;
      if (room.main) continue;
      room.main = piece.rectangle;
      room.window_room = site_.window_room(piece.rectangle);
      room.width = site_.clear_part(piece.rectangle).value_or(Rectangle{}).narrow_side();
      room.has_daylight = room.window_room > 0;
    }
  }

  /// The gap to the nearest that is wanted counts too, so that the search can close it.
  void judge_adjacency(RoomAssessment& room, bool is_met, int gap) {
    room.adjacencies += is_met ? 1 : 0;
    if (!is_met) faults_ += 1 + std::min(0.5, gap / span_);
  }

  void judge_adjacencies(int number, const Rectangle& main) {
    RoomAssessment& room = result_.rooms[number];
    const RoomKind& kind = brief_.kind_of(number);
    for (const int wanted : kind.adjoined_kinds) {
      bool is_met = false;
      int gap = INT32_MAX;
      for (int other = 0; other < brief_.rooms(); ++other) {
        const std::optional<Rectangle>& its = result_.rooms[other].main;
        if (other == number || brief_.kind_numbers[other] != wanted || !its) continue;
        is_met |= site_.shared_wall(main, *its) >= door_wall;
        gap = std::min(gap, main.gap(*its));
      }
      judge_adjacency(room, is_met, gap);
    }
    for (const int core : kind.adjoined_cores) {
      const Rectangle& its = site_.cores[core].rectangle;
      judge_adjacency(room, site_.shared_wall(main, its) >= door_wall, main.gap(its));
    }
    if (!kind.adjoins_the_entrance) return;
    const int gap = site_.clear_part(main).value_or(main).gap(site_.entrance());
    judge_adjacency(room, gap <= near_the_entrance, gap);
  }

  void judge(int number) {
    RoomAssessment& room = result_.rooms[number];
    const RoomKind& kind = brief_.kind_of(number);
    if (!room.main) {
      faults_ += 4 + static_cast<double>(kind.adjacencies()) + kind.area / site_.area;
      result_.scores.area_error += 1;
      return;
    }
    const Rectangle clear = site_.clear_part(*room.main).value_or(Rectangle{});
    const double error = std::abs(room.area / kind.area - 1);
    const double windows = room.area * window_for_a_square_metre;
    // With a margin, since an export rounds the corners on a slanting wall.
    room.has_its_area = error + 0.008 / kind.area <= brief_.slack;
    // Finishing may have added a crumb.
    const double main_area = site_.area_in(*room.main);
    room.has_its_width = room.width >= kind.width &&
                         main_area >= (least_main_share(site_, *room.main) - 0.02) * room.area &&
                         clear.area() >= least_clear_share * main_area;
    room.has_daylight = room.window_room >= windows;
    if (!room.has_its_area) faults_ += 1 + std::min(1.0, error);
    if (!room.has_its_width) faults_ += 1;
    if (!room.door) faults_ += 2;
    if (kind.needs_daylight && !room.has_daylight) faults_ += 1.5 - room.window_room / windows / 2;
    judge_adjacencies(number, *room.main);
    result_.scores.area_error += error;
    long_rooms_ += std::clamp(clear.long_side() / (clear.narrow_side() + 1.0) - 1.6, 0.0, 3.0);
    result_.scores.longest_walk = std::max(result_.scores.longest_walk, room.walk);
  }

  [[nodiscard]] double cost_of_leftovers() const {
    double cost = 0;
    for (const RoomAssessment& spare : std::span(result_.rooms).subspan(brief_.rooms())) {
      if (!spare.door) cost += Weights::dead_space;
      if (!spare.door || spare.door->from != circulation)
        cost += Weights::hidden_share * spare.area / site_.area;
    }
    for (const PlanPiece& piece : plan_) {
      const Rectangle& it = piece.rectangle;
      const bool is_a_room = piece.space >= 0 && piece.space < brief_.rooms();
      const bool is_a_tail = is_a_room
                                 ? it != result_.rooms[piece.space].main && it.narrow_side() < 1500
                                 : piece.space == circulation && it.narrow_side() < door_width;
      if (is_a_tail && it.long_side() > std::max(door_wall, 2 * it.narrow_side()))
        cost += Weights::dead_space / 2;
    }
    return cost;
  }

  void sum_up() {
    PlanScores& it = result_.scores;
    double adjacencies = 0;
    double bright = 0;
    for (int number = 0; number < brief_.rooms(); ++number) {
      const RoomAssessment& room = result_.rooms[number];
      const RoomKind& kind = brief_.kind_of(number);
      it.rooms += room.door && room.has_its_width ? 1 : 0;
      it.areas += room.has_its_area ? 1 : 0;
      it.adjacencies += room.adjacencies;
      it.daylight += kind.needs_daylight && room.has_daylight ? 1 : 0;
      adjacencies += static_cast<double>(kind.adjacencies());
      bright += kind.needs_daylight ? 1 : 0;
    }
    const double rooms = brief_.rooms();
    for (double* share : {&it.rooms, &it.areas, &it.area_error}) *share /= rooms;
    it.adjacencies = adjacencies > 0 ? it.adjacencies / adjacencies : 1;
    it.daylight = bright > 0 ? it.daylight / bright : 1;
    const double extra_pieces = std::max(0.0, static_cast<double>(plan_.size()) - rooms - 1);
    const double cost =
        Weights::area_error * it.area_error + Weights::circulation_share * it.circulation_share +
        Weights::spare_share * it.spare_share + Weights::extra_pieces * extra_pieces / rooms +
        Weights::long_rooms * long_rooms_ / rooms + Weights::walk * 1000 * it.longest_walk / span_;
    it.total = 1 / (1 + cost + cost_of_leftovers()) - faults_;
  }

  const Brief& brief_;
  const Site& site_;
  const RoomPlan& plan_;
  double span_ = site_.bounds.size(0) + site_.bounds.size(1);
  Assessment result_;
  double faults_ = 0;
  double long_rooms_ = 0;
};

}  // namespace

Assessment assessed(const Brief& brief, const RoomPlan& plan) {
  return Assessor(brief, plan).assess();
}

}  // namespace biotope::floors
