#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/stored_column.hpp"
#include "ocean/dna/catalogue.hpp"
#include "ocean/rock/rock_field.hpp"
#include "ocean/rules/cell.h"
#include "ocean/rules/mutation.h"
#include "ocean/rules/vent.h"
#include "ocean/sea/abroad.hpp"
#include "ocean/sea/bodies.hpp"
#include "ocean/sea/genome_pool.hpp"
#include "ocean/sea/water.hpp"

namespace biotope::ocean {

struct Vent {
  u32 x;
  u32 y;
  float width;
  float strength;  ///< Times `vents.rate`; 0 is off.
  u8 grounded;     ///< Its bubbles start from the rock beneath it rather than from its own height.
  bool is_on = true;        ///< Switched off, it keeps its strength for later.
  bool is_removed = false;  ///< It stays in the list, so that the others keep their numbers.
  u8 is_awaited =
      0;  ///< It counts as removed, and holds the number of one that an event will place.
  std::string name = {};

  [[nodiscard]] float working_strength() const { return is_on && !is_removed ? strength : 0; }
  [[nodiscard]] Spout spout() const { return {{x, y}, width, working_strength(), grounded}; }
};

struct NamedTotal {
  ColumnName name;
  i64 Totals::*total;
};
const std::vector<NamedTotal>& named_totals();

/// The whole state of an ocean, with the changes that have to keep several parts of it in step.
/// It knows nothing of how a step is computed.
class Sea {
 public:
  /// Empty water around the given rock.
  Sea(const Settings& settings, u64 world_seed, Catalogue organelles, RockField terrain);

  Laws laws;
  MutationMix mutation_mix{};
  float vent_rate = 0;
  u64 seed;
  u64 step = 0;
  /// Bodies and genomes share one count.
  u64 next_id = 1;
  i32 next_species = TAG_FIRST_SPECIES;

  Catalogue catalogue;
  RockField rock;
  Water water;
  std::vector<Vent> vents;
  Bodies bodies;
  Array<Cell> cells;        ///< By handle.
  std::vector<u32> row_of;  ///< By handle; NO_HANDLE while the handle is free.
  Array<Link> links;        ///< By handle.
  GenomePool genomes;
  std::map<i32, std::string> family_names;  ///< Of the founders' species.
  Totals totals{};
  Abroad abroad;

  [[nodiscard]] u32 now() const { return static_cast<u32>(step); }
  [[nodiscard]] u64 key(Purpose purpose) const { return random_key(seed, step, purpose); }
  [[nodiscard]] u64 wander_key_at(u64 any_step) const {
    return random_key(seed, any_step / laws.wander_interval, FOR_WANDERING);
  }
  [[nodiscard]] u32 cell_count() const {
    return static_cast<u32>(cells.size() - free_cells_.size());
  }
  [[nodiscard]] u32 link_count() const { return link_count_; }
  [[nodiscard]] Cell& cell_at(u32 row) { return cells[bodies.handle[row]]; }
  [[nodiscard]] const Cell& cell_at(u32 row) const { return cells[bodies.handle[row]]; }
  /// Holds until a link, a genome or a catalogue entry is added.
  [[nodiscard]] Surroundings surroundings();
  [[nodiscard]] Place place_of(Point point) const;
  [[nodiscard]] Point point_of(Place place) const;
  [[nodiscard]] Nearest rock_near(Place at) const;
  /// Where a link ends: at the other cell, or at its anchor.
  [[nodiscard]] Place far_end(const Link& link) const {
    return link.other == NO_HANDLE ? link.anchor : bodies.place(link.other_row);
  }
  /// A founder's own name, or for a species descended from it, "name~number".
  [[nodiscard]] std::string species_name(u32 row) const;
  /// As users and other islands know it.
  [[nodiscard]] u64 genome_id(u32 handle) const {
    return abroad.genome_id(genomes.entries()[handle].id);
  }

  /// The founders' species of that name, in any letter case. It is added if it is new.
  i32 family_named(const std::string& name);
  i32 new_species() { return take_species(next_species); }
  /// The first free species from `next` on. Moves `next` past it.
  i32 take_species(i32& next) const;
  /// Takes new values for the keys that are not fixed.
  void obey(const Settings& settings);
  /// Call after changing `rock`.
  void follow_rock();

  // These leave the audit to the caller, who knows where the energy came from.
  u32 add_bubble(const NewBody& body, float cooling_height, u32 steps_left);
  u32 add_corpse(const NewBody& body);
  u32 add_cell(const NewBody& body, const Cell& cell);
  /// Turns a cell into a corpse where it lies.
  void kill(u32 row);
  /// Takes out a body that has run its course or is leaving, and its energy with it.
  void remove(u32 row);
  /// Takes out any body before its time. A cell leaves no corpse, and is counted in `deaths`.
  void destroy(u32 row, i64 Totals::*deaths);
  /// Works out again what a cell's organelles make of its body.
  void refresh(u32 row);
  void rouse(u32 row) { bodies.wake[row] = now(); }

  /// Links a cell's free connection to `other_row`, or with NO_HANDLE to rock at `anchor`.
  u32 tie(u32 owner_row, u32 slot, u32 other_row, Place anchor = {});
  void untie(u32 link);
  /// Lets untied links' handles be used again, once the engine no longer lists them.
  void recycle_links();
  /// Gives cells and links new handles in the order of their rows, so that neighbours in the sea
  /// are neighbours in memory.
  void renumber();
  /// Works out the free handles and all that leads back from a cell or link, after a device has
  /// filled in the rows and the pools.
  void reindex();

 private:
  void release_cell(u32 row);
  void chain_owned_links(u32 row);

  std::vector<u32> free_cells_;
  std::vector<u32> free_links_;
  std::vector<u32> untied_links_;
  u32 link_count_ = 0;
};

}  // namespace biotope::ocean
