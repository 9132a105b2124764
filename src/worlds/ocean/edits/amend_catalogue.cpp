// Changing the catalogue under the cells that carry its organelles.
#include <algorithm>

#include "ocean/catalogue/catalogue.hpp"
#include "ocean/edits/edit_handlers.hpp"

namespace biotope::ocean {
namespace {

/// Brings a slot into line with its amended entry.
void follow_entry(Sea& sea, Cell& cell, u32 index) {
  Slot& slot = cell.slots[index];
  const Organelle& organelle = sea.catalogue.entries()[slot.entry];
  const u32 age = sea.now() - cell.born;
  const bool is_growing = cell.growing == index + 1;
  if (slot.type != organelle.type) {
    if (slot.link != NO_HANDLE) sea.untie(slot.link);
    sea.totals.energy_out += slot.paid / 2;
    empty_slot(&slot);
    if (is_growing) {
      cell.growing = 0;
      cell.dna_due = age;
    }
    return;
  }
  if (is_growing) cell.dna_due = std::min(cell.dna_due, age + organelle.growth_steps);
  // It may tumble no longer, and then nothing would stop it. If it still does, it starts again.
  if (slot.first_prio == 0) mark(&slot, SLOT_BEATING, false);
  if (slot.link != NO_HANDLE) sea.refit(slot.link);
}

}  // namespace

void amend_organelle(const EditContext& context) {
  Sea& sea = context.sea;
  const std::size_t entry = amend(sea.catalogue, context.entry);
  for (const u32 row : sea.row_of) {
    if (row == NO_HANDLE) continue;
    Cell& cell = sea.cell_at(row);
    for (u32 index = 0; index < SLOTS; ++index) {
      const Slot& slot = cell.slots[index];
      if (slot.type != ORGANELLE_NONE && slot.entry == entry) follow_entry(sea, cell, index);
    }
    sea.rebuild(row);
  }
  sea.wake_all();
}

}  // namespace biotope::ocean
