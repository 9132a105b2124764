#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/scenario.hpp"

namespace biotope {

/// One `key = value` as a user wrote it, before any schema has seen it.
struct TomlAssignment {
  enum class Shape { value, empty_list, empty_table, other };

  std::string key;  ///< Dotted, in lower case.
  Origin origin;
  Shape shape = Shape::value;
  Value value;  ///< Unless the shape is `value`: the TOML that was found, as text.
  /// A list that holds nothing but texts, with commas between them.
  std::optional<std::string> listed_texts{};
};

/// One `[[list]]` table.
struct ListEntry {
  std::string list;
  Origin origin;
  std::vector<TomlAssignment> fields;
};

/// A TOML file flattened, with everything in the order written.
struct TomlDocument {
  std::vector<TomlAssignment> assignments;
  std::vector<ListEntry> entries;
  Attachments files;
};

/// Takes text in any form that `decode_text` does.
TomlDocument parse_document(std::string_view text, const std::string& origin);

// strict_toml.cpp
/// TOML as people paste it, in the form that the TOML library takes: with plain spaces, quotes and
/// minus signs, and `true` and `false` in lower case. Strings, comments and line numbers stay as
/// they are. Throws `InputError` for text that the library lacks the memory or the stack to read.
std::string strict_toml(std::string_view text, const std::string& file);

}  // namespace biotope
