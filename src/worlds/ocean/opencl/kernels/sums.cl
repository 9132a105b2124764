// Sums across work-items. All are integers, so the order in which they are added cannot matter.
#include "ocean/opencl/kernels/sea.cl"

/// Adds to a 64-bit sum in two halves, since a device need have no 64-bit atomics.
RULE void add_in_halves(GLOBAL u32* low, GLOBAL u32* high, i64 term) {
  const u32 low_term = (u32)term;
  const u32 carry = low_term != 0U && atomic_add(low, low_term) + low_term < low_term ? 1U : 0U;
  const u32 high_term = (u32)((u64)term >> 32) + carry;
  if (high_term != 0U) atomic_add(high, high_term);
}

RULE void add_to_total(GLOBAL i64* total, i64 term) {
  add_in_halves((GLOBAL u32*)total, (GLOBAL u32*)total + 1, term);
}

RULE void add_to(GLOBAL i32* sum, i32 term) {
  if (term != 0) atomic_add((GLOBAL u32*)sum, (u32)term);
}

enum { RAKES = SMALLEST_GROUP, RAKE_LENGTH = GROUP / RAKES };

RULE_STRUCT(ScanRoom) {
  u64 terms[GROUP];
  u64 rakes[RAKES];
  u64 total;
};

/// The sum of the terms of the earlier items in this group; that of all is left in `room->total`.
/// Every item of the group must call it, and no room serves twice in a kernel.
RULE u64 scan_group(__local ScanRoom* room, u64 term) {
  const u32 own = (u32)get_local_id(0);
  room->terms[own] = term;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (own < RAKES) {
    u64 sum = 0;
    for (u32 index = own * RAKE_LENGTH; index < (own + 1) * RAKE_LENGTH; ++index) {
      const u64 next = room->terms[index];
      room->terms[index] = sum;
      sum += next;
    }
    room->rakes[own] = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (own == 0) {
    u64 sum = 0;
    for (u32 rake = 0; rake < RAKES; ++rake) {
      const u64 next = room->rakes[rake];
      room->rakes[rake] = sum;
      sum += next;
    }
    room->total = sum;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return room->rakes[own / RAKE_LENGTH] + room->terms[own];
}

RULE bool leads_group(void) { return get_local_id(0) == 0; }

/// One scan serves for both a count of items and a sum of energy.
RULE u64 count_and_sum(u32 count, i32 sum) { return (u64)count << 48 | (u32)sum; }
RULE u32 count_in(u64 both) { return (u32)(both >> 48); }
RULE i64 sum_in(u64 both) { return (i64)(both & 0xFFFFFFFFFFFFUL); }

// An array is scanned in two launches, with an item for every SCANNED_BY_ONE_ITEM values. The
// buffers are padded to whole groups, and values past `count` are taken as 0.

#define FOR_EACH_OWN_VALUE(index) \
  for (u32 index = item() * SCANNED_BY_ONE_ITEM, nth = 0; nth < SCANNED_BY_ONE_ITEM; ++index, ++nth)

RULE u32 own_sum(GLOBAL const u32* values, u32 count) {
  u32 sum = 0;
  FOR_EACH_OWN_VALUE(index) sum += index < count ? values[index] : 0U;
  return sum;
}

RULE void sum_by_group(const Sea* sea, __local ScanRoom* room, GLOBAL const u32* values,
                       u32 count) {
  scan_group(room, own_sum(values, count));
  if (leads_group()) sea->group_sums[get_group_id(0)] = (u32)room->total;
}

/// Leaves in each of `sums`, and in the one past `count`, the sum of the values before it.
/// Unless the two are one array, the values are left 0.
RULE void finish_scan(const Sea* sea, __local ScanRoom* room, GLOBAL u32* values, u32 count,
                      GLOBAL u32* sums) {
  u32 of_earlier_groups = 0;
  for (u32 group = (u32)get_local_id(0); group < (u32)get_group_id(0); group += GROUP)
    of_earlier_groups += sea->group_sums[group];
  const u64 before = scan_group(room, upsample(of_earlier_groups, own_sum(values, count)));
  u32 sum = (u32)before + (u32)(room->total >> 32);
  FOR_EACH_OWN_VALUE(index) {
    const u32 value = values[index];
    values[index] = 0;
    sums[index] = sum;
    sum += value;
  }
}
