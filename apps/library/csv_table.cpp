#include "csv_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ostream>

#include "core/text.hpp"

namespace biotope::library {
namespace {

/// Takes the first field off `csv`, with the comma or line end after it, and says if a row ended.
bool take_field(std::string_view& csv, std::string_view& field) {
  std::size_t end = 0;
  for (bool is_quoted = false; end < csv.size(); ++end) {
    if (csv[end] == '"') is_quoted = !is_quoted;
    if (!is_quoted && (csv[end] == ',' || csv[end] == '\n')) break;
  }
  field = csv.substr(0, end);
  const bool ends_row = end == csv.size() || csv[end] == '\n';
  csv.remove_prefix(std::min(end + 1, csv.size()));
  return ends_row;
}

/// Undoes `csv_field`, and with it the apostrophe that disarms a formula.
std::string text_in(std::string_view field) {
  if (!field.starts_with('"')) return std::string(field);
  std::string text;
  for (std::size_t at = 1; at + 1 < field.size(); at += field[at] == '"' ? 2 : 1) text += field[at];
  return text.starts_with('\'') && csv_field(text.substr(1)) == field ? text.substr(1) : text;
}

void append(api::Texts& texts, std::string_view field) { texts.push_back(text_in(field)); }

template <class Number>
void append(std::vector<Number>& numbers, std::string_view field) {
  const auto [stop, fault] =
      std::from_chars(field.data(), field.data() + field.size(), numbers.emplace_back());
  if (fault != std::errc() || stop != field.data() + field.size())
    throw std::logic_error(fmt::format("'{}' does not fit its column's type", excerpt(field)));
}

api::Column empty_column(std::string name, const TableExport& types) {
  const auto is_among = [&](std::string_view names) {
    return std::ranges::count(split(names, ' '), name) > 0;
  };
  if (is_among(types.texts)) return {std::move(name), api::Texts()};
  if (is_among(types.numbers)) return {std::move(name), api::Numbers()};
  return {std::move(name), api::Wholes()};
}

std::string field_of(const std::string& text) { return csv_field(text); }
std::string field_of(auto number) { return fmt::format("{}", number); }

}  // namespace

api::Table read_csv(std::string_view csv, const TableExport& types) {
  std::vector<api::Column> columns;
  std::string_view field;
  for (bool has_ended = false; !has_ended;) {
    has_ended = take_field(csv, field);
    columns.push_back(empty_column(text_in(field), types));
  }
  while (!csv.empty()) {
    for (api::Column& column : columns) {
      take_field(csv, field);
      std::visit([field](auto& values) { append(values, field); }, column.values);
    }
  }
  return api::Table(std::move(columns));
}

void write_csv(const api::Table& table, std::ostream& out) {
  std::vector<std::string> fields;
  fields.reserve(table.columns().size());
  for (const api::Column& column : table.columns()) fields.push_back(csv_field(column.name));
  out << joined(fields, ",") << '\n';
  for (std::size_t row = 0; row < table.rows(); ++row) {
    fields.clear();
    for (const api::Column& column : table.columns()) {
      fields.push_back(
          std::visit([row](const auto& values) { return field_of(values[row]); }, column.values));
    }
    out << joined(fields, ",") << '\n';
  }
}

}  // namespace biotope::library
