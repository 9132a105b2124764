// A sea as one island of many: migration, and the results that the islands give together.
#pragma once

#include "ocean/saving/saved_columns.hpp"
#include "ocean/saving/saving.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Migrants between two seas. The cells of an organism stand together, and the ids of bodies are
/// places in these lists, counted from 1.
struct MigrantGroup {
  std::vector<SavedBody> bodies;
  std::vector<SavedLife> lives;
  std::vector<Cell> cells;
  std::vector<u64> ids;      ///< As all islands know them. So are the parents in `cells`.
  std::vector<u64> species;  ///< The shared number of each; 0 for a founder's species.
  std::vector<u32> organism_sizes;
  std::vector<SavedLink> links;
  SavedGenomes genomes;  ///< With shared ids, parents first.
  /// Of the founders' species, by the tags that the sea of departure gives them.
  std::map<i32, std::string> family_names;

  void write(StateWriter& message) const;
  static MigrantGroup read(const StateReader& message);
};

/// Chooses up to `most` cells by lot, and writes them into the message with all their ancestry. An
/// organism goes whole or stays, and one that holds on to rock stays.
void send_migrants(Sea& sea, u32 most, StateWriter& message);

/// Sets each organism down at a random place in open water. One for which the cell limit leaves no
/// room dies, and leaves no corpse.
void receive_migrants(Sea& sea, const StateReader& message);

/// Call on a new sea: its founders' written genomes take the ids that the first island gives them.
void share_founders(Sea& sea);
/// Call after an event's founders, which began at `first_id`. If their genome is written, not
/// random, and new here, it takes the id that it takes on every island.
void share_release(Sea& sea, u64 first_id, bool is_written);

/// Changes a sea's statistics into its share of the whole, in which a migrant's energy is neither
/// gained nor lost.
void count_as_an_island(std::vector<Statistic>& statistics, const IslandIds& island);
std::vector<Statistic> total_of(std::span<const std::vector<Statistic>> islands);

/// The species and the genomes of the living cells.
std::vector<CountedItem> counted_items_of(const Sea& sea, const std::vector<Statistic>& statistics);
std::vector<SharedGenome> shared_genomes_of(const Sea& sea);

/// Keys and the catalogue are the same on all islands, and founders may add to the catalogue.
std::optional<Edit> edit_for_other_islands(const Edit& edit);

}  // namespace biotope::ocean
