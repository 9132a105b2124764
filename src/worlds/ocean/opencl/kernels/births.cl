// Births. Ids, genomes and species are numbered by a scan over the parents in order of id.
#include "ocean/opencl/kernels/changes.cl"
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/opencl/kernels/ranking.cl"

/// So that a search can tell whether an egg is laid by a large organism.
KERNEL chain_incoming(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea)) || sea->progress->counts.has_linked_layers == 0U) return;
  FOR_EACH_OWNED_LINK(item(), handle) {
    GLOBAL Link* link = &sea->links[handle];
    if (link->other != NO_HANDLE)
      link->next_incoming = atomic_xchg(&sea->cells[link->other].first_incoming, handle);
  }
}

RULE bool is_crowded(const Sea* sea, Place at) {
  const u32 square = census_square(sea->laws, at);
  u32 cells = 0;
  const Patch patch = patch_around(sea, at, census_reach());
  FOR_EACH_ROW_IN(patch, row) {
    if (is_cell(sea->bodies.tag[row]) && census_square(sea->laws, place_of(sea, row)) == square)
      ++cells;
  }
  return cells >= sea->laws->birth_density;
}

RULE Dice heredity_of(const Sea* sea, u32 parent) {
  return dice_for(sea->tick.heredity_key, id_of(sea, parent));
}

RULE u32 room_to_mutate(const Sea* sea, GLOBAL const Cell* parent) {
  return sea->genomes[parent->genome].length + LONGEST_GROWTH;
}

RULE void find_cradle(const Sea* sea, u32 row) {
  GLOBAL StepCounts* counts = &sea->progress->counts;
  GLOBAL const Cell* parent = cell_at(sea, row);
  const Instruction birth = last_instruction(surroundings(sea), parent);
  const Place from = place_of(sea, row);
  const u32 link = guiding_link(parent, birth);
  const float guide = link == NO_HANDLE
                          ? 0.0F
                          : direction_to(sea->laws, from, far_end(sea, &sea->links[link])).value;
  const Place at =
      place_for_child(sea->laws, sea->rock, birth, from, sea->bodies.radius[row], guide);
  if (is_crowded(sea, at)) return;
  sea->notes.hopefuls[atomic_inc(&counts->hopefuls)] = row;
  sea->notes.cradle_x[row] = at.x;
  sea->notes.cradle_y[row] = at.y;
  sea->notes.is_large[row] = !is_fission(birth) && sea->bodies.links[row] > 0 &&
                             is_in_large_organism(sea->cells, sea->links, sea->bodies.handle[row]);
  Dice dice = heredity_of(sea, row);
  if (!child_mutates(sea->laws, birth, &dice)) return;
  atomic_inc(&counts->mutants_at_most);
  atomic_add(&counts->mutant_code_at_most, room_to_mutate(sea, parent));
}

/// There may be more parents than items.
KERNEL find_cradles(SEA_PARAMETERS) {
  OPEN_SEA;
  if (is_halted(sea)) return;
  for (u32 index = item(); index < sea->progress->counts.parents; index += (u32)get_global_size(0))
    find_cradle(sea, sea->notes.parents[index]);
}

/// Writes the code of each mutant, and flags the mutants and the new species.
KERNEL conceive(SEA_PARAMETERS) {
  OPEN_SEA;
  GLOBAL const Plan* plan = sea->plan;
  if (!has_work(sea, plan->room.hopefuls)) return;
  GLOBAL u32* is_mutant = sea->newcomers + plan->nozzle_count + item();
  GLOBAL u32* founds_species = is_mutant + plan->room.hopefuls;
  *is_mutant = 0;
  *founds_species = 0;
  if (item() >= births(sea)) return;
  const u32 row = last_sorted(sea)[item()].row;
  GLOBAL const Cell* parent = cell_at(sea, row);
  Dice dice = heredity_of(sea, row);
  if (!child_mutates(sea->laws, last_instruction(surroundings(sea), parent), &dice)) return;
  const GenomeEntry original = sea->genomes[parent->genome];
  const u32 start = atomic_add(&sea->progress->code_end, room_to_mutate(sea, parent));
  for (u32 index = 0; index < original.length; ++index)
    sea->code[start + index] = sea->code[original.start + index];
  sea->notes.mutant_start[row] = start;
  sea->notes.mutant_length[row] = mutate(sea->code + start, original.length, plan->catalogue,
                                         plan->catalogue_size, &plan->mutation_mix, &dice);
  *is_mutant = 1;
  *founds_species = roll_chance(&dice, sea->laws->keep_species) ? 0U : 1U;
}

