// What a kind of world must do to be run as many islands. lab/islands does the rest.
#pragma once

#include "core/world/scheduled_world.hpp"

namespace biotope {

inline constexpr std::uint32_t most_islands = 4096;
inline constexpr const char* shown_island_key = "islands.shown";

/// Adds the keys under `islands.`.
void declare_islands(Schema& schema);

struct IslandPlace {
  std::uint32_t number = 0;  ///< From 0, although users count from 1.
  std::uint32_t count = 1;

  /// One of this island's own numbers, as no other island has it. It keeps their order.
  [[nodiscard]] std::uint64_t shared(std::uint64_t own) const { return own * count + number; }
  /// The first island has the world's own.
  [[nodiscard]] std::uint64_t seed_from(std::uint64_t world_seed) const;
};

/// One of the things that a statistic counts, such as a species. It may live on several islands,
/// and is counted once.
struct CountedItem {
  std::uint32_t home = 0;       ///< The island on which it arose, or their count if on none.
  std::uint32_t statistic = 0;  ///< Its place among the statistics.
  std::uint64_t id = 0;
  auto operator<=>(const CountedItem&) const = default;
};

/// A genome that other islands know too.
struct SharedGenome {
  std::uint64_t id = 0;
  bool has_descendants = false;  ///< It or a descendant is carried on this island.
};

/// Its genomes have the same ids on every island, so that `merged` makes one tree of them.
class Island : public ScheduledWorld {
 public:
  using ScheduledWorld::ScheduledWorld;

  /// Takes out those who leave now, and writes down all that another island needs to know of them.
  virtual void emigrate(StateWriter& migrants) = 0;
  virtual void immigrate(const StateReader& migrants) = 0;

  /// Each once, in any order.
  [[nodiscard]] virtual std::vector<CountedItem> counted_items() const = 0;
  /// They stay in its `ancestry` even as dead ends, or the carriers that they had here would be
  /// missing from the tree of the whole.
  [[nodiscard]] virtual std::vector<SharedGenome> shared_genomes() const = 0;
  /// Lets those with these ids, which rise, go at the next pruning.
  virtual void forget(std::span<const std::uint64_t> genomes) = 0;
};

struct IslandRules {
  std::function<std::unique_ptr<Island>(const Scenario&, std::uint64_t world_seed, IslandPlace,
                                        const Engine&)>
      create;
  std::function<std::unique_ptr<Island>(const Scenario&, const StateReader&, IslandPlace,
                                        const Engine&)>
      restore;
  /// The most memory that one island takes.
  std::function<double(const Scenario&)> bytes;
  /// The statistics of the whole, from those of each island. A `CountedItem` counts on each island.
  std::function<std::vector<Statistic>(std::span<const std::vector<Statistic>>)> total;
  /// What the other islands must take when one has taken this edit, if anything.
  std::function<std::optional<Edit>(const Edit&)> edit_for_others;
};

}  // namespace biotope
