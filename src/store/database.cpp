#include "store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <filesystem>

#include "store/snapshot.hpp"

namespace biotope {
namespace {

constexpr int patience_ms = 10'000;

int bind_value(sqlite3_stmt* statement, int place, const SqlValue& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) {
    return sqlite3_bind_int64(statement, place, *whole);
  }
  if (const auto* real = std::get_if<double>(&value)) {
    return sqlite3_bind_double(statement, place, *real);
  }
  if (const auto* text = std::get_if<std::string>(&value)) {
    return sqlite3_bind_text64(statement, place, text->data(), text->size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  return sqlite3_bind_null(statement, place);
}

SqlValue value_in(sqlite3_stmt* statement, int column) {
  const int type = sqlite3_column_type(statement, column);
  if (type == SQLITE_INTEGER) return std::int64_t{sqlite3_column_int64(statement, column)};
  if (type == SQLITE_FLOAT) return sqlite3_column_double(statement, column);
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
  if (text == nullptr) return {};
  return std::string(text, static_cast<std::size_t>(sqlite3_column_bytes(statement, column)));
}

std::string immutable_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char letter : path) uri += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  return uri + "?immutable=1";
}

}  // namespace

Database::Database(std::string path, Access access) : path_(std::move(path)) {
  // An absolute path cannot be mistaken for a URI.
  const std::string name = std::filesystem::absolute(path_);
  if (access == Access::write) {
    open(name, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA cache_size = -256");  // In KiB. A run only appends, and never reads pages again.
    return;
  }
  try {
    open(name, SQLITE_OPEN_READWRITE);  // Only so that it may tidy its side files away.
    run("PRAGMA query_only = ON");
  } catch (const std::runtime_error&) {
    // On a full or read-only disk the side files cannot be made. With no log, none are needed.
    std::error_code absent;
    if (std::filesystem::file_size(name + "-wal", absent) > 0 && !absent) throw;
    open(immutable_uri(name), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  }
}

void Database::open(const std::string& name, int flags) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  connection_.reset(opened, &sqlite3_close_v2);
  check(result);
  sqlite3_busy_timeout(opened, patience_ms);
  run("PRAGMA schema_version");  // SQLite does not touch the file until it must.
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_DONE) return;
  std::string cause = sqlite3_errmsg(connection_.get());
  if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) {
    throw DamagedFile({path_}, fmt::format("is damaged: {}.", cause));
  }
  const int system_cause = sqlite3_system_errno(connection_.get());
  if (system_cause != 0 && (result == SQLITE_IOERR || result == SQLITE_CANTOPEN)) {
    cause += fmt::format(" ({})", std::generic_category().message(system_cause));
  }
  throw std::runtime_error(fmt::format("cannot use '{}': {}", path_, cause));
}

std::shared_ptr<sqlite3_stmt> Database::prepare(const std::string& sql) const {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
  return {statement, &sqlite3_finalize};
}

void Database::run(const std::string& sql, const SqlRow& values,
                   const std::function<void(const SqlRow&)>& each_row) const {
  execute(prepare(sql).get(), values, each_row);
}

void Database::run_each(const std::string& sql, const std::vector<SqlRow>& rows) const {
  if (rows.empty()) return;
  const std::shared_ptr<sqlite3_stmt> statement = prepare(sql);
  for (const SqlRow& values : rows) {
    execute(statement.get(), values, {});
    check(sqlite3_reset(statement.get()));
  }
}

void Database::execute(sqlite3_stmt* statement, const SqlRow& values,
                       const std::function<void(const SqlRow&)>& each_row) const {
  int place = 0;
  for (const SqlValue& value : values) check(bind_value(statement, ++place, value));
  int result = SQLITE_OK;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
    SqlRow row(static_cast<std::size_t>(sqlite3_column_count(statement)));
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = value_in(statement, static_cast<int>(i));
    if (each_row) each_row(row);
  }
  check(result);
}

std::vector<std::string> Database::texts(const std::string& sql, const SqlRow& values) const {
  std::vector<std::string> found;
  run(sql, values, [&](const SqlRow& row) {
    const auto* text = std::get_if<std::string>(&row.front());
    if (text == nullptr) throw DamagedFile({path_}, "is damaged: a text is missing.");
    found.push_back(*text);
  });
  return found;
}

void Database::transaction(const std::function<void()>& work) const {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::copy_to(const Database& other) const {
  sqlite3_backup* backup =
      sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main");
  if (backup == nullptr) other.check(SQLITE_ERROR);
  const int result = sqlite3_backup_step(backup, -1);
  other.check(sqlite3_backup_finish(backup));
  other.check(result);
}

std::string sql_name(const std::string& name) {
  std::string quoted = "\"";
  for (const char letter : name) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace biotope
