#pragma once

#include <bit>
#include <functional>
#include <ranges>
#include <utility>

#include "core/state/saved_columns.hpp"
#include "ocean/sea/aligned_array.hpp"

namespace biotope::ocean {

/// Writes columns as `SavedColumns` does, but gathers several in one walk over the rows. The cells
/// of a large sea lie far apart in memory, so a walk costs much the same whatever it fetches.
template <class Rows>
class ColumnGatherer {
 public:
  ColumnGatherer(StateWriter& writer, Rows& rows) : writer_(writer), rows_(rows) {}
  ColumnGatherer(const ColumnGatherer&) = delete;
  ColumnGatherer& operator=(const ColumnGatherer&) = delete;
  ~ColumnGatherer() { free_array(room_, room_size()); }

  /// It begins the names of the columns that follow.
  void set_prefix(std::string prefix) { prefix_ = std::move(prefix); }

  template <class Stored>
  void column(ColumnName name, auto at, int repeats, double /*least*/, double /*most*/, Role role) {
    if (role == Role::record && !writer_.keeps_records()) return;
    const std::size_t bytes = (count_ * repeats * sizeof(Stored) + 7) / 8 * 8;
    if (used_ + bytes > room_size()) finish();
    auto* values = reinterpret_cast<Stored*>(room_ + std::exchange(used_, used_ + bytes));
    const auto gather = [this, values, at, repeats](std::size_t first, std::size_t end) {
      const Rows& rows = rows_;
      Stored* value = values + first * repeats;
      for (std::size_t row = first; row < end; ++row) {
        const auto& record = rows[row];
        for (int n = 0; n < repeats; ++n) *value++ = at(record, n);
      }
    };
    const auto write = [this, values, repeats, role, text = prefix_ + std::string(name.text),
                        name] {
      put_column(writer_, {text, name.fallback}, std::span<const Stored>(values, count_ * repeats),
                 role);
    };
    for (int n = 0; n < repeats && count_ > 0; ++n) {
      const auto offset = reinterpret_cast<const char*>(&at(rows_[0], n)) - start_of(0);
      lines_ |= 1U << offset / cache_line;
    }
    waiting_.push_back({gather, write});
  }

  /// Writes the columns that are waiting, in their order.
  void finish() {
    constexpr std::size_t stretch = 16;
    for (std::size_t first = 0; first < count_; first += stretch) {
      const std::size_t end = std::min(first + stretch, count_);
      for (std::size_t row = end; row < std::min(end + stretch, count_); ++row) {
        for (unsigned rest = lines_; rest != 0; rest &= rest - 1)
          __builtin_prefetch(start_of(row) + cache_line * std::countr_zero(rest));
      }
      for (const WaitingColumn& one : waiting_) one.gather(first, end);
    }
    for (const WaitingColumn& one : waiting_) one.write();
    waiting_.clear();
    used_ = lines_ = 0;
  }

 private:
  struct WaitingColumn {
    std::function<void(std::size_t first, std::size_t end)> gather;
    std::function<void()> write;
  };
  static constexpr std::size_t cache_line = 64;
  static_assert(sizeof(std::ranges::range_value_t<Rows>) <= 32 * cache_line, "see `lines_`");

  /// Bounds the memory that saving takes, and is more than any one column needs. All walks use the
  /// same, since fresh pages are slow.
  [[nodiscard]] std::size_t room_size() const { return 128 * (count_ + 1); }
  [[nodiscard]] const char* start_of(std::size_t row) const {
    return reinterpret_cast<const char*>(&rows_[row]);
  }

  StateWriter& writer_;
  Rows& rows_;
  std::size_t count_ = std::ranges::size(rows_);
  std::byte* room_ = static_cast<std::byte*>(allocate_array(room_size()));
  std::size_t used_ = 0;
  unsigned lines_ = 0;  ///< A bit for each cache line of a row that the waiting columns read.
  std::string prefix_;
  std::vector<WaitingColumn> waiting_;
};

}  // namespace biotope::ocean
