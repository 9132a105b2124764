// Emscripten's C++ library reads only whole numbers. Every file of the engine includes this first.
#pragma once

#include <cerrno>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdlib>
#include <string>

// NOLINTBEGIN(bugprone-std-namespace-modification): the standard puts it there.
namespace std {

template <floating_point Number>
from_chars_result from_chars(const char* first, const char* last, Number& value) {
  // The C library would also take a leading space or plus, and hexadecimal.
  string text(first, last);
  text.erase(min(text.find_first_of("xX \t\n\v\f\r"), text.size()));
  char* end = nullptr;
  errno = 0;
  const Number number =
      is_same_v<Number, float> ? strtof(text.c_str(), &end) : strtod(text.c_str(), &end);
  if (end == text.c_str() || text.starts_with('+')) return {first, errc::invalid_argument};
  const char* after = first + (end - text.c_str());
  if (errno == ERANGE && (number == 0 || isinf(number))) return {after, errc::result_out_of_range};
  value = number;
  return {after, errc()};
}

}  // namespace std
// NOLINTEND(bugprone-std-namespace-modification)
