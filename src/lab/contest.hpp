#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/world.hpp"
#include "lab/interval.hpp"
#include "lab/seeds.hpp"
#include "lab/watcher.hpp"

namespace biotope {

struct ContestOptions {
  std::string scenario;  ///< Empty: the world's own arena.
  std::vector<std::string> overrides;
  Seeds seeds;
  std::uint64_t steps = 20'000;
  Lineup lineup;
  Engine engine;  ///< Its threads each take whole bouts.
};

struct Bout {
  std::uint64_t seed = 0;
  std::uint64_t step = 0;  ///< Earlier than asked for if both sides died out.
  std::int64_t living_a = 0;
  std::int64_t living_b = 0;
};

/// A's mean share of the living, with its interval.
struct Share {
  double mean = 0;
  double least = 0;
  double most = 1;
  bool is_an_exact_tie = false;  ///< In every world.
};

struct Contest {
  std::string a;
  std::string b;
  std::vector<Bout> bouts;
  int wins_a = 0;
  int wins_b = 0;
  int draws = 0;
  std::optional<Share> share_a;  ///< Nothing if no bout left anything alive.
};

/// Sums up bouts that are in order of seed.
Contest judge(std::vector<Bout> bouts, double error_rate = usual_error_rate);

/// A place and terms on which genomes meet. Seeds 1 and 2 are the same world with the sides'
/// starting places swapped, as are 3 and 4, and so on.
class Tournament {
 public:
  Tournament(std::span<const WorldKind> kinds, ContestOptions options);

  /// A file, or a built-in genome.
  [[nodiscard]] Attachment find_genome(const std::string& name) const;
  [[nodiscard]] Dissection dissect(const Attachment& genome) const;
  /// A contest between `a` and each of its rivals.
  [[nodiscard]] std::vector<Contest> play(const Attachment& a,
                                          const std::vector<Attachment>& rivals,
                                          Watcher& watcher) const;

  [[nodiscard]] const std::string& scenario_name() const { return scenario_.name; }
  [[nodiscard]] const ContestOptions& options() const { return options_; }

 private:
  [[nodiscard]] Bout fight(const Attachment& a, const Attachment& b, std::uint64_t seed) const;

  std::span<const WorldKind> kinds_;
  ContestOptions options_;
  Scenario scenario_;
  const WorldKind* kind_;
};

}  // namespace biotope
