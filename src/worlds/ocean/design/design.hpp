// A creature as a drawing: cells, their organelles and their wiring. It compiles to ordinary DNA.
// docs/worlds/ocean/designs.md describes its text.
#pragma once

#include <optional>

#include "core/scenario/builtin_files.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/state/laws.h"

namespace biotope::ocean {

inline constexpr std::size_t most_designed_cells = 12;

/// An organelle that a design may ask for. Its name is that of the sea's catalogue.
struct DesignPart {
  const char* name;
  double usual_size;  ///< At which the designer adds it.
  double largest_size;
  const char* meaning;
};
inline constexpr double smallest_part_size = 0.25;
inline constexpr std::array<DesignPart, 6> design_parts = {{
    {"flagellum", 1, 4, "Swims where the cell is steered."},
    {"jaw", 4, 12, "Bites prey. A larger one bites larger bodies, but grazes worse."},
    {"eat-dead", 1, 4, "Eats corpses, and no bubbles."},
    {"spikes", 1, 4, "Stab strangers. They cost a lot to keep."},
    {"cell-wall", 1, 4, "Blocks spikes, but not jaws."},
    {"size", 1, 2, "Makes the cell larger and heavier, so that it holds more."},
}};

/// What a cell can sense. `food` is whatever that cell eats.
enum class Quarry : std::uint8_t { food, prey, corpses, bubbles, threats, kin, rock };
inline constexpr std::array<const char*, 7> quarry_words = {"food",    "prey", "corpses", "bubbles",
                                                            "threats", "kin",  "rock"};

struct Urge {
  bool is_toward = true;
  Quarry quarry = Quarry::food;
  bool operator==(const Urge&) const = default;
};
inline constexpr std::size_t most_urges = 3;
/// As in "away from threats".
std::string to_text(Urge urge);

/// A link that shortens and lengthens in turn, and so pushes the body toward the cell that it
/// holds.
struct Muscle {
  std::optional<Quarry> trigger{};  ///< Nothing: it always works.
  bool operator==(const Muscle&) const = default;
};

struct DesignedCell {
  std::size_t parent = 0;  ///< An earlier cell, which buds it. The first cell has none.
  double direction = 0;    ///< From the parent, in turns.
  std::array<double, design_parts.size()> sizes{};  ///< 0 for a part that it lacks.
  /// In order of priority. With none, it is steered as its parent is, by a nerve.
  std::vector<Urge> urges{};
  std::optional<Muscle> muscle{};  ///< Of the link that holds it.
  bool operator==(const DesignedCell&) const = default;
};

struct Design {
  std::string species = "creature";
  std::string notes{};
  std::vector<DesignedCell> cells = {{}};  ///< The first is the head, which hatches and lays.
  bool operator==(const Design&) const = default;

  /// Along with all that grows from it. The head stays.
  void remove_cell(std::size_t cell);
};

// text.cpp
/// Whether a genome's text is a design, and not DNA.
bool is_a_design(std::string_view text);
/// `lines` gets the line on which each cell begins.
Design parse_design(const Attachment& file, std::vector<int>* lines = nullptr);
std::string print_design(const Design& design);

// compiler.cpp
struct CompiledDesign {
  std::string dna;
  std::size_t instructions = 0;
  double building_cost = 0;  ///< In E, from an egg to the whole body.
  double upkeep = 0;         ///< In E a step, while every organelle works.
  u32 growing_steps = 0;     ///< If it is kept full.
};

/// The reason why a design cannot be built or paid for.
class DesignError : public InputError {
 public:
  DesignError(std::size_t faulty_cell, const std::string& cause)
      : InputError(cause), cell(faulty_cell) {}
  std::size_t cell;
};

/// For a sea with these laws and organelles. Throws `DesignError`.
CompiledDesign compile(const Design& design, const Laws& laws, const Catalogue& catalogue);

struct CompiledGenome {
  Genome genome;
  u32 growing_steps = 0;  ///< 0 unless it was a design.
};
/// As `parse_genome`, but it takes a design too.
CompiledGenome read_genome(const Attachment& file, const Laws& laws, Catalogue& catalogue);

}  // namespace biotope::ocean
