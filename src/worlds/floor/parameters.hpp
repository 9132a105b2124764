// The scenario's keys, as the rules use them. parameters.cpp says what each means.
#pragma once

#include "core/scenario/scenario.hpp"
#include "search/optimiser.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_signals = 16;

/// Survey grids that put a zone's number before the easting reach eight digits.
inline constexpr double furthest = 1e9;

struct FloorLaws {
  std::size_t signals = 0;
  std::size_t ticks = 0;
  bool knows_wings = false;
  bool feels_edges = false;
  bool tests_every_signal = false;

  bool starts_near_identity = false;
  bool probes = false;
  std::size_t most_mutations = 0;
  double least_step = 0;
  double greatest_step = 0;

  bool joins_corridors = false;
  bool joins_slivers = false;
  std::size_t least_room = 0;
  std::size_t greatest_room = 0;
  std::size_t least_width = 0;
  double greatest_aspect = 0;
  double least_fill = 0;
  double greatest_corridor = 0;

  std::size_t fill_power = 0;
  double on_the_corridor = 0;
  double through_a_room = 0;
  double cut_off = 0;
  double corridor_bonus = 0;
  double hall_penalty = 0;

  search::Strategy strategy;
  std::size_t fresh_floors = 0;
  std::size_t fresh_plans = 0;
  std::size_t shown_floor = 0;
  bool tidies = false;
  std::size_t sample_every = 0;
};

const Schema& schema();
/// Throws `InputError`: no list of a floor can change.
[[noreturn]] void refuse_after_the_start(const Edit& edit);
/// Throws `InputError` for keys that contradict each other.
FloorLaws read_laws(const Settings& settings);

}  // namespace biotope::floors
