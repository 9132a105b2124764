// The few sums of a step that the host would otherwise have to wait for. One item does them.
#include "ocean/opencl/kernels/grid.cl"

RULE u32 living_cells(const Sea* sea) {
  return sea->plan->room.cells - free_in(sea->progress->free_cells);
}

/// Raises `most` to what is needed, and says whether there is that much.
RULE bool fits(u32 needed, u32 room, GLOBAL u32* most) {
  *most = max(*most, needed);
  return needed <= room;
}

/// All that is added from here until this point of the next step has to fit.
KERNEL check_room(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, 1)) return;
  GLOBAL Progress* progress = sea->progress;
  GLOBAL StepCounts* counts = &progress->counts;
  GLOBAL Room* most = &progress->most_needed;
  const Room room = sea->plan->room;
  const u32 cells = living_cells(sea);
  const u32 children = min(counts->hopefuls, sub_sat(sea->laws->cell_limit, cells));
  counts->births = children;
  progress->sorted_rows = binned_rows(sea);
  // A birth ties up to two links, and then every cell may join another.
  const u32 links = room.links - free_in(progress->free_links) + 3U * children + cells;
  bool all_fits =
      fits(binned_rows(sea) + children + sea->plan->nozzle_count, room.rows, &most->rows);
  all_fits &= fits(cells + children, room.cells, &most->cells);
  all_fits &= fits(links, room.links, &most->links);
  all_fits &= fits(counts->hopefuls, room.hopefuls, &most->hopefuls);
  all_fits &= fits(progress->new_genomes + counts->mutants_at_most, room.genomes, &most->genomes);
  all_fits &= fits(progress->code_end + counts->mutant_code_at_most, room.code, &most->code);
  if (!all_fits) progress->halt = HALT_FOR_ROOM;
}

KERNEL close_step(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, 1)) return;
  GLOBAL Progress* progress = sea->progress;
  GLOBAL Totals* totals = &progress->totals;
  const StepCounts counts = progress->counts;
  const u32 mutants = mutants_before(sea, counts.births);
  totals->cell_steps += progress->cells;
  totals->births += counts.births;
  totals->births_refused += counts.parents - counts.births;
  totals->births_over_limit += counts.hopefuls - counts.births;
  totals->energy_in += (i64)new_bubbles(sea) * sea->laws->bubble_energy;
  progress->next_id += counts.births + mutants + new_bubbles(sea);
  progress->new_genomes += mutants;
  progress->new_species += species_before(sea, counts.births);
  progress->rows = rows_with_newcomers(sea);
  progress->former_largest_radius = progress->largest_radius;
  progress->last_step = tick.number;
  if (progress->cells > 0U && living_cells(sea) == 0U) progress->halt = HALT_LIFELESS;
  progress->cells = living_cells(sea);
  const StepCounts none = {0, 0, 0, 0, 0, 0, 0, 0};
  progress->counts = none;
}
