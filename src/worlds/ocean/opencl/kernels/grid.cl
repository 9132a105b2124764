// Finds the bodies near a place, in the bins.
#include "ocean/opencl/kernels/bins.cl"
#include "ocean/physics/neighbours.h"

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
