#pragma once

#include <biotope/table.hpp>
#include <iosfwd>

#include "core/world.hpp"

namespace biotope::library {

api::Table read_csv(std::string_view csv, const TableExport& types);
void write_csv(const api::Table& table, std::ostream& out);

}  // namespace biotope::library
