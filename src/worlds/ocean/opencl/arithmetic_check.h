// The operations that the rules count on being exact, on operands of every size that they meet.
#pragma once
#include "core/portable/random_numbers.h"
RULES_BEGIN(biotope::ocean::opencl)

RULE_STRUCT(ExactResults) {
  float quotient;
  float square_root;
  float product_and_sum;
  float converted;
  float left_over;
};

/// From 2^-40 to 2^23 times a number between -1 and 1.
RULE float any_operand(Dice* dice) {
  const float scale = (float)((u64)1 << roll_below(dice, 64)) * 0x1p-40F;
  return centred(roll(dice)) * scale;
}

RULE ExactResults exact_results(u32 number) {
  Dice dice = dice_for(1, number);
  const float a = any_operand(&dice);
  const float b = any_operand(&dice);
  const float near_one = 1.0F + centred(roll(&dice)) * 0.5F;
  const u32 whole = roll(&dice);
  const ExactResults results = {a / b, root(magnitude(a)), a * near_one - a,
                                (float)whole + (float)(i32)whole, modulo(magnitude(a), near_one)};
  return results;
}

RULES_END
