#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/loading/loaded_world.hpp"

namespace biotope {

/// Where a world stands, and how it got there.
struct Summary {
  std::string world;
  std::string scenario;
  std::uint32_t rules_version = 0;
  std::uint64_t seed = 0;
  std::uint64_t step = 0;
  std::uint64_t hash = 0;
  Engine engine;
  std::vector<Statistic> statistics;
  std::optional<std::string> ending;
  std::optional<bool> has_reached;  ///< What it was run until, if anything.

  std::uint64_t steps_taken = 0;
  double seconds = 0;      ///< Spent stepping, without set-up or saving.
  double run_seconds = 0;  ///< With the statistics, lineages and snapshots.
  std::string out;         ///< The run folder; empty for a lone snapshot.
  std::string picture;     ///< Empty if none was drawn.
  std::string report;      ///< Empty if none was written.
  std::string video;       ///< Empty if none was asked for, or it failed.
  std::vector<ChronicleEntry> chronicle;
  std::vector<PhaseTime> phases;
  bool was_interrupted = false;
};

/// What can be told from the world alone.
Summary summarise(const LoadedWorld& loaded);

std::string to_json(const Summary& summary);
std::string to_text(const Summary& summary);
/// One line, with no line end.
std::string to_text(const ChronicleEntry& entry);
/// A statistic's value for people: means are rounded.
std::string to_text(const Statistic& statistic);

}  // namespace biotope
