// What each cell of a design must hold in the end, apart from how it gets there.
#pragma once

#include "ocean/design/design.hpp"

namespace biotope::ocean {

inline constexpr const char* link_organelle = "connect-child";
/// A muscle's value swings about this, so that a direction that is added to it hardly counts.
inline constexpr int muscle_reference = 1000;
inline constexpr int pacemaker_hormone = 2;

/// An organelle, as one `grow` and its modifiers leave it.
struct PlannedOrganelle {
  std::string name;
  double size = 1;
  std::size_t first_wire = 0;  ///< Counted from 1, as prio entries are; 0 if it obeys none.
  std::size_t last_wire = 0;
  std::string modifier{};
  bool operator==(const PlannedOrganelle&) const = default;
};

/// A prio entry.
struct PlannedWire {
  std::size_t input = 0;  ///< Its place in `CellAnatomy::organelles`.
  std::string formula;    ///< What follows the slot, as in "+ 0.5".
  std::string meaning;
};

struct CellAnatomy {
  /// In the order of growth. The links to its children come last, in the order of `children`.
  std::vector<PlannedOrganelle> organelles;
  std::vector<PlannedWire> wires;
  std::vector<std::size_t> children;
  bool has_pacemaker = false;

  [[nodiscard]] std::size_t first_link() const { return organelles.size() - children.size(); }
};

/// One for each cell. Throws `DesignError` if a cell has no room for all that it needs.
std::vector<CellAnatomy> anatomy_of(const Design& design);

}  // namespace biotope::ocean
