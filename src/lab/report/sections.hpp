// The parts of a run's report.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lab/lineages/genome_diff.hpp"
#include "lab/lineages/shown_lineages.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/report/binned_statistics.hpp"
#include "lab/report/html/elements.hpp"
#include "lab/report/html/svg_plot.hpp"
#include "render/picture.hpp"

namespace biotope::report {

// text_sections.cpp: the parts of the report that are words and numbers.
struct RunOrigin {
  std::string branched_from;  ///< Empty if the run began from its scenario.
  std::uint32_t rules_version = 0;
};

std::string heading_of(const LoadedWorld& loaded, const std::optional<RunOrigin>& origin);
std::string headline_of(const LoadedWorld& loaded, const BinnedStatistics& history,
                        const ShownLineages& lineages);

Section events_section(const StepAxis& timeline);
Section reproduction_section(const LoadedWorld& loaded, const RunPaths& run,
                             const std::optional<RunOrigin>& origin);
Section statistics_section(const World& world);

// pictures.cpp
/// As HTML. Either may be empty.
struct Pictures {
  std::string last;
  std::string earlier;
};

/// As the `src` of an image.
std::string data_address(const Picture& picture);

/// Draws the world, and a few of its earlier snapshots that together weigh at most `most_bytes`.
/// Why any picture is missing is added to `notes`.
Pictures draw_pictures(const LoadedWorld& loaded, const RunPaths& run, std::uint64_t most_bytes,
                       std::vector<std::string>& notes);

/// The ancestors of each leading genome that has any, in a world that can show them.
Section forms_section(const LoadedWorld& loaded);

// chronicle_section.cpp
/// Each entry up to the world's step. Where it can, it grows the creature, and finds the mutation
/// behind a new trait.
Section chronicle_section(const LoadedWorld& loaded, const RunLog& log, bool draws_pictures);

// charts.cpp
/// The world's charts, or if it declares none, one for each of its headline statistics.
Section charts_section(const WorldKind& kind, const BinnedStatistics& history,
                       const StepAxis& timeline);

// lineage_figures.cpp
/// The Muller plot, and below it the family tree on the same axis.
Section lineages_section(const ShownLineages& lineages, const StepAxis& timeline);

// genome_cards.cpp
/// For a `pre` of the class "diff".
std::string line_html(const DiffLine& line);
/// A card for each leading genome: what it changed from its founder, and its whole text.
Section genomes_section(const WorldKind& kind, const World& world, const ShownLineages& lineages);

}  // namespace biotope::report
