#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "store/lineage_log.hpp"
#include "store/snapshot.hpp"

namespace biotope {

/// Statistics are recorded at every step that is a multiple of this, and where a run stops.
inline constexpr std::uint64_t steps_between_rows = steps_between_prunings;

struct LoggedEvent {
  std::uint64_t step = 0;
  std::string what;
};

/// A run's `run.sqlite`.
class RunLog {
 public:
  /// Throws `InputError` for a file in a newer format.
  RunLog(const std::string& path, Database::Access access);

  /// Nothing until `begin` has taken effect.
  [[nodiscard]] std::optional<RunIdentity> identity() const;
  /// The snapshot that this run is a branch of; empty if it began at step 0.
  [[nodiscard]] std::string branched_from() const;
  /// Reads all of it, and throws `DamagedFile` if SQLite finds a fault.
  void verify() const;
  void write_csv(std::ostream& out) const;
  /// "step", then the names of the statistics.
  [[nodiscard]] std::vector<std::string> columns() const;
  /// In order of step, with a value for each of `columns`.
  void for_each_row(const std::function<void(const SqlRow&)>& visit) const;
  /// In the order in which they took effect.
  [[nodiscard]] std::vector<LoggedEvent> events() const;
  [[nodiscard]] const LineageLog& lineages() const { return lineages_; }

  /// A branch takes over the rows of `parent`, if that is at hand, up to the world's step.
  void begin(const RunIdentity& identity, const World& world, const std::string& branched_from = "",
             const RunLog* parent = nullptr);
  /// Drops the rows that an unbroken run would not have on reaching the world's step.
  void rewind(const World& world);
  /// Call once at every step. Holds the rows that are due until the next `commit`.
  void observe(const World& world);
  /// Holds the rows of the step at which a run stops, which has been observed.
  void conclude(const World& world);
  void commit();

 private:
  [[nodiscard]] std::string fact(const std::string& name) const;
  void hold_statistics(const World& world);
  void add_columns(const std::vector<std::string>& names);

  std::string path_;
  Database database_;
  LineageLog lineages_;
  std::vector<std::string> names_;  ///< Of the values in each row of `held_`.
  std::vector<SqlRow> held_;
  std::vector<SqlRow> held_events_;
  bool has_observed_ = false;
};

/// The same CSV as `RunLog::write_csv`, with the one row of this moment.
void write_statistics_csv(const World& world, std::ostream& out);

}  // namespace biotope
