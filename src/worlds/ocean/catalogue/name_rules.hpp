#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/text/normalisation.hpp"

namespace biotope::ocean {

/// In bytes, for organelles and labels.
inline constexpr std::size_t longest_name = 100;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == 127; }
/// Every byte of a character beyond ASCII counts as a letter.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
}
constexpr bool is_name_part(char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; }

/// At most `bytes` of the text, without splitting a character.
std::string_view shortened(std::string_view text, std::size_t bytes);
/// A user's text, in quotes, cut short and made safe to print in a message.
std::string cited(std::string_view text);
/// "a, b or c".
std::string alternatives(const std::vector<std::string>& words);

/// The name as a catalogue holds it. Throws `InputError` if a genome could not write it.
std::string organelle_name(std::string_view written, const Origin& origin);

}  // namespace biotope::ocean
