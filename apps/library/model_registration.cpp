#include <biotope/model.hpp>
#include <cmath>

#include "conversions.hpp"
#include "lab/exports/exports.hpp"
#include "lab/world_kinds.hpp"
#include "model_world.hpp"

namespace biotope::library {
namespace {

using Names = std::vector<std::string>;

/// Such a name needs no quoting in TOML, SQL, CSV or a path.
bool is_plain(std::string_view name) {
  return !name.empty() && name.front() >= 'a' && name.front() <= 'z' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

void require_plain(std::string_view sort, std::string_view name) {
  if (is_plain(name)) return;
  throw InputError(fmt::format(
      "the {} '{}' must be a letter from a to z, and then such letters, digits and underscores.",
      sort, excerpt(name)));
}

/// "a" rules out "a.b" as well, since TOML could not hold both.
void require_distinct(std::string_view sort, const Names& names, Names taken) {
  for (const std::string& name : names) {
    for (const std::string& other : taken) {
      if (!(name + ".").starts_with(other + ".") && !other.starts_with(name + ".")) continue;
      throw InputError(fmt::format("the {} '{}' clashes with '{}'.", sort, name, other));
    }
    taken.push_back(name);
  }
}

Parameter declared(const api::Parameter& given) {
  for (const std::string_view part : split(given.key, '.')) require_plain("key", part);
  Parameter parameter =
      Parameter::number(given.key, 0, given.least, given.most, given.unit, given.meaning);
  parameter.fallback = to_internal(given.fallback);
  parameter.is_fixed = given.is_fixed;
  if (std::holds_alternative<bool>(given.fallback)) {
    parameter.type = ValueType::flag;
  } else if (std::holds_alternative<std::int64_t>(given.fallback)) {
    parameter.type = ValueType::whole;
  } else if (!std::holds_alternative<double>(given.fallback)) {
    throw InputError(fmt::format("the default of '{}' must be a flag or a number.", given.key));
  }
  if (!std::isfinite(given.least) || !std::isfinite(given.most))
    throw InputError(fmt::format("the range of '{}' must be finite.", given.key));
  checked_value(parameter, parameter.fallback, given.key, {"its default"});
  return parameter;
}

Schema schema_of(const api::ModelKind& model) {
  Schema schema;
  Names keys;
  for (const api::Parameter& parameter : model.parameters) {
    schema.parameters.push_back(declared(parameter));
    keys.push_back(parameter.key);
  }
  require_distinct("key", keys,
                   {"world", "base", "description", "steps", "files", "events", "step", "every",
                    "islands", std::string(parameter_edit)});
  declare_events(schema, {});
  return schema;
}

void check_names(const api::ModelKind& model) {
  require_plain("world's name", model.name);
  for (const std::string& name : model.statistics) require_plain("statistic", name);
  for (const std::string& name : model.tables) require_plain("table", name);
  // Keys and statistics are both columns of a sweep's tables, beside these.
  Names columns = model.statistics;
  for (const api::Parameter& parameter : model.parameters) {
    if (parameter.key.find('.') == std::string::npos) columns.push_back(parameter.key);
  }
  require_distinct("name", columns,
                   {"step", "seed", "hash", "status", "seconds", "ending", "error", "run"});
  require_distinct("key", {columns.begin() + std::ssize(model.statistics), columns.end()},
                   {"statistic", "runs", "mean", "low", "high"});
  require_distinct("table", model.tables, {common_exports.begin(), common_exports.end()});
}

WorldKind world_kind_of(api::ModelKind model) {
  constexpr std::size_t most_headlines = 3;
  check_names(model);
  if (!model.create || !model.restore)
    throw InputError(fmt::format("the world '{}' needs both `create` and `restore`.", model.name));

  WorldKind kind;
  kind.name = model.name;
  kind.rules_version = model.rules_version;
  kind.schema = schema_of(model);
  kind.has_negative_statistics = true;  // For all that we know.
  kind.exports = kind.tables = model.tables;
  for (const std::string& name : model.statistics) {
    if (kind.headline.size() < most_headlines) kind.headline.push_back(name);
    kind.charts.push_back({name, "", Chart::Style::levels, {{name, name}}});
  }
  const auto plan =
      std::make_shared<const CheckedModelKind>(CheckedModelKind{std::move(model), kind.schema});
  kind.create = [plan](const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
    return std::make_unique<ModelWorld>(*plan, scenario, seed, engine);
  };
  kind.restore = [plan](const Scenario& scenario, const StateReader& state, const Engine& engine) {
    return std::make_unique<ModelWorld>(*plan, scenario, state, engine);
  };
  // Only by making a model can we learn what it would refuse.
  kind.check = [create = kind.create](const Scenario& scenario) { create(scenario, 1, {}); };
  return kind;
}

}  // namespace
}  // namespace biotope::library

void biotope::api::add_world(ModelKind kind) {
  library::with_public_errors([&] { add_world_kind(library::world_kind_of(std::move(kind))); });
}
