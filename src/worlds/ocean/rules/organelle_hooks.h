// Calls the functions that organelles/list.h says each type has. The build writes
// organelle_files.h, which includes every file of that folder.
#pragma once
#include "organelle_files.h"
RULES_BEGIN(biotope::ocean)

#define BUILD_CASE(NAME, name, number, builds, reads, acts, touches) \
  HOOK_##builds(if (self.slot->type == number) name##_build(self, build);)
#define READ_CASE(NAME, name, number, builds, reads, acts, touches) \
  HOOK_##reads(if (self.slot->type == number) return name##_read(self);)
#define ACT_CASE(NAME, name, number, builds, reads, acts, touches) \
  HOOK_##acts(if (type == number) name##_act(self);)
#define TOUCH_CASE(NAME, name, number, builds, reads, acts, touches) \
  HOOK_##touches(if ((traits & trait_of(number)) != 0U) name##_touch(sea, row, other);)

RULE void organelle_build(SlotView self, CellBuild* build) { ORGANELLE_LIST(BUILD_CASE); }

RULE Reading organelle_read(SlotView self) {
  ORGANELLE_LIST(READ_CASE)
  return no_reading();
}

RULE void organelle_act(SlotView self) {
  const u32 type = self.slot->type;
  ORGANELLE_LIST(ACT_CASE)
}

/// For an output that has nothing to obey, or cannot pay.
RULE void organelle_rest(SlotView self) {
  stop_beating(self);
  hold_muscle(self);
}

RULE void organelles_touch(const SeaView* sea, u32 row, u32 other) {
  const u32 traits = sea->bodies.traits[row];
  ORGANELLE_LIST(TOUCH_CASE)
}

RULES_END
