// Contests for food and partners. Each cell has claimed at most one of each. A piece of food or a
// victim feeds one cell, and two cells that chose each other get one link between them.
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

/// Whether a cell has won its claim on this food, which is then free for the next step's claims.
RULE bool collect_prize(const SeaView* sea, u32 row, u32 food) {
  return food != NO_HANDLE &&
         shared_compare_exchange(&sea->bodies.eater[food], row + 1U, 0) == row + 1U;
}

/// What a cell will hold once its links have carried their energy.
RULE i32 energy_with_gain(const SeaView* sea, u32 row) {
  return sea->bodies.energy[row] + sea->bodies.gain[row];
}

RULE i32 room_for_food(const SeaView* sea, u32 row) {
  return greater_int(sea->bodies.capacity[row] - energy_with_gain(sea, row), 0);
}

/// A biter may be bitten in its turn, so no energy moves until the inboxes are opened.
RULE void take_bite(const SeaView* sea, u32 row) {
  const u32 victim = inbox_of(sea, row)->meal - 1U;
  if (victim == NO_HANDLE || !is_cell(sea->bodies.tag[victim]) || !collect_prize(sea, row, victim))
    return;
  GLOBAL Cell* cell = cell_at(sea, row);
  const i32 left = energy_with_gain(sea, victim);
  const Mouthful bite = bite_of(sea, cell, sea->bodies.bulk[victim], left);
  if (bite.taken == 0) return;
  const i32 swallowed = lesser_int(bite.digested, room_for_food(sea, row));
  inbox_of(sea, row)->swallowed = swallowed;
  inbox_of(sea, victim)->bitten = bite.taken;
  if (bite.taken == left) {
    inbox_of(sea, victim)->biter = (u32)sea->bodies.tag[row];
    inbox_of(sea, victim)->culprit = culprit_bits(sea->bodies.id_low[row]);
  }
  notify(sea, victim);
  add_to_total(&sea->totals->energy_out, bite.taken - swallowed);
  add_to_total(&sea->totals->energy_bitten, swallowed);
  add_to_total(&sea->genome_totals[cell->genome].hunted, swallowed);
  cell->last_bite = (i16)((now(sea) - cell->born) & BITE_AGES);
  cell->bite_way = (u8)(direction_to(sea, row, place_of(sea, victim)).value * 255.0F);
  note_meal(cell, swallowed);
}

/// A bubble is eaten whole if there is room for it, though a cell with jaws spills a part.
RULE void graze(const SeaView* sea, u32 row, u32 bubble) {
  const BodyColumns* bodies = &sea->bodies;
  GLOBAL Cell* cell = cell_at(sea, row);
  const i32 taken = lesser_int(room_for_food(sea, row), bodies->energy[bubble]);
  const i32 eaten = part_of_amount(taken, cell->grazing);
  add_to_total(&sea->totals->energy_out, taken - eaten);
  add_to_total(&sea->totals->energy_grazed, eaten);
  add_to_total(&sea->genome_totals[cell->genome].grazed, eaten);
  note_meal(cell, eaten);
  bodies->energy[row] += eaten;
  bodies->energy[bubble] -= taken;
}

/// A corpse is eaten a bite at a time. It counts as a kill only for a cell that could have made it.
RULE void eat_corpse(const SeaView* sea, u32 row, u32 corpse) {
  const BodyColumns* bodies = &sea->bodies;
  GLOBAL Cell* cell = cell_at(sea, row);
  GLOBAL GenomeTotals* of_genome = &sea->genome_totals[cell->genome];
  const i32 eaten =
      lesser_int(lesser_int(room_for_food(sea, row), bodies->energy[corpse]), cell->bite);
  const bool is_kill = bodies->killer[corpse] == bodies->tag[row] && is_armed(cell);
  add_to_total(is_kill ? &sea->totals->energy_hunted : &sea->totals->energy_scavenged, eaten);
  add_to_total(is_kill ? &of_genome->hunted : &of_genome->scavenged, eaten);
  note_meal(cell, eaten);
  bodies->energy[row] += eaten;
  bodies->energy[corpse] -= eaten;
}

RULE void eat(const SeaView* sea, u32 row, u32 food) {
  if (sea->bodies.tag[food] == TAG_CORPSE) {
    eat_corpse(sea, row, food);
  } else {
    graze(sea, row, food);
  }
  if (sea->bodies.energy[food] == 0) remove_body(sea, food);
}

/// Where a cell takes hold of rock.
RULE Place anchor_near(GLOBAL const Laws* laws, GLOBAL const i16* field, Place at) {
  const NearestWall rock = nearest_rock(laws, field, at);
  const float gap = greater(rock.distance, 0.0F);
  return shifted(laws, at, -rock.away.x * gap, -rock.away.y * gap);
}

RULE void award_prizes(const SeaView* sea, u32 row) {
  const Inbox inbox = open_inbox(sea, row, now(sea));
  if (collect_prize(sea, row, inbox.meal - 1U)) eat(sea, row, inbox.meal - 1U);
  if (inbox.joining == 0U || inbox.joining > SLOTS) return;
  const u32 partner = inbox.partner - 1U;
  tie(sea, row, inbox.joining - 1U, partner == ROCK_ROW ? NO_HANDLE : partner,
      anchor_near(sea->laws, sea->rock, place_of(sea, row)));
  chain_owned_links(sea, row);
  sea->bodies.wake[row] = now(sea);
}

RULES_END
