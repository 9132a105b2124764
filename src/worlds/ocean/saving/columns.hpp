// Turns the lists of fields.hpp into columns, and back.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/stored_column.hpp"
#include "ocean/saving/fields.hpp"

namespace biotope::ocean {

/// A visitor that writes each field of `count` records, which `record(index)` gives.
template <class Record>
auto columns_to(StateWriter& writer, std::size_t count, Record record) {
  return [&writer, count, record](const auto& field) {
    std::vector<typename std::remove_cvref_t<decltype(field)>::Value> values;
    values.reserve(count * field.repeats);
    for (std::size_t index = 0; index < count; ++index) {
      const auto& each = record(index);
      for (int n = 0; n < field.repeats; ++n) values.push_back(field.at(each, n));
    }
    put_column(writer, field.name, values, field.role);
  };
}

template <class T>
auto columns_to(StateWriter& writer, const std::vector<T>& records) {
  return columns_to(writer, records.size(),
                    [&records](std::size_t index) -> const T& { return records[index]; });
}

inline void require(bool sound, std::string_view column) {
  if (!sound)
    throw InputError(fmt::format("column '{}' holds a value that it cannot have", column));
}

template <class T>
std::vector<T> checked(const StateReader& reader, ColumnName name, std::optional<std::size_t> count,
                       double least, double most) {
  std::vector<T> values = get_column<T>(reader, name, count);
  require(std::all_of(values.begin(), values.end(),
                      [&](T value) {
                        return static_cast<double>(value) >= least &&
                               static_cast<double>(value) <= most;
                      }),
          name.text);
  return values;
}

/// A visitor that reads each field into `count` records, which `record(index)` gives.
template <class Record>
auto columns_from(const StateReader& reader, std::size_t count, Record record) {
  return [&reader, count, record](const auto& field) {
    using T = typename std::remove_cvref_t<decltype(field)>::Value;
    const std::vector<T> values =
        checked<T>(reader, field.name, count * field.repeats, field.least, field.most);
    auto value = values.begin();
    for (std::size_t index = 0; index < count; ++index) {
      for (int n = 0; n < field.repeats; ++n) field.at(record(index), n) = *value++;
    }
  };
}

/// The first field decides how many records there are, unless that is known.
template <class T>
auto columns_from(const StateReader& reader, std::vector<T>& records,
                  std::optional<std::size_t> known = {}) {
  return [&reader, &records, known](const auto& field) mutable {
    using Value = typename std::remove_cvref_t<decltype(field)>::Value;
    const std::vector<Value> values =
        checked<Value>(reader, field.name, known, field.least, field.most);
    known = values.size();
    records.resize(values.size());
    for (std::size_t index = 0; index < values.size(); ++index)
      field.at(records[index], 0) = values[index];
  };
}

}  // namespace biotope::ocean
