#pragma once

#include <biotope/table.hpp>
#include <iosfwd>

namespace biotope::library {

/// A built-in world's export that is a table. CSV has no types, and a guess from the values would
/// change as they do. The columns that are not named here hold whole numbers.
struct CsvExport {
  std::string_view world;
  std::string_view name;
  std::string_view texts;  ///< Names with spaces between them.
  std::string_view numbers;
};

/// The main one first.
std::vector<CsvExport> csv_exports_of(std::string_view world);

api::Table read_csv(std::string_view csv, const CsvExport& types);
void write_csv(const api::Table& table, std::ostream& out);

}  // namespace biotope::library
