// Rows of a table as named columns. One function that names each field serves for saving, hashing
// and loading. A field that older files lack is named by `with_default`.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>
#include <span>

#include "core/state/column_defaults.hpp"

namespace biotope {

/// How many doubles a type holds in a row. A world says so for its own.
template <class T>
inline constexpr int width_of = std::tuple_size_v<T>;

/// It leaves room to count on, and to add a few together.
template <class T>
inline constexpr std::int64_t largest_count = std::is_signed_v<T> && sizeof(T) == 4
                                                  ? INT32_MAX / 2
                                                  : 1'000'000'000'000'000'000;

inline void require(bool is_sound, std::string_view column) {
  if (!is_sound)
    throw InputError(fmt::format("column '{}' holds a value that it cannot have", column));
}

/// Throws `InputError` for a column of the wrong size, or a value out of its range.
template <class T, class Bound = double>
std::vector<T> checked(const StateReader& reader, ColumnName name, std::optional<std::size_t> count,
                       std::type_identity_t<Bound> least, std::type_identity_t<Bound> most) {
  std::vector<T> values = get_column<T>(reader, name, count);
  const auto is_in_range = [&](T value) {
    return static_cast<Bound>(value) >= least && static_cast<Bound>(value) <= most;
  };
  require(std::ranges::all_of(values, is_in_range), name.text);
  return values;
}

/// Of the table that has this column of whole numbers.
inline std::size_t rows_of(const StateReader& reader, std::string_view column) {
  return reader.find(column) ? reader.get<std::int64_t>(column).size() : 0;
}

/// The sum of `sizes`, which must be the `rows_of` that column before memory is taken for them.
inline std::size_t total_rows(const std::vector<std::uint32_t>& sizes, const StateReader& reader,
                              std::string_view column) {
  const std::size_t rows = std::accumulate(sizes.begin(), sizes.end(), std::size_t{0});
  require(rows == rows_of(reader, column), column);
  return rows;
}

template <class Row>
std::span<Row> one_row(Row& row) {
  return {&row, 1};
}

/// Each call writes one column of the rows if `Store` is a `StateWriter`, and fills it in if it is
/// a `StateReader`. A `field` is a pointer to a member, or a function from a row to a reference.
template <class Store, class Rows>
class SavedColumns {
  static_assert(std::is_same_v<Store, StateWriter> || std::is_same_v<Store, const StateReader>);

 public:
  /// The `prefix` begins each column's name. In a table that is a record, every column is one.
  SavedColumns(Store& store, std::string prefix, Rows rows, Role role = Role::state)
      : store_(store),
        prefix_(std::move(prefix)),
        rows_(std::move(rows)),
        count_(static_cast<std::size_t>(std::ranges::distance(rows_))),
        role_(role) {}

  /// Stores `at(row, n)` as a `Stored`, for each `n` below `repeats`.
  template <class Stored, class Bound = double>
  void column(ColumnName name, auto at, int repeats, std::type_identity_t<Bound> least,
              std::type_identity_t<Bound> most, Role role) {
    const std::string text = prefix_ + std::string(name.text);
    name.text = text;
    if constexpr (std::is_same_v<Store, StateWriter>) {
      std::vector<Stored> values;
      values.reserve(count_ * repeats);
      for (auto&& row : rows_) {
        for (int n = 0; n < repeats; ++n) values.push_back(static_cast<Stored>(at(row, n)));
      }
      put_column(store_, name, values, std::max(role, role_));
    } else {
      const auto values = checked<Stored, Bound>(store_, name, count_ * repeats, least, most);
      auto value = values.begin();
      for (auto&& row : rows_) {
        for (int n = 0; n < repeats; ++n)
          at(row, n) = static_cast<std::remove_cvref_t<decltype(at(row, n))>>(*value++);
      }
    }
  }

  /// An integer, flag or enumeration, in 64 bits. With no rows there is no column.
  template <class Access>
  void whole(ColumnName name, Access field, std::int64_t least = 0,
             std::optional<std::int64_t> most = {}) {
    if (count_ == 0) return;
    const auto at = [field](auto& row, int /*n*/) -> auto& { return std::invoke(field, row); };
    column<std::int64_t, std::int64_t>(name, at, 1, least,
                                       most.value_or(largest_count<ValueOf<Access>>), Role::state);
  }

  /// A double, or `width_of` of them. With no rows there is no column.
  template <class Access>
  void real(ColumnName name, Access field, Role role = Role::state) {
    if (count_ == 0) return;
    if constexpr (std::is_same_v<ValueOf<Access>, double>) {
      const auto at = [field](auto& row, int /*n*/) -> auto& { return std::invoke(field, row); };
      column<double>(name, at, 1, -largest_real, largest_real, role);
    } else {
      const auto at = [field](auto& row, int n) -> auto& { return std::invoke(field, row)[n]; };
      column<double>(name, at, width_of<ValueOf<Access>>, -largest_real, largest_real, role);
    }
  }

  /// More columns of this table, for the fields of a field.
  auto within(auto field) {
    auto parts = std::views::transform(rows_, field);
    return SavedColumns<Store, decltype(parts)>(store_, prefix_, parts, role_);
  }

 private:
  template <class Access>
  using ValueOf =
      std::remove_cvref_t<std::invoke_result_t<Access, std::ranges::range_reference_t<Rows>>>;
  static constexpr double largest_real = 1e18;

  Store& store_;
  std::string prefix_;
  Rows rows_;
  std::size_t count_;
  Role role_;
};

template <class Store, class Rows>
SavedColumns(Store&, std::string, Rows&&, Role = Role::state)
    -> SavedColumns<Store, std::views::all_t<Rows>>;

/// The field of an array that is its item at `place`.
inline auto item_at(std::size_t place) {
  return [place](auto& array) -> auto& { return array[place]; };
}

}  // namespace biotope
