#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scenario.hpp"

namespace biotope {

/// One `key = value` as a user wrote it, before any schema has seen it.
struct Assignment {
  enum class Shape { value, empty_list, empty_table, other };

  std::string key;  ///< Dotted, in lower case.
  Origin origin;
  Shape shape = Shape::value;
  Value value;  ///< Unless the shape is `value`: the TOML that was found, as text.
};

/// One `[[list]]` table.
struct ListEntry {
  std::string list;
  Origin origin;
  std::vector<Assignment> fields;
};

/// A TOML file flattened, with everything in the order written.
struct Document {
  std::vector<Assignment> assignments;
  std::vector<ListEntry> entries;
  Attachments files;
};

/// Takes text in any form that `decode_text` does.
Document parse_document(std::string_view text, const std::string& origin);

}  // namespace biotope
