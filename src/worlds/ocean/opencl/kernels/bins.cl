// Every step lists the bodies by bin, by counting. Now and then the rows themselves are put in that
// order, so that neighbours in the sea stay near in memory. The order within a bin is chance, as is
// that of the bands, and nothing depends on either.
#include "ocean/opencl/kernels/scan.cl"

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
