// Handles for what a step adds, and the few sums that the host would otherwise have to wait for.
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/phases/birth.h"

RULE u32 take_handle(GLOBAL HandleRing* ring, GLOBAL const u32* handles, u32 mask) {
  return handles[atomic_inc(&ring->taken) & mask];
}

RULE void return_handle(GLOBAL HandleRing* ring, GLOBAL u32* handles, u32 mask, u32 handle) {
  handles[atomic_inc(&ring->given) & mask] = handle;
}

#define RING_OF(pool)                                               \
  &sea->device->state->free_##pool##s, sea->device->free_##pool##s, \
      sea->device->constants->pool##_ring_mask

PER_TARGET u32 take_cell_handle(const SeaView* sea) { return take_handle(RING_OF(cell)); }
PER_TARGET void free_cell_handle(const SeaView* sea, u32 handle) {
  return_handle(RING_OF(cell), handle);
}
PER_TARGET u32 take_link_handle(const SeaView* sea) { return take_handle(RING_OF(link)); }
PER_TARGET void free_link_handle(const SeaView* sea, u32 handle) {
  return_handle(RING_OF(link), handle);
}

PER_TARGET u32 add_mutant(const SeaView* sea, u32 nth, GenomeEntry mutant, u32 parent_genome) {
  const DeviceView* device = sea->device;
  const u32 handle = device->reserved_ids[device->state->new_genomes + nth].genome;
  const NewGenome news = {mutant, parent_genome};
  device->new_genomes[device->state->new_genomes + nth] = news;
  device->genomes[handle] = mutant;
  start_genome_totals(&device->genome_totals[handle], sea->step.number);
  return handle;
}

PER_TARGET i32 take_species(const SeaView* sea, u32 nth) {
  return sea->device->reserved_ids[sea->device->state->new_species + nth].species;
}

RULE u32 living_cells(const SeaView* sea) {
  return sea->device->constants->capacity.cells - free_in(sea->device->state->free_cells);
}

/// Raises `most` to what is needed, and says whether there is that much.
RULE bool fits(u32 needed, u32 capacity, GLOBAL u32* most) {
  *most = max(*most, needed);
  return needed <= capacity;
}

/// All that is added from here until this point of the next step has to fit. One item runs it.
KERNEL make_room(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, 1)) return;
  GLOBAL BatchState* state = device->state;
  GLOBAL StepCounts* counts = &state->counts;
  GLOBAL Capacity* most = &state->most_needed;
  const Capacity capacity = device->constants->capacity;
  const u32 cells = living_cells(sea);
  limit_births(sea->laws, counts, cells, present_rows(sea), state->next_id);
  const u32 children = counts->births;
  // A birth ties up to two links, and then every cell may join another. Those that were untied
  // since the sort are still in their chains.
  const u32 free_links = state->free_links.given_before - state->free_links.taken;
  const u32 links = capacity.links - free_links + 3U * children + cells;
  bool all_fits =
      fits(present_rows(sea) + children + sea->scratch.bubble_count, capacity.rows, &most->rows);
  all_fits &= fits(cells + children, capacity.cells, &most->cells);
  all_fits &= fits(links, capacity.links, &most->links);
  all_fits &= fits(counts->planned, capacity.planned, &most->planned);
  all_fits &= fits(state->new_genomes + counts->mutants_at_most, capacity.genomes, &most->genomes);
  all_fits &=
      fits(counts->mutant_code_end + counts->mutant_code_at_most, capacity.code, &most->code);
  if (!all_fits) state->halt = HALT_FOR_ROOM;
}

/// One group runs it.
KERNEL number_newcomers(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanMemory memory;
  const u32 flags = is_halted(sea) ? 0U : newcomer_flags(sea);
  const Stretch own = scan_stretches(&memory, device->newcomers, flags);
  for (u32 index = own.first, sum = own.sum_before; index < own.end; ++index) {
    const u32 flag = device->newcomers[index];
    device->newcomers[index] = sum;
    sum += flag;
  }
  if (leads_group()) device->newcomers[flags] = (u32)memory.total;
}

KERNEL close_step(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, 1)) return;
  GLOBAL BatchState* state = device->state;
  state->totals.cell_steps += state->cells;
  state->next_id = count_newcomers(sea);
  state->new_genomes += mutants_before(sea, state->counts.births);
  state->new_species += species_before(sea, state->counts.births);
  state->rows = rows_with_newcomers(sea);
  if (sorts_at(sea->step.number + 1U)) state->free_links.given_before = state->free_links.given;
  state->last_step = sea->step.number;
  if (state->cells > 0U && living_cells(sea) == 0U) state->halt = HALT_LIFELESS;
  state->cells = living_cells(sea);
  const StepCounts none = {0, 0, 0, 0, 0, 0, 0, 0, state->counts.mutant_code_end};
  state->counts = none;
}
