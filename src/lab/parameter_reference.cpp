#include "lab/parameter_reference.hpp"

#include "core/parameters/value_parsing.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

std::string cell(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '|' || letter == '<') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string default_of(const Parameter& parameter) {
  if (parameter.is_required) return "required";
  if (std::holds_alternative<std::monostate>(parameter.fallback)) return "none";
  return fmt::format("`{}`", to_toml(parameter.fallback));
}

std::string table(const std::vector<Parameter>& parameters) {
  std::string text =
      "| Key | Default | Allowed | Unit | Meaning |\n| --- | --- | --- | --- | --- |\n";
  for (const Parameter& parameter : parameters) {
    if (!parameter.is_listed) continue;
    text += fmt::format("| `{}`{} | {} | {} | {} | {} |\n", parameter.key,
                        parameter.is_fixed ? " (fixed)" : "", default_of(parameter),
                        allowed_values(parameter), cell(parameter.unit), cell(parameter.meaning));
  }
  return text;
}

std::string section_of(const Parameter& parameter) {
  const std::size_t dot = parameter.key.find('.');
  return dot == std::string::npos ? "Top level" : "[" + parameter.key.substr(0, dot) + "]";
}

}  // namespace

std::string reference_page(const WorldKind& kind) {
  std::vector<std::string> changeable;
  for (const ListSchema& list : kind.schema.lists) {
    if (!list.is_fixed) changeable.push_back(list.key);
  }
  std::string page = fmt::format(
      "# Parameters of the {0}\n\n"
      "<!-- Written by ./dev docs from the declarations in the code. Edit those, not this. -->\n\n"
      "These are the keys of a [scenario](scenarios.md) with `world = \"{0}\"`. The defaults hold\n"
      "where neither the file nor its `base` sets a key; `biotope show NAME` prints the values of "
      "a\n"
      "built-in. `resume --set` cannot change a list other than the {1}, or a key marked "
      "*fixed*.\n",
      kind.name, joined(changeable, " and the "));
  std::vector<Parameter> left = kind.schema.parameters;
  while (!left.empty()) {
    const std::string section = section_of(left.front());
    const auto end = std::stable_partition(
        left.begin(), left.end(), [&](const Parameter& one) { return section_of(one) == section; });
    page += fmt::format("\n## {}\n\n{}", section, table({left.begin(), end}));
    left.erase(left.begin(), end);
  }
  for (const ListSchema& list : kind.schema.lists) {
    page += fmt::format("\n## [[{}]]\n\n{}\n\n{}", list.key, list.meaning, table(list.fields));
  }
  return page;
}

}  // namespace biotope
