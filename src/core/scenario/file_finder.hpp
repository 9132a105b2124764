#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scenario/scenario.hpp"

namespace biotope {

/// A scenario carries its files, which may include a whole world. A run's database holds it as one
/// value, and SQLite takes none of 10^9 bytes.
inline constexpr std::size_t max_scenario_bytes = std::size_t{900} << 20;

/// The key of every scenario that names a saved world to start from.
inline constexpr const char* start_key = "start_from";
inline constexpr const char* start_extension = ".start";

/// Where the files that one scenario file names may lie, besides the built-ins.
struct FilePlaces {
  Attachments carried;                ///< Its own [files].
  std::optional<std::string> folder;  ///< Its folder. A built-in has none.
  const FilePlaces* base = nullptr;   ///< Those of its base, whose [files] serve too.
};

/// The path of the file that `name` means from `folder`, with or without its extension, if any.
std::optional<std::string> find_on_disk(const std::string& folder, const std::string& name,
                                        std::string_view extension);

/// Fetches the file that `name` means as the value of `parameter`. Text arrives decoded, and a
/// card as its genome.
Attachment find_file(const std::string& name, const Parameter& parameter, const FilePlaces& places,
                     std::string_view world, const Origin& origin);

/// Adds a file and returns its name in `files`: `name`, unless other content has that already.
std::string attach(Attachments& files, const std::string& name, Attachment file);

}  // namespace biotope
