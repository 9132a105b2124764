// Contests for food and partners. Each cell has claimed at most one of each. A piece of food feeds
// one cell, and two cells that chose each other get one link between them.
#pragma once
#include "ocean/rules/arrival_and_removal.h"
#include "ocean/rules/inbox.h"
RULES_BEGIN(biotope::ocean)

RULE void enter_contests(const SeaView* sea, u32 row) {
  GLOBAL Inbox* inbox = inbox_of(sea, row);
  const u32 food = inbox->meal - 1U;
  for (u32 held = 0; food != NO_HANDLE;) {
    const u32 found = shared_compare_exchange(&sea->bodies.eater[food], held, row + 1U);
    if (found == held || !ranks_before(sea, sea->step.meals, row, food, found - 1U, food)) break;
    held = found;
  }
  const u32 partner = inbox->partner - 1U;
  if (partner == NO_HANDLE) return;
  if (partner == ROCK_ROW || inbox_of(sea, partner)->partner != row + 1U ||
      ranks_before(sea, sea->step.joining, row, partner, partner, row))
    inbox->joining = willing_slot(sea, row, partner) + 1U;
}

/// A bubble is eaten whole if there is room for it, and a corpse a bite at a time.
RULE void eat(const SeaView* sea, u32 row, u32 food) {
  const BodyColumns* bodies = &sea->bodies;
  GLOBAL const Cell* cell = cell_at(sea, row);
  GLOBAL GenomeTotals* of_genome = &sea->genome_totals[cell->genome];
  const bool is_corpse = bodies->tag[food] == TAG_CORPSE;
  const i32 room = bodies->capacity[row] - bodies->energy[row] - bodies->gain[row];
  const i32 most = within_int(room, 0, bodies->energy[food]);
  const i32 eaten = is_corpse ? lesser_int(most, cell->bite) : most;
  if (!is_corpse) {
    add_to_total(&sea->totals->energy_grazed, eaten);
    add_to_total(&of_genome->grazed, eaten);
  } else if (bodies->killer[food] == bodies->tag[row]) {
    add_to_total(&sea->totals->energy_hunted, eaten);
    add_to_total(&of_genome->hunted, eaten);
  } else {
    add_to_total(&sea->totals->energy_scavenged, eaten);
    add_to_total(&of_genome->scavenged, eaten);
  }
  bodies->energy[row] += eaten;
  bodies->energy[food] -= eaten;
  if (bodies->energy[food] == 0) remove_body(sea, food);
}

/// Where a cell takes hold of rock.
RULE Place anchor_near(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const NearestWall rock = nearest_rock(laws, field, at);
  const float gap = greater(rock.distance, 0.0F);
  return shifted(laws, at, -rock.away.x * gap, -rock.away.y * gap);
}

RULE void award_prizes(const SeaView* sea, u32 row) {
  const Inbox inbox = open_inbox(sea, row, now(sea));
  const u32 food = inbox.meal - 1U;
  if (food != NO_HANDLE &&
      shared_compare_exchange(&sea->bodies.eater[food], row + 1U, 0) == row + 1U)
    eat(sea, row, food);
  if (inbox.joining == 0U || inbox.joining > SLOTS) return;
  const u32 partner = inbox.partner - 1U;
  tie(sea, row, inbox.joining - 1U, partner == ROCK_ROW ? NO_HANDLE : partner,
      anchor_near(sea->laws, sea->rock, place_of(sea, row)));
  chain_owned_links(sea, row);
  sea->bodies.wake[row] = now(sea);
}

RULES_END
