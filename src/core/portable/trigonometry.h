// Trigonometry in turns (0 is right, 0.25 is up), from + - * / alone so that it is the same
// on every device. Errors are below a millionth.
#pragma once
#include "core/portable/prelude.h"
RULES_BEGIN(biotope)

RULE_STRUCT(Vector) {
  float x;
  float y;
};

/// The unit vector of a direction. Exact at the four quarters.
RULE Vector heading(float turns) {
  const float quarters = within(turns, -1e6F, 1e6F) * 4.0F;
  const i32 nearest = (i32)(quarters + (quarters < 0.0F ? -0.5F : 0.5F));
  const float a = settled(quarters - (float)nearest) * 1.57079633F;
  const float a2 = a * a;
  const float s = a * (1.0F + a2 * (-1.0F / 6 + a2 * (1.0F / 120 + a2 * (-1.0F / 5040))));
  const float c = 1.0F + a2 * (-0.5F + a2 * (1.0F / 24 + a2 * (-1.0F / 720 + a2 * (1.0F / 40320))));
  const bool odd = (nearest & 1) != 0;
  const float sign = (nearest & 2) != 0 ? -1.0F : 1.0F;
  const Vector unit = {sign * (odd ? -s : c), sign * (odd ? c : s)};
  return unit;
}

/// The direction of a vector, from 0 up to 1. That of the zero vector is 0.
RULE float bearing(float x, float y) {
  const float across = magnitude(x);
  const float up = magnitude(y);
  const float t = settled(lesser(across, up) / greater(greater(across, up), 1e-12F));
  // Past a sixteenth of a turn, measure from the diagonal, where the series converges quickly.
  const bool steep = t > 0.41421356F;
  const float z = steep ? (t - 1.0F) / (t + 1.0F) : t;
  const float z2 = z * z;
  const float series =
      1.0F + z2 * (-1.0F / 3 + z2 * (0.2F + z2 * (-1.0F / 7 + z2 * (1.0F / 9 - z2 * (1.0F / 11)))));
  float turns = z * series * 0.159154943F + (steep ? 0.125F : 0.0F);
  turns = up > across ? 0.25F - turns : turns;
  turns = x < 0.0F ? 0.5F - turns : turns;
  turns = y < 0.0F ? 1.0F - turns : turns;
  return turns < 1.0F ? settled(turns) : 0.0F;
}

RULES_END
