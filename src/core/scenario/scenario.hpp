#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/parameters/parameters.hpp"

namespace biotope {

/// A file that a scenario names, carried along with it.
struct Attachment {
  std::string origin;  ///< What to call it in an error: its path, or the built-in's name.
  std::string bytes;   ///< Text is already plain UTF-8 with "\n" line ends.
};
using Attachments = std::map<std::string, Attachment, std::less<>>;

/// A change made between steps: one more entry of one of the scenario's lists, such as
/// "founders" or "place.rock", or of `Schema::hand_edits`, with the files that it names.
struct Edit {
  std::string list;
  Settings values;
  Attachments files;
};

/// Everything needed to start a world but the seed, checked against the world's schema.
struct Scenario {
  std::string world;
  std::string name;  ///< "ocean/vents", or the file as the user named it.
  std::string description;
  std::uint64_t steps = 0;
  Settings settings;
  /// One entry for each list of the schema, empty if the scenario has none of that kind.
  std::map<std::string, std::vector<Settings>, std::less<>> lists;
  Attachments files;
};

}  // namespace biotope
