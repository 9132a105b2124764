// A census as rows of the table `censuses`, and an entry as one of `chronicle`.
#pragma once

#include "core/chronicle/chronicler.hpp"
#include "store/sqlite/database.hpp"

namespace biotope::census_rows {

// Reals have no declared type, or SQLite would hand back a whole one differently as it is inserted.
inline constexpr const char* census_columns =
    "step INTEGER, rank INTEGER, species TEXT, living INTEGER, nickname TEXT, family TEXT, "
    "origin_step INTEGER, diet TEXT, body_size, traits TEXT, usual_death TEXT, colour INTEGER, "
    "genome INTEGER, creature_kind TEXT, creature INTEGER, x, y, island INTEGER, "
    "PRIMARY KEY (step, rank)";
inline constexpr const char* entry_columns =
    "step INTEGER, number INTEGER, kind TEXT, text TEXT, species TEXT, seen_step INTEGER, "
    "colour INTEGER, genome INTEGER, creature_kind TEXT, creature INTEGER, x, y, island INTEGER, "
    "PRIMARY KEY (step, number)";

/// A row of rank 0 for the whole world, then one for each species.
std::vector<SqlRow> rows_of(const Census& census);
/// Adds the next of those rows. What only words an entry does not come back.
void add_row(const SqlRow& row, Census& census);

SqlRow row_of(const ChronicleEntry& entry, std::int64_t number);
ChronicleEntry entry_in(const SqlRow& row);

}  // namespace biotope::census_rows
