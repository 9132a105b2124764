#pragma once

#include "ocean/rules/body.h"
#include "ocean/sea/array.hpp"

namespace biotope::ocean {

struct NewBody {
  u64 id = 0;
  i32 tag = TAG_GONE;
  Place at = {0, 0};
  Vector velocity = {0, 0};
  float radius = 0;
  float mass = 1;
  i32 energy = 0;
};

/// Every cell, bubble, corpse and stone, a row each. The engine may reorder the rows between any
/// two steps. A body that is gone stays as an inert row until then, as is the padding at the end.
class Bodies {
 public:
  Bodies() { keep_first(0); }

  Array<i32> tag;
  Array<u32> id_low, id_high;
  Array<u32> x, y;
  Array<float> velocity_x, velocity_y;
  Array<float> radius, mass;
  Array<i32> energy;
  Array<u32> handle;            ///< Of a cell; otherwise NO_HANDLE.
  Array<float> cooling_height;  ///< Of a bubble.
  Array<u32> expiry;            ///< Of a bubble: the low 32 bits of a step.
  Array<i32> slayer;  ///< Of a corpse: the species that killed it, or 0. It decides nothing.

  // Worked out from the rest, and so never saved.
  Array<float> thrust_x, thrust_y;
  Array<i32> drain, capacity;
  Array<u32> traits;
  Array<i32> links;       ///< How many meet at a cell, owned or not.
  Array<u32> first_link;  ///< Of those that it owns, in the order of its slots.
  Array<u32> wake;        ///< The low 32 bits of the next step at which the body may have to act.

  Array<u32> outline;  ///< The engine's to keep; see cpu/outline.inl.

  // Sums of one step, zero between steps.
  Array<i32> force_x, force_y, gain;

  /// Between them, these two give `visit` a pointer to each column that has to follow its row.
  template <class Visit>
  static void for_each_physical_column(Visit visit) {
    visit_each(visit, &Bodies::tag, &Bodies::id_low, &Bodies::id_high, &Bodies::x, &Bodies::y,
               &Bodies::velocity_x, &Bodies::velocity_y, &Bodies::radius, &Bodies::mass);
  }
  /// The columns that are the same for every stone.
  template <class Visit>
  static void for_each_living_column(Visit visit) {
    visit_each(visit, &Bodies::energy, &Bodies::handle, &Bodies::cooling_height, &Bodies::expiry,
               &Bodies::slayer, &Bodies::thrust_x, &Bodies::thrust_y, &Bodies::drain,
               &Bodies::capacity, &Bodies::traits, &Bodies::links, &Bodies::first_link,
               &Bodies::wake);
  }

  [[nodiscard]] u32 rows() const { return rows_; }
  [[nodiscard]] u64 id(u32 row) const { return u64{id_high[row]} << 32 | id_low[row]; }
  [[nodiscard]] Place place(u32 row) const { return {x[row], y[row]}; }
  [[nodiscard]] Vector velocity(u32 row) const { return {velocity_x[row], velocity_y[row]}; }
  /// The rows that hold something, in order of id.
  [[nodiscard]] std::vector<u32> rows_by_id() const;

  u32 add(const NewBody& body);
  /// Overwrites a row; by default with nothing.
  void put(u32 row, const NewBody& body = {});
  /// Forgets the other rows, whatever is in them.
  void keep_first(u32 rows);
  /// Makes room for that many rows in one go.
  void reserve(u32 rows);

 private:
  template <class Visit, class... Column>
  static void visit_each(Visit visit, Column... column) {
    (visit(column), ...);
  }

  /// Kernels read a little way past the last row.
  static constexpr u32 padding = 3 * widest_vector;
  u32 rows_ = 0;
};

}  // namespace biotope::ocean
