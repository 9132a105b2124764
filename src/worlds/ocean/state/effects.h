// What a rule may do to a body other than its own. Each effect waits in that body's inbox until a
// later phase, so it does not matter who acts first.
#pragma once
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

RULE GLOBAL Inbox* inbox_of(const SeaView* sea, u32 row) { return &sea->scratch.inboxes[row]; }

RULE void notify(const SeaView* sea, u32 row) {
  if (shared_exchange(&sea->bodies.has_news[row], 1) == 0U) list_news(sea, row);
}

/// Takes thousandths of a hit point from a cell. If it dies, the attacker's species has killed it.
RULE void wound(const SeaView* sea, u32 attacker, u32 victim, i32 damage) {
  if (damage <= 0 || !can_be_harmed(sea, victim)) return;
  add_to_total(&inbox_of(sea, victim)->damage, damage);
  shared_max(&inbox_of(sea, victim)->attacker, (u32)sea->bodies.tag[attacker]);
  shared_max(&inbox_of(sea, victim)->culprit, culprit_bits(sea->bodies.id_low[attacker]));
  notify(sea, victim);
}

RULE i64 fixed_signal(float signal) { return (i64)(i32)(signal * SIGNAL_SCALE); }

/// Hands a value to every neuron-in of a cell.
RULE void send_signal(const SeaView* sea, u32 receiver, float signal) {
  add_to_total(&inbox_of(sea, receiver)->signals, fixed_signal(as_signal(signal)));
  shared_exchange(&inbox_of(sea, receiver)->has_signals, 1);
  notify(sea, receiver);
}

/// Has a link's owner untie it.
RULE void cut_link(const SeaView* sea, u32 handle) {
  shared_exchange(&sea->links[handle].is_cut, 1);
  notify(sea, sea->links[handle].owner_row);
}

/// Whether a claim comes before a rival one. Lots decide, and between equal lots the lower ids.
RULE bool ranks_before(const SeaView* sea, u64 key, u32 claimant, u32 prize, u32 rival,
                       u32 rivals_prize) {
  const u64 id = id_of(sea, claimant);
  const u64 rivals_id = id_of(sea, rival);
  const u64 prize_id = prize == ROCK_ROW ? 0 : id_of(sea, prize);
  const u64 rivals_prize_id = rivals_prize == ROCK_ROW ? 0 : id_of(sea, rivals_prize);
  const u64 lot = random_bits(random_bits(key, id), prize_id);
  const u64 rivals_lot = random_bits(random_bits(key, rivals_id), rivals_prize_id);
  if (lot != rivals_lot) return lot < rivals_lot;
  return id != rivals_id ? id < rivals_id : prize_id < rivals_prize_id;
}

/// Leaves in `best` the prize, plus 1, that ranks first among those that a cell claims.
RULE void claim(const SeaView* sea, u64 key, GLOBAL u32* best, u32 row, u32 prize) {
  for (u32 held = 0;;) {
    const u32 found = shared_compare_exchange(best, held, prize + 1U);
    if (found == held || !ranks_before(sea, key, row, prize, row, found - 1U)) break;
    held = found;
  }
  notify(sea, row);
}

// Claims count only when they are made on touching. Those made in a turn come too late.

/// Asks for a bubble, or for a bite of a corpse or of another cell. A full cell asks for nothing.
RULE void claim_meal(const SeaView* sea, u32 row, u32 food) {
  const i32 tag = sea->bodies.tag[food];
  const bool is_food =
      is_cell(tag) ? can_be_harmed(sea, food) : tag == TAG_BUBBLE || tag == TAG_CORPSE;
  if (is_food && sea->bodies.energy[row] < sea->bodies.capacity[row])
    claim(sea, sea->step.meals, &inbox_of(sea, row)->meal, row, food);
}

/// Asks for a link to a cell, or to ROCK_ROW. It needs a free connection that would hold that.
RULE void claim_partner(const SeaView* sea, u32 row, u32 partner) {
  if (partner == ROCK_ROW || is_cell(sea->bodies.tag[partner]))
    claim(sea, sea->step.joining, &inbox_of(sea, row)->partner, row, partner);
}

RULES_END
