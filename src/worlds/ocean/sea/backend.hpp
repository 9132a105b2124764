#pragma once

#include "core/world/world.hpp"
#include "ocean/sea/body_counts.hpp"
#include "ocean/sea/part_fetcher.hpp"

namespace biotope::ocean {

/// What steps a sea. One that works on a copy keeps only the `Sea`'s step and totals up to date,
/// and brings the rest when it is asked to.
class Backend {
 public:
  virtual ~Backend() = default;

  /// Takes from 1 to `most` steps. Stops at a multiple of `steps_between_prunings`, and when the
  /// last cell dies.
  virtual void advance(u64 most) = 0;
  /// Call when the sea has been changed from outside, which needs `fetch_all` first.
  virtual void forget() = 0;

  virtual void fetch_genomes() {}
  virtual void fetch_all() {}
  /// While `viewer` runs, the genomes and the water's flow are up to date, and so are every body's
  /// id, tag, place, radius, handle and first link. It fetches whatever else it reads, and may not
  /// trust `Sea::row_of` or the counts of the pools.
  virtual void look(const std::function<void(const PartFetcher&)>& viewer) { viewer({}); }

  [[nodiscard]] virtual u32 cell_count() const = 0;
  [[nodiscard]] virtual BodyCounts body_counts() = 0;
  [[nodiscard]] virtual std::vector<PhaseTime> profile() const = 0;
};

}  // namespace biotope::ocean
