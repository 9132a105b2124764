// How what others did to a cell (state/effects.h) takes effect.
#pragma once
#include "ocean/rules/links.h"
RULES_BEGIN(biotope::ocean)

/// Applies a body's wounds, bites, signals and cut links, and empties its inbox. Returns what that
/// held. A cell that was hurt takes its next turn at step `wake`.
RULE Inbox open_inbox(const SeaView* sea, u32 row, u32 wake) {
  const Inbox empty = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  const Inbox inbox = *inbox_of(sea, row);
  *inbox_of(sea, row) = empty;
  sea->bodies.has_news[row] = 0;
  if (!is_cell(sea->bodies.tag[row])) return inbox;
  GLOBAL Cell* cell = cell_at(sea, row);
  if (inbox.damage > 0) {
    hurt(cell, inbox.damage < cell->hp ? (i32)inbox.damage : cell->hp);
    if (cell->hp == 0) sea->bodies.killer[row] = (i32)inbox.attacker;
    sea->bodies.wake[row] = wake;
  }
  sea->bodies.energy[row] += inbox.swallowed - inbox.bitten;
  if (inbox.biter != 0U) {
    sea->bodies.killer[row] = (i32)inbox.biter;
    sea->bodies.wake[row] = wake;
  }
  if (inbox.culprit != 0U && sea->bodies.killer[row] != 0) sea->bodies.death[row] = inbox.culprit;
  if (inbox.has_signals != 0U) receive_signals(cell, inbox.signals);
  untie_cut_links(sea, row);
  return inbox;
}

/// Decides what becomes of a body in the next phase that opens inboxes.
RULE void set_fate(const SeaView* sea, u32 row, u32 fate) {
  inbox_of(sea, row)->fate = fate;
  notify(sea, row);
  if (!is_fatal(fate)) return;
  FOR_EACH_OWNED_LINK(sea, row, handle) { cut_link(sea, handle); }
  FOR_EACH_INCOMING_LINK(sea, row, handle) { cut_link(sea, handle); }
}

RULES_END
