#include <biotope/table.hpp>
#include <set>
#include <utility>

#include "conversions.hpp"

namespace biotope::api {
namespace {

std::size_t length_of(const Column& column) {
  return std::visit([](const auto& values) { return values.size(); }, column.values);
}

template <class Values>
const Values& values_in(const std::vector<Column>& columns, std::string_view name) {
  constexpr const char* getters[] = {"wholes", "numbers", "texts"};
  for (const Column& column : columns) {
    if (column.name != name) continue;
    if (const auto* values = std::get_if<Values>(&column.values)) return *values;
    throw InputError(
        fmt::format("the column '{}' holds {}.", excerpt(name), getters[column.values.index()]));
  }
  std::vector<std::string> known;
  known.reserve(columns.size());
  for (const Column& column : columns) known.push_back(column.name);
  throw library::unknown_name("column", name, known);
}

}  // namespace

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  std::set<std::string_view> names;
  for (const Column& column : columns_) {
    if (!names.insert(column.name).second)
      throw InputError(fmt::format("two columns are called '{}'.", excerpt(column.name)));
    if (length_of(column) == rows()) continue;
    throw InputError(fmt::format("the column '{}' has {} rows, and '{}' has {}.",
                                 excerpt(column.name), length_of(column),
                                 excerpt(columns_.front().name), rows()));
  }
}

const std::vector<Column>& Table::columns() const { return columns_; }
std::vector<Column> Table::take_columns() { return std::exchange(columns_, {}); }
std::size_t Table::rows() const { return columns_.empty() ? 0 : length_of(columns_.front()); }

const Wholes& Table::wholes(std::string_view name) const {
  return values_in<Wholes>(columns_, name);
}
const Numbers& Table::numbers(std::string_view name) const {
  return values_in<Numbers>(columns_, name);
}
const Texts& Table::texts(std::string_view name) const { return values_in<Texts>(columns_, name); }

}  // namespace biotope::api
