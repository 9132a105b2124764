#include "core/scenario/scenario_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/parameters/value_parsing.hpp"
#include "core/platform/memory_limit.hpp"
#include "core/scenario/named_entries.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

/// An entry holds every field of its list, whether it sets it or not.
constexpr std::size_t bytes_for_a_field = 200;
/// The builder, the scenario, the world and the edits that build it each hold what is read.
constexpr double copies_of_a_scenario = 4;
constexpr std::size_t bytes_between_looks_at_memory = std::size_t{4} << 20;

template <class T>
const T* find_by_key(const std::vector<T>& items, std::string_view key) {
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const T& item) { return lower_case(item.key) == key; });
  return found == items.end() ? nullptr : &*found;
}

template <class T>
std::vector<std::string> keys_of(const std::vector<T>& items) {
  std::vector<std::string> keys;
  keys.reserve(items.size());
  for (const T& item : items) keys.push_back(item.key);
  return keys;
}

std::string_view last_part(std::string_view key) { return key.substr(key.rfind('.') + 1); }

std::vector<Parameter> with_common_keys(std::vector<Parameter> parameters) {
  parameters.push_back(Parameter::text("description", "", ""));
  parameters.push_back(Parameter::whole("steps", 10'000, 0, 1e18, "steps", ""));
  parameters.push_back(Parameter::file(start_key, start_extension, ""));
  return parameters;
}

const Parameter& field_of(const ListSchema& list, const TomlAssignment& assignment,
                          const Schema& schema) {
  const std::string& key = assignment.key;
  if (const Parameter* field = find_by_key(list.fields, key)) return *field;
  const std::vector<std::string> known = keys_of(list.fields);
  std::vector<std::string> listed;
  for (const Parameter& field : list.fields) {
    if (field.is_listed) listed.push_back(field.key);
  }
  const bool borrows = listed != known;
  if (borrows && find_by_key(schema.parameters, key) != nullptr) {
    throw InputError(
        assignment.origin,
        fmt::format("'{}' is fixed at step 0, so [[{}]] cannot change it.", key, list.key));
  }
  const auto inner = std::ranges::find_if(
      known, [&](const std::string& name) { return name.starts_with(key + "."); });
  if (inner != known.end()) {
    throw InputError(
        assignment.origin,
        fmt::format("'{0}' stands for one table in each entry of [[{1}]]. Write its keys "
                    "one by one, as in {2} = VALUE, and begin another [[{1}]] for more.",
                    key, list.key, *inner));
  }
  throw InputError(assignment.origin,
                   fmt::format("[[{}]] has no key '{}'.{} Its keys are {}{}.", list.key,
                               excerpt(key), suggestion(key, known), joined(listed),
                               borrows ? ", and those of a scenario that are not fixed" : ""));
}

void require_room(const ListSchema& list, std::size_t entries, const Origin& origin) {
  if (entries < list.most_entries) return;
  throw InputError(origin, fmt::format("there may be at most {} entries of [[{}]].",
                                       list.most_entries, list.key));
}

TomlAssignment parse_override(std::string_view text) {
  const Origin origin{std::string(override_origin)};
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(origin, fmt::format("'{}' must read KEY=VALUE.", excerpt(text)));
  }
  std::string_view value = without_outer_spaces(text.substr(equals + 1));
  const auto shape =
      value == "[]" ? TomlAssignment::Shape::empty_list : TomlAssignment::Shape::value;
  if (value.size() >= 2 && value.find_first_of("\"'") == 0 && value.back() == value.front()) {
    value = value.substr(1, value.size() - 2);
  } else if (std::string_view inside; quotation_length(value, inside) == value.size()) {
    value = inside;
  }
  return {folded(without_outer_spaces(text.substr(0, equals))), origin, shape, std::string(value)};
}

}  // namespace

void ScenarioBuilder::Draft::set(const Parameter& parameter, const TomlAssignment& assignment,
                                 const std::string& name, const FilePlaces& from) {
  const Origin& origin = assignment.origin;
  Value value = assignment.value;
  if (parameter.unit == names_unit && assignment.listed_texts) {
    value = *assignment.listed_texts;
  } else if (assignment.shape != TomlAssignment::Shape::value) {
    throw wrong_value(parameter, std::get<std::string>(value), name, origin);
  }
  settings.set(parameter.key, checked_value(parameter, value, name, origin), origin);
  places[parameter.key] = &from;
}

