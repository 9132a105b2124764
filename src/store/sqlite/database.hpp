#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace biotope {

using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;
using SqlRow = std::vector<SqlValue>;

inline SqlValue sql_whole(std::uint64_t value) { return static_cast<std::int64_t>(value); }

template <class T>
T value_or_nothing(const SqlValue& value) {
  const T* held = std::get_if<T>(&value);
  return held != nullptr ? *held : T();
}

/// Another program has kept the database locked for longer than we would wait.
class DatabaseBusy : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A reader works on a private copy, so it sees one consistent state and changes nothing on disk.
enum class DatabaseAccess { read, write };

/// A SQLite connection. A corrupt file throws `DamagedFile`; other failures `std::runtime_error`.
class Database {
 public:
  using EachRow = std::function<void(const SqlRow&)>;
  static constexpr std::chrono::milliseconds default_busy_timeout{10'000};

  Database(std::string path, DatabaseAccess access);

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Runs one statement, with `values` bound to its question marks, and hands over each row.
  void run(const std::string& sql, const SqlRow& values = {}, const EachRow& each_row = {}) const;
  /// Runs one statement for each of `rows`.
  void run_each(const std::string& sql, const std::vector<SqlRow>& rows,
                const EachRow& each_row = {}) const;
  /// The first value of every row, which must be text.
  [[nodiscard]] std::vector<std::string> texts(const std::string& sql,
                                               const SqlRow& values = {}) const;
  /// All of `work` takes effect, durably, or none of it. Unless someone is reading, the file then
  /// holds it all without its side files. Inside another transaction, it is part of that one.
  void transaction(const std::function<void()>& work,
                   std::chrono::milliseconds busy_timeout = default_busy_timeout) const;
  /// Replaces all that `other` holds, in one transaction.
  void copy_to(const Database& other) const;

 private:
  void open(const std::string& name, int flags);
  void open_private_copy(const std::string& name);
  void copy_from_file(const std::string& name);
  void set_busy_timeout(std::chrono::milliseconds busy_timeout) const;
  void check(int result) const;
  [[nodiscard]] std::shared_ptr<sqlite3_stmt> prepare(const std::string& sql) const;
  void execute(sqlite3_stmt* statement, const SqlRow& values, const EachRow& each_row) const;

  std::string path_;
  DatabaseAccess access_;
  std::shared_ptr<sqlite3> connection_;
};

/// A name quoted for use in SQL.
std::string sql_name(const std::string& name);

}  // namespace biotope
