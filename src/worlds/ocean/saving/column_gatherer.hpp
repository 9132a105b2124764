#pragma once

#include <functional>
#include <memory>
#include <ranges>

#include "core/state/saved_columns.hpp"

namespace biotope::ocean {

/// Writes columns as `SavedColumns` does, but gathers several in one walk over the rows. The cells
/// of a large sea lie far apart in memory, so a walk costs much the same whatever it fetches.
template <class Rows>
class ColumnGatherer {
 public:
  ColumnGatherer(StateWriter& writer, std::string prefix, Rows& rows)
      : writer_(writer), prefix_(std::move(prefix)), rows_(rows) {}

  template <class Stored>
  void column(ColumnName name, auto at, int repeats, double /*least*/, double /*most*/, Role role) {
    if (bytes_in_a_row_ + sizeof(Stored) * repeats > most_bytes_in_a_row) finish();
    bytes_in_a_row_ += sizeof(Stored) * repeats;
    const auto values = std::make_shared<std::vector<Stored>>(std::ranges::size(rows_) * repeats);
    const auto gather = [this, values, at, repeats](std::size_t first, std::size_t end) {
      Stored* value = values->data() + first * repeats;
      for (std::size_t row = first; row < end; ++row) {
        for (int n = 0; n < repeats; ++n) *value++ = at(rows_[row], n);
      }
    };
    const auto write = [this, values, name, role] {
      put_column(writer_, {prefix_ + std::string(name.text), name.fallback}, *values, role);
    };
    waiting_.push_back({gather, write});
  }

  /// Writes the columns that are waiting, in their order.
  void finish() {
    constexpr std::size_t stretch = 64;
    const std::size_t rows = std::ranges::size(rows_);
    for (std::size_t first = 0; first < rows; first += stretch) {
      for (const WaitingColumn& one : waiting_) one.gather(first, std::min(first + stretch, rows));
    }
    for (const WaitingColumn& one : waiting_) one.write();
    waiting_.clear();
    bytes_in_a_row_ = 0;
  }

 private:
  struct WaitingColumn {
    std::function<void(std::size_t first, std::size_t end)> gather;
    std::function<void()> write;
  };
  /// Bounds the memory that saving takes.
  static constexpr std::size_t most_bytes_in_a_row = 128;

  StateWriter& writer_;
  std::string prefix_;
  Rows& rows_;
  std::vector<WaitingColumn> waiting_;
  std::size_t bytes_in_a_row_ = 0;
};

}  // namespace biotope::ocean
