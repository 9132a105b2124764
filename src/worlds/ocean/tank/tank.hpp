#pragma once

#include <memory>

#include "ocean/sea/backend.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

enum class TankFood : std::uint8_t { bubbles, prey, corpses };
inline constexpr std::size_t tank_foods = 3;

/// A small, still sea with the laws of a scenario, in which one founder lives and is kept fed.
class Tank {
 public:
  /// A body that would grow larger is cut back.
  static constexpr std::size_t most_cells = 16;

  /// Throws `InputError` for a faulty genome.
  Tank(const Scenario& home, const Attachment& genome);

  [[nodiscard]] Sea& sea() { return *sea_; }
  /// The rows of the founder's body, with the founder first; empty once that has died.
  [[nodiscard]] std::vector<u32> body() const;
  [[nodiscard]] const GenomeTotals& totals() const { return sea_->genomes.totals(genome_); }
  [[nodiscard]] const std::string& species() const { return species_name_; }
  /// For each instruction, whether any cell has run it.
  [[nodiscard]] const std::vector<bool>& has_run() const { return has_run_; }

  /// Takes out the young that have gone free, and brings the body's cells to this share of what
  /// they can hold. Returns how many young there were.
  u32 tend(double fullness);
  /// Puts a piece just out of the body's reach, on its left or its right.
  void dangle(TankFood food, bool is_on_the_left);
  /// Puts a piece against the founder, which need not swim to get it.
  void hand_over(TankFood food);
  void clear_food();
  /// A body that `is_held` stays where it is, however hard it swims.
  void run(u32 steps, bool is_held);

 private:
  void add_food(TankFood food, Place at);
  void note_instructions();

  std::unique_ptr<Sea> sea_;
  std::unique_ptr<Backend> backend_;
  std::string species_name_;
  i32 species_ = 0;
  i32 prey_species_ = 0;
  u32 genome_ = 0;  ///< A handle.
  u64 founder_ = 0;
  std::vector<bool> has_run_;
};

}  // namespace biotope::ocean
