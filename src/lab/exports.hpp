#pragma once

#include <array>
#include <iosfwd>
#include <span>
#include <string>

#include "lab/loaded_world.hpp"
#include "lab/watcher.hpp"

namespace biotope {

struct ExportRequest {
  std::string saved;  ///< A run folder or a snapshot.
  std::string what;
  std::string diet;    ///< Narrows `dominant` and `genomes`; empty for any.
  std::string output;  ///< A file, or for `genomes` a folder. Empty or "-" means the stream.
};

/// What the laboratory itself exports: "stats", and the rest for a world whose genomes are files.
inline constexpr std::array common_exports = {"stats", "dominant", "genomes", "phylogeny",
                                              "newick"};

std::vector<std::string> exports_of(const WorldKind& kind);
/// Any of them that is one file. With no log, a family tree is the ancestry of the living.
void write_export(const LoadedWorld& loaded, const ExportRequest& request, const RunLog* log,
                  std::ostream& out);

void export_saved(std::span<const WorldKind> kinds, const ExportRequest& request,
                  std::ostream& stream, Watcher& watcher);

/// A slip of tab completion must not put a picture or a table in the place of a saved world.
void refuse_to_overwrite_a_run(const std::string& output);

}  // namespace biotope
