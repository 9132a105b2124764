#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "ocean/sea/part_fetcher.hpp"
#include "ocean/sea/sea.hpp"
#include "ocean/view/scene_content.hpp"

namespace biotope::ocean {

/// The default first.
const std::vector<std::string>& colouring_names();

/// The level at which each hormone's colours end: a power of ten that covers nearly all the cells
/// that have any. It rises at once but is slow to fall, so that the picture does not flicker.
class HormoneScales {
 public:
  float limit(const Sea& sea, const PartFetcher& fetch, u32 hormone);

 private:
  struct Scale {
    float limit = 0;
    u64 last_needed = 0;  ///< A step.
  };
  std::array<Scale, SLOTS> scales_{};
};

/// One colouring of a sea as it stands.
class Colouring {
 public:
  /// Throws `InputError` for an unknown name; an empty one is the default.
  Colouring(const Sea& sea, const PartFetcher& fetch, std::string_view name, HormoneScales& scales);

  /// Fetches what `tint` reads of these cells.
  void fetch_tints(const PartFetcher& fetch, const std::vector<u32>& rows) const;
  /// Transparent where a cell has the colours of its species.
  [[nodiscard]] Colour tint(u32 row) const {
    return by_ == By::species ? Colour{} : colour_of_cell(row);
  }
  /// The word that `tint` reads inside the cell; null if there is none.
  [[nodiscard]] const u32* source(u32 row) const {
    if (by_ == By::species || by_ == By::energy) return nullptr;
    const Cell& cell = sea_.cell_at(row);
    if (by_ == By::hormone) return reinterpret_cast<const u32*>(&cell.hormones[hormone_]);
    return by_ == By::age ? &cell.born : &cell.genome;
  }
  /// Empty for the colouring by species.
  [[nodiscard]] const std::vector<SceneContent::Swatch>& swatches() const { return swatches_; }

 private:
  enum class By { species, lineage, energy, age, diet, hormone };

  [[nodiscard]] Colour colour_of_cell(u32 row) const;
  void colour_lineages();
  void colour_diets();

  const Sea& sea_;
  By by_ = By::species;
  u32 hormone_ = 0;
  float limit_ = 1;
  std::vector<Colour> by_genome_;
  std::vector<SceneContent::Swatch> swatches_;
};

}  // namespace biotope::ocean
