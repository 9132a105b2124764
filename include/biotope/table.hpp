#pragma once

#include <biotope/values.hpp>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace biotope::api {

using Wholes = std::vector<std::int64_t>;
using Numbers = std::vector<double>;
using Texts = std::vector<std::string>;

struct Column {
  std::string name;
  std::variant<Wholes, Numbers, Texts> values;
  bool operator==(const Column&) const = default;
};

/// Columns of one length. It is a copy, so it stays as it is while its world goes on.
class [[gnu::visibility("default")]] Table {
 public:
  Table() = default;
  /// Throws `InputError` if they differ in length, or two have one name.
  explicit Table(std::vector<Column> columns);

  [[nodiscard]] const std::vector<Column>& columns() const;
  [[nodiscard]] std::size_t rows() const;
  /// Hands the columns over without copying them, and leaves the table with none.
  std::vector<Column> take_columns();

  /// Each throws `InputError` if there is no such column, or it has another type.
  [[nodiscard]] const Wholes& wholes(std::string_view name) const;
  [[nodiscard]] const Numbers& numbers(std::string_view name) const;
  [[nodiscard]] const Texts& texts(std::string_view name) const;

  bool operator==(const Table&) const = default;

 private:
  std::vector<Column> columns_;
};

/// A table whose texts are not repeated row by row, which saves time and memory in a large one.
struct CodedTable {
  Table table;  ///< Each column of texts holds wholes instead, which are places among its labels.
  std::map<std::string, Texts> labels;  ///< By the column's name.
};

}  // namespace biotope::api
