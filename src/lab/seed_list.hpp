#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// At least one seed, each once, in rising order.
class SeedList {
 public:
  /// As in "3", "1..10" or "1..4,7". Throws `InputError`.
  explicit SeedList(std::string_view text = "1..10");

  [[nodiscard]] const std::vector<std::uint64_t>& all() const { return seeds_; }
  /// As the constructor takes them.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::uint64_t> seeds_;
};

/// Throws `InputError`, which names the option.
std::uint64_t parse_seed(std::string_view text, std::string_view option = "--seed");

}  // namespace biotope
