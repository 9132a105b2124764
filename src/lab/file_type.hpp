#pragma once

#include <optional>
#include <string>

namespace biotope {

/// What a file is, as in "a table in CSV", if it is of a type that Biotope writes for other
/// programs to read. It goes by the first bytes, since users name their exports as they please.
std::optional<std::string> type_of_export(const std::string& path);

}  // namespace biotope
