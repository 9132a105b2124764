#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// In any script, whatever the locale. To compare users' names, see `folded`.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
/// The pieces between separators: always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// Nothing unless all of the text is one number in plain form.
template <class T>
std::optional<T> parse_number(std::string_view text) {
  T number{};
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
  return fault == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// A count of thousandths as an exact decimal: "12", "12.5" or "-0.001".
std::string from_thousandths(std::int64_t count);

/// A user's text made safe to quote in a message: one short line with no control characters.
std::string excerpt(std::string_view text);

/// Text as one CSV field. What a spreadsheet would run as a formula gains a leading apostrophe, so
/// numbers should not pass through here.
std::string csv_field(std::string_view text);

}  // namespace biotope
