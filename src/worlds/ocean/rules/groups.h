// Gathers rows into groups by union-find, in any order and on any number of threads. Each row
// starts as its own leader. Which row comes to lead a group is chance.
#pragma once
#include "core/portable/atomics.h"
RULES_BEGIN(biotope::ocean)

/// Shortens the way for later calls as it goes.
RULE u32 leader_of(GLOBAL u32* leaders, u32 row) {
  for (u32 next = shared_load(&leaders[row]); next != row;) {
    const u32 after = shared_load(&leaders[next]);
    if (after != next) shared_min(&leaders[row], after);
    row = next;
    next = after;
  }
  return row;
}

RULE void join_rows(GLOBAL u32* leaders, u32 row, u32 other_row) {
  for (bool is_joined = false; !is_joined;) {
    const u32 one = leader_of(leaders, row);
    const u32 other = leader_of(leaders, other_row);
    const u32 later = one > other ? one : other;
    is_joined = one == other ||
                shared_compare_exchange(&leaders[later], later, one + other - later) == later;
  }
}

RULES_END
