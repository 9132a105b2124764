// The mutations that lead from a founder to one genome of a saved world.
#pragma once

#include <iosfwd>

#include "lab/loading/loaded_world.hpp"
#include "lab/portraits/descent.hpp"

namespace biotope {

/// Of that genome, or else of the leading or the commonest one. Throws `InputError`, which names
/// `saved`.
Descent descent_in(const LoadedWorld& loaded, const RunLog* log,
                   std::optional<std::uint64_t> genome, const std::string& saved);
/// With the log of the run that `saved` belongs to, if it has one.
Descent descent_in(const LoadedWorld& loaded, std::optional<std::uint64_t> genome,
                   const std::string& saved);

/// The founder, the last, and those that were the newest at even steps between: at most `count`.
Descent evenly_spaced(const Descent& descent, std::size_t count);

/// How a genome differs from its parent, as their texts show it.
struct GenomeChange {
  /// "insertion", "duplication", "deletion", "substitution", "several" or "silent".
  std::string kind;
  std::string text;  ///< As in "- grow 1 jaw; + grow 2 jaw".
  /// The same lines without their signs, which a spreadsheet would take for a formula.
  std::string removed{};
  std::string added{};

  static GenomeChange between(std::string_view parent, std::string_view child);
};

/// A row of CSV for each genome.
void write_descent(const Descent& descent, std::ostream& out);

}  // namespace biotope
