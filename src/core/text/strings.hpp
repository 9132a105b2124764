#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/unicode.hpp"

namespace biotope {

std::string_view trimmed(std::string_view text);
/// The pieces between separators: always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// Nothing unless all of the text is one number in plain form.
template <class T>
std::optional<T> parse_number(std::string_view text) {
  T number{};
  const char* last = std::to_address(text.end());
  const auto [end, fault] = std::from_chars(std::to_address(text.begin()), last, number);
  return fault == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

/// A count of thousandths as an exact decimal: "12", "12.5" or "-0.001".
std::string from_thousandths(std::int64_t count);

/// As in "12,345".
std::string grouped(std::uint64_t count);
template <std::signed_integral Whole>
std::string grouped(Whole count) {
  const auto bits = static_cast<std::uint64_t>(count);
  return count < 0 ? "-" + grouped(0 - bits) : grouped(bits);
}
/// As in "1 step" and "1,200 steps".
std::string counted(std::uint64_t count, std::string_view noun);
/// As in "12%" or "0.4%".
std::string percent(double share);
/// At most `letters` long, ending in an ellipsis if it was longer.
std::string clipped(std::string_view text, std::size_t letters);
/// As in "a, b and c".
std::string enumerated(std::vector<std::string> pieces);

/// A user's text made safe to quote in a message: one short line with no control characters.
std::string excerpt(std::string_view text);

/// Text as one CSV field. What a spreadsheet would run as a formula gains a leading apostrophe, so
/// numbers should not pass through here.
std::string csv_field(std::string_view text);

}  // namespace biotope
