#include "core/world/edit_checks.hpp"

#include <algorithm>

#include "core/parameters/value_parsing.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

const ListSchema& list_of(const Schema& schema, const Edit& edit) {
  for (const auto* lists : {&schema.hand_edits, &schema.lists}) {
    const auto list = std::ranges::find(*lists, edit.list, &ListSchema::key);
    if (list != lists->end()) return *list;
  }
  throw InputError(fmt::format("this world has no edit [[{}]].", excerpt(edit.list)));
}

}  // namespace

Edit checked_edit(const Schema& schema, const Edit& edit) {
  const ListSchema& list = list_of(schema, edit);
  Settings values(list.fields);
  for (const std::string& key : edit.values.keys()) {
    const Origin& origin = edit.values.origin(key);
    const auto field = std::ranges::find(list.fields, key, &Parameter::key);
    if (field == list.fields.end())
      throw InputError(origin, fmt::format("[[{}]] takes no key '{}'.", list.key, excerpt(key)));
    values.set(key, checked_value(*field, edit.values.value(key), key, origin), origin);
    if (field->type == ValueType::file && values.has(key) &&
        !edit.files.contains(values.text(key))) {
      throw InputError(origin, fmt::format("'{}' names '{}', which the edit does not carry.", key,
                                           excerpt(values.text(key))));
    }
  }
  for (const Parameter& field : list.fields) {
    if (!field.is_required || values.has(field.key)) continue;
    throw InputError(
        fmt::format("[[{}]] needs '{}': {}.", list.key, field.key, allowed_values(field)));
  }
  return {edit.list, std::move(values), edit.files};
}

Settings with_changes(const Schema& schema, Settings settings, const Settings& changes) {
  const std::vector<Parameter>& parameters = schema.parameters;
  for (const std::string& key : changes.keys()) {
    const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
    if (parameter == parameters.end() || parameter->is_fixed) {
      throw InputError(changes.origin(key),
                       fmt::format("'{}' is not a key that can change in a run.", excerpt(key)));
    }
    settings.set(key, checked_value(*parameter, changes.value(key), key, changes.origin(key)),
                 changes.origin(key));
  }
  return settings;
}

}  // namespace biotope