ScenarioBuilder::ScenarioBuilder(const WorldKind& kind, const std::string& name)
    : kind_(kind),
      name_(name),
      parameters_(with_common_keys(kind.schema.parameters)),
      draft_{Settings(parameters_, {name}), {}} {
  for (const ListSchema& list : kind.schema.lists) lists_[list.key] = {};
}

void ScenarioBuilder::add_document(const TomlDocument& document, const FilePlaces& places) {
  draft_.settings.set("description", std::string());  // A base's would describe something else.
  for (const TomlAssignment& assignment : document.assignments) assign(assignment, places);
  for (const ListEntry& entry : document.entries) lists_[list_of(entry).key].clear();
  for (const ListEntry& entry : document.entries) {
    const ListSchema& list = list_of(entry);
    require_room(list, lists_[list.key].size(), entry.origin);
    lists_[list.key].push_back(draft_of(list, entry, places));
  }
}

void ScenarioBuilder::add_override(const std::string& assignment, const FilePlaces& places) {
  const TomlAssignment parsed = parse_override(assignment);
  if (parsed.key == "world" || parsed.key == "base" || parsed.key == start_key) {
    throw InputError(parsed.origin, fmt::format("'{}' can be set only in a file.", parsed.key));
  }
  if (const ListSchema* list = list_above(parsed.key)) {
    assign_in_list(*list, parsed, places);
  } else {
    assign(parsed, places);
  }
}

void ScenarioBuilder::assign(const TomlAssignment& assignment, const FilePlaces& places) {
  const std::string& key = assignment.key;
  if (const Parameter* parameter = find_by_key(parameters_, key)) {
    draft_.set(*parameter, assignment, parameter->key, places);
    return;
  }
  const ListSchema* named = find_by_key(kind_.schema.lists, key);
  if (named != nullptr && assignment.shape == TomlAssignment::Shape::empty_list) {
    lists_[named->key].clear();
    return;
  }
  if (const ListSchema* list = named != nullptr ? named : list_above(key)) {
    throw InputError(assignment.origin,
                     fmt::format("'{0}' is a list: begin each entry with [[{0}]], in double "
                                 "brackets, or empty it with {0} = [].",
                                 list->key));
  }
  const auto is_below = [&](const auto& item) { return item.key.starts_with(key + "."); };
  const bool is_section = std::ranges::any_of(parameters_, is_below) ||
                          std::ranges::any_of(kind_.schema.lists, is_below);
  if (!is_section || assignment.shape != TomlAssignment::Shape::empty_table) {
    throw unknown_key(key, assignment.origin);
  }
}

void ScenarioBuilder::assign_in_list(const ListSchema& list, TomlAssignment assignment,
                                     const FilePlaces& places) {
  std::vector<Draft>& entries = lists_[list.key];
  const std::string name = assignment.key;
  const std::string_view rest = std::string_view(name).substr(list.key.size() + 1);
  std::size_t number = 0;
  const char* last = std::to_address(rest.end());
  const char* end = std::from_chars(std::to_address(rest.begin()), last, number).ptr;
  if (number < 1 || number > entries.size() + 1 || end == last || *end != '.') {
    throw InputError(assignment.origin,
                     fmt::format("'{0}' must read {1}.N.KEY, where N counts the entries of "
                                 "[[{1}]] from 1. There are {2}, and N = {3} adds one.",
                                 excerpt(name), list.key, entries.size(), entries.size() + 1));
  }
  if (number > entries.size()) {
    require_room(list, entries.size(), assignment.origin);
    entries.push_back({Settings(list.fields, assignment.origin), {}});
  }
  assignment.key = std::string(end + 1, last);
  entries[number - 1].set(field_of(list, assignment, kind_.schema), assignment, name, places);
}

void ScenarioBuilder::count_memory(std::size_t bytes, const Origin& origin) const {
  const std::size_t before = std::exchange(bytes_held_, bytes_held_ + bytes);
  if (before / bytes_between_looks_at_memory == bytes_held_ / bytes_between_looks_at_memory) return;
  require_memory(copies_of_a_scenario * static_cast<double>(bytes_held_),
                 "the scenario, up to this entry,", origin);
}

