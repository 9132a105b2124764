#pragma once

#include <optional>
#include <string>

#include "lab/contests/contest.hpp"
#include "lab/machine_bench.hpp"
#include "lab/portraits/forms.hpp"
#include "lab/portraits/portrait_command.hpp"
#include "lab/running/runner.hpp"
#include "lab/sweep/sweep.hpp"
#include "lab/video/film.hpp"
#include "option_values.hpp"

namespace biotope::cli {

/// What a command does with the other ranks of mpirun. Without them it runs on the first alone.
enum class RankUse {
  none,
  for_reading,  ///< They may hold the islands of a saved world.
  for_stepping
};

/// A command line, understood.
struct Arguments {
  int (*command)(const Arguments&) = nullptr;  ///< Returns the exit status.
  RankUse rank_use = RankUse::none;
  std::string subject;  ///< The scenario, saved world, file or name.
  std::string what;     ///< To export.
  std::string diet;
  std::vector<std::string> rivals;
  std::optional<std::uint64_t> genome;  ///< Of a saved world, by its id.
  std::optional<std::size_t> ancestors;
  std::string output;
  std::optional<std::uint64_t> seed;
  RunOptions options;
  ContestOptions contest;
  PortraitOptions portrait;
  FilmOptions film;
  int forms_width = usual_forms_width;
  SweepOptions sweep;
  BenchOptions bench;
  int width = default_picture_width;
  int height = 0;
  std::optional<Region> region;
  std::optional<CameraOption> camera;
  std::vector<std::string> overlays;
  std::optional<std::int64_t> island;
  bool as_json = false;
  bool as_reference = false;
  bool is_quiet = false;
};

/// Nothing if help or the version was asked for, and has been printed. Throws `InputError`.
std::optional<Arguments> parse_arguments(int argc, const char* const* argv);

}  // namespace biotope::cli
