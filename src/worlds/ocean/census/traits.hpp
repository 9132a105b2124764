// What the chronicle looks for in a sea. The same traits are looked for in the tank.
#pragma once

#include "core/chronicle/census.hpp"

namespace biotope::ocean {

/// In the order of `ocean_terms().traits`.
enum class Habit : std::uint8_t { swimming, steering, predator, chase, scavenger, body };
inline constexpr std::size_t habit_count = 6;

inline constexpr const char* largest_body_kind = "largest-body";

inline const ChronicleTerms& ocean_terms() {
  static const ChronicleTerms terms = {
      "cell",
      {{"swimming", "The first swimmers", "beat a flagellum", "Swimming"},
       {"steering", "The first steering", "steer toward food", "Steering"},
       {"predator", "The first predators", "live on prey", "Eating prey"},
       {"chase", "The first chase", "swim after their prey", "Chasing"},
       {"scavenger", "The first scavengers", "live on corpses", "Eating corpses"},
       {"body", "The first many-celled bodies", "live in bodies of four or more", "A body"}},
      {{largest_body_kind, "A new largest body", "cell", 10}}};
  return terms;
}

inline const std::string& kind_of_habit(Habit habit) {
  return ocean_terms().traits.at(static_cast<std::size_t>(habit)).kind;
}

}  // namespace biotope::ocean
