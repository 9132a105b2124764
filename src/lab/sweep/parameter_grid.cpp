#include "lab/sweep/parameter_grid.hpp"

#include <algorithm>
#include <set>

#include "core/state/reader_and_writer.hpp"
#include "core/text/strings.hpp"

namespace biotope::sweep {
namespace {

constexpr std::size_t most_points = 10'000;

InputError bad_axis(const std::string& cause) { return {{"--vary"}, cause}; }

std::vector<std::string> values_in(std::string_view list) {
  std::vector<std::string> values(1);
  int depth = 0;
  char quote = 0;
  for (const char letter : list) {
    if (quote == 0 && depth == 0 && letter == ',') {
      values.emplace_back();
      continue;
    }
    if (quote != 0) {
      if (letter == quote) quote = 0;
    } else if ((letter == '"' || letter == '\'') && trimmed(values.back()).empty()) {
      quote = letter;
    } else if (letter == '[' || letter == ']') {
      depth += letter == '[' ? 1 : -1;
    }
    values.back() += letter;
  }
  if (quote != 0 || depth != 0)
    throw bad_axis(fmt::format("a quote or bracket in \"{}\" has no partner.", excerpt(list)));
  for (std::string& value : values) value = std::string(trimmed(value));
  return values;
}

VariedKey axis_of(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos) {
    throw bad_axis(
        fmt::format("\"{}\" must read KEY=V1,V2, as in mutation.rate=0.1,0.3.", excerpt(text)));
  }
  VariedKey axis{lower_case(trimmed(text.substr(0, equals))), values_in(text.substr(equals + 1))};
  if (axis.key == "seed") throw bad_axis("seeds are given by --seeds, as in --seeds 1..10.");
  std::set<std::string> seen;
  for (const std::string& value : axis.values) {
    if (value.empty()) throw bad_axis(fmt::format("a value of '{}' is empty.", excerpt(axis.key)));
    if (!seen.insert(value).second)
      throw bad_axis(fmt::format("'{}' has {} twice.", excerpt(axis.key), excerpt(value)));
  }
  return axis;
}

std::string for_a_path(std::string_view text) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-=";
  std::string safe;
  for (const char letter : text) {
    safe += harmless.find(letter) != std::string_view::npos
                ? std::string(1, letter)
                : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return safe;
}

}  // namespace

ParameterGrid::ParameterGrid(const std::vector<std::string>& varied) {
  for (const std::string& text : varied) {
    VariedKey axis = axis_of(text);
    if (std::ranges::count(axes_, axis.key, &VariedKey::key) > 0)
      throw bad_axis(fmt::format("'{}' is varied twice.", excerpt(axis.key)));
    size_ *= axis.values.size();
    if (size_ > most_points)
      throw bad_axis(fmt::format("the values make over {} combinations.", most_points));
    axes_.push_back(std::move(axis));
  }
}

std::vector<std::string> ParameterGrid::keys() const {
  std::vector<std::string> keys(axes_.size());
  std::ranges::transform(axes_, keys.begin(), &VariedKey::key);
  return keys;
}

std::vector<std::string> ParameterGrid::as_typed(std::size_t point) const {
  std::vector<std::string> values(axes_.size());
  for (std::size_t axis = axes_.size(); axis-- > 0; point /= axes_[axis].values.size())
    values[axis] = axes_[axis].values[point % axes_[axis].values.size()];
  return values;
}

std::vector<std::string> ParameterGrid::values(std::size_t point) const {
  std::vector<std::string> texts = as_typed(point);
  for (std::string& text : texts) {
    if (text.size() > 2 && text.front() == text.back() && text.find_first_of("'\"") == 0)
      text = text.substr(1, text.size() - 2);
  }
  return texts;
}

std::vector<std::string> ParameterGrid::assignments(std::size_t point) const {
  std::vector<std::string> texts = as_typed(point);
  for (std::size_t axis = 0; axis < axes_.size(); ++axis)
    texts[axis].insert(0, axes_[axis].key + "=");
  return texts;
}

std::string ParameterGrid::name(std::size_t point) const {
  constexpr std::size_t longest = 160;
  std::vector<std::string> parts = assignments(point);
  std::ranges::transform(parts, parts.begin(), for_a_path);
  std::string name = parts.empty() ? "all" : joined(parts, ",");
  if (name.size() <= longest) return name;
  StateHasher hasher;
  hasher.put_text("name", name);
  return fmt::format("{}~{:016x}", name.substr(0, longest), hasher.digest());
}

}  // namespace biotope::sweep
