// What the rest of the library passes around.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <variant>

namespace biotope::api {

/// Of a key or a statistic. `std::monostate` is a key that is left out, or a mean over nothing.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

struct Statistic {
  std::string name;
  Value value;  ///< A whole number, a number or nothing.
  bool operator==(const Statistic&) const = default;
};

/// A fault in what the library was given, such as a wrong key or a damaged snapshot. Any other
/// failure, such as a full disk, is some other `std::exception`.
class [[gnu::visibility("default")]] InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace biotope::api
