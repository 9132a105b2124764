// A corridor is a shoot. Its tip senses how far off the next obstacle is, grows straight toward it,
// and branches on the way. Exits and cores that it has missed then send out shoots of their own.
#include "floor/growth/growth.hpp"
#include "floor/growth/room_genes.hpp"

namespace biotope::floors {
namespace {

/// A corridor that would leave a narrower gap than this closes it.
constexpr int least_gap = 900;

struct FreeWay {
  int length = 0;
  int beyond = 0;  ///< How much further it must go to meet all of a slanting wall.
  bool meets_a_corridor = false;
};

Rectangle stretch_from(const CorridorStart& start, int length) {
  const int first = start.line.low[start.axis];
  return start.line.between(start.axis, first, first + start.way * length);
}

class CorridorGrower {
 public:
  CorridorGrower(const Site& site, const GrowthRules& rules, GrowingPlan& plan)
      : site_(site), rules_(rules), plan_(plan), width_(site.corridor_width) {}

  void grow() {
    starts_[0] = site_.entrance_core ? start_at_a_core() : site_.exits.front().start;
    for (int shoot = 0; shoot < corridor_shoots; ++shoot) {
      if (const std::optional<CorridorStart> start = starts_[shoot]) grow_shoot(shoot, *start);
    }
    for (const Exit& exit : site_.exits) {
      if (!is_on_a_corridor(exit.door.bounds(), true)) connect({&exit.start, 1});
    }
    for (const Core& core : site_.cores) {
      if (core.has_door && !is_on_a_corridor(core.rectangle, false)) connect(starts_round(core));
    }
  }

 private:
  [[nodiscard]] CorridorStart beside(const Rectangle& it, int axis, int way, int along) const {
    const int side = it.end(axis, way);
    return {it.between(axis, side, side).between(1 - axis, along, along + width_), axis, way};
  }

  [[nodiscard]] CorridorStart start_at_a_core() const {
    const Rectangle& core = site_.cores[site_.entrance_core.value_or(0)].rectangle;
    const int side = std::min(3, static_cast<int>(4 * rules_.of_shoot(0, ShootGene::side)));
    const int axis = side % 2;
    const double share = std::round(2 * rules_.of_shoot(0, ShootGene::branching)) / 2;
    const int way = side < 2 ? 1 : -1;
    // It leads away from the core, or runs past it.
    if (rules_.of_shoot(0, ShootGene::parent) < 0.5) {
      return beside(core, axis, way,
                    core.low[1 - axis] + static_cast<int>(share * (core.size(1 - axis) - width_)));
    }
    const int onward = share > 0 ? 1 : -1;
    CorridorStart start =
        beside(core, 1 - axis, -onward, way > 0 ? core.high[axis] : core.low[axis] - width_);
    start.way = onward;
    return start;
  }

  [[nodiscard]] std::vector<CorridorStart> starts_round(const Core& core) const {
    std::vector<CorridorStart> starts;
    for (const int axis : {0, 1}) {
      for (const int way : {-1, 1}) {
        for (const int along :
             {core.rectangle.low[1 - axis], core.rectangle.high[1 - axis] - width_})
          starts.push_back(beside(core.rectangle, axis, way, along));
      }
    }
    return starts;
  }

  [[nodiscard]] bool is_on_a_corridor(const Rectangle& it, bool is_a_door) const {
    return std::ranges::any_of(plan_.pieces(), [&](const PlanPiece& piece) {
      return piece.space == circulation &&
             (is_a_door ? piece.rectangle.holds(it) : piece.rectangle.contact(it) >= door_wall);
    });
  }

  [[nodiscard]] FreeWay way_from(const CorridorStart& start) const {
    const int axis = start.axis;
    const int first = start.line.low[axis];
    const Rectangle band = stretch_from(start, site_.bounds.size(axis) + 1);
    FreeWay way{band.size(axis)};
    const auto ahead = [&](const Rectangle& it, int end) {
      return std::max(0, (it.end(axis, end * start.way) - first) * start.way);
    };
    for (const OuterWall& wall : site_.walls) {
      if (wall.inward(axis) * start.way > 0) continue;
      const auto part = wall.within(band.widened(1 - axis, -1));
      if (!part || ahead(part->bounds(), -1) >= way.length) continue;
      if (wall.inward(axis) == 0 && ahead(part->bounds(), 1) == 0) continue;
      way = {ahead(part->bounds(), -1), wall.is_slanting() ? part->bounds().size(axis) + 1 : 0};
    }
    const auto stop_at = [&](const Rectangle& it, bool is_a_corridor) {
      if (!it.overlaps(band) || ahead(it, -1) > way.length + way.beyond) return;
      const bool is_wide = it.common(band).size(1 - axis) >= door_wall;
      way = {std::min(way.length, ahead(it, -1)), 0,
             is_a_corridor && is_wide && ahead(it, -1) <= way.length};
    };
    for (const Core& core : site_.cores) stop_at(core.rectangle, false);
    for (const PlanPiece& piece : plan_.pieces())
      stop_at(piece.rectangle, piece.space == circulation);
    if (way.beyond > width_) way.beyond = 0;
    return way;
  }

