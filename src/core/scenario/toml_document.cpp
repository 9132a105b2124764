#include "core/scenario/toml_document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/text/encoding.hpp"
#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

std::string_view line_numbered(std::string_view text, std::size_t number) {
  for (; number > 1; --number) text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

bool is_digit(char it) { return it >= '0' && it <= '9'; }

/// As in "area = 14,5".
bool has_a_decimal_comma(std::string_view line) {
  for (std::size_t at = line.find('='); at < line.size(); at = line.find('=', at + 1)) {
    const std::size_t end = line.find_first_not_of(" -0123456789", at + 1);
    if (end < line.size() - 1 && line[end] == ',' && is_digit(line[end - 1]) &&
        is_digit(line[end + 1]))
      return true;
  }
  return false;
}

toml::table parse_toml(std::string_view text, const std::string& file) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& fault) {
    const auto number =
        std::clamp<std::size_t>(fault.source().begin.line, 1, std::ranges::count(text, '\n') + 1);
    const std::string_view line = trimmed(line_numbered(text, number));
    throw InputError({file, static_cast<int>(number)},
                     fmt::format("'{}' is not valid TOML. {}", excerpt(line),
                                 has_a_decimal_comma(line)
                                     ? "Write a number's decimals after a point, and not a comma."
                                     : fault.description()));
  }
}

double number_of(const toml::node& node) {
  return node.is_integer() ? static_cast<double>(node.as_integer()->get())
                           : node.as_floating_point()->get();
}

/// `std::monostate` for what no parameter could hold.
Value value_of(const toml::node& node) {
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* text = node.as_string()) return text->get();
  const toml::array* pair = node.as_array();
  if (pair != nullptr && pair->size() == 2 && pair->front().is_number() &&
      pair->back().is_number()) {
    return Point{number_of(pair->front()), number_of(pair->back())};
  }
  return {};
}

std::optional<std::string> listed_texts(const toml::node& node) {
  if (!node.is_array()) return {};
  std::vector<std::string> texts;
  for (const toml::node& item : *node.as_array()) {
    if (!item.is_string()) return {};
    texts.push_back(item.as_string()->get());
  }
  return joined(texts);
}

template <class T>
void sort_by_line(std::vector<T>& items) {
  std::stable_sort(items.begin(), items.end(),
                   [](const T& a, const T& b) { return a.origin.line < b.origin.line; });
}

/// TOML itself catches repeats, but not those that differ in letter case.
void order_and_refuse_repeats(std::vector<TomlAssignment>& assignments) {
  sort_by_line(assignments);
  std::map<std::string_view, int> lines;
  for (const TomlAssignment& assignment : assignments) {
    if (assignment.shape == TomlAssignment::Shape::empty_table) continue;
    const auto [first, is_new] = lines.emplace(assignment.key, assignment.origin.line);
    if (is_new) continue;
    throw InputError(assignment.origin, fmt::format("'{}' is already set on line {}.",
                                                    excerpt(assignment.key), first->second));
  }
}

class Flattener {
 public:
  explicit Flattener(std::string file) : file_(std::move(file)) {}

  TomlDocument flatten(const toml::table& root) && {
    for (const auto& [name, node] : root) {
      const std::string key = folded(name.str());
      if (key == "files" && node.is_table()) {
        for (const auto& [file, content] : *node.as_table()) add_file(file.str(), content);
      } else {
        add(key, node, document_.assignments);
      }
    }
    order_and_refuse_repeats(document_.assignments);
    sort_by_line(document_.entries);
    return std::move(document_);
  }

 private:
  [[nodiscard]] Origin origin_of(const toml::node& node) const {
    return {file_, static_cast<int>(node.source().begin.line)};
  }

  void add(const std::string& key, const toml::node& node, std::vector<TomlAssignment>& into) {
    // Each key below a table holds a copy of that table's.
    if (constexpr std::size_t longest_key = 200; key.size() > longest_key) {
      throw InputError(origin_of(node), fmt::format("the key '{}' is longer than {} bytes.",
                                                    excerpt(key), longest_key));
    }
    const toml::table* table = node.as_table();
    const bool is_outermost = &into == &document_.assignments;
    if (table != nullptr && !table->empty()) {
      for (const auto& [name, child] : *table) add(key + "." + folded(name.str()), child, into);
    } else if (node.is_array_of_tables() && is_outermost) {
      for (const toml::node& entry : *node.as_array()) add_entry(key, *entry.as_table());
    } else {
      into.push_back(assignment(key, node));
    }
  }

  [[nodiscard]] TomlAssignment assignment(const std::string& key, const toml::node& node) const {
    using Shape = TomlAssignment::Shape;
    Value value = value_of(node);
    if (!std::holds_alternative<std::monostate>(value)) {
      return {key, origin_of(node), Shape::value, std::move(value)};
    }
    if (node.is_table()) return {key, origin_of(node), Shape::empty_table, "a table"};
    const bool is_empty = node.is_array() && node.as_array()->empty();
    std::ostringstream found;
    found << toml::node_view<const toml::node>(node);
    return {key, origin_of(node), is_empty ? Shape::empty_list : Shape::other, found.str(),
            listed_texts(node)};
  }

  void add_entry(const std::string& list, const toml::table& table) {
    ListEntry entry{list, origin_of(table), {}};
    for (const auto& [name, node] : table) add(folded(name.str()), node, entry.fields);
    order_and_refuse_repeats(entry.fields);
    document_.entries.push_back(std::move(entry));
  }

  void add_file(std::string_view name, const toml::node& node) {
    std::optional<std::string> bytes = node.value_exact<std::string>();
    if (const toml::table* table = node.as_table(); table != nullptr && table->size() == 1) {
      std::optional<std::string> encoded = (*table)["base64"].value_exact<std::string>();
      if (encoded) bytes = from_base64(std::move(*encoded));
    }
    if (!bytes) {
      throw InputError(origin_of(node),
                       fmt::format("the file '{}' must be written \"name.ext\" = '''text''' or "
                                   "\"name.ext\" = {{ base64 = '''...''' }}, its name in quotes.",
                                   excerpt(name)));
    }
    document_.files[std::string(name)] = {std::string(name), std::move(*bytes)};
  }

  std::string file_;
  TomlDocument document_;
};

}  // namespace

TomlDocument parse_document(std::string_view text, const std::string& origin) {
  const std::string strict = strict_toml(decode_text(text, origin), origin);
  return Flattener(origin).flatten(parse_toml(strict, origin));
}

}  // namespace biotope
