// Changes to a value that other threads or work-items may be changing too. They promise no order,
// so use them only where the outcome is the same in any order.
#pragma once
#include "core/portable/prelude.h"
RULES_BEGIN(biotope)

// Those that return something return the value that they found.
#ifdef __OPENCL_VERSION__

RULE u32 shared_load(GLOBAL u32* value) { return atomic_or(value, 0U); }
RULE u32 shared_add(GLOBAL u32* value, u32 term) { return atomic_add(value, term); }
RULE u32 shared_exchange(GLOBAL u32* value, u32 next) { return atomic_xchg(value, next); }
RULE u32 shared_compare_exchange(GLOBAL u32* value, u32 expected, u32 next) {
  return atomic_cmpxchg(value, expected, next);
}
RULE u32 shared_min(GLOBAL u32* value, u32 other) { return atomic_min(value, other); }
RULE u32 shared_max(GLOBAL u32* value, u32 other) { return atomic_max(value, other); }

/// In two halves, since a device need have no 64-bit atomics.
RULE void add_to_total(GLOBAL i64* total, i64 term) {
  GLOBAL u32* halves = (GLOBAL u32*)total;
  const u32 low = (u32)term;
  const u32 carry = low != 0U && atomic_add(halves, low) + low < low ? 1U : 0U;
  const u32 high = (u32)((u64)term >> 32) + carry;
  if (high != 0U) atomic_add(halves + 1, high);
}

/// All who store to one value at once must store the same.
RULE void shared_store(GLOBAL u64* value, u64 next) {
  atomic_xchg((GLOBAL u32*)value, (u32)next);
  atomic_xchg((GLOBAL u32*)value + 1, (u32)(next >> 32));
}

#else

RULE u32 shared_load(const u32* value) { return __atomic_load_n(value, __ATOMIC_RELAXED); }
RULE u32 shared_add(u32* value, u32 term) {
  return __atomic_fetch_add(value, term, __ATOMIC_RELAXED);
}
RULE u32 shared_exchange(u32* value, u32 next) {
  return __atomic_exchange_n(value, next, __ATOMIC_RELAXED);
}
RULE u32 shared_compare_exchange(u32* value, u32 expected, u32 next) {
  __atomic_compare_exchange_n(value, &expected, next, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return expected;
}
RULE u32 shared_min(u32* value, u32 other) {
  u32 found = __atomic_load_n(value, __ATOMIC_RELAXED);
  for (u32 tried = other; found > other && found != tried;)
    found = shared_compare_exchange(value, tried = found, other);
  return found;
}
RULE u32 shared_max(u32* value, u32 other) {
  u32 found = __atomic_load_n(value, __ATOMIC_RELAXED);
  for (u32 tried = other; found < other && found != tried;)
    found = shared_compare_exchange(value, tried = found, other);
  return found;
}
RULE void add_to_total(i64* total, i64 term) { __atomic_fetch_add(total, term, __ATOMIC_RELAXED); }
RULE void shared_store(u64* value, u64 next) { __atomic_store_n(value, next, __ATOMIC_RELAXED); }

#endif

RULE void add_to(GLOBAL i32* sum, i32 term) {
  if (term != 0) shared_add((GLOBAL u32*)sum, (u32)term);
}

RULES_END
