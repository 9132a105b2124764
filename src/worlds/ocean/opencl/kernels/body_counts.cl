// The passes of rules/counting.h. They run between batches, and borrow columns that every batch
// fills before it reads them.
#include "ocean/opencl/kernels/scan.cl"
#include "ocean/rules/counting.h"

RULE CountingMemory counting_memory(const DeviceView* device) {
  const CountingMemory memory = {{device->leaders, device->followers},
                                 {device->next_in_square, device->place_in_bin},
                                 device->parents,
                                 device->state->rows + 1U};
  return memory;
}

RULE bool has_row(const DeviceView* device) { return item() < device->state->rows; }

KERNEL run_start_counting(SEA_PARAMETERS) {
  OPEN_SEA;
  const CountingMemory memory = counting_memory(device);
  if (item() < memory.species_places) memory.species[item()] = 0;
  if (has_row(device)) start_counting(memory, item());
}

KERNEL run_join_counted(SEA_PARAMETERS) {
  OPEN_SEA;
  if (has_row(device)) join_counted(sea, counting_memory(device), item());
}

KERNEL run_follow_leaders(SEA_PARAMETERS) {
  OPEN_SEA;
  if (has_row(device)) follow_leaders(sea, counting_memory(device), item());
}

RULE void add_from_group(__local ScanMemory* memory, GLOBAL i64* total, i64 term) {
  scan_group(memory, (u64)term);
  if (leads_group()) add_to_total(total, (i64)memory->total);
  barrier(CLK_LOCAL_MEM_FENCE);
}

#define ADD_SUM(name) add_from_group(&memory, &device->state->body_counts.name, own.name);

/// An item may take several rows, so that there are few groups to add up.
KERNEL count_bodies(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  BodyCounts own = {0};
  for (u32 row = item(); row < device->state->rows; row += (u32)get_global_size(0))
    count_body(sea, counting_memory(device), row, &own);
  shared_max(&device->state->body_counts.largest_organism, own.largest_organism);
  BODY_SUMS(ADD_SUM)
}
