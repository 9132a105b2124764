// A record of whether a cell swims toward what it senses. It decides nothing.
//
// A cell's aim is the mean cosine between its thrust and the way to the food, or the prey, that
// its senses found. It is 1 for a perfect pursuer, and about 0 for a cell that swims blindly.
#pragma once
#include "core/portable/trigonometry.h"
#include "ocean/state/cell.h"
RULES_BEGIN(biotope::ocean)

/// An aim counts once it rests on the first number of readings, and follows about the second.
enum { FEWEST_SIGHTINGS = 12, REMEMBERED_SIGHTINGS = 64 };
RULE_CONSTANT float LEAST_TRUE_AIM = 0.4F;

RULE void note_aim(GLOBAL float* aim, GLOBAL u8* sightings, Vector thrust, Vector way) {
  const float lengths = root(settled(thrust.x * thrust.x + thrust.y * thrust.y) *
                             settled(way.x * way.x + way.y * way.y));
  const float along = settled(settled(thrust.x * way.x) + settled(thrust.y * way.y));
  const float cosine = lengths > 0.0F ? along / lengths : 0.0F;
  if (*sightings < REMEMBERED_SIGHTINGS) ++*sightings;
  *aim = settled(within(*aim + (cosine - *aim) / (float)*sightings, -1.0F, 1.0F));
}

RULE bool is_steering(GLOBAL const Cell* cell) {
  return cell->food_seen >= FEWEST_SIGHTINGS && cell->food_aim > LEAST_TRUE_AIM;
}
RULE bool is_chasing(GLOBAL const Cell* cell) {
  return cell->prey_seen >= FEWEST_SIGHTINGS && cell->prey_aim > LEAST_TRUE_AIM;
}

RULES_END
