#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/history_point.hpp"
#include "store/sqlite/database.hpp"

namespace biotope {

/// An edit made by hand, after the rows of its step were taken.
struct LoggedEdit {
  std::uint64_t number = 0;  ///< Counted from 1.
  std::uint64_t step = 0;
  std::uint64_t gesture = 0;  ///< The number of the first of the edits that are undone together.
  std::string label;          ///< As in "Paint rock".
  std::string text;           ///< For `parse_edits`.

  [[nodiscard]] HistoryPoint before() const { return {step, number - 1}; }
  [[nodiscard]] HistoryPoint after() const { return {step, number}; }
};

/// The table `edits` of a run.sqlite. Unlike the other rows, these cannot be computed again, so
/// they outlast a crash even where they are ahead of the newest snapshot.
class EditLog {
 public:
  explicit EditLog(Database database) : database_(std::move(database)) {}

  /// Those that have been written, in order.
  [[nodiscard]] std::vector<LoggedEdit> all() const;

  void hold(const LoggedEdit& edit);
  [[nodiscard]] bool holds_any() const { return !held_.empty(); }
  void drop_held() { held_.clear(); }

  void create_table() const;
  void write_held() const;
  void copy_from(const EditLog& parent) const;
  void keep_first(std::uint64_t edits) const;

 private:
  Database database_;
  std::vector<SqlRow> held_;
};

}  // namespace biotope
