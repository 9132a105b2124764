// The readers that are fuzzed. docs/reference/robustness.md says how to run them.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <string_view>

namespace biotope::fuzz {

/// By file name.
using Seeds = std::map<std::string, std::string>;

/// What a target's own mutation may draw on.
struct Mutagen {
  std::minstd_rand dice;
  /// libFuzzer's mutation, which knows the constants that the code compares with. The bytes grow to
  /// no more than `most`.
  std::function<void(std::string& bytes, std::size_t most)> mutate;
};

struct Target {
  std::string_view name;
  /// Throws `InputError` if the bytes are refused. Whatever else it throws is a finding.
  void (*read)(std::string_view bytes) = nullptr;
  /// Sound inputs.
  Seeds (*seeds)() = nullptr;
  /// Null if plain changes of bytes reach deep enough.
  void (*mutate)(std::string& bytes, Mutagen& mutagen) = nullptr;
};

Target design_target();
Target dna_target();
Target genome_target();
Target outline_target();
Target scenario_target();
Target snapshot_target();

inline std::array<Target, 6> all_targets() {
  return {design_target(),  dna_target(),      genome_target(),
          outline_target(), scenario_target(), snapshot_target()};
}

}  // namespace biotope::fuzz
