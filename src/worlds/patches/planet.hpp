// All the state of a world of patches.
#pragma once

#include <deque>

#include "patches/rounds.hpp"

namespace biotope::patches {

inline constexpr std::size_t copies = 5;

/// One auto-evo. The first of its copies is the control.
struct Trial {
  std::uint64_t step = 0;  ///< 0: there has been none.
  std::size_t patch = 0;
  std::uint64_t species = 0;
  std::array<Alteration, copies> alterations{};
  std::array<double, copies> results{};  ///< The species' mean population.
  std::size_t kept = 0;
};

/// A species' coming to a patch, or going from it.
struct Happening {
  /// Saved by number.
  enum class Kind : std::uint8_t { founding, migration, speciation, extinction, ousting };
  std::uint64_t step = 0;
  Kind kind = Kind::founding;
  std::uint64_t species = 0;
  std::size_t patch = 0;
  std::uint64_t from = 0;  ///< The patch that a band left, or the species that a new one left.
  Amount points = 0;
};
inline const Words happening_words = {"founding", "migration", "speciation", "extinction",
                                      "ousting"};

struct Patch {
  std::string name;
  Point at;
  std::size_t biome = 0;
  Community community;
  Trial last_trial;
};

struct Link {
  std::size_t one = 0;
  std::size_t other = 0;
  Amount flow = 0;  ///< Of all compounds in the last step, from `one` to `other`.
  /// The last band to cross.
  std::uint64_t band_step = 0;
  std::uint64_t band_species = 0;
  bool band_went_back = false;
};

struct Lineage {
  std::string name;
  std::uint64_t parent = 0;
  std::uint64_t origin_step = 0;
  std::uint64_t extinct_step = 0;  ///< Counts once it has no homes.
  std::size_t homes = 0;           ///< The patches that it lives in.
  Design design;                   ///< As it arose; for the player's, as last redesigned.
};

struct Totals {
  std::int64_t auto_evos = 0;
  std::int64_t alterations_kept = 0;
  std::int64_t speciations = 0;
  std::int64_t extinctions = 0;
  std::int64_t migrations = 0;
};

struct Planet {
  Laws laws;
  Catalogue catalogue;
  std::uint64_t seed = 0;
  std::uint64_t map_seed = 0;  ///< It stays when a saved planet starts anew with other luck.
  std::uint64_t step = 0;
  std::vector<Patch> patches;
  std::vector<Link> links;
  /// Every species that has ever been. Its id is its place plus 1.
  std::vector<Lineage> species;
  std::uint64_t player = 0;  ///< A species, or 0.
  std::uint64_t next_population = 1;
  Totals totals;
  Ledger ledger;  ///< Those of the patches, up to the last `close_books`.
  std::deque<Trial> trials;
  std::deque<Happening> history;
  std::vector<std::string> news;  ///< Of this step.

  [[nodiscard]] Chance chance(Purpose purpose, std::uint64_t id) const {
    return {seed, step, purpose, id};
  }
  [[nodiscard]] Setting setting_of(const Patch& patch) const {
    return {laws, catalogue, catalogue.biomes[patch.biome]};
  }
  [[nodiscard]] const std::string& name_of(std::uint64_t id) const { return species[id - 1].name; }

  std::uint64_t add_species(std::string name, std::uint64_t parent, const Design& design);
  /// Starts a population of a species that is not yet in that patch.
  void settle(std::size_t patch, std::uint64_t id, const Design& design, Amount points);
  /// Takes out the populations that have no points.
  void bury(std::size_t patch, Happening::Kind cause = Happening::Kind::extinction);
  /// Empties the patches' ledgers into its own. That of a patch that exports would grow for ever.
  void close_books();
  void note(Happening::Kind kind, std::uint64_t id, std::size_t patch, std::uint64_t from,
            Amount points);
};

}  // namespace biotope::patches
