#include "core/document.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/base64.hpp"
#include "core/text.hpp"
#include "core/values.hpp"

namespace biotope {
namespace {

/// Each costs a new reading of the whole file.
constexpr int max_mends = 200;

/// The TOML library descends once for each part of a key, until the stack runs out.
void refuse_deep_keys(std::string_view text, const std::string& file) {
  int line = 1;
  int dots = 0;
  for (const char letter : text) {
    if (letter == '\n') ++line;
    if (letter == '\n' || letter == ',' || letter == '=') dots = 0;
    if (letter == '.' && ++dots > max_dots_in_a_key) {
      throw InputError({file, line}, fmt::format("a key has over {} parts", max_dots_in_a_key));
    }
  }
}

/// TOML wants `true` and `false` in lower case; people also write `True` and `FALSE`.
bool mend_letter_case(std::string& text, std::string_view line) {
  const std::string_view code = line.substr(0, line.find('#'));
  const std::string_view word = trimmed(code.substr(code.find('=') + 1));
  const std::string lowered = lower_case(word);
  if (lowered == word || (lowered != "true" && lowered != "false")) return false;
  text.replace(static_cast<std::size_t>(word.data() - text.data()), word.size(), lowered);
  return true;
}

/// Where the character numbered `column`, from 1, begins.
std::size_t offset_of(std::string_view line, std::size_t column) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if ((line[at] & 0xC0) != 0x80 && --column == 0) return at;
  }
  return line.size();
}

/// Web pages and word processors put their own spaces and quotes into what is copied from them.
/// Only those at which TOML stumbles are changed, so the text inside strings never is.
bool mend_typography(std::string& text, std::string_view from_fault) {
  const auto at = static_cast<std::size_t>(from_fault.data() - text.data());
  for (const std::string_view space : {"\u00A0", "\u2007", "\u2009", "\u202F", "\u3000"}) {
    std::size_t length = 0;
    while (from_fault.substr(length).starts_with(space)) length += space.size();
    if (length == 0) continue;
    text.replace(at, length, " ");
    return true;
  }
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : {Pair{"“", "”"}, Pair{"‘", "’"}}) {
    const std::size_t end = from_fault.find(close);
    if (!from_fault.starts_with(open) || end == std::string_view::npos) continue;
    const std::string inside(from_fault.substr(open.size(), end - open.size()));
    text.replace(at, end + close.size(), to_toml(inside));
    return true;
  }
  return false;
}

toml::table parse_toml(std::string text, const std::string& file) {
  refuse_deep_keys(text, file);
  for (int mended = 0;; ++mended) {
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& fault) {
      const std::vector<std::string_view> lines = split(text, '\n');
      const auto number = std::clamp<std::size_t>(fault.source().begin.line, 1, lines.size());
      const std::string_view line = lines[number - 1];
      const std::string_view from_fault = line.substr(offset_of(line, fault.source().begin.column));
      if (mended < max_mends &&
          (mend_typography(text, from_fault) || mend_letter_case(text, line))) {
        continue;
      }
      throw InputError(
          {file, static_cast<int>(number)},
          fmt::format("'{}' is not valid TOML. {}", excerpt(trimmed(line)), fault.description()));
    }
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

template <class T>
void sort_by_line(std::vector<T>& items) {
  std::stable_sort(items.begin(), items.end(),
                   [](const T& a, const T& b) { return a.origin.line < b.origin.line; });
}

/// TOML itself catches repeats, but not those that differ in letter case.
void order_and_refuse_repeats(std::vector<Assignment>& assignments) {
  sort_by_line(assignments);
  std::map<std::string_view, int> lines;
  for (const Assignment& assignment : assignments) {
    if (assignment.shape == Assignment::Shape::empty_table) continue;
    const auto [first, is_new] = lines.emplace(assignment.key, assignment.origin.line);
    if (is_new) continue;
    throw InputError(assignment.origin, fmt::format("'{}' is already set on line {}.",
                                                    excerpt(assignment.key), first->second));
  }
}

class Flattener {
 public:
  explicit Flattener(std::string file) : file_(std::move(file)) {}

  Document flatten(const toml::table& root) && {
    for (const auto& [name, node] : root) {
      const std::string key = lower_case(name.str());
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

  void add(const std::string& key, const toml::node& node, std::vector<Assignment>& into) {
    const toml::table* table = node.as_table();
    const bool is_outermost = &into == &document_.assignments;
    if (table != nullptr && !table->empty()) {
      for (const auto& [name, child] : *table) add(key + "." + lower_case(name.str()), child, into);
    } else if (node.is_array_of_tables() && is_outermost) {
      for (const toml::node& entry : *node.as_array()) add_entry(key, *entry.as_table());
    } else {
      into.push_back(assignment(key, node));
    }
  }

  [[nodiscard]] Assignment assignment(const std::string& key, const toml::node& node) const {
    using Shape = Assignment::Shape;
    Value value = value_of(node);
    if (!std::holds_alternative<std::monostate>(value)) {
      return {key, origin_of(node), Shape::value, std::move(value)};
    }
    if (node.is_table()) return {key, origin_of(node), Shape::empty_table, "a table"};
    const bool is_empty = node.is_array() && node.as_array()->empty();
    std::ostringstream found;
    found << toml::node_view<const toml::node>(node);
    return {key, origin_of(node), is_empty ? Shape::empty_list : Shape::other, found.str()};
  }

  void add_entry(const std::string& list, const toml::table& table) {
    ListEntry entry{list, origin_of(table), {}};
    for (const auto& [name, node] : table) add(lower_case(name.str()), node, entry.fields);
    order_and_refuse_repeats(entry.fields);
    document_.entries.push_back(std::move(entry));
  }

  void add_file(std::string_view name, const toml::node& node) {
    std::optional<std::string> bytes = node.value_exact<std::string>();
    if (const toml::table* table = node.as_table(); table != nullptr && table->size() == 1) {
      const std::optional<std::string> encoded = (*table)["base64"].value_exact<std::string>();
      if (encoded) bytes = from_base64(*encoded);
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
  Document document_;
};

}  // namespace

Document parse_document(std::string_view text, const std::string& origin) {
  return Flattener(origin).flatten(parse_toml(decode_text(text, origin), origin));
}

}  // namespace biotope
