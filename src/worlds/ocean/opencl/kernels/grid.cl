// Every step lists the bodies by bin, by counting. Now and then the rows themselves are put in that
// order, so that neighbours in the sea stay near in memory. The order within a bin is chance, as is
// that of the bands, and nothing depends on either.
#include "ocean/opencl/kernels/scan.cl"
#include "ocean/physics/neighbours.h"

/// A band has one more place than it has bins, for the end of the last.
RULE u32 band_start(const SeaView* sea, u32 band) {
  return band * (sea->device->constants->bin_columns + 1U);
}

enum { KIND_BITS = 7 };
RULE i32 kind_of(i32 tag) { return lesser_int(tag, TAG_FIRST_SPECIES); }
RULE i32 binned_kind(BinnedBody body) { return (i32)(body.size_and_kind & KIND_BITS); }
/// No less than the real one.
RULE float binned_radius(BinnedBody body) { return as_float(body.size_and_kind | KIND_BITS); }

/// The kind takes the place of the last bits of the radius.
RULE BinnedBody binned_body(const BodyColumns* bodies, u32 row) {
  const BinnedBody body = {
      bodies->x[row], bodies->y[row],
      (as_uint(bodies->radius[row]) & ~(u32)KIND_BITS) | (u32)kind_of(bodies->tag[row]), row};
  return body;
}

RULE u32 bin_of(const SeaView* sea, const BodyColumns* bodies, u32 row) {
  GLOBAL const BatchConstants* constants = sea->device->constants;
  const u32 band = part_of(height_fraction(sea->laws, bodies->y[row]), constants->bin_bands);
  return band_start(sea, band) + part_of(bodies->x[row], constants->bin_columns);
}

/// Each step does this for the next, as it moves the bodies.
RULE void count_into_bin(const SeaView* sea, u32 row) {
  const DeviceView* device = sea->device;
  device->place_in_bin[row] = sea->bodies.tag[row] == TAG_GONE
                                  ? NO_HANDLE
                                  : atomic_inc(&device->bin_counts[bin_of(sea, &sea->bodies, row)]);
}

/// Starts a batch, whose bins may differ from the last one's.
KERNEL count_into_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  if (has_work(sea, device->state->rows)) count_into_bin(sea, item());
}

/// A group for each band. It leaves the counts 0.
KERNEL scan_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  __local u32 first_place;
  const u32 first_bin = band_start(sea, (u32)get_group_id(0));
  GLOBAL u32* counts = device->bin_counts + first_bin;
  const Stretch own = scan_stretches(&memory, counts, is_halted(sea) ? 0U : band_start(sea, 1));
  if (leads_group()) first_place = atomic_add(&sea->scratch.counts->binned, (u32)memory.total);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (u32 bin = own.first, place = first_place + own.sum_before; bin < own.end; ++bin) {
    const u32 count = counts[bin];
    if (count != 0U) counts[bin] = 0;
    device->bin_starts[first_bin + bin] = place;
    place += count;
  }
}

/// NO_HANDLE if the item has no row that was counted.
RULE u32 binned_place(const SeaView* sea, const BodyColumns* bodies) {
  const DeviceView* device = sea->device;
  if (!has_work(sea, device->state->rows) || device->place_in_bin[item()] == NO_HANDLE)
    return NO_HANDLE;
  return device->bin_starts[bin_of(sea, bodies, item())] + device->place_in_bin[item()];
}

KERNEL fill_bins(SEA_PARAMETERS) {
  OPEN_SEA;
  const u32 place = binned_place(sea, &sea->bodies);
  if (place != NO_HANDLE) device->binned[place] = binned_body(&sea->bodies, item());
}

/// Takes the place of `fill_bins` in a step that sorts.
KERNEL sort_rows(SEA_PARAMETERS) {
  OPEN_SEA;
  BodyColumns unsorted;
  find_columns(device, sea->step.number - 1, &unsorted);
  const u32 row = binned_place(sea, &unsorted);
  if (row == NO_HANDLE) return;
  const u32 from = item();
#define MOVE_COLUMN(type, name, role, least, most, initial) \
  sea->bodies.name[row] = unsorted.name[from];
  SORTED_COLUMNS(MOVE_COLUMN)
  sea->bodies.first_incoming[row] = NO_HANDLE;  // `find_link_rows` makes the chains again.
  if (is_cell(unsorted.tag[from])) sea->row_of[unsorted.handle[from]] = row;
  device->binned[row] = binned_body(&sea->bodies, row);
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

RULE_STRUCT(BinnedRun) {
  u32 first;
  u32 end;
};

RULE BinnedRun run_of(const SeaView* sea, BinRange bins, u32 run) {
  const u32 columns = sea->device->constants->bin_columns;
  const u32 bands = sea->device->constants->bin_bands;
  const u32 band = (u32)bins.lowest + (run >> bins.wraps);
  GLOBAL const u32* starts =
      sea->device->bin_starts + band_start(sea, band < bands ? band : band - bands);
  const bool is_wrapped = (run & bins.wraps) != 0U;
  const BinnedRun places = {
      starts[is_wrapped ? 0U : bins.first_column],
      starts[is_wrapped ? bins.end_column - columns : min(bins.end_column, columns)]};
  return places;
}

/// `place` is in `binned`, which lists a body as it was before the step's meals and deaths.
#define FOR_EACH_PLACE_IN(bins, place)                                                            \
  for (u32 run = 0; run < (bins).runs; ++run)                                                     \
    for (u32 place = run_of(sea, bins, run).first, end = run_of(sea, bins, run).end; place < end; \
         ++place)

PER_TARGET u32 nearest_body(const SeaView* sea, u32 seeker, BodySearch search) {
  for (float reach = first_reach(&search);; reach = search.reach) {
    Closest closest = {reach * reach, NO_HANDLE};
    const BinRange bins = bins_around(sea, search.from, reach);
    FOR_EACH_PLACE_IN(bins, place) {
      const BinnedBody body = sea->device->binned[place];
      const VectorLanes delta =
          offset_between(sea->laws, search.from.x, search.from.y, body.x, body.y);
      if (binned_kind(body) >= kind_of(search.least_tag) && binned_kind(body) <= search.most_tag &&
          squared_length(delta) <= closest.squared_distance)
        consider(sea, seeker, &search, body.row, &closest);
    }
    if (closest.row != NO_HANDLE || reach == search.reach) return closest.row;
  }
}

PER_TARGET u32 cells_in_square(const SeaView* sea, Place at) {
  const u32 square = density_square(sea->laws, at);
  const BinRange bins = bins_around(sea, at, density_reach());
  u32 cells = 0;
  FOR_EACH_PLACE_IN(bins, place) {
    cells += is_cell_in_square(sea, sea->device->binned[place].row, square) ? 1U : 0U;
  }
  return cells;
}
