#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "lab/loading/loaded_world.hpp"

namespace biotope {

enum class ReportPictures {
  none,
  quick,    ///< Of earlier snapshots, only as many as take a moment to load.
  thorough  ///< Large ones too.
};

/// Writes report.html in the run folder, about the run up to the world's step. Returns its path.
std::string write_report(const LoadedWorld& loaded, const RunPaths& run, ReportPictures pictures,
                         RunListener& listener);

/// The same, up to the folder's newest sound snapshot. Safe while the run goes on.
std::string report_on_run(std::span<const WorldKind> kinds, const std::string& folder,
                          RunListener& listener);

}  // namespace biotope
