#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/scenario/scenario.hpp"

namespace biotope {

class World;

/// The `Taxon::species` of the two sides of a bout.
inline constexpr std::array<const char*, 2> side_names = {"first side", "second side"};

/// How each side of a bout starts.
struct Lineup {
  std::optional<std::int64_t> count;  ///< If it is not that of `Arena::usual_terms`.
  std::optional<double> energy;       ///< Of each founder, if it is not the world's usual.
  bool keeps_founders = false;        ///< The scenario's own stay, as neighbours of both sides.
};

struct BoutTerms {
  std::int64_t count = 0;  ///< Of founders on each side.
  std::uint64_t steps = 0;
  std::string measure;  ///< What each side has a share of, as in "the living".
  /// The scenario breeds against a score. So the sides do not meet: each has a trial alone.
  bool is_a_trial = false;
};

/// A genome laid out in lines, and what it would be without each of its instructions.
struct KnockoutSet {
  struct Knockout {
    std::size_t line = 0;
    std::string genome;  ///< Empty if the instruction does nothing anyway.
    std::string name{};  ///< For an instruction that its first line does not describe.
  };
  std::vector<std::string> lines;
  std::vector<Knockout> knockouts;
};

/// What a world provides so that its genomes can be set against each other.
struct Arena {
  std::string place;  ///< What its worlds are called, as in "sea".
  std::function<std::string(const Attachment& genome)> default_scenario;
  std::function<BoutTerms(const Scenario&, const Attachment& genome)> usual_terms;
  /// The scenario with two sides as separate species, and no mutation. Which places a side starts
  /// from depends on the seed and on whether it is first. The lineup has a count.
  std::function<Scenario(Scenario, const Attachment& first, const Attachment& second,
                         const Lineup&)>
      stage;
  std::function<KnockoutSet(const Attachment& genome, const Scenario&)> list_knockouts;

  // A world may leave out any of the rest.

  /// Places the sides in the new world, where `stage` does not. They take the place of any life
  /// like them that a saved world holds, unless the lineup keeps it.
  std::function<void(World&, const Attachment& first, const Attachment& second, const Lineup&)>
      release{};
  /// How much each side has, where that is not the number of its living.
  std::function<std::array<double, 2>(const World&)> measure_sides{};
  /// What a genome scores, from 0 up, where `BoutTerms::is_a_trial`.
  std::function<double(const Scenario&, const Attachment& genome, std::uint64_t seed)> try_alone{};
};

}  // namespace biotope
