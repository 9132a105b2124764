#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/scenario.hpp"

namespace biotope {

/// The `Taxon::species` of the two sides of a bout.
inline constexpr std::array<const char*, 2> side_names = {"first side", "second side"};

/// How each side of a bout starts.
struct Lineup {
  std::int64_t count = 100;
  double energy = 2000;
  bool keeps_founders = false;  ///< The scenario's own stay, as neighbours of both sides.
};

/// A genome laid out in lines, and what it would be without each of its instructions.
struct Dissection {
  struct Cut {
    std::size_t line = 0;
    std::string genome;  ///< Empty if the instruction does nothing anyway.
  };
  std::vector<std::string> lines;
  std::vector<Cut> cuts;
};

/// What a world provides so that its genomes can be set against each other.
struct Arena {
  std::string default_scenario;
  /// The scenario with two sides as separate species, and no mutation. Which places a side starts
  /// from depends on the seed and on whether it is first, not on its genome.
  std::function<Scenario(Scenario, const Attachment& first, const Attachment& second,
                         const Lineup&)>
      stage;
  std::function<Dissection(const Attachment& genome, const Scenario&)> dissect;
};

}  // namespace biotope
