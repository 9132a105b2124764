#include "floor/scores/assessment.hpp"

namespace biotope::floors {
namespace {

constexpr double never = 1e18;

/// The corridors that can be reached from the entrance, and the way from them to an exit.
class Corridors {
 public:
  Corridors(const Site& site, const RoomPlan& plan) : site_(site) {
    for (const PlanPiece& piece : plan) {
      // Where walls slant, each turn and each door is checked instead.
      if (piece.space == circulation && piece.rectangle.narrow_side() >= door_wall &&
          (site.has_slanting_walls || site.holds(piece.rectangle)))
        stretches_.push_back(piece.rectangle);
    }
    keep_those_reached();
    for (std::size_t at = 0; at < stretches_.size(); ++at) add_exits_of(at);
    spread_distances();
  }

  [[nodiscard]] const std::vector<Rectangle>& stretches() const { return stretches_; }
  [[nodiscard]] double walk_from(std::size_t stretch, Position at) const {
    double least = never;
    for (const Waypoint& it : waypoints_) {
      if (it.is_in(stretch)) least = std::min(least, it.walk + distance(it.at, at));
    }
    return least;
  }

 private:
  /// An exit, or the opening between two stretches.
  struct Waypoint {
    [[nodiscard]] bool is_in(std::size_t stretch) const {
      return stretch == one || stretch == other;
    }
    Position at;
    std::size_t one;
    std::size_t other;
    double walk;
  };

  /// A slanting wall may cut the corner of a turn, and leave too little to walk round it.
  [[nodiscard]] bool can_pass(const Rectangle& one, const Rectangle& other) const {
    if (one.contact(other) < door_wall) return false;
    if (!site_.has_slanting_walls) return true;
    const Rectangle opening = one.common(other);
    const int axis = opening.long_axis();
    return std::ranges::any_of(
        std::array{opening.low[axis], opening.high[axis] - door_width}, [&](int low) {
          return site_.holds(
              opening.between(axis, low, low + door_width).widened(1 - axis, door_width));
        });
  }

  /// It may start from a stair on several sides, but only one of them counts as the way in.
  void keep_those_reached() {
    const auto first = std::ranges::find_if(stretches_, [&](const Rectangle& it) {
      return site_.entrance_core ? it.contact(site_.entrance()) >= door_wall
                                 : it.holds(site_.entrance());
    });
    std::size_t reached = first == stretches_.end() ? 0 : 1;
    if (reached > 0) std::swap(*first, stretches_.front());
    for (std::size_t at = 0; at < reached; ++at) {
      for (std::size_t next = at + 1; next < stretches_.size(); ++next) {
        if (!can_pass(stretches_[at], stretches_[next])) continue;
        const Position opening = stretches_[at].common(stretches_[next]).centre();
        waypoints_.push_back({opening, at, std::min(next, reached), never});
        if (next >= reached) std::swap(stretches_[next], stretches_[reached++]);
      }
    }
    stretches_.resize(reached);
  }

  void add_exits_of(std::size_t at) {
    for (const Exit& exit : site_.exits) {
      if (stretches_[at].holds(exit.door.bounds()))
        waypoints_.push_back({exit.door.bounds().centre(), at, at, 0});
    }
    for (const Core& core : site_.cores) {
      if (core.is_exit && stretches_[at].contact(core.rectangle) >= door_wall)
        waypoints_.push_back({stretches_[at].common(core.rectangle).centre(), at, at, 0});
    }
  }

  void spread_distances() {
    for (bool has_changed = true; has_changed;) {
      has_changed = false;
      for (Waypoint& it : waypoints_) {
        const double walk = std::min(walk_from(it.one, it.at), walk_from(it.other, it.at));
        has_changed |= walk < it.walk;
        it.walk = std::min(it.walk, walk);
      }
    }
  }

  const Site& site_;
  std::vector<Rectangle> stretches_;
  std::vector<Waypoint> waypoints_;
};

class DoorFinder {
 public:
  DoorFinder(const Brief& brief, const RoomPlan& plan, Assessment& assessment)
      : brief_(brief), site_(brief.site), rooms_(assessment.rooms), corridors_(site_, plan) {
    for (const Exit& exit : site_.exits) {
      assessment.unreached_exits += std::ranges::none_of(
          corridors_.stretches(), [&](const auto& it) { return it.holds(exit.door.bounds()); });
    }
    for (const Core& core : site_.cores) {
      assessment.core_doors.push_back(core.has_door ? from_the_corridor(core.rectangle, true)
                                                    : std::nullopt);
    }
  }

