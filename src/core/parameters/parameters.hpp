#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/error.hpp"

namespace biotope {

struct Point {
  double x = 0;
  double y = 0;
  bool operator==(const Point&) const = default;
};

/// `std::monostate` is an optional key that was left out.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Point>;

enum class ValueType { flag, whole, number, text, choice, point, file };

/// The unit of a text that lists names. A file may also write it as a list of texts.
inline constexpr const char* names_unit = "names";

/// The one declaration of a key. Reading, checking, `show` and the reference all come from it.
struct Parameter {
  std::string key;
  ValueType type = ValueType::number;
  Value fallback;
  double least = 0;  ///< For whole numbers, numbers and both coordinates of a point.
  double most = 0;
  std::string unit;
  std::string meaning;
  std::vector<std::string> choices;
  std::string extension;  ///< Of a file, as in ".dna"; a bare name may then mean a built-in.
  bool is_required = false;
  bool is_fixed = false;  ///< Shapes the world at step 0, so `resume --set` may not change it.
  bool is_listed = true;  ///< False for a list's field that is explained where it comes from.

  static Parameter flag(std::string key, bool fallback, std::string meaning);
  static Parameter whole(std::string key, std::int64_t fallback, double least, double most,
                         std::string unit, std::string meaning);
  static Parameter number(std::string key, double fallback, double least, double most,
                          std::string unit, std::string meaning);
  /// A number from 0 to 1.
  static Parameter share(std::string key, double fallback, std::string meaning);
  static Parameter text(std::string key, std::string fallback, std::string meaning);
  /// The first choice is the default.
  static Parameter choice(std::string key, std::vector<std::string> choices, std::string meaning);
  static Parameter point(std::string key, double least, double most, std::string meaning);
  static Parameter file(std::string key, std::string extension, std::string meaning);

  [[nodiscard]] Parameter required() const;
  [[nodiscard]] Parameter optional() const;
  [[nodiscard]] Parameter fixed() const;
};

/// A repeatable table, written `[[key]]`. Keys may be dotted, as in "place.rock".
struct ListSchema {
  std::string key;
  std::string meaning;
  std::vector<Parameter> fields;
  std::size_t most_entries = SIZE_MAX;
  bool is_fixed = true;  ///< As for a parameter.
};

struct Schema {
  std::vector<Parameter> parameters;
  std::vector<ListSchema> lists;
  /// Edits that make sense only in a world that is running, so that no scenario holds them.
  std::vector<ListSchema> hand_edits{};
};

/// Values by dotted key, each remembering where it was written. Asking for a key that was never
/// declared, or as the wrong type, is a bug and throws `std::logic_error`.
class Settings {
 public:
  Settings() = default;
  /// Every parameter at its default. `origin` stands for the keys that are never set.
  explicit Settings(const std::vector<Parameter>& parameters, const Origin& origin = {});

  /// Stores a value as it is: the caller has checked it against its parameter.
  Settings& set(std::string_view key, Value value, Origin origin = {});

  /// Those that have a value, in alphabetical order.
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] const Value& value(std::string_view key) const;
  [[nodiscard]] const Origin& origin(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key) const;
  [[nodiscard]] std::int64_t whole(std::string_view key) const;
  [[nodiscard]] double number(std::string_view key) const;
  /// Also a choice (in its declared spelling) and a file (its name in `Scenario::files`).
  [[nodiscard]] const std::string& text(std::string_view key) const;
  [[nodiscard]] Point point(std::string_view key) const;

 private:
  struct SettingEntry {
    Value value;
    Origin origin;
  };
  [[nodiscard]] const SettingEntry& entry(std::string_view key) const;

  std::map<std::string, SettingEntry, std::less<>> entries_;
};

}  // namespace biotope
