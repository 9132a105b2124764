// A link from a cell to another cell, or to rock. field_macros.h explains the list.
#pragma once
#include "ocean/state/body.h"
RULES_BEGIN(biotope::ocean)

// clang-format off
#define LINK_FIELDS(X) \
  X(u32,   owner,         CUSTOM, 0, 0, NO_HANDLE)  /* A cell's handle, until it is untied. */ \
  X(u32,   other,         CUSTOM, 0, 0, NO_HANDLE)  /* NO_HANDLE for rock. */ \
  X(u32,   slot,          STATE, 0, SLOTS - 1, 0) \
  X(u32,   anchor_x,      STATE, 0, any_number, 0) \
  X(u32,   anchor_y,      STATE, 0, any_number, 0) \
  X(u32,   driven,        STATE, 0, 1, 0)           /* A muscle has set the target. */ \
  X(float, length,        STATE, 0, LONGEST_LINK, 0) \
  X(float, target,        STATE, 0, LONGEST_LINK, 0) \
  X(u8,    from_birth,    ADDED_RECORD, 0, 1, 0)    /* It was made as one of its cells was born. */ \
  X(u8,    rod,           DERIVED, 0, 0, 0) \
  X(float, sharing,       DERIVED, 0, 0, 0) \
  X(float, strength,      DERIVED, 0, 0, 0) \
  X(u32,   owner_row,     DERIVED, 0, 0, NO_HANDLE) \
  X(u32,   other_row,     DERIVED, 0, 0, NO_HANDLE) \
  X(u32,   next_owned,    DERIVED, 0, 0, NO_HANDLE) \
  X(u32,   next_incoming, DERIVED, 0, 0, NO_HANDLE) \
  X(u32,   is_cut,        DERIVED, 0, 0, 0)         /* Its owner is to untie it in this step. */
// clang-format on

/// One cache line.
RULE_STRUCT(Link) { LINK_FIELDS(DECLARE_FIELD) }
__attribute__((aligned(64)));

RULE Place anchor_of(GLOBAL const Link* link) {
  const Place anchor = {link->anchor_x, link->anchor_y};
  return anchor;
}

RULES_END