  void find() {
    for (int room = 0; room < std::ssize(rooms_); ++room) {
      RoomAssessment& it = rooms_[room];
      if (it.main && it.width >= 600 &&
          (room >= brief_.rooms() || brief_.kind_of(room).opens_on_the_corridor))
        it.door = from_the_corridor(*it.main, false);
    }
    for (bool has_found = true; has_found;) {
      has_found = false;
      for (int room = 0; room < std::ssize(rooms_); ++room) {
        if (!rooms_[room].door) has_found |= enter_from_a_room(room);
      }
    }
    for (RoomAssessment& it : rooms_) {
      if (!it.door || !it.main) continue;
      const Position door = it.door->opening.centre();
      const Position middle = it.main->centre();
      const Position far{it.main->end(0, middle[0] - door[0]),
                         it.main->end(1, middle[1] - door[1])};
      it.walk = (it.door->walk + distance(door, far)) / 1000;
    }
  }

 private:
  /// Keeps the door with the shortest walk. It stands at an end of the wall, or in the middle.
  void consider(const Rectangle& room, const Rectangle& host, int from, bool is_central,
                const auto& walk_from, std::optional<Doorway>& best) const {
    if (room.contact(host) < door_wall) return;
    const Rectangle wall = site_.indoor_part(room.common(host));
    const int axis = wall.long_axis();
    const int frame = (door_wall - door_width) / 2;
    if (wall.size(axis) < door_wall) return;
    const int middle = wall.centre()[axis] - door_width / 2;
    for (const int low : {wall.low[axis] + frame, wall.high[axis] - frame - door_width, middle}) {
      const Rectangle opening = wall.between(axis, low, low + door_width);
      if (is_central && low != middle) continue;
      if (site_.has_slanting_walls && !site_.holds(opening.widened(1 - axis, door_width))) continue;
      // The middle is for want of an end, as it spoils a wall for furniture.
      if (!is_central && low == middle && best) continue;
      const double walk = walk_from(opening.centre());
      if (!best || walk < best->walk) best = {opening, room, from, walk};
    }
  }

  [[nodiscard]] std::optional<Doorway> from_the_corridor(const Rectangle& room,
                                                         bool is_central) const {
    std::optional<Doorway> best;
    for (std::size_t at = 0; at < corridors_.stretches().size(); ++at) {
      consider(
          room, corridors_.stretches()[at], circulation, is_central,
          [&](Position door) { return corridors_.walk_from(at, door); }, best);
    }
    return best;
  }

  [[nodiscard]] bool may_host(int host, int room) const {
    if (room >= brief_.rooms()) return true;
    const RoomKind& kind = brief_.kind_of(room);
    if (host >= brief_.rooms() ||
        std::ranges::count(kind.host_kinds, brief_.kind_numbers[host]) == 0)
      return false;
    int guests = 0;
    for (int other = 0; other < brief_.rooms(); ++other) {
      const std::optional<Doorway>& door = rooms_[other].door;
      guests += door && door->from == host && &brief_.kind_of(other) == &kind ? 1 : 0;
    }
    return guests < brief_.guests_for_a_host(kind);
  }

  bool enter_from_a_room(int room) {
    RoomAssessment& it = rooms_[room];
    if (!it.main || it.width < (room < brief_.rooms() ? 600 : door_wall)) return false;
    for (int host = 0; host < std::ssize(rooms_); ++host) {
      const RoomAssessment& other = rooms_[host];
      if (host == room || !other.door || !other.main || it.main->contact(*other.main) < door_wall ||
          !may_host(host, room))
        continue;
      const Doorway& outer = *other.door;
      consider(
          *it.main, *other.main, host, false,
          [&](Position door) { return outer.walk + distance(door, outer.opening.centre()); },
          it.door);
    }
    return it.door.has_value();
  }

  const Brief& brief_;
  const Site& site_;
  std::vector<RoomAssessment>& rooms_;
  Corridors corridors_;
};

}  // namespace

void find_doors(const Brief& brief, const RoomPlan& plan, Assessment& assessment) {
  DoorFinder(brief, plan, assessment).find();
}

}  // namespace biotope::floors
