// Defaults for what is stored, so that a world can gain a field and still open its older files.
#pragma once

#include <algorithm>
#include <concepts>

#include "core/state/reader_and_writer.hpp"

namespace biotope {

/// The name of a saved column. A plain name stands for one that every file must have.
struct ColumnName {
  template <std::convertible_to<std::string_view> Text>
  constexpr ColumnName(const Text& name, std::optional<double> default_value = {})
      : text(name), fallback(default_value) {}

  std::string_view text;
  std::optional<double> fallback;
};

/// Names a column that older files lack. `value` is what its field held, in effect, before it
/// existed, and may never change. For texts the default is the empty one.
///
/// Such a column is neither stored nor hashed while all its values are the default. So a world
/// that was stored without it keeps its hash, alone or as an island.
constexpr ColumnName with_default(const char* name, double value = 0) { return {name, value}; }

template <class T>
void put_column(StateWriter& writer, ColumnName name, std::span<const T> values,
                Role role = Role::state) {
  // By their bits, since -0 must come back as -0.
  const auto is_default = [fallback = static_cast<T>(name.fallback.value_or(0))](const T& value) {
    return std::ranges::equal(std::as_bytes(std::span(&value, 1)),
                              std::as_bytes(std::span(&fallback, 1)));
  };
  if (!name.fallback || !std::ranges::all_of(values, is_default))
    writer.put_bytes(name.text, column_type<T>(), std::as_bytes(values), role);
}

template <class T>
void put_column(StateWriter& writer, ColumnName name, const std::vector<T>& values,
                Role role = Role::state) {
  put_column(writer, name, std::span(values), role);
}

/// With no `count`, a column that was left out is empty. So a column that tells how many rows a
/// new table has needs a default that no row holds, such as an id of 0.
template <class T>
std::vector<T> get_column(const StateReader& reader, ColumnName name,
                          std::optional<std::size_t> count = {}) {
  if (name.fallback && !reader.find(name.text))
    return std::vector<T>(count.value_or(0), static_cast<T>(*name.fallback));
  return reader.get<T>(name.text, count);
}

}  // namespace biotope
