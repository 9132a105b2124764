#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace biotope {

using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;
using SqlRow = std::vector<SqlValue>;

/// A SQLite connection. A corrupt file throws `DamagedFile`; other failures `std::runtime_error`.
class Database {
 public:
  enum class Access { read, write };
  Database(std::string path, Access access);

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Runs one statement, with `values` bound to its question marks, and hands over each row.
  void run(const std::string& sql, const SqlRow& values = {},
           const std::function<void(const SqlRow&)>& each_row = {}) const;
  /// Runs one statement for each of `rows`.
  void run_each(const std::string& sql, const std::vector<SqlRow>& rows) const;
  /// The first value of every row, which must be text.
  [[nodiscard]] std::vector<std::string> texts(const std::string& sql,
                                               const SqlRow& values = {}) const;
  /// All of `work` takes effect, durably, or none of it.
  void transaction(const std::function<void()>& work) const;
  /// Replaces all that `other` holds, in one transaction.
  void copy_to(const Database& other) const;

 private:
  void open(const std::string& name, int flags);
  void check(int result) const;
  [[nodiscard]] std::shared_ptr<sqlite3_stmt> prepare(const std::string& sql) const;
  void execute(sqlite3_stmt* statement, const SqlRow& values,
               const std::function<void(const SqlRow&)>& each_row) const;

  std::string path_;
  std::shared_ptr<sqlite3> connection_;
};

/// A name quoted for use in SQL.
std::string sql_name(const std::string& name);

}  // namespace biotope
