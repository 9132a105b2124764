// The table `checksums` of a run.sqlite. It has the exclusive or of the hashes of each step's rows,
// so it shows that a row was lost or altered, and from which step the rows must be computed again.
#pragma once

#include <optional>

#include "store/sqlite/database.hpp"

namespace biotope::row_checksums {

/// The step under which stands all that cannot be computed again: the edits, the table `run` and
/// the layout of the tables.
inline constexpr std::int64_t irreplaceable_step = -1;
/// The step under which stand the lineages that are there only as of the run's last stop.
inline constexpr std::int64_t last_stop_step = INT64_MAX;

/// Takes the rows as they stand for right. It reads them all, and belongs inside a transaction.
void recompute(const Database& database);

/// Runs `sql` for each of `values`. It must return whole rows of `table`: those that it adds or
/// removes, or those that the next call changes. Each then enters the checksums, or leaves them.
void toggle(const Database& database, std::string_view table, const std::string& sql,
            const std::vector<SqlRow>& values);

/// The earliest step whose rows are not those that were written.
std::optional<std::int64_t> first_mismatch(const Database& database);

}  // namespace biotope::row_checksums
