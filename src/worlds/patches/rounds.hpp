// Steps A to E: what happens within one patch.
#pragma once

#include <span>

#include "patches/design.hpp"
#include "patches/laws.hpp"

namespace biotope::patches {

/// The members of one species in one patch.
struct Population {
  std::uint64_t id = 0;
  std::uint64_t species = 0;
  Design design;
  Amount points = 0;  ///< 0 is extinct here.
  bool is_players = false;
  /// What it has lately earned in a round by producing, and won or lost by fighting.
  double produced = 0;
  double fought = 0;
};

/// All that has come into the world here, less what has left it. Fights, diffusion and migration
/// only move things, and so appear nowhere.
struct Ledger {
  Buckets compounds{};
  Amount points = 0;
};

/// All of a patch that a round changes, and so all that auto-evo copies.
struct Community {
  Buckets buckets{};
  std::vector<Population> populations;
  Ledger ledger;
};

/// The random numbers of some rounds. They belong to places in the list of populations, so every
/// copy of a patch can use the same.
class Fate {
 public:
  struct Turn {
    std::size_t place;
    double action;
    double choice;
    double escape;
  };

  Fate(std::size_t rounds, std::size_t populations, Chance chance);
  [[nodiscard]] std::size_t rounds() const { return rounds_; }
  /// In the order of play.
  [[nodiscard]] std::span<const Turn> turns(std::size_t round) const {
    return std::span(turns_).subspan(round * populations_, populations_);
  }

 private:
  std::size_t rounds_;
  std::size_t populations_;
  std::vector<Turn> turns_;
};

struct Setting {
  const Laws& laws;
  const Catalogue& catalogue;
  const Biome& biome;
};

/// Those that die out stay in the list, with no points. Returns the mean points, over the second
/// half of the rounds, of the population at `watched`.
double run_rounds(Community& community, const Setting& setting, const Fate& fate,
                  std::size_t watched = 0);

double chance_to_interact(const Design& design, const Catalogue& catalogue, const Laws& laws);
/// The share of its points that it pays in each round.
double fee_of(const Design& design, const Laws& laws);
/// The points that each pays besides, in a patch with so many species.
double fee_for_rivals(std::size_t species, const Laws& laws);

}  // namespace biotope::patches
