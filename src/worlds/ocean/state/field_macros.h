// Each field of the ocean's state is declared once, as a line of a list:
//
//     X(type, name, role, least, most, initial)
//
// Its storage, sorting, copying to a device, saving, hashing and checking all follow from that
// line. A saved file may give it any value from `least` to `most`, and a new record holds
// `initial`. The order of the STATE fields decides the hash, so add new ones at the end. The roles
// are:
//
//     STATE    It decides the future, so it is saved and hashed.
//     ADDED    The same, for a field that older files lack. While it holds `initial` everywhere,
//              it is not saved or hashed. A cell's is also a column of the table of cells.
//     RECORD   It is history, such as a parent's id, so it is saved but not hashed.
//              ADDED_RECORD is history that older files lack.
//     CUSTOM   It is saved in another form, by the code in saving/.
//     DERIVED  It is worked out from the others, and never saved.
#pragma once
#include "core/portable/prelude.h"
RULES_BEGIN(biotope::ocean)

#define DECLARE_FIELD(type, name, role, least, most, initial) type name;
/// Expects a pointer called `record`.
#define RESET_FIELD(type, name, role, least, most, initial) record->name = initial;

/// A handle is a place in a pool of cells, links or genomes. This one names nothing.
RULE_CONSTANT u32 NO_HANDLE = 0xFFFFFFFFU;

/// Energy and hit points are whole numbers of thousandths.
enum { MILLI = 1000 };

/// For a number that is not negative.
// NOLINTNEXTLINE(bugprone-incorrect-roundings): a rule may use no library maths.
RULE i32 nearest_whole(float x) { return (i32)(x + 0.5F); }

/// So many thousandths of an amount, rounded down.
RULE i32 part_of_amount(i32 amount, i32 thousandths) {
  return thousandths == MILLI ? amount : (i32)((i64)amount * thousandths / MILLI);
}

RULES_END
