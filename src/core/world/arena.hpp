#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/scenario/scenario.hpp"

namespace biotope {

/// The `Taxon::species` of the two sides of a bout.
inline constexpr std::array<const char*, 2> side_names = {"first side", "second side"};

/// How each side of a bout starts.
struct Lineup {
  std::int64_t count = 100;
  std::optional<double> energy;  ///< Of each founder, if it is not `Arena::default_energy`.
  bool keeps_founders = false;   ///< The scenario's own stay, as neighbours of both sides.
};

/// A genome laid out in lines, and what it would be without each of its instructions.
struct KnockoutSet {
  struct Knockout {
    std::size_t line = 0;
    std::string genome;  ///< Empty if the instruction does nothing anyway.
  };
  std::vector<std::string> lines;
  std::vector<Knockout> knockouts;
};

/// What a world provides so that its genomes can be set against each other.
struct Arena {
  std::string default_scenario;
  double default_energy = 0;  ///< Of each founder, in the world's own unit.
  /// The scenario with two sides as separate species, and no mutation. Which places a side starts
  /// from depends on the seed and on whether it is first, not on its genome.
  std::function<Scenario(Scenario, const Attachment& first, const Attachment& second,
                         const Lineup&)>
      stage;
  std::function<KnockoutSet(const Attachment& genome, const Scenario&)> list_knockouts;
};

}  // namespace biotope
