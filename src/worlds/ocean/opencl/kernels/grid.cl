// Every step sorts the rows into bins by counting, so that neighbours in the sea are neighbours in
// memory. The order within a bin is chance, and nothing depends on it.
#include "ocean/opencl/kernels/sums.cl"

RULE u32 bin_count(const Sea* sea) { return sea->plan->bin_columns * sea->plan->bin_shelves; }
RULE u32 binned_rows(const Sea* sea) { return sea->bin_starts[bin_count(sea)]; }

RULE Bodies unsorted_bodies(const Sea* sea) {
  return bodies_after(sea->table, sea->plan->column_length, sea->tick.number - 1);
}

KERNEL find_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, sea->progress->rows)) return;
  const Bodies bodies = unsorted_bodies(sea);
  const u32 row = item();
  if (bodies.tag[row] == TAG_GONE) return;
  const u32 shelf = part_of(height_fraction(sea->laws, bodies.y[row]), sea->plan->bin_shelves);
  const u32 bin = shelf * sea->plan->bin_columns + part_of(bodies.x[row], sea->plan->bin_columns);
  sea->notes.bin[row] = bin;
  sea->notes.place_in_bin[row] = atomic_inc(&sea->bin_counts[bin]);
  const u32 radius = as_uint(bodies.radius[row]);
  if (radius > sea->progress->former_largest_radius)
    atomic_max(&sea->progress->largest_radius, radius);
}

KERNEL sum_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanRoom room;
  sum_by_group(sea, &room, sea->bin_counts, bin_count(sea));
}

KERNEL scan_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanRoom room;
  finish_scan(sea, &room, sea->bin_counts, bin_count(sea), sea->bin_starts);
}

KERNEL sort_rows(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, sea->progress->rows)) return;
  const Bodies unsorted = unsorted_bodies(sea);
  const u32 from = item();
  if (unsorted.tag[from] == TAG_GONE) return;
  const u32 row = sea->bin_starts[sea->notes.bin[from]] + sea->notes.place_in_bin[from];
#define MOVE_COLUMN(type, name) sea->bodies.name[row] = unsorted.name[from];
  BODY_COLUMNS(MOVE_COLUMN)
  if (is_cell(unsorted.tag[from])) {
    sea->row_of[unsorted.handle[from]] = row;
  } else {
    sea->notes.first_claim[row] = NO_HANDLE;
  }
}

/// The bins that cover, once, all within some reach of a place: a run of them on each of some
/// shelves, or two runs where they wrap.
RULE_STRUCT(Patch) {
  i32 lowest;
  u32 first_column;
  u32 end_column;
  u32 wraps;
  u32 runs;
};

RULE Patch patch_around(const Sea* sea, Place at, float reach) {
  const float slack = 0.01F;  // Covers rounding, so that the bins never decide a borderline case.
  const i64 columns = sea->plan->bin_columns;
  const i64 shelves = sea->plan->bin_shelves;
  const bool wraps_y = sea->laws->wraps_y != 0U;
  const i64 across = (i64)((reach + slack) * sea->laws->x_per_unit);
  const i64 up = (i64)((reach + slack) * sea->laws->y_per_unit) * (wraps_y ? 1 : 4);
  const i64 height = height_fraction(sea->laws, at.y);
  const i32 left = (i32)((at.x - across) * columns >> 32);
  const i32 width = min((i32)((at.x + across) * columns >> 32) - left + 1, (i32)columns);
  i32 lowest = (i32)((height - up) * shelves >> 32);
  i32 highest = (i32)((height + up) * shelves >> 32);
  if (!wraps_y || highest - lowest >= shelves) {
    lowest = wraps_y ? 0 : max(lowest, 0);
    highest = wraps_y ? (i32)shelves - 1 : min(highest, (i32)shelves - 1);
  }
  const u32 first = (u32)(width == columns ? 0 : (left < 0 ? left + (i32)columns : left));
  const u32 wraps = first + (u32)width > (u32)columns ? 1U : 0U;
  const Patch patch = {lowest < 0 ? lowest + (i32)shelves : lowest, first, first + (u32)width,
                       wraps, (u32)(highest - lowest + 1) << wraps};
  return patch;
}

RULE_STRUCT(Run) {
  u32 first_row;
  u32 end_row;
};

RULE Run run_of(const Sea* sea, Patch patch, u32 run) {
  const u32 columns = sea->plan->bin_columns;
  const u32 shelves = sea->plan->bin_shelves;
  const u32 shelf = (u32)patch.lowest + (run >> patch.wraps);
  GLOBAL const u32* starts =
      sea->bin_starts + (shelf < shelves ? shelf : shelf - shelves) * columns;
  const bool is_wrapped = (run & patch.wraps) != 0U;
  const Run rows = {
      starts[is_wrapped ? 0U : patch.first_column],
      starts[is_wrapped ? patch.end_column - columns : min(patch.end_column, columns)]};
  return rows;
}

#define FOR_EACH_ROW_IN(patch, row)                                                          \
  for (u32 run = 0; run < (patch).runs; ++run)                                               \
    for (u32 row = run_of(sea, patch, run).first_row, end = run_of(sea, patch, run).end_row; \
         row < end; ++row)
