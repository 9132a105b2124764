#pragma once

#include <array>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>

#include "lab/loading/loaded_world.hpp"

namespace biotope {

struct ExportRequest {
  std::string saved;  ///< A run folder or a snapshot.
  std::string what;
  std::string diet;    ///< Narrows `dominant` and `genomes`; empty for any.
  std::string output;  ///< A file, or for `genomes` a folder. Empty or "-" means the stream.
  std::optional<std::uint64_t> genome{};  ///< For `descent` and `genome`.
  std::vector<std::string> overrides{};
};

/// What the laboratory itself exports: "stats", and the rest for a world whose genomes are files.
inline constexpr std::array common_exports = {"stats", "dominant", "genomes", "phylogeny",
                                              "newick"};

std::vector<std::string> exports_of(const WorldKind& kind);
/// Any of them that is one file. With no log, a family tree is the ancestry of the living.
void write_export(const LoadedWorld& loaded, const ExportRequest& request, const RunLog* log,
                  std::ostream& out);

void export_saved(std::span<const WorldKind> kinds, const ExportRequest& request,
                  std::ostream& stream, RunListener& listener);

/// Draws the world into a PNG file. A `height` of 0 follows the world's shape.
void save_picture(const World& world, const std::string& path, int width, int height);
void save_picture(const Scene& scene, const std::string& path);

/// A mistake in tab completion must not put a picture or a table in the place of a saved world.
void refuse_to_overwrite_a_run(const std::string& output);

// family_tree.cpp
/// The ancestry of the living, and if the run's log is at hand, the extinct branches that it
/// recorded.
FamilyTree family_tree(const World& world, const RunLog* log);

/// CSV in the ALife data standard.
void write_phylogeny(const FamilyTree& tree, std::ostream& out);
/// Genome 7 is "g7", and its branch is as long as the steps from its parent's origin to its own.
void write_newick(const FamilyTree& tree, std::ostream& out);

// file_format_detection.cpp
/// What a file is, as in "a table in CSV", if it is of a type that Biotope writes for other
/// programs to read. It goes by the first bytes, since users name their exports as they please.
std::optional<std::string> type_of_export(const std::string& path);

}  // namespace biotope
