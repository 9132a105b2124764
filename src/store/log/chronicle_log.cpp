#include "store/log/chronicle_log.hpp"

#include "store/log/census_rows.hpp"
#include "store/log/row_checksums.hpp"

namespace biotope {
namespace {

constexpr const char* insert_entry =
    "INSERT OR IGNORE INTO chronicle VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?) RETURNING *";
constexpr const char* insert_census =
    "INSERT OR IGNORE INTO censuses VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?) RETURNING *";

}  // namespace

bool ChronicleLog::has_tables() const {
  return database_.texts("SELECT name FROM sqlite_schema WHERE name IN ('chronicle', 'censuses')")
             .size() == 2;
}

std::vector<ChronicleEntry> ChronicleLog::stored() const {
  std::vector<ChronicleEntry> found;
  if (!has_tables()) return found;
  database_.run("SELECT * FROM chronicle ORDER BY step, number", {},
                [&](const SqlRow& row) { found.push_back(census_rows::entry_in(row)); });
  return found;
}

std::vector<SpeciesSummary> ChronicleLog::sightings() const {
  Census all;
  if (!has_tables()) return {};
  database_.run("SELECT *, sum(living) FROM censuses WHERE rank > 0 GROUP BY species, genome", {},
                [&](const SqlRow& row) {
                  census_rows::add_row(row, all);
                  all.species.back().living = std::get<std::int64_t>(row.back());
                });
  return std::move(all.species);
}

void ChronicleLog::create_tables() const {
  database_.run(
      fmt::format("CREATE TABLE IF NOT EXISTS chronicle ({})", census_rows::entry_columns));
  database_.run(fmt::format("CREATE TABLE IF NOT EXISTS censuses ({}) WITHOUT ROWID",
                            census_rows::census_columns));
}

void ChronicleLog::rewind(const World& world) {
  create_tables();
  for (const std::string table : {"chronicle", "censuses"}) {
    database_.run("DELETE FROM " + table + " WHERE step > ? OR step % ? != 0",
                  {sql_whole(world.step_count()), sql_whole(steps_between_censuses)});
  }
  entries_ = stored();
  chronicler_ = chronicler_for(world);
}

Chronicler ChronicleLog::chronicler_for(const World& world) const {
  Chronicler chronicler;
  if (!has_tables()) return chronicler;
  std::optional<Census> census;
  database_.run("SELECT * FROM censuses WHERE step <= ? ORDER BY step, rank",
                {sql_whole(world.step_count())}, [&](const SqlRow& row) {
                  if (census && sql_whole(census->step) != row.front())
                    chronicler.take(*std::exchange(census, {}), world.chronicle_terms());
                  census_rows::add_row(row, census ? *census : census.emplace());
                });
  if (census) chronicler.take(*census, world.chronicle_terms());
  return chronicler;
}

void ChronicleLog::copy_from(const ChronicleLog& parent, const World& world) {
  if (!parent.has_tables()) return;
  const SqlRow step = {sql_whole(world.step_count())};
  parent.database_.run("SELECT * FROM chronicle WHERE step <= ?", step,
                       [&](const SqlRow& row) { database_.run(insert_entry, row); });
  parent.database_.run("SELECT * FROM censuses WHERE step <= ?", step,
                       [&](const SqlRow& row) { database_.run(insert_census, row); });
  rewind(world);
}

void ChronicleLog::write_held() const {
  row_checksums::toggle(database_, "chronicle", insert_entry, held_entries_);
  row_checksums::toggle(database_, "censuses", insert_census, held_censuses_);
}

void ChronicleLog::drop_held() {
  held_entries_.clear();
  held_censuses_.clear();
}

std::set<std::uint64_t> ChronicleLog::observe(const World& world) {
  if (!chronicler_.is_due(world.step_count())) return {};
  take_census(world);
  return chronicler_.noted_genomes();
}

void ChronicleLog::hold_final_rows(const World& world) {
  if (world.ending() && chronicler_.last_step() != world.step_count()) take_census(world);
}

void ChronicleLog::take_census(const World& world) {
  const Census census = chronicler_.abridged(world.census());
  for (SqlRow& row : census_rows::rows_of(census)) held_censuses_.push_back(std::move(row));
  for (std::int64_t number = 1;
       ChronicleEntry & entry : chronicler_.take(census, world.chronicle_terms())) {
    held_entries_.push_back(census_rows::row_of(entry, number++));
    entries_.push_back(std::move(entry));
  }
}

}  // namespace biotope
