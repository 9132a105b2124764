#pragma once

#include <algorithm>
#include <vector>

#include "core/platform/workers.hpp"
#include "ocean/cpu/row_shuffler.hpp"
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

/// A run of rows that lie in the order of their bins.
struct GridLayer {
  BinLayout bins;
  /// The first row of each bin, and after the last bin the end of the run.
  Array<u32> starts = {0, 0};
  /// Since the sort, none of its bodies has moved or swollen by more than this.
  float travel = 0;

  [[nodiscard]] u32 first() const { return starts.front(); }
  [[nodiscard]] u32 end() const { return starts.back(); }
  /// About the row at which the bodies above this fraction of the sea's height begin.
  [[nodiscard]] u32 row_at(u32 height) const {
    const u32* band = &starts[std::size_t{part_of(height, bins.bands)} * bins.columns];
    return band[0] + part_of(height * bins.bands, band[bins.columns] - band[0]);
  }
};

/// Finds the bodies near a place. It is a cache: sorting more or less often changes no result.
///
/// Sorting puts the rows themselves in the order of the bins: first the solid bodies, and then the
/// bubbles, which most of a step's work can so pass over. Bodies added since then are unsorted, and
/// are chained into coarser bins of their own.
class Grid {
 public:
  /// Solid bodies that could touch before the next sort lie on the same or the next band, and at
  /// most this many columns apart.
  static constexpr u32 column_reach = 2;
  /// Covers rounding in distances, so that a cache never decides a borderline case.
  static constexpr float slack = 0.01F;

  GridLayer solids, bubbles;

  /// Drops the bodies that are gone and reorders the rest, for pairs up to `skin` from touching.
  /// Pads each layer to whole vectors.
  void sort(Sea& sea, float skin, const Workers& workers);
  /// Takes in a row that was added after the sort.
  void add_unsorted(const Sea& sea, u32 row);

  [[nodiscard]] u32 first_unsorted() const { return whole_vectors(bubbles.end()); }
  /// How many solid bodies a band has, on average.
  [[nodiscard]] u32 band_length() const { return solids.end() / solids.bins.bands; }
  /// Fetching ahead in a smaller sea would only take rows from the thread that is working on them.
  [[nodiscard]] bool outgrows_cache() const { return solids.end() > 4096; }
  [[nodiscard]] float skin() const { return skin_; }
  /// That of a pair with a bubble, which moves by leaps.
  [[nodiscard]] float bubble_skin() const { return skin_ + 0.5F; }
  [[nodiscard]] float largest_radius() const { return largest_radius_ + solids.travel; }
  /// Whether two bodies that were not listed as a pair could be touching by now.
  [[nodiscard]] bool is_stale() const {
    return 2 * solids.travel >= skin_ || solids.travel + bubbles.travel >= bubble_skin();
  }
  /// A search looks for bubbles alone, or for none.
  [[nodiscard]] const GridLayer& layer_of(const BodySearch& search) const {
    return is_bubble(search.least_tag) ? bubbles : solids;
  }

  /// Calls `visit(first, end)` for runs of rows. With those of `for_each_chained`, they include all
  /// bodies of the layer's kind that are within `reach`.
  template <class Visit>
  [[gnu::always_inline]] void for_each_run(const GridLayer& layer, const Laws& laws, Place at,
                                           float reach, Visit visit) const {
    layer.bins.for_each_run(laws, at, reach + layer.travel + slack, layer.starts.data(), visit);
    if (has_few_unsorted()) visit(first_unsorted(), first_unsorted() + unsorted());
  }

  template <class Visit>
  void for_each_chained(const Laws& laws, Place at, float reach, Visit visit) const {
    if (has_few_unsorted()) return;
    reach += greater(solids.travel, bubbles.travel) + slack;
    unsorted_bins_.for_each_run(laws, at, reach, Numbers(), [&](u32 first, u32 end) {
      for (u32 bin = first; bin < end; ++bin) {
        for (u32 row = first_in_bin_[bin]; row != NO_HANDLE;
             row = next_in_bin_[row - first_unsorted()])
          visit(row);
      }
    });
  }

  /// Calls `visit(row)` for some rows, among them all of the layer's kind within `reach`.
  template <class Visit>
  void for_each_near(const GridLayer& layer, const Laws& laws, Place at, float reach,
                     Visit visit) const {
    for_each_run(layer, laws, at, reach, [&](u32 first, u32 end) {
      for (u32 row = first; row < end; ++row) visit(row);
    });
    for_each_chained(laws, at, reach, visit);
  }

 private:
  struct Numbers {
    u32 operator[](u32 number) const { return number; }
  };

  [[nodiscard]] u32 unsorted() const { return static_cast<u32>(next_in_bin_.size()); }
  /// It is quicker to look at all of those than to follow their chains.
  [[nodiscard]] bool has_few_unsorted() const { return unsorted() <= 2 * widest_vector; }

  void choose_bins(const Sea& sea, float skin, const Workers& workers);
  void sort_into_bands(const Sea& sea, const Workers& workers);
  void sort_band(const Bodies& bodies, u32 band);

  BinLayout unsorted_bins_;
  std::vector<u32> first_in_bin_, next_in_bin_;
  float skin_ = 0;
  float largest_radius_ = 0;

  // Room to sort in. The bands are numbered through both layers.
  std::vector<u32> band_starts_;
  Array<u32> by_band_, order_;
  RowShuffler shuffler_;
};

}  // namespace biotope::ocean
