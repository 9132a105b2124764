#pragma once

#include <optional>
#include <string>

#include "lab/loaded_world.hpp"
#include "lab/report/history.hpp"
#include "lab/report/html.hpp"
#include "lab/report/lineages.hpp"
#include "lab/report/plot.hpp"

/// The parts of the report that are words and numbers.
namespace biotope::report {

struct Beginning {
  std::string branched_from;  ///< Empty if the run began from its scenario.
  std::uint32_t rules_version = 0;
};

std::string heading_of(const LoadedWorld& loaded, const std::optional<Beginning>& beginning);
std::string headline_of(const LoadedWorld& loaded, const History& history,
                        const Lineages& lineages);

Section events_section(const Timeline& timeline);
Section reproduction_section(const LoadedWorld& loaded, const RunPaths& run,
                             const std::optional<Beginning>& beginning);
Section statistics_section(const World& world);

}  // namespace biotope::report
