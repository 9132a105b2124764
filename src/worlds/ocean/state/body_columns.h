// Every cell, bubble, corpse and stone is a row of these columns. field_macros.h explains the
// lists.
#pragma once
#include "ocean/state/body.h"
RULES_BEGIN(biotope::ocean)

// clang-format off
/// What every body has, even a stone.
#define PHYSICAL_COLUMNS(X) \
  X(u32,   id_low,     CUSTOM, 0, 0, 0) \
  X(u32,   id_high,    CUSTOM, 0, 0, 0) \
  X(i32,   tag,        STATE, TAG_STONE, TAG_LAST_SPECIES, TAG_GONE) \
  X(u32,   x,          STATE, 0, any_number, 0) \
  X(u32,   y,          STATE, 0, any_number, 0) \
  X(float, velocity_x, STATE, -TOP_SPEED, TOP_SPEED, 0) \
  X(float, velocity_y, STATE, -TOP_SPEED, TOP_SPEED, 0) \
  X(float, radius,     STATE, SMALLEST_RADIUS, LARGEST_RADIUS, 0) \
  X(float, mass,       STATE, 0.05, 500, 1)

/// What a bubble has besides. Steps are given by their low 32 bits.
#define FOOD_COLUMNS(X) \
  X(i32,   energy,         STATE, 0, 1.4e9, 0) \
  X(float, cooling_height, CUSTOM, 0, 0, 0)   /* Where a hot bubble becomes food. */ \
  X(u32,   expiry,         CUSTOM, 0, 0, 0)   /* The step at which a bubble dissolves. */ \
  X(u32,   wake,           DERIVED, 0, 0, 0)  /* The next step at which it may have to act. */

/// What only cells and corpses have.
#define FLESH_COLUMNS(X) \
  X(u32,   handle,         CUSTOM, 0, 0, NO_HANDLE)  /* Of a cell's record. */ \
  X(i32,   killer,         CUSTOM, 0, 0, 0)   /* The species that killed a corpse, or 0. */ \
  X(float, thrust_x,       DERIVED, 0, 0, 0) \
  X(float, thrust_y,       DERIVED, 0, 0, 0) \
  X(i32,   drain,          DERIVED, 0, 0, 0)  /* The energy that it loses in each step. */ \
  X(i32,   capacity,       DERIVED, 0, 0, 0)  /* The most energy that a cell can hold. */ \
  X(u32,   traits,         DERIVED, 0, 0, 0)  /* See `Trait`. */ \
  X(i32,   bulk,           ADDED, -any_number, any_number, BULK_SCALE)  /* See body.h for both. */ \
  X(i32,   body_gape,      ADDED, 0, 1e5, 0) \
  X(u32,   death,          ADDED_RECORD, 0, any_number, 0)  /* See scratch.h. */ \
  X(i32,   former_species, ADDED_RECORD, 0, TAG_LAST_SPECIES, 0)  /* Of a corpse, or 0. */

/// What a solid body keeps of the water between couplings: what it last felt, and the impulse that
/// it has yet to hand over.
#define WATER_COLUMNS(X) \
  X(float, current_x,  ADDED, -2, 2, 0) \
  X(float, current_y,  ADDED, -2, 2, 0) \
  X(float, drag_share, ADDED, 0, 1, 1) \
  X(i32,   owed_x,     ADDED, -1e8, 1e8, 0) \
  X(i32,   owed_y,     ADDED, -1e8, 1e8, 0)

/// How a cell finds its links.
#define LINK_COLUMNS(X) \
  X(i32, links,          DERIVED, 0, 0, 0)          /* How many meet here, owned or not. */ \
  X(u32, first_link,     DERIVED, 0, 0, NO_HANDLE)  /* Of those that it owns, by slot. */ \
  X(u32, first_incoming, DERIVED, 0, 0, NO_HANDLE)  /* Of those that others own. */

/// These carry nothing from one step to the next, so sorting the rows leaves them alone.
#define STEP_COLUMNS(X) \
  X(i32, force_x,  DERIVED, 0, 0, 0) \
  X(i32, force_y,  DERIVED, 0, 0, 0) \
  X(i32, gain,     DERIVED, 0, 0, 0)  /* The energy that links bring. */ \
  X(i32, link_load, DERIVED, 0, 0, 0) /* The mass that its links tie to the water. */ \
  X(i32, extra_drain, DERIVED, 0, 0, 0)   /* These two are what regions add, if there are any. */ \
  X(float, extra_drag, DERIVED, 0, 0, 0) \
  X(u32, has_news, DERIVED, 0, 0, 0)  /* Its `Inbox` holds something, or a link of its own is cut. */ \
  X(u32, eater,    DERIVED, 0, 0, 0)  /* The best claim on a piece of food: a row, plus 1. */
// clang-format on

#define LIFE_COLUMNS(X) FOOD_COLUMNS(X) FLESH_COLUMNS(X)
#define SORTED_COLUMNS(X) PHYSICAL_COLUMNS(X) LIFE_COLUMNS(X) WATER_COLUMNS(X) LINK_COLUMNS(X)
#define BODY_COLUMNS(X) SORTED_COLUMNS(X) STEP_COLUMNS(X)

#define DECLARE_COLUMN(type, name, role, least, most, initial) GLOBAL type* name;
RULE_STRUCT(BodyColumns){BODY_COLUMNS(DECLARE_COLUMN)};

RULE_STRUCT(NewBody) {
  u64 id;
  i32 tag;
  Place at;
  Vector velocity;
  float radius;
  float mass;
  i32 energy;
};

#define RESET_COLUMN(type, name, role, least, most, initial) bodies->name[row] = initial;

/// Gives a row another body. It leaves the links, the water and the sums of this step as they are.
RULE void replace_body(const BodyColumns* bodies, u32 row, NewBody body) {
  LIFE_COLUMNS(RESET_COLUMN)
  bodies->id_low[row] = (u32)body.id;
  bodies->id_high[row] = (u32)(body.id >> 32);
  bodies->tag[row] = body.tag;
  bodies->x[row] = body.at.x;
  bodies->y[row] = body.at.y;
  bodies->velocity_x[row] = body.velocity.x;
  bodies->velocity_y[row] = body.velocity.y;
  bodies->radius[row] = body.radius;
  bodies->mass[row] = body.mass;
  bodies->energy[row] = body.energy;
}

/// Fills a row that may hold anything.
RULE void put_body(const BodyColumns* bodies, u32 row, NewBody body) {
  BODY_COLUMNS(RESET_COLUMN)
  replace_body(bodies, row, body);
}

RULES_END
