#pragma once

#include "ocean/sea/aligned_array.hpp"
#include "ocean/state/body_columns.h"

namespace biotope::ocean {

/// The memory of the columns. The engine may reorder the rows between any two steps. A body that is
/// gone stays as an inert row until then, as is the padding at the end.
class Bodies {
 public:
#define OWN_COLUMN(type, name, ...) Array<type> name;
  BODY_COLUMNS(OWN_COLUMN)
#undef OWN_COLUMN

  Bodies() { keep_first(0); }

  /// Holds until rows are added or sorted.
  [[nodiscard]] BodyColumns columns() {
#define POINT_TO_COLUMN(type, name, ...) name.data(),
    return {BODY_COLUMNS(POINT_TO_COLUMN)};
#undef POINT_TO_COLUMN
  }

  [[nodiscard]] u32 rows() const { return rows_; }
  [[nodiscard]] u64 id(u32 row) const { return u64{id_high[row]} << 32 | id_low[row]; }
  [[nodiscard]] Place place(u32 row) const { return {x[row], y[row]}; }
  [[nodiscard]] Vector velocity(u32 row) const { return {velocity_x[row], velocity_y[row]}; }
  /// The rows that hold something, in order of id.
  [[nodiscard]] std::vector<u32> rows_by_id() const;

  void set_place(u32 row, Place at) {
    x[row] = at.x;
    y[row] = at.y;
  }
  u32 add(const NewBody& body);
  void add_inert(u32 count);
  /// Forgets the other rows, whatever is in them.
  void keep_first(u32 rows);
  /// Makes room for that many rows in one go.
  void reserve(u32 rows);

 private:
  void clear(u32 first, u32 end);

  /// Vector loops read a little way past the last row.
  static constexpr u32 padding = 3 * widest_vector;
  u32 rows_ = 0;
};

}  // namespace biotope::ocean
