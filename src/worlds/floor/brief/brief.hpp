// The rooms that someone has asked for, and the site that they must fit in.
#pragma once

#include "floor/site/site.hpp"

namespace biotope::floors {

/// A room has daylight if its windows are this wide for each square metre, in millimetres. At a
/// height of 1.5 m, that is an eighth of its floor.
inline constexpr double window_for_a_square_metre = 1000.0 / 12;
/// A room adjoins the entrance if it comes this near to it.
inline constexpr int near_the_entrance = 2000;

struct RoomKind {
  std::string name;
  int count = 1;
  double area = 0;
  int width = 0;
  bool needs_daylight = false;
  std::vector<int> adjoined_kinds;
  std::vector<int> adjoined_cores;
  bool adjoins_the_entrance = false;
  /// Its door is in a room of one of these kinds, or on the corridor if that may be.
  std::vector<int> host_kinds;
  bool opens_on_the_corridor = true;

  [[nodiscard]] std::size_t adjacencies() const {
    return adjoined_kinds.size() + adjoined_cores.size() + (adjoins_the_entrance ? 1 : 0);
  }
};

struct Brief {
  [[nodiscard]] int rooms() const { return static_cast<int>(kind_numbers.size()); }
  [[nodiscard]] const RoomKind& kind_of(int room) const { return kinds[kind_numbers[room]]; }
  /// As in "Kitchen" and "Bedroom 2".
  [[nodiscard]] std::string label_of(int room) const;
  /// How many rooms of a kind may be entered from one of its hosts, so that each host gets its own.
  [[nodiscard]] int guests_for_a_host(const RoomKind& kind) const;
  [[nodiscard]] double least_area(const RoomKind& kind) const { return kind.area * (1 - slack); }
  [[nodiscard]] double most_area(const RoomKind& kind) const { return kind.area * (1 + slack); }

  Site site;
  std::vector<RoomKind> kinds;
  std::vector<int> kind_numbers;  ///< For each room.
  double slack = 0;               ///< The share by which an area may be off.
};

bool has_brief(const Scenario& scenario);
/// Throws `InputError`, with the sums, for one that cannot fit.
Brief read_brief(const Scenario& scenario, const std::vector<Polygon>& outline);

// keys.cpp
void declare_brief(Schema& schema);
/// Throws `InputError` for cores and the like in a scenario that has no rooms.
void require_no_site(const Scenario& scenario);

}  // namespace biotope::floors