  [[nodiscard]] bool starts_on_the_floor(const CorridorStart& start) const {
    return site_.holds(stretch_from(start, cell_side));
  }

  /// Moves a corridor's side onto a wall, a core or an exit that it would just miss.
  [[nodiscard]] int aligned(int axis, int side) const {
    int shift = least_gap;
    const auto consider = [&](int wanted) {
      if (std::abs(wanted - side) < std::abs(shift)) shift = wanted - side;
    };
    for (const OuterWall& wall : site_.walls) {
      if (wall.inward(1 - axis) == 0)
        consider(wall.from[axis] - (wall.inward(axis) > 0 ? 0 : width_));
    }
    for (const Core& core : site_.cores) {
      consider(core.rectangle.high[axis]);
      consider(core.rectangle.low[axis] - width_);
    }
    for (const Exit& exit : site_.exits) {
      if (exit.start.axis != axis) consider(exit.start.line.low[axis]);
    }
    for (const PlanPiece& piece : plan_.pieces()) {
      if (piece.space == circulation && piece.rectangle.size(axis) == width_)
        consider(piece.rectangle.low[axis]);
    }
    return shift == least_gap ? side : side + shift;
  }

  /// Among the shoots before it that are present, so that a genome seldom holds an idle one.
  [[nodiscard]] int parent_of(int shoot) const {
    int parent =
        std::min(shoot - 1, static_cast<int>(rules_.of_shoot(shoot, ShootGene::parent) * shoot));
    while (parent > 0 && rules_.of_shoot(parent, ShootGene::presence) <= 0.5) --parent;
    return parent;
  }

  void grow_shoot(int shoot, const CorridorStart& start) {
    const FreeWay way = way_from(start);
    // A door in a slanting wall starts partly outdoors.
    const bool is_at_a_door = shoot == 0 && !site_.entrance_core;
    if (way.length < width_ || (!is_at_a_door && !starts_on_the_floor(start))) return;
    const auto share_of = [](double gene, int length) {
      return std::min(length, static_cast<int>(1.1 * gene * length / cell_side) * cell_side);
    };
    const int axis = start.axis;
    const int first = start.line.low[axis];
    int length = std::max(width_, share_of(rules_.of_shoot(shoot, ShootGene::reach), way.length));
    const Rectangle whole = stretch_from(start, way.length);
    for (int branch = shoot + 1; branch < corridor_shoots; ++branch) {
      if (rules_.of_shoot(branch, ShootGene::presence) <= 0.5 || parent_of(branch) != shoot)
        continue;
      const int along =
          share_of(rules_.of_shoot(branch, ShootGene::branching), way.length - width_);
      const int side =
          std::clamp(aligned(axis, start.way > 0 ? first + along : first - along - width_),
                     whole.low[axis], whole.high[axis] - width_);
      const CorridorStart begin =
          beside(whole, 1 - axis, rules_.of_shoot(branch, ShootGene::side) < 0.5 ? -1 : 1, side);
      starts_[branch] = begin;
      length = std::max(length, (begin.line.end(axis, start.way) - first) * start.way);
    }
    if (way.length - length < least_gap) length = way.length + way.beyond;
    plan_.add({stretch_from(start, length)});
  }

  /// By the shortest way that has at most one turn.
  void connect(std::span<const CorridorStart> starts) {
    std::array<Rectangle, 2> best{};
    int shortest = INT32_MAX;
    const auto consider = [&](const Rectangle& first, const Rectangle& second, int length) {
      if (length < shortest) best = {first, second};
      shortest = std::min(shortest, length);
    };
    for (const CorridorStart& start : starts) {
      const FreeWay way = way_from(start);
      if (starts.size() > 1 && !starts_on_the_floor(start)) continue;
      if (way.meets_a_corridor) consider(stretch_from(start, way.length), {}, way.length);
      const Rectangle whole = stretch_from(start, way.length);
      const int axis = start.axis;
      for (const PlanPiece& piece : plan_.pieces()) {
        if (piece.space != circulation || way.length < width_) continue;
        const Rectangle& goal = piece.rectangle;
        const int side = std::clamp(start.way > 0 ? goal.low[axis] : goal.high[axis] - width_,
                                    whole.low[axis], whole.high[axis] - width_);
        const CorridorStart turn = beside(
            whole, 1 - axis, goal.centre()[1 - axis] > whole.centre()[1 - axis] ? 1 : -1, side);
        const FreeWay onward = way_from(turn);
        const int length = (turn.line.end(axis, start.way) - start.line.low[axis]) * start.way;
        if (onward.meets_a_corridor && starts_on_the_floor(turn)) {
          consider(stretch_from(start, length), stretch_from(turn, onward.length),
                   length + onward.length + width_);
        }
      }
    }
    for (const Rectangle& stretch : best) {
      if (stretch.narrow_side() > 0) plan_.add({stretch});
    }
  }

  const Site& site_;
  const GrowthRules& rules_;
  GrowingPlan& plan_;
  int width_;
  std::array<std::optional<CorridorStart>, corridor_shoots> starts_;
};

}  // namespace

void grow_corridors(const Site& site, const GrowthRules& rules, GrowingPlan& plan) {
  CorridorGrower(site, rules, plan).grow();
}

}  // namespace biotope::floors
