#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace biotope::compute {

/// A compiled program's file in the user's cache. No fault here matters: it is compiled again.
class CachedBinary {
 public:
  /// `recipe` is everything that the binary depends on.
  explicit CachedBinary(std::string_view recipe);

  /// Empty if it is absent or damaged. Drivers may crash on a damaged one.
  [[nodiscard]] std::string read() const;
  void write(const std::string& binary) const;

 private:
  std::filesystem::path path_;  ///< Empty if the user has no cache.
};

}  // namespace biotope::compute
