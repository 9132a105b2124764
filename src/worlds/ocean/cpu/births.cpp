// What the turns asked for: signals, births and deaths.
#include <algorithm>
#include <array>
#include <utility>

#include "ocean/cpu/phases.hpp"
#include "ocean/rules/birth.h"

namespace biotope::ocean {
namespace {

struct Birth {
  u32 parent;
  Place at;
  bool is_egg_of_large_organism;  ///< As it stood before any birth of this step.
};

void deliver(Sea& sea, std::vector<Signal> signals) {
  std::sort(signals.begin(), signals.end(),
            [](const Signal& a, const Signal& b) { return a.row < b.row; });
  for (auto signal = signals.begin(); signal != signals.end();) {
    const u32 row = signal->row;
    i64 sum = 0;
    for (; signal != signals.end() && signal->row == row; ++signal) sum += signal->value;
    receive(&sea.cell_at(row), sum);
  }
}

Birth plan_birth(Sea& sea, u32 row) {
  const Cell& parent = sea.cell_at(row);
  const Instruction birth = last_instruction(sea.surroundings(), &parent);
  const Place from = sea.bodies.place(row);
  const u32 link = guiding_link(&parent, birth);
  const float guide =
      link == NO_HANDLE ? 0 : direction_to(&sea.laws, from, sea.far_end(sea.links[link])).value;
  return {row,
          place_for_child(&sea.laws, sea.rock.samples.data(), birth, from, sea.bodies.radius[row],
                          guide),
          !is_fission(birth) &&
              is_in_large_organism(sea.cells.data(), sea.links.data(), sea.bodies.handle[row])};
}

bool is_crowded(const Sea& sea, const Grid& grid, Place at) {
  const u32 square = census_square(&sea.laws, at);
  u32 cells = 0;
  grid.for_each_near(sea.laws, at, census_reach(), [&](u32 row) {
    if (is_cell(sea.bodies.tag[row]) && census_square(&sea.laws, sea.bodies.place(row)) == square)
      ++cells;
  });
  return cells >= sea.laws.birth_density;
}

/// Gives the child a mutant genome, if the dice say so, and returns its species.
i32 inherit(Sea& sea, Cell& child, i32 species, Instruction birth, Dice dice) {
  if (!child_mutates(&sea.laws, birth, &dice)) return species;
  std::array<Instruction, LONGEST_GENOME> code{};
  const std::span<const Instruction> original = sea.genomes.code(child.genome);
  std::copy(original.begin(), original.end(), code.begin());
  const Surroundings around = sea.surroundings();
  const u32 length = mutate(code.data(), static_cast<u32>(original.size()), around.catalogue,
                            around.catalogue_size, &sea.mutation_mix, &dice);
  child.pc = static_cast<u8>(address_in_mutant(original.data(), static_cast<u32>(original.size()),
                                               code.data(), length, child.pc));
  const GenomeEntry parent = around.genomes[child.genome];
  child.genome = sea.genomes.add({sea.next_id++, parent.id, sea.step, 0, 0, parent.family, 0},
                                 std::span(code).first(length), child.genome);
  return roll_chance(&dice, sea.laws.keep_species) ? species : sea.new_species();
}

void link_child(Sea& sea, Tiling& tiling, u32 parent, u32 child, Instruction birth) {
  const u32 placement = placement_of(&sea.cell_at(parent), birth);
  if (placement < PLACE_CONNECT) return;
  const u32 slot = birth.slot % SLOTS;
  if (placement != PLACE_CONNECT) {
    const u32 handle = sea.cell_at(parent).slots[slot].link;
    const Link old = sea.links[handle];
    sea.untie(handle);
    if (placement == PLACE_CHAIN)
      tiling.admit_link(sea.tie(child, slot, old.other_row, old.anchor));
  }
  tiling.admit_link(sea.tie(parent, slot, child));
}

void give_birth(Sea& sea, Tiling& tiling, Birth birth, u64 heredity_key) {
  Bodies& bodies = sea.bodies;
  const u32 row = birth.parent;
  const Instruction instruction = last_instruction(sea.surroundings(), &sea.cell_at(row));
  const u64 id = sea.next_id++;
  Cell child{};
  const Inheritance shares = bear(sea.surroundings(), &sea.cell_at(row), &child, bodies.energy[row],
                                  bodies.id(row), id, sea.now());
  const i32 species =
      inherit(sea, child, bodies.tag[row], instruction, dice_for(heredity_key, bodies.id(row)));
  bodies.energy[row] = shares.parent;
  bodies.wake[row] = sea.now() + 1;
  sea.totals.energy_out += shares.spent;
  ++sea.totals.births;
  if (birth.is_egg_of_large_organism) ++sea.totals.eggs_of_large_organisms;
  sea.genomes.note_birth(child.genome);
  const u32 child_row =
      sea.add_cell({id, species, birth.at, bodies.velocity(row),
                    child_radius(instruction, bodies.radius[row]), 1, shares.child},
                   child);
  link_child(sea, tiling, row, child_row, instruction);
}

void breed(Sea& sea, Tiling& tiling, const std::vector<u32>& parents) {
  std::vector<Birth> births;
  for (const u32 row : parents) {
    const Birth birth = plan_birth(sea, row);
    if (!is_crowded(sea, tiling.grid, birth.at)) births.push_back(birth);
  }
  const auto sort_by = [&](auto key) {
    std::sort(births.begin(), births.end(), [&](Birth a, Birth b) {
      return key(sea.bodies.id(a.parent)) < key(sea.bodies.id(b.parent));
    });
  };
  const u32 room = sea.laws.cell_limit - std::min(sea.cell_count(), sea.laws.cell_limit);
  if (births.size() > room) {
    sort_by([key = sea.key(FOR_ROOM)](u64 id) { return random_bits(key, id); });
    sea.totals.births_over_limit += static_cast<i64>(births.size() - room);
    births.resize(room);
  }
  sea.totals.births_refused += static_cast<i64>(parents.size() - births.size());
  sort_by([](u64 id) { return id; });
  const u64 heredity_key = sea.key(FOR_HEREDITY);
  for (const Birth birth : births) give_birth(sea, tiling, birth, heredity_key);
}

}  // namespace

void settle_turns(Sea& sea, Tiling& tiling) {
  bool swelling = false;
  for (Tile& tile : tiling.tiles) {
    sea.totals.energy_out += std::exchange(tile.spent, 0);
    sea.totals.sense_readings += std::exchange(tile.readings, 0);
    swelling = std::exchange(tile.swelling, false) || swelling;
  }
  if (swelling) tiling.grid.note_travel(SWELLING_RATE);
  deliver(sea, tiling.collect(&Tile::signals));
  for (const u32 link : tiling.collect(&Tile::broken_links)) sea.untie(link);

  std::vector<u32> parents;
  for (const auto [row, outcome] : tiling.collect(&Tile::changes)) {
    if (!is_cell(sea.bodies.tag[row])) {
      if (outcome == TAG_GONE) sea.remove(row);
      sea.bodies.tag[row] = static_cast<i32>(outcome);
    } else if (outcome == FATE_BREEDS) {
      parents.push_back(row);
    } else if (outcome == FATE_BARREN) {
      ++sea.totals.births_unpaid;
    } else {
      ++*deaths_by(&sea.totals, outcome);
      sea.kill(row);
    }
  }
  if (!parents.empty()) breed(sea, tiling, parents);
}

}  // namespace biotope::ocean
