// Every step sorts the rows into bins by counting, so that neighbours in the sea are neighbours in
// memory. The order within a bin is chance, and nothing depends on it.
#include "ocean/opencl/kernels/scan.cl"
#include "ocean/physics/neighbours.h"

RULE u32 bin_count(const SeaView* sea) {
  return sea->device->constants->bin_columns * sea->device->constants->bin_bands;
}
RULE u32 binned_rows(const SeaView* sea) { return sea->device->bin_starts[bin_count(sea)]; }

KERNEL find_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, sea->device->state->rows)) return;
  BodyColumns bodies;
  find_columns(device, sea->step.number - 1, &bodies);
  const u32 row = item();
  if (bodies.tag[row] == TAG_GONE) return;
  const u32 band =
      part_of(height_fraction(sea->laws, bodies.y[row]), sea->device->constants->bin_bands);
  const u32 bin = band * sea->device->constants->bin_columns +
                  part_of(bodies.x[row], sea->device->constants->bin_columns);
  sea->device->bin[row] = bin;
  sea->device->place_in_bin[row] = atomic_inc(&sea->device->bin_counts[bin]);
  const u32 radius = as_uint(bodies.radius[row]);
  if (radius > sea->device->state->former_largest_radius)
    atomic_max(&sea->device->state->largest_radius, radius);
}

KERNEL sum_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  sum_by_group(sea, &memory, sea->device->bin_counts, bin_count(sea));
}

KERNEL scan_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  finish_scan(sea, &memory, sea->device->bin_counts, bin_count(sea), sea->device->bin_starts);
}

KERNEL sort_rows(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, sea->device->state->rows)) return;
  BodyColumns unsorted;
  find_columns(device, sea->step.number - 1, &unsorted);
  const u32 from = item();
  if (unsorted.tag[from] == TAG_GONE) return;
  const u32 row = sea->device->bin_starts[sea->device->bin[from]] + sea->device->place_in_bin[from];
#define MOVE_COLUMN(type, name, role, least, most, initial) \
  sea->bodies.name[row] = unsorted.name[from];
  SORTED_COLUMNS(MOVE_COLUMN)
  sea->bodies.first_incoming[row] = NO_HANDLE;  // `find_link_rows` makes the chains again.
  if (is_cell(unsorted.tag[from])) sea->row_of[unsorted.handle[from]] = row;
}

/// The bins that cover, once, all within some reach of a place: a run of them on each of some
/// bands, or two runs where they wrap.
RULE_STRUCT(BinRange) {
  i32 lowest;
  u32 first_column;
  u32 end_column;
  u32 wraps;
  u32 runs;
};

RULE BinRange bins_around(const SeaView* sea, Place at, float reach) {
  const float slack = 0.01F;  // Covers rounding, so that the bins never decide a borderline case.
  const i64 columns = sea->device->constants->bin_columns;
  const i64 bands = sea->device->constants->bin_bands;
  const bool wraps_y = sea->laws->wraps_y != 0U;
  const i64 across = (i64)((reach + slack) * sea->laws->x_per_unit);
  const i64 up = (i64)((reach + slack) * sea->laws->y_per_unit) * (wraps_y ? 1 : 4);
  const i64 height = height_fraction(sea->laws, at.y);
  const i32 left = (i32)((at.x - across) * columns >> 32);
  const i32 width = min((i32)((at.x + across) * columns >> 32) - left + 1, (i32)columns);
  i32 lowest = (i32)((height - up) * bands >> 32);
  i32 highest = (i32)((height + up) * bands >> 32);
  if (!wraps_y || highest - lowest >= bands) {
    lowest = wraps_y ? 0 : max(lowest, 0);
    highest = wraps_y ? (i32)bands - 1 : min(highest, (i32)bands - 1);
  }
  const u32 first = (u32)(width == columns ? 0 : (left < 0 ? left + (i32)columns : left));
  const u32 wraps = first + (u32)width > (u32)columns ? 1U : 0U;
  const BinRange bins = {lowest < 0 ? lowest + (i32)bands : lowest, first, first + (u32)width,
                         wraps, (u32)(highest - lowest + 1) << wraps};
  return bins;
}

RULE_STRUCT(RowRun) {
  u32 first_row;
  u32 end_row;
};

RULE RowRun run_of(const SeaView* sea, BinRange bins, u32 run) {
  const u32 columns = sea->device->constants->bin_columns;
  const u32 bands = sea->device->constants->bin_bands;
  const u32 band = (u32)bins.lowest + (run >> bins.wraps);
  GLOBAL const u32* starts =
      sea->device->bin_starts + (band < bands ? band : band - bands) * columns;
  const bool is_wrapped = (run & bins.wraps) != 0U;
  const RowRun rows = {
      starts[is_wrapped ? 0U : bins.first_column],
      starts[is_wrapped ? bins.end_column - columns : min(bins.end_column, columns)]};
  return rows;
}

#define FOR_EACH_ROW_IN(bins, row)                                                         \
  for (u32 run = 0; run < (bins).runs; ++run)                                              \
    for (u32 row = run_of(sea, bins, run).first_row, end = run_of(sea, bins, run).end_row; \
         row < end; ++row)

PER_TARGET u32 nearest_body(const SeaView* sea, u32 seeker, BodySearch search) {
  for (float reach = first_reach(&search);; reach = search.reach) {
    Closest closest = {reach * reach, NO_HANDLE};
    const BinRange bins = bins_around(sea, search.from, reach);
    FOR_EACH_ROW_IN(bins, row) { consider(sea, seeker, &search, row, &closest); }
    if (closest.row != NO_HANDLE || reach == search.reach) return closest.row;
  }
}

PER_TARGET u32 cells_in_square(const SeaView* sea, Place at) {
  const u32 square = density_square(sea->laws, at);
  const BinRange bins = bins_around(sea, at, density_reach());
  u32 cells = 0;
  FOR_EACH_ROW_IN(bins, row) { cells += is_cell_in_square(sea, row, square) ? 1U : 0U; }
  return cells;
}