KERNEL sum_newcomers(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanRoom room;
  sum_by_group(sea, &room, sea->newcomers, newcomer_flags(sea->plan));
}

KERNEL number_newcomers(SEA_PARAMETERS) {
  OPEN_SEA;
  __local ScanRoom room;
  finish_scan(sea, &room, sea->newcomers, newcomer_flags(sea->plan), sea->newcomers);
}

/// Gives the child the genome that `conceive` wrote for its parent's row.
RULE void adopt_mutant(const Sea* sea, u32 row, GLOBAL Cell* child, u64 id, u32 handle) {
  const GenomeEntry original = sea->genomes[child->genome];
  const GenomeEntry mutant = {id,
                              original.id,
                              sea->tick.number,
                              sea->notes.mutant_start[row],
                              sea->notes.mutant_length[row],
                              original.family,
                              0};
  child->pc = (u8)address_in_mutant(sea->code + original.start, original.length,
                                    sea->code + mutant.start, mutant.length, child->pc);
  child->genome = handle;
  sea->genomes[handle] = mutant;
  sea->careers[handle] = new_career(sea->tick.number);
}

RULE void link_child(const Sea* sea, u32 parent, u32 child, Instruction birth) {
  const u32 placement = placement_of(cell_at(sea, parent), birth);
  if (placement < PLACE_CONNECT) return;
  const u32 slot = birth.slot % SLOTS;
  if (placement != PLACE_CONNECT) {
    const u32 old = cell_at(sea, parent)->slots[slot].link;
    if (placement == PLACE_CHAIN)
      tie(sea, child, slot, far_row(sea, &sea->links[old]), sea->links[old].anchor);
    untie(sea, parent, old);
  }
  tie(sea, parent, slot, child, place_of(sea, child));
  chain_owned_links(sea, parent);
}

KERNEL give_birth(SEA_PARAMETERS) {
  OPEN_SEA;
  const u32 nth = item();
  if (nth >= births(sea)) return;
  GLOBAL Progress* progress = sea->progress;
  const Bodies bodies = sea->bodies;
  const u32 row = last_sorted(sea)[nth].row;
  const u32 handle = take_handle(&progress->free_cells, sea->free_cells, sea->plan->cell_ring_mask);
  GLOBAL Cell* child = &sea->cells[handle];
  const Instruction birth = last_instruction(surroundings(sea), cell_at(sea, row));
  const u32 mutants = mutants_before(sea, nth);
  const u32 species = species_before(sea, nth);
  const u64 id = progress->next_id + nth + mutants;
  const Inheritance shares = bear(surroundings(sea), cell_at(sea, row), child, bodies.energy[row],
                                  id_of(sea, row), id, now(sea));
  if (mutants_before(sea, nth + 1U) != mutants)
    adopt_mutant(sea, row, child, id + 1, sea->vacancies[progress->new_genomes + mutants].genome);
  const i32 tag = species_before(sea, nth + 1U) != species
                      ? sea->vacancies[progress->new_species + species].species
                      : bodies.tag[row];
  bodies.energy[row] = shares.parent;
  bodies.wake[row] = now(sea) + 1U;
  add_to_total(&progress->totals.energy_out, shares.spent);
  add_to_total(&progress->totals.eggs_of_large_organisms, sea->notes.is_large[row]);
  add_to_total(&sea->careers[child->genome].living, 1);
  add_to_total(&sea->careers[child->genome].ever, 1);

  const u32 child_row = progress->sorted_rows + nth;
  const Place at = {sea->notes.cradle_x[row], sea->notes.cradle_y[row]};
  put_body(sea, child_row, id, tag, at, velocity_of(sea, row),
           child_radius(birth, bodies.radius[row]));
  bodies.energy[child_row] = shares.child;
  bodies.handle[child_row] = handle;
  sea->row_of[handle] = child_row;
  link_child(sea, row, child_row, birth);
  chain_owned_links(sea, child_row);
}
