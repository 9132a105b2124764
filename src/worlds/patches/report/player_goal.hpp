// The game that a player plays. It only judges the world, and never changes it.
#pragma once

#include <span>

#include "patches/state/planet.hpp"

namespace biotope::patches {

/// In `patches/player` the first design falls short of this, and a good one reaches it.
inline constexpr std::int64_t goal_percent = 10;

/// The statistics `player_population` and `population` at one step.
struct Headcount {
  std::uint64_t step = 0;
  std::int64_t players = 0;
  std::int64_t everyone = 0;

  [[nodiscard]] bool meets_the_goal() const {
    return players > 0 && 100 * players >= goal_percent * everyone;
  }
  /// As in "9.9%". It is rounded down, so that a near miss never reads as the goal.
  [[nodiscard]] std::string share_text() const;
};

struct PlayerGoal {
  enum class Verdict : std::uint8_t { open, met, lost, unrecorded };

  std::uint64_t start = 0;
  std::uint64_t deadline = 0;
  Headcount now;
  Verdict outcome = Verdict::open;
  std::string aim;     ///< The goal, as a sentence.
  std::string report;  ///< How it stands, or how it ended.
};

/// Nothing if the planet has never had a player. `past` is the record of earlier steps.
std::optional<PlayerGoal> goal_of(const Planet& planet, std::span<const Headcount> past);

}  // namespace biotope::patches
