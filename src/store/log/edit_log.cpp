#include "store/log/edit_log.hpp"

#include "store/log/row_checksums.hpp"
#include "store/snapshot/snapshot.hpp"

namespace biotope {
namespace {

constexpr const char* insert_edit = "INSERT INTO edits VALUES (?, ?, ?, ?, ?) RETURNING *";

SqlRow row_of(const LoggedEdit& edit) {
  return {static_cast<std::int64_t>(edit.number), static_cast<std::int64_t>(edit.step),
          static_cast<std::int64_t>(edit.gesture), edit.label, edit.text};
}

}  // namespace

std::vector<LoggedEdit> EditLog::all() const {
  std::vector<LoggedEdit> edits;
  if (database_.texts("SELECT name FROM sqlite_schema WHERE name = 'edits'").empty()) return edits;
  const auto damage = [&] { return DamagedFile({database_.path()}, "holds a damaged edit."); };
  const auto count = [&](const SqlValue& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    if (whole == nullptr || *whole < 0) throw damage();
    return static_cast<std::uint64_t>(*whole);
  };
  const auto text = [&](const SqlValue& value) {
    if (!std::holds_alternative<std::string>(value)) throw damage();
    return std::get<std::string>(value);
  };
  database_.run(
      "SELECT number, step, gesture, label, edit FROM edits ORDER BY number", {},
      [&](const SqlRow& row) {
        LoggedEdit edit{count(row[0]), count(row[1]), count(row[2]), text(row[3]), text(row[4])};
        const bool follows = edits.empty() || (edit.number == edits.back().number + 1 &&
                                               edit.step >= edits.back().step);
        if (!follows || edit.gesture == 0 || edit.gesture > edit.number) throw damage();
        edits.push_back(std::move(edit));
      });
  return edits;
}

void EditLog::hold(const LoggedEdit& edit) { held_.push_back(row_of(edit)); }

void EditLog::create_table() const {
  database_.run(
      "CREATE TABLE IF NOT EXISTS edits (number INTEGER PRIMARY KEY, step INTEGER, gesture "
      "INTEGER, label TEXT, edit TEXT)");
}

void EditLog::write_held() const { row_checksums::toggle(database_, "edits", insert_edit, held_); }

void EditLog::copy_from(const EditLog& parent) const {
  for (const LoggedEdit& edit : parent.all())
    row_checksums::toggle(database_, "edits", insert_edit, {row_of(edit)});
}

void EditLog::keep_first(std::uint64_t edits) const {
  row_checksums::toggle(database_, "edits", "DELETE FROM edits WHERE number > ? RETURNING *",
                        {{static_cast<std::int64_t>(edits)}});
}

}  // namespace biotope
