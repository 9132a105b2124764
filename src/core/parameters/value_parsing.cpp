#include "core/parameters/value_parsing.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "core/text/encoding.hpp"
#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

std::string digits_of(std::string_view text) {
  std::string digits = plain_text(without_outer_spaces(text));
  std::erase(digits, '_');
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.erase(0, 1);
  return digits;
}

template <class T>
std::optional<T> spelled(std::string_view text) {
  return parse_number<T>(digits_of(text));
}

/// Reads "1e16" and "2.5e3" digit by digit, since a double would round them.
std::optional<std::int64_t> spelled_whole(std::string_view text) {
  constexpr std::int64_t most_digits = 19;
  const std::optional<double> number = spelled<double>(text);
  if (!number) return std::nullopt;
  if (*number == 0) return 0;
  std::string digits = digits_of(text);
  std::int64_t zeros = 0;
  if (const std::size_t e = digits.find_first_of("eE"); e != std::string::npos) {
    zeros = spelled<std::int32_t>(digits.substr(e + 1)).value_or(most_digits);
    digits.resize(e);
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    zeros -= static_cast<std::int64_t>(digits.size() - point);
  }
  for (; zeros < 0 && digits.ends_with('0'); ++zeros) digits.pop_back();
  if (zeros < 0 || !std::isfinite(*number) || std::abs(*number) > 0x1p63) return std::nullopt;
  return spelled<std::int64_t>(digits.append(static_cast<std::size_t>(zeros), '0'));
}

/// The whole number nearest to a bound of a range, among those that can be held.
std::int64_t whole_bound(double bound) {
  if (bound >= 0x1p63) return INT64_MAX;
  return bound <= -0x1p63 ? INT64_MIN : static_cast<std::int64_t>(bound);
}
std::int64_t least_whole(const Parameter& it) { return whole_bound(std::ceil(it.least)); }
std::int64_t most_whole(const Parameter& it) { return whole_bound(std::floor(it.most)); }

/// With an exponent only where that is short, and means exactly this number.
std::string bound_text(std::int64_t bound) {
  const std::string brief = fmt::format("{}", static_cast<double>(bound));
  const std::string full = std::to_string(bound);
  return brief.size() < full.size() && spelled_whole(brief) == bound ? brief : full;
}

std::optional<bool> as_flag(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  const auto* text = std::get_if<std::string>(&value);
  const std::string word = text != nullptr ? folded(without_outer_spaces(*text)) : to_toml(value);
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
  if (const auto* text = std::get_if<std::string>(&value)) return spelled_whole(*text);
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr) return std::nullopt;
  // Beyond 2^53, a float says which whole number was meant only if that had up to 15 digits.
  const std::string digits =
      std::abs(*number) > 0x1p53 ? fmt::format("{:.15g}", *number) : fmt::format("{}", *number);
  return spelled<double>(digits) == *number ? spelled_whole(digits) : std::nullopt;
}

std::optional<Point> as_point(const Value& value) {
  if (const auto* point = std::get_if<Point>(&value)) return *point;
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return std::nullopt;
  std::string_view pair = without_outer_spaces(*text);
  if ((pair.starts_with('[') && pair.ends_with(']')) ||
      (pair.starts_with('(') && pair.ends_with(')')))
    pair = pair.substr(1, pair.size() - 2);
  const std::size_t comma = pair.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const std::optional<double> x = spelled<double>(pair.substr(0, comma));
  const std::optional<double> y = spelled<double>(pair.substr(comma + 1));
  if (!x || !y) return std::nullopt;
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
      if (const auto n = as_whole(value);
          n && *n >= least_whole(parameter) && *n <= most_whole(parameter))
        return *n;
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
        if (text != nullptr && folded(without_outer_spaces(*text)) == folded(choice)) return choice;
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
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (letter == '"' || letter == '\\') toml += '\\';
    if (code < ' ' || code == 0x7F) {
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
  // An empty list of names is a value, by which an event can clear one.
  const bool may_be_blank =
      parameter.type == ValueType::file || (is_optional && parameter.unit != names_unit);
  if (text != nullptr && text->empty() && may_be_blank) return {};

  Value value = converted(parameter, written);
  if (!std::holds_alternative<std::monostate>(value)) return value;
  throw wrong_value(parameter, to_toml(written), name, origin,
                    text != nullptr ? suggestion(folded(*text), parameter.choices) : "");
}

std::string allowed_values(const Parameter& parameter) {
  const std::string range = fmt::format("from {} to {}", parameter.least, parameter.most);
  switch (parameter.type) {
    case ValueType::flag:
      return "true or false";
    case ValueType::whole:
      return fmt::format("a whole number from {} to {}", bound_text(least_whole(parameter)),
                         bound_text(most_whole(parameter)));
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
