// Rows of things as named columns. A function that names each field serves both ways. A field
// that older files lack is named by `with_default`.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "core/stored_column.hpp"

namespace biotope {

template <class T>
concept Countable = std::is_integral_v<T> || std::is_enum_v<T>;

/// How many doubles a type holds in a row. A world says so for its own.
template <class T>
inline constexpr std::size_t width_of = std::tuple_size_v<T>;

template <class T>
auto numbers_of(T& value) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, double>) {
    return std::span(&value, 1);
  } else {
    return std::span(&value[0], width_of<Plain>);
  }
}

class ColumnWriter {
 public:
  /// In a table that is a record, every column is one.
  explicit ColumnWriter(std::string prefix, Role role = Role::state)
      : prefix_(std::move(prefix)), role_(role) {}

  void start_row() { next_ = 0; }
  /// `least` and `most` are for the reader.
  template <Countable T>
  void whole(ColumnName name, const T& value, std::int64_t /*least*/ = 0,
             std::int64_t /*most*/ = 0) {
    column(name, Role::state).wholes.push_back(static_cast<std::int64_t>(value));
  }
  template <class T>
  void real(ColumnName name, const T& value, Role role = Role::state) {
    std::ranges::copy(numbers_of(value), std::back_inserter(column(name, role).reals));
  }

  /// With no rows there are no columns.
  void write(StateWriter& writer) const {
    for (const Filling& column : columns_) {
      if (column.reals.empty()) {
        put_column(writer, {column.name, column.fallback}, column.wholes, column.role);
      } else {
        put_column(writer, {column.name, column.fallback}, column.reals, column.role);
      }
    }
  }

 private:
  struct Filling {
    std::string name;
    std::optional<double> fallback;
    Role role;
    std::vector<std::int64_t> wholes;
    std::vector<double> reals;
  };
  Filling& column(ColumnName name, Role role) {
    if (next_ == columns_.size())
      columns_.push_back(
          {prefix_ + std::string(name.text), name.fallback, std::max(role, role_), {}, {}});
    return columns_[next_++];
  }

  std::string prefix_;
  Role role_;
  std::vector<Filling> columns_;
  std::size_t next_ = 0;
};

/// It leaves room to count on, and to add a few together.
template <class T>
inline constexpr std::int64_t largest_count = std::is_signed_v<T> && sizeof(T) == 4
                                                  ? INT32_MAX / 2
                                                  : 1'000'000'000'000'000'000;

/// Of the table that has this column of whole numbers.
inline std::size_t rows_of(const StateReader& reader, std::string_view column) {
  return reader.find(column) ? reader.get<std::int64_t>(column).size() : 0;
}

/// Throws `InputError` for a column of the wrong size, or a value out of its range.
class ColumnReader {
 public:
  ColumnReader(const StateReader& reader, std::string prefix, std::size_t rows)
      : reader_(reader), prefix_(std::move(prefix)), rows_(rows) {}

  void start_row() {
    ++row_;
    next_whole_ = next_real_ = 0;
  }
  template <Countable T>
  void whole(ColumnName name, T& value, std::int64_t least = 0,
             std::int64_t most = largest_count<T>) {
    if (next_whole_ == wholes_.size()) wholes_.push_back(fetch<std::int64_t>(name, rows_));
    const std::int64_t stored = wholes_[next_whole_++][row_ - 1];
    require(stored >= least && stored <= most, name);
    value = static_cast<T>(stored);
  }
  template <class T>
  void real(ColumnName name, T& value, Role /*role*/ = Role::state) {
    const std::span<double> numbers = numbers_of(value);
    if (next_real_ == reals_.size()) reals_.push_back(fetch<double>(name, rows_ * numbers.size()));
    const double* stored = &reals_[next_real_++][(row_ - 1) * numbers.size()];
    for (double& number : numbers) {
      number = *stored++;
      require(std::abs(number) < 1e18, name);
    }
  }
  void require(bool is_sound, ColumnName name) const {
    if (!is_sound)
      throw InputError(fmt::format("column '{}{}' is wrong in row {}", prefix_, name.text, row_));
  }

 private:
  template <class T>
  [[nodiscard]] std::vector<T> fetch(ColumnName name, std::size_t count) const {
    return get_column<T>(reader_, {prefix_ + std::string(name.text), name.fallback}, count);
  }

  const StateReader& reader_;
  std::string prefix_;
  std::size_t rows_;
  std::size_t row_ = 0;  ///< From 1.
  std::vector<std::vector<std::int64_t>> wholes_;
  std::vector<std::vector<double>> reals_;
  std::size_t next_whole_ = 0;
  std::size_t next_real_ = 0;
};

}  // namespace biotope
