#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/loaded_world.hpp"

namespace biotope::report {

/// As HTML. Either may be empty.
struct Pictures {
  std::string last;
  std::string earlier;
};

/// Draws the world, and a few of its earlier snapshots that together weigh at most `most_bytes`.
/// Why any picture is missing is added to `notes`.
Pictures draw_pictures(const LoadedWorld& loaded, const RunPaths& run, std::uint64_t most_bytes,
                       std::vector<std::string>& notes);

}  // namespace biotope::report
