// The Muller plot and the family tree as shapes, which the report and the window both draw.
#pragma once

#include "lab/lineages/shown_lineages.hpp"

namespace biotope {

/// In shares of the plot, from its top left corner.
struct PlotPoint {
  double across = 0;
  double down = 0;
};

/// The steps that a plot covers.
struct StepRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  /// From 0 at the left to 1 at the right.
  [[nodiscard]] double across(double step) const;
};

/// One lineage in either plot. They are drawn in order, so that later ones lie on top.
struct LineageShape {
  std::size_t lineage = 0;  ///< Its place in `ShownLineages::shown`.
  std::vector<PlotPoint> outline{};
  /// In the Muller plot, the middle of a place that has room for its name, if any has. In the
  /// family tree, where it begins.
  std::optional<PlotPoint> anchor{};
  std::vector<PlotPoint> stem{};  ///< In the family tree: down from its parent, and along its row.
};

/// Each lineage is a band that holds its children's bands, with its own share spread around them.
/// A name takes up `name_size` of the plot.
std::vector<LineageShape> muller_plot(const ShownLineages& lineages, StepRange steps,
                                      PlotPoint name_size);

/// A row for each lineage, as thick as it was common, hanging from its parent's row.
std::vector<LineageShape> family_tree_plot(const ShownLineages& lineages, StepRange steps);

/// A founder's name or a mutant's number, as a plot shows it.
std::string short_name(const ShownLineage& lineage);
/// A sentence on where it came from, and how it has fared.
std::string story_of(const ShownLineage& lineage);
/// Black or white, whichever can be read on the lineage's band.
Colour ink_on(const ShownLineage& lineage);

}  // namespace biotope
