#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/platform/workers.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Equal bins over the sea, numbered along each horizontal band of them from the floor up.
struct BinLayout {
  u32 columns = 1;
  u32 bands = 1;

  [[nodiscard]] u32 column_of(u32 x) const { return part_of(x, columns); }
  [[nodiscard]] u32 band_of(const Laws& laws, u32 y) const {
    return part_of(height_fraction(&laws, y), bands);
  }

  /// Calls `visit(starts[first], starts[end])` for runs of bins that cover, once, all within
  /// `reach` of a place.
  template <class Starts, class Visit>
  [[gnu::always_inline]] void for_each_run(const Laws& laws, Place at, float reach, Starts starts,
                                           Visit visit) const {
    const auto across = static_cast<i64>(reach * laws.x_per_unit);
    const auto up = static_cast<i64>(reach * laws.y_per_unit) * (laws.wraps_y != 0 ? 1 : 4);
    const i64 height = height_fraction(&laws, at.y);
    const i64 left = (at.x - across) * columns >> 32;
    const i64 width = std::min<i64>(((at.x + across) * columns >> 32) - left + 1, columns);
    i64 lowest = (height - up) * bands >> 32;
    i64 highest = (height + up) * bands >> 32;
    if (laws.wraps_y == 0) {
      lowest = std::max<i64>(lowest, 0);
      highest = std::min<i64>(highest, bands - 1);
    } else if (highest - lowest >= bands) {
      lowest = 0;
      highest = bands - 1;
    }
    const auto first = static_cast<u32>(width == columns ? 0 : left < 0 ? left + columns : left);
    const auto end = static_cast<u32>(first + width);
    for (i64 band = lowest; band <= highest; ++band) {
      const auto start = static_cast<u32>((band < 0        ? band + bands
                                           : band >= bands ? band - bands
                                                           : band) *
                                          columns);
      visit(starts[start + first], starts[start + std::min(end, columns)]);
      if (end > columns) visit(starts[start], starts[start + end - columns]);
    }
  }
};

/// Finds the bodies near a place. It is a cache: sorting more or less often changes no result.
///
/// Sorting puts the rows themselves in the order of the bins. Bodies added since then are
/// unsorted, and are chained into coarser bins of their own.
class Grid {
 public:
  /// Bodies that could touch before the next sort lie on the same or the next band, and at most
  /// this many columns apart.
  static constexpr u32 column_reach = 2;

  /// Drops the bodies that are gone and reorders the rest, for pairs up to `skin` from touching.
  /// Pads the rows to whole vectors.
  void sort(Sea& sea, float skin, const Workers& workers);
  /// Takes in a row that was added after the sort.
  void add_unsorted(const Sea& sea, u32 row);
  /// Notes that no body has moved or swollen by more than this.
  void note_travel(float distance) { travel_ += distance; }

  [[nodiscard]] const BinLayout& bins() const { return bins_; }
  /// The first row of each bin, and after the last bin the number of sorted rows.
  [[nodiscard]] const u32* starts() const { return starts_.data(); }
  [[nodiscard]] u32 sorted_rows() const { return starts_.back(); }
  /// How many rows a band has, on average.
  [[nodiscard]] u32 band_length() const { return sorted_rows() / bins_.bands; }
  [[nodiscard]] float skin() const { return skin_; }
  [[nodiscard]] float travel() const { return travel_; }
  [[nodiscard]] float largest_radius() const { return largest_radius_ + travel_; }
  /// Whether two bodies that were not listed as a pair could be touching by now.
  [[nodiscard]] bool is_stale() const { return 2 * travel_ >= skin_; }

  /// Calls `visit(first, end)` for runs of sorted rows that include all within `reach`.
  template <class Visit>
  [[gnu::always_inline]] void for_each_run(const Laws& laws, Place at, float reach,
                                           Visit visit) const {
    bins_.for_each_run(laws, at, reach + travel_ + slack, starts_.data(), visit);
  }

  /// Calls `visit(row)` for some unsorted rows, among them all within `reach`.
  template <class Visit>
  void for_each_unsorted(const Laws& laws, Place at, float reach, Visit visit) const {
    if (next_unsorted_.empty()) return;
    unsorted_bins_.for_each_run(laws, at, reach + travel_ + slack, Numbers(),
                                [&](u32 first, u32 end) {
                                  for (u32 bin = first; bin < end; ++bin) {
                                    for (u32 row = first_unsorted_[bin]; row != NO_HANDLE;
                                         row = next_unsorted_[row - sorted_rows()])
                                      visit(row);
                                  }
                                });
  }

  /// Calls `visit(row)` for some rows, among them all within `reach`.
  template <class Visit>
  void for_each_near(const Laws& laws, Place at, float reach, Visit visit) const {
    for_each_run(laws, at, reach, [&](u32 first, u32 end) {
      for (u32 row = first; row < end; ++row) visit(row);
    });
    for_each_unsorted(laws, at, reach, visit);
  }

  /// Covers rounding in distances, so that a cache never decides a borderline case.
  static constexpr float slack = 0.01F;

 private:
  struct Numbers {
    u32 operator[](u32 number) const { return number; }
  };

  void choose_bins(const Sea& sea, float skin, const Workers& workers);
  std::vector<u32> sort_into_bands(const Sea& sea, const Workers& workers);
  void sort_band(const Bodies& bodies, u32 band, u32 first, u32 end);
  void reorder(Sea& sea, u32 rows, const Workers& workers);

  BinLayout bins_, unsorted_bins_;
  Array<u32> starts_ = {0};
  std::vector<u32> first_unsorted_, next_unsorted_;
  float skin_ = 0;
  float travel_ = 0;
  float largest_radius_ = 0;

  // Room to sort in.
  Array<u32> by_band_, order_;
  std::tuple<Array<float>, Array<i32>, Array<u32>> spare_;
};

}  // namespace biotope::ocean
