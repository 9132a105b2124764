// A list of texts as one column.
#pragma once

#include <algorithm>

#include "core/state/column_defaults.hpp"

namespace biotope {

/// No text in UTF-8 holds this byte, so it can end each.
inline constexpr char end_of_text = '\xFF';

inline std::vector<char> packed(const std::vector<std::string>& texts) {
  std::vector<char> bytes;
  for (const std::string& text : texts) {
    std::ranges::remove_copy(text, std::back_inserter(bytes), end_of_text);
    bytes.push_back(end_of_text);
  }
  return bytes;
}

inline void put_texts(StateWriter& writer, ColumnName column, const std::vector<std::string>& texts,
                      Role role = Role::state) {
  if (!column.fallback ||
      !std::ranges::all_of(texts, [](const std::string& text) { return text.empty(); }))
    writer.put(column.text, packed(texts), role);
}

inline std::vector<std::string> unpacked(const StateReader& reader, ColumnName column,
                                         std::optional<std::size_t> count = {}) {
  if (column.fallback && !reader.find(column.text))
    return std::vector<std::string>(count.value_or(0));
  std::vector<std::string> texts(1);
  for (const char byte : reader.get<char>(column.text)) {
    if (byte == end_of_text) {
      texts.emplace_back();
    } else {
      texts.back() += byte;
    }
  }
  texts.pop_back();
  if (count && *count != texts.size())
    throw InputError(fmt::format("column '{}' has the wrong size", column.text));
  return texts;
}

}  // namespace biotope