const ListSchema* ScenarioBuilder::list_above(const std::string& key) const {
  for (const ListSchema& list : kind_.schema.lists) {
    if (key.starts_with(list.key + ".")) return &list;
  }
  return nullptr;
}

const ListSchema& ScenarioBuilder::list_of(const ListEntry& entry) const {
  if (const ListSchema* list = find_by_key(kind_.schema.lists, entry.list)) return *list;
  const std::vector<std::string> known = keys_of(kind_.schema.lists);
  throw InputError(entry.origin,
                   fmt::format("unknown list [[{}]].{} The lists are {}.", excerpt(entry.list),
                               suggestion(entry.list, known), joined(known)));
}

ScenarioBuilder::Draft ScenarioBuilder::draft_of(const ListSchema& list, const ListEntry& entry,
                                                 const FilePlaces& places) const {
  const std::size_t field_bytes = bytes_for_a_field + entry.origin.file.size();
  count_memory(list.fields.size() * field_bytes, entry.origin);
  Draft draft{Settings(list.fields, entry.origin), {}};
  for (const TomlAssignment& assignment : entry.fields) {
    const Parameter& field = field_of(list, assignment, kind_.schema);
    draft.set(field, assignment, list.key + "." + field.key, places);
  }
  return draft;
}

InputError ScenarioBuilder::unknown_key(const std::string& key, const Origin& origin) const {
  std::vector<std::string> known = keys_of(parameters_);
  known.insert(known.end(), {"world", "base"});
  for (const ListSchema& list : kind_.schema.lists) known.push_back(list.key);
  // A key that is spelt well but stands under the wrong heading is far off by edit distance.
  std::vector<std::string> namesakes;
  std::copy_if(known.begin(), known.end(), std::back_inserter(namesakes),
               [&](const std::string& name) { return last_part(name) == last_part(key); });
  const std::string advice = namesakes.size() == 1
                                 ? fmt::format(" Did you mean '{}'?", namesakes.front())
                                 : suggestion(key, known);
  return {origin, fmt::format("unknown key '{}'.{} 'biotope show {}' lists every key.",
                              excerpt(key), advice, kind_.name)};
}

Settings ScenarioBuilder::finish(const Draft& draft, const std::vector<Parameter>& parameters,
                                 const std::string& owner, Attachments& files) const {
  Settings settings = draft.settings;
  for (const Parameter& parameter : parameters) {
    const Origin origin = settings.origin(parameter.key);
    if (parameter.is_required && !settings.has(parameter.key)) {
      throw InputError(origin, fmt::format("{} needs '{}': {}.", owner, parameter.key,
                                           allowed_values(parameter)));
    }
    if (parameter.type != ValueType::file || !settings.has(parameter.key)) continue;
    const std::string name = settings.text(parameter.key);
    const auto places = draft.places.find(parameter.key);
    const FilePlaces nowhere;
    Attachment file =
        find_file(name, parameter, places == draft.places.end() ? nowhere : *places->second,
                  kind_.name, origin);
    count_memory(file.bytes.size(), origin);
    settings.set(parameter.key, attach(files, name, std::move(file)), origin);
  }
  return settings;
}

Scenario ScenarioBuilder::scenario() const {
  Scenario scenario;
  scenario.world = kind_.name;
  scenario.name = name_;
  scenario.settings = finish(draft_, parameters_, "the scenario", scenario.files);
  scenario.description = scenario.settings.text("description");
  scenario.steps = static_cast<std::uint64_t>(scenario.settings.whole("steps"));
  for (const ListSchema& list : kind_.schema.lists) {
    std::vector<Settings>& entries = scenario.lists[list.key];
    for (const Draft& draft : lists_.at(list.key)) {
      entries.push_back(finish(draft, list.fields, "[[" + list.key + "]]", scenario.files));
    }
  }
  return scenario;
}

Edit ScenarioBuilder::edit(const ListEntry& entry, const FilePlaces& places) const {
  const ListSchema* by_hand = find_by_key(kind_.schema.hand_edits, entry.list);
  const ListSchema& list = by_hand != nullptr ? *by_hand : list_of(entry);
  Edit edit;
  edit.list = list.key;
  edit.values =
      finish(draft_of(list, entry, places), list.fields, "[[" + list.key + "]]", edit.files);
  return edit;
}

}  // namespace biotope
