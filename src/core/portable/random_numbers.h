// Counter-based random numbers: a function of a key and an id, never of who asked first.
#pragma once
#include "core/portable/prelude.h"
RULES_BEGIN(biotope)

#include "core/portable/threefry_lanes.h"

RULE u64 random_bits(u64 key, u64 counter) {
  const RandomWords x = threefry(key, (u32)counter, (u32)(counter >> 32));
  return ((u64)x.high << 32) | x.low;
}

/// One element's private run of random numbers.
RULE_STRUCT(Dice) {
  u64 key;
  u64 rolls;
};

RULE Dice dice_for(u64 key, u64 id) {
  const Dice dice = {random_bits(key, id), 0};
  return dice;
}

RULE u32 roll(Dice* dice) { return (u32)random_bits(dice->key, dice->rolls++); }
/// 0 to `count - 1`.
RULE u32 roll_below(Dice* dice, u32 count) { return (u32)(((u64)roll(dice) * count) >> 32); }
/// From 0 up to, but not including, 1.
RULE float roll_unit(Dice* dice) { return (float)(roll(dice) >> 8) * 0x1p-24F; }
RULE bool roll_chance(Dice* dice, float chance) { return roll_unit(dice) < chance; }

RULES_END
