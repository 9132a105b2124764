#include "core/state/saved_settings.hpp"

#include <algorithm>

#include "core/parameters/value_parsing.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/scenario/toml_document.hpp"

namespace biotope {
namespace {

constexpr const char* edited_column = "settings.edited";

/// A line "key=value" for each changeable key in which `now` differs.
std::vector<char> differences(const Schema& schema, const Settings& from, const Settings& now) {
  std::string text;
  for (const Parameter& parameter : schema.parameters) {
    const Value& value = now.value(parameter.key);
    if (parameter.is_fixed || value == from.value(parameter.key)) continue;
    text += fmt::format("{}={}\n", parameter.key, to_toml(value));
  }
  return {text.begin(), text.end()};
}

}  // namespace

void save_settings(const Schema& schema, const Settings& written, const Settings& now,
                   StateWriter& writer) {
  // Leaving out defaults lets a later version add a parameter without moving any hash.
  writer.put("settings", differences(schema, Settings(schema.parameters), now));
  writer.put(edited_column, differences(schema, written, now), Role::record);
}

Settings load_settings(const Schema& schema, const Settings& written, const StateReader& reader) {
  const std::vector<Parameter>& parameters = schema.parameters;
  Settings settings = written;
  const TomlDocument edited = parse_document(reader.get_text(edited_column), edited_column);
  for (const TomlAssignment& line : edited.assignments) {
    const auto parameter = std::ranges::find(parameters, line.key, &Parameter::key);
    if (parameter == parameters.end() || parameter->is_fixed)
      throw InputError(fmt::format("column '{}' holds a key that it cannot have", edited_column));
    const Origin& origin = written.origin(parameter->key);
    if (origin.file == override_origin) continue;
    settings.set(parameter->key, checked_value(*parameter, line.value, parameter->key, origin),
                 origin);
  }
  return settings;
}

}  // namespace biotope
