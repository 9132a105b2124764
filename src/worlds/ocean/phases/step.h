// One step of the ocean. Every back end runs this list, and `--profile` times its lines.
//
// A phase gives the same result in whatever order its items are taken. So it writes only its own
// body, cell and links, and reaches others through state/effects.h.
#pragma once
#include "ocean/phases/birth.h"
#include "ocean/phases/contact.h"
#include "ocean/phases/contest.h"
#include "ocean/phases/crush.h"
#include "ocean/phases/fate.h"
#include "ocean/phases/surroundings.h"
#include "ocean/phases/turn.h"
#include "ocean/phases/vents.h"
#include "ocean/phases/weighing.h"
RULES_BEGIN(biotope::ocean)

// SHARED(name, items) calls the function `name(sea, item)` of this folder for each of:
//
//   with_news         the rows whose `has_news` is set
//   biting            the same, if the sea has jaws
//   weighed           all cells, at every WEIGHING_INTERVAL, if the sea has jaws
//   in_regions        all rows, if the sea has regions
//   awake             the rows that are due a turn once they have paid (upkeep_lanes.h)
//   parents           the cells that want a child, by their place in `Scratch::parents`
//   births            the births that go ahead, in order of the parents' ids
//   possible_bubbles  the bubbles that the vents could release
//   packed            at every CRUSH_INTERVAL, some rows, among them all of each overfull square
//   crushed           at the same steps, the rows with news
//
// BOTH(name, items, name, items) is two of those that have nothing to do with each other. A device
// runs them in one launch.
//
// LOOP(name) is a loop that each back end writes in its own way, around the shared rules named.
// clang-format off
#define STEP_UNTIL_BIRTHS(SHARED, BOTH, LOOP) \
  LOOP(sort_bodies) \
  SHARED(start_group, weighed) \
  SHARED(join_groups, weighed) \
  SHARED(weigh_group, weighed) \
  SHARED(take_group_weight, weighed) \
  /* 1. Bodies that touch push each other, and links pull. Cells claim food and partners. */ \
  LOOP(touch)                  /* contact.h */ \
  /* 2. Contests are settled, and bites and wounds take effect. */ \
  SHARED(enter_contests, with_news) \
  SHARED(take_bite, biting) \
  SHARED(award_prizes, with_news) \
  /* 3. Each cell pays its upkeep, runs its DNA, reads its inputs and drives its outputs. */ \
  SHARED(feel_regions, in_regions) \
  SHARED(take_turn, awake) \
  /* 4. The dead become corpses, then children are born, then the vents release bubbles. */ \
  SHARED(settle_fate, with_news) \
  BOTH(plan_birth, parents, place_bubble, possible_bubbles) \
  LOOP(make_room)

/// A device that lacks room for the newcomers halts here, and goes on once it has been given more.
#define STEP_FROM_BIRTHS(SHARED, BOTH, LOOP) \
  LOOP(sort_births)            /* `birth_lot` and `birth_order` */ \
  BOTH(conceive, births, screen_bubble, possible_bubbles) \
  LOOP(number_newcomers) \
  BOTH(give_birth, births, release_bubble, possible_bubbles) \
  /* 5. Bodies move, and rock stops them. */ \
  LOOP(move)                   /* `move_body` and `land` */ \
  /* 6. The water takes their reaction, at every COUPLING_INTERVAL, and flows. */ \
  LOOP(flow)                   /* physics/water_lanes.h */ \
  /* 7. Overfull squares are thinned. */ \
  SHARED(enter_square, packed) \
  SHARED(choose_crushed, packed) \
  SHARED(leave_square, packed) \
  SHARED(remove_crushed, crushed) \
  LOOP(close_step)             /* `count_newcomers` */
// clang-format on

#define STEP(SHARED, BOTH, LOOP) \
  STEP_UNTIL_BIRTHS(SHARED, BOTH, LOOP) STEP_FROM_BIRTHS(SHARED, BOTH, LOOP)

RULES_END
