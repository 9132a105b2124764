// How well a plan meets its brief, and where its doors go.
#pragma once

#include "floor/growth/room_plan.hpp"

namespace biotope::floors {

struct Doorway {
  Rectangle opening;  ///< It has no width.
  Rectangle room;     ///< The piece or core that it leads into.
  int from = circulation;
  double walk = 0;  ///< To the nearest exit, in millimetres.
};

struct RoomAssessment {
  std::optional<Rectangle> main;  ///< Nothing if the room is missing.
  double area = 0;
  int width = 0;
  double window_room = 0;
  std::optional<Doorway> door;  ///< Nothing if it cannot be reached.
  double walk = 0;              ///< From its furthest corner to the nearest exit, in metres.
  bool has_its_area = false;
  bool has_its_width = false;
  bool has_daylight = false;
  int adjacencies = 0;
};

/// The first four are shares of what the brief asks for.
struct PlanScores {
  double rooms = 0;
  double areas = 0;
  double adjacencies = 0;
  double daylight = 0;
  double area_error = 0;  ///< The mean share by which a room's area is off.
  double circulation_share = 0;
  double spare_share = 0;
  double longest_walk = 0;
  /// From 0 to 1 for a plan that meets the brief. Each fault takes off at least 1.
  double total = 0;

  [[nodiscard]] bool meets_the_brief() const { return total >= 0; }
};

/// As the statistics and the exports name them.
inline constexpr std::array<std::pair<const char*, double PlanScores::*>, 9> named_scores = {
    {{"plan_score", &PlanScores::total},
     {"rooms_delivered", &PlanScores::rooms},
     {"areas_met", &PlanScores::areas},
     {"area_error", &PlanScores::area_error},
     {"adjacencies_met", &PlanScores::adjacencies},
     {"daylight_met", &PlanScores::daylight},
     {"corridor_share", &PlanScores::circulation_share},
     {"spare_share", &PlanScores::spare_share},
     {"longest_walk", &PlanScores::longest_walk}}};

struct Assessment {
  std::vector<RoomAssessment> rooms;  ///< The brief's, and then the spare ones.
  std::vector<std::optional<Doorway>> core_doors;
  int unreached_exits = 0;
  std::vector<int> faulty_rooms;
  PlanScores scores;
};

Assessment assessed(const Brief& brief, const RoomPlan& plan);

// doors.cpp
/// Fills in the doors and the walks, of an assessment whose rooms have been measured.
void find_doors(const Brief& brief, const RoomPlan& plan, Assessment& assessment);

}  // namespace biotope::floors
