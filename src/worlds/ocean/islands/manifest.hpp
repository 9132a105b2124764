#pragma once

#include "ocean/saving/fields.hpp"
#include "ocean/saving/genomes.hpp"

namespace biotope::ocean {

/// Migrants between two seas. The cells of an organism stand together, and the ids of bodies are
/// places in these lists, counted from 1.
struct Manifest {
  std::vector<SavedBody> bodies;
  std::vector<SavedLife> lives;
  std::vector<Cell> cells;
  std::vector<u64> ids;      ///< As all islands know them. So are the parents in `cells`.
  std::vector<u64> species;  ///< The shared number of each; 0 for a founder's species.
  std::vector<u32> organism_sizes;
  std::vector<SavedLink> links;
  Shelf genomes;  ///< With shared ids, parents first.
  /// Of the founders' species, by the tags that the sea of departure gives them.
  std::map<i32, std::string> family_names;

  void write(StateWriter& boat) const;
  static Manifest read(const StateReader& boat);
};

}  // namespace biotope::ocean
