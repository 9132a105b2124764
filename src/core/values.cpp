#include "core/values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <optional>

#include "core/text.hpp"

namespace biotope {
namespace {

template <class T>
std::optional<T> spelled(std::string_view text) {
  std::string digits(trimmed(text));
  std::erase(digits, '_');
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.erase(0, 1);
  T value{};
  const char* end = digits.data() + digits.size();
  const auto [stop, fault] = std::from_chars(digits.data(), end, value);
  if (fault != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::optional<bool> as_flag(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  const auto* text = std::get_if<std::string>(&value);
  const std::string word = text != nullptr ? lower_case(trimmed(*text)) : to_toml(value);
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  return std::nullopt;
}

std::optional<double> as_number(const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* text = std::get_if<std::string>(&value)) return spelled<double>(*text);
  return std::nullopt;
}

std::optional<std::int64_t> as_whole(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
  if (const auto* text = std::get_if<std::string>(&value)) {
    if (const auto whole = spelled<std::int64_t>(*text)) return whole;
  }
  const std::optional<double> number = as_number(value);
  // Beyond 2^53 a float no longer says which whole number was meant.
  if (!number || std::floor(*number) != *number || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::optional<Point> as_point(const Value& value) {
  if (const auto* point = std::get_if<Point>(&value)) return *point;
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return std::nullopt;
  std::string_view pair = trimmed(*text);
  if (pair.starts_with('[') && pair.ends_with(']')) pair = pair.substr(1, pair.size() - 2);
  const std::vector<std::string_view> parts = split(pair, ',');
  const std::optional<double> x = spelled<double>(parts.front());
  const std::optional<double> y = spelled<double>(parts.back());
  if (parts.size() != 2 || !x || !y) return std::nullopt;
  return Point{*x, *y};
}

/// `std::monostate` if the value is not allowed. Adding 0.0 turns -0 into 0.
Value converted(const Parameter& parameter, const Value& value) {
  const auto fits = [&](double number) {
    return std::isfinite(number) && number >= parameter.least && number <= parameter.most;
  };
  const auto* text = std::get_if<std::string>(&value);
  switch (parameter.type) {
    case ValueType::flag:
      if (const auto flag = as_flag(value)) return *flag;
      break;
    case ValueType::whole:
      if (const auto n = as_whole(value); n && fits(static_cast<double>(*n))) return *n;
      break;
    case ValueType::number:
      if (const auto number = as_number(value); number && fits(*number)) return *number + 0.0;
      break;
    case ValueType::point:
      if (const auto at = as_point(value); at && fits(at->x) && fits(at->y)) {
        return Point{at->x + 0.0, at->y + 0.0};
      }
      break;
    case ValueType::choice:
      for (const std::string& choice : parameter.choices) {
        if (text != nullptr && lower_case(trimmed(*text)) == lower_case(choice)) return choice;
      }
      break;
    case ValueType::text:
    case ValueType::file:
      if (text != nullptr && is_utf8(*text)) return value;
      break;
  }
  return {};
}

std::string toml_string(std::string_view text) {
  std::string toml = "\"";
  int dots = 0;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (letter == '"' || letter == '\\') toml += '\\';
    if (code < ' ' || code == 0x7F || (letter == '.' && ++dots > max_dots_in_a_key)) {
      toml += letter == '\n' ? "\\n" : fmt::format("\\u{:04X}", code);
    } else {
      toml += letter;
    }
  }
  return toml + '"';
}

std::string with_point(double number) {
  const std::string digits = fmt::format("{}", number);
  return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
}

}  // namespace

InputError wrong_value(const Parameter& parameter, std::string_view found, std::string_view name,
                       const Origin& origin, std::string_view advice) {
  return {origin, fmt::format("'{}' is {}, but must be {}.{}", name, excerpt(found),
                              allowed_values(parameter), advice)};
}

Value checked_value(const Parameter& parameter, const Value& written, std::string_view name,
                    const Origin& origin) {
  const auto* text = std::get_if<std::string>(&written);
  const bool is_optional =
      !parameter.is_required && std::holds_alternative<std::monostate>(parameter.fallback);
  const bool may_be_blank = parameter.type == ValueType::file || is_optional;
  if (text != nullptr && text->empty() && may_be_blank) return {};

  Value value = converted(parameter, written);
  if (!std::holds_alternative<std::monostate>(value)) return value;
  throw wrong_value(parameter, to_toml(written), name, origin,
                    text != nullptr ? suggestion(lower_case(*text), parameter.choices) : "");
}

std::string allowed_values(const Parameter& parameter) {
  const std::string range = fmt::format("from {} to {}", parameter.least, parameter.most);
  switch (parameter.type) {
    case ValueType::flag:
      return "true or false";
    case ValueType::whole:
      return "a whole number " + range;
    case ValueType::number:
      return "a number " + range;
    case ValueType::point:
      return "two numbers in brackets, each " + range;
    case ValueType::choice:
      return "one of " + joined(parameter.choices);
    case ValueType::file:
      return fmt::format("the name of a {} file", parameter.extension);
    case ValueType::text:
      break;
  }
  return "text in quotes";
}

std::string to_toml(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  if (const auto* number = std::get_if<double>(&value)) return with_point(*number);
  if (const auto* text = std::get_if<std::string>(&value)) return toml_string(*text);
  if (const auto* point = std::get_if<Point>(&value)) {
    return fmt::format("[{}, {}]", with_point(point->x), with_point(point->y));
  }
  return "\"\"";
}

}  // namespace biotope
