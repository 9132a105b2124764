#include "ocean/dna/organelle_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ocean/dna/names.hpp"
#include "ocean/rules/instruction.h"

namespace biotope::ocean {
namespace {

using P = Parameter;

std::vector<OrganelleKey> cost_keys() {
  const std::vector<u32> active = {ORGANELLE_HORMONE, ORGANELLE_NEURON_IN, ORGANELLE_FLAGELLUM,
                                   ORGANELLE_SENSE, ORGANELLE_CONNECTION};
  std::vector<u32> all;
  for (u32 type = ORGANELLE_HORMONE; type < ORGANELLE_TYPES; ++type) all.push_back(type);
  return {
      {P::number("growth_cost", 1, 0, 10, "E a step", "Paid while it develops."),
       &Organelle::growth_cost,
       all,
       {{ORGANELLE_HORMONE, 0.2},
        {ORGANELLE_NEURON_IN, 0.2},
        {ORGANELLE_SENSE, 0.5},
        {ORGANELLE_CONNECTION, 0.5},
        {ORGANELLE_SPIKES, 2}}},
      {P::whole("growth_steps", 100, 1, 5000, "steps", "How long it takes to develop."),
       &Organelle::growth_steps, all},
      {P::number("upkeep", 0, 0, 100, "E a step", "Paid once it is grown."),
       &Organelle::upkeep,
       all,
       {{ORGANELLE_SPIKES, 0.8}}},
      {P::number("use_cost", 0.2, 0, 1000, "E", "Paid for each reading or output."),
       &Organelle::use_cost,
       active,
       {{ORGANELLE_HORMONE, 0.05}, {ORGANELLE_NEURON_IN, 0.05}, {ORGANELLE_FLAGELLUM, 1}}},
      {P::whole("cooldown", 20, 1, 100000, "steps", "The time from one use to the next."),
       &Organelle::cooldown, active},
  };
}

std::vector<OrganelleKey> power_keys() {
  return {
      {P::number("force", 0.02, 0, 1, "force", "How hard a flagellum pushes."),
       &Organelle::force,
       {ORGANELLE_FLAGELLUM}},
      {P::number("attack", 1, 0, 1000, "hp a step", "The harm that spikes do to a stranger."),
       &Organelle::attack,
       {ORGANELLE_SPIKES}},
      {P::number("defence", 1, 0, 1000, "hp a step", "The harm that a cell wall keeps out."),
       &Organelle::defence,
       {ORGANELLE_CELL_WALL}},
      {P::number("bite", 20, 0, 10000, "E a step", "What eat-dead takes from a corpse."),
       &Organelle::bite,
       {ORGANELLE_EAT_DEAD}},
      {P::number("extra_energy", 3000, 0, 50000, "E", "Size: added to what the cell can hold."),
       &Organelle::extra_energy,
       {ORGANELLE_SIZE}},
      {P::number("extra_hp", 10, 0, 10000, "hp", "Size: added to the cell's full health."),
       &Organelle::extra_hp,
       {ORGANELLE_SIZE}},
      {P::number("extra_radius", 0.4, 0, 3, "radii", "Size: added to the cell's radius."),
       &Organelle::extra_radius,
       {ORGANELLE_SIZE}},
      {P::number("extra_mass", 1, 0, 50, "masses", "Size: added to the cell's mass."),
       &Organelle::extra_mass,
       {ORGANELLE_SIZE}},
      {P::choice("target", target_names(),
                 "What a sense looks for, or what a connection holds: kin, any (cell) or rock."),
       &Organelle::target,
       {ORGANELLE_SENSE, ORGANELLE_CONNECTION},
       {{ORGANELLE_CONNECTION, TARGET_KIN}}},
      {P::number("reach", 16, 0, 160, "radii", "How far a sense sees."),
       &Organelle::reach,
       {ORGANELLE_SENSE}},
  };
}

std::vector<OrganelleKey> connection_keys() {
  const std::vector<u32> connection = {ORGANELLE_CONNECTION};
  const double most = LARGEST_CONSTANT;
  return {
      {P::flag("rod", true,
               "A rod pushes and pulls; otherwise the link is a rope, and only pulls."),
       &Organelle::rod, connection},
      {P::number("length", 3, 0.5, 16, "radii", "A link's length at rest."), &Organelle::length,
       connection},
      {P::number("strength", 0.5, 0.001, 2, "force", "The force that breaks a link."),
       &Organelle::strength, connection},
      {P::flag("neuron_out", false, "The connection starts with the neuron-out modifier on."),
       &Organelle::neuron_out, connection},
      {P::flag("muscle", false, "The connection starts with the muscle modifier on."),
       &Organelle::muscle, connection},
      {P::number("reference", 1, -most, most, "", "The output that gives a muscle its own length."),
       &Organelle::reference, connection},
      {P::flag("check", false, "The connection starts with the hormone check on."),
       &Organelle::check, connection},
      {P::whole("check_hormone", 1, 1, SLOTS, "", "The other cell's hormone that is checked."),
       &Organelle::check_hormone,
       connection,
       {},
       1},
      {P::choice("check_comparison", {"less", "greater", "equal"},
                 "How that hormone must compare with check_value."),
       &Organelle::check_comparison, connection},
      {P::number("check_value", 0, -most, most, "", "What that hormone is compared with."),
       &Organelle::check_value, connection},
  };
}

/// What the key could take instead, or nothing if the value is allowed.
std::string objection(const OrganelleKey& key, u32 type, double value) {
  const Parameter& parameter = key.parameter;
  if (parameter.type == ValueType::flag) return value == 0 || value == 1 ? "" : "true or false";
  if (parameter.key == "target" && type == ORGANELLE_CONNECTION) {
    const bool holds = value == +TARGET_KIN || value == +TARGET_ANY_CELL || value == +TARGET_ROCK;
    return holds ? "" : "kin, any or rock for a connection";
  }
  if (parameter.type == ValueType::choice) {
    return value < static_cast<double>(parameter.choices.size()) ? ""
                                                                 : alternatives(parameter.choices);
  }
  const bool whole = parameter.type == ValueType::whole;
  if (value >= parameter.least && value <= parameter.most &&
      (!whole || value == std::floor(value))) {
    return "";
  }
  return fmt::format("a {}number from {} to {}{}{}", whole ? "whole " : "", parameter.least,
                     parameter.most, parameter.unit.empty() ? "" : " ", parameter.unit);
}

}  // namespace

OrganelleKey OrganelleKey::with_default() const {
  OrganelleKey key = *this;
  key.may_be_absent = true;
  return key;
}

bool OrganelleKey::is_stored_for(const std::vector<Organelle>& organelles) const {
  return !may_be_absent || std::ranges::any_of(organelles, [&](const Organelle& organelle) {
    Organelle plain = organelle;
    set_default(plain);
    return get(plain) != get(organelle);
  });
}

void OrganelleKey::set_default(Organelle& organelle) const {
  if (applies_to(organelle.type)) set(organelle, fallback(organelle.type), {});
}

bool OrganelleKey::applies_to(u32 type) const { return std::ranges::count(types, type) > 0; }

bool OrganelleKey::allows(u32 type, double value) const {
  return objection(*this, type, value).empty();
}

double OrganelleKey::fallback(u32 type) const {
  for (const auto& [exception, value] : fallbacks) {
    if (exception == type) return value;
  }
  if (const auto* flag = std::get_if<bool>(&parameter.fallback)) return *flag ? 1 : 0;
  if (const auto* whole = std::get_if<i64>(&parameter.fallback)) return static_cast<double>(*whole);
  if (const auto* number = std::get_if<double>(&parameter.fallback)) return *number;
  return 0;
}

double OrganelleKey::get(const Organelle& organelle) const {
  if (const auto* count = std::get_if<u32 Organelle::*>(&member)) {
    return static_cast<double>(organelle.**count) + counted_from;
  }
  if (const auto* thousandths = std::get_if<i32 Organelle::*>(&member)) {
    return static_cast<double>(organelle.**thousandths) / +MILLI;
  }
  return organelle.*std::get<float Organelle::*>(member);
}

void OrganelleKey::set(Organelle& organelle, double value, const Origin& origin) const {
  if (!applies_to(organelle.type)) {
    std::vector<std::string> names;
    names.reserve(types.size());
    for (const u32 type : types) names.push_back(organelle_type_name(type));
    throw InputError(origin, fmt::format("'{}' is for organelles of type {}, but this one's is {}",
                                         parameter.key, alternatives(names),
                                         organelle_type_name(organelle.type)));
  }
  if (const std::string allowed = objection(*this, organelle.type, value); !allowed.empty()) {
    throw InputError(origin,
                     fmt::format("'{}' must be {}; found {}", parameter.key, allowed, text(value)));
  }
  if (const auto* count = std::get_if<u32 Organelle::*>(&member)) {
    organelle.** count = static_cast<u32>(value) - counted_from;
  } else if (const auto* thousandths = std::get_if<i32 Organelle::*>(&member)) {
    organelle.** thousandths = static_cast<i32>(std::lround(value * +MILLI));
  } else {
    organelle.*std::get<float Organelle::*>(member) = settled(static_cast<float>(value));
  }
}

std::string OrganelleKey::text(double value) const {
  if (parameter.type == ValueType::flag && value == 0) return "false";
  if (parameter.type == ValueType::flag && value == 1) return "true";
  if (value >= 0 && value < static_cast<double>(parameter.choices.size())) {
    return parameter.choices[static_cast<std::size_t>(value)];
  }
  const bool is_float = std::holds_alternative<float Organelle::*>(member) &&
                        std::abs(value) <= LARGEST_CONSTANT && static_cast<float>(value) == value;
  return is_float ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
}

const std::vector<OrganelleKey>& organelle_keys() {
  static std::vector<OrganelleKey> keys = [] {
    std::vector<OrganelleKey> all;
    for (const auto& group : {power_keys(), connection_keys(), cost_keys()}) {
      all.insert(all.end(), group.begin(), group.end());
    }
    return all;
  }();
  return keys;
}

const std::vector<std::string>& organelle_type_names() {
  static const std::vector<std::string> names = {"hormone", "neuron-in", "flagellum",
                                                 "spikes",  "size",      "cell-wall",
                                                 "sense",   "eat-dead",  "connection"};
  return names;
}

const std::string& organelle_type_name(u32 type) {
  return organelle_type_names().at(type - ORGANELLE_HORMONE);
}

const std::vector<std::string>& target_names() {
  static const std::vector<std::string> names = {"bubble", "corpse", "kin",  "stranger",
                                                 "any",    "rock",   "stone"};
  return names;
}

Organelle default_organelle(u32 type) {
  Organelle organelle{};
  organelle.type = type;
  for (const OrganelleKey& key : organelle_keys()) key.set_default(organelle);
  return organelle;
}

bool same_organelle(const Organelle& a, const Organelle& b) {
  return a.type == b.type && std::ranges::all_of(organelle_keys(), [&](const OrganelleKey& key) {
           return key.get(a) == key.get(b);
         });
}

void check_organelle(const Organelle& organelle) {
  if (organelle.type == ORGANELLE_NONE || organelle.type >= ORGANELLE_TYPES) {
    throw InputError(fmt::format("there is no organelle of type {}", organelle.type));
  }
  Organelle rebuilt{};
  rebuilt.type = organelle.type;
  for (const OrganelleKey& key : organelle_keys()) {
    if (key.applies_to(organelle.type)) key.set(rebuilt, key.get(organelle), {});
    if (key.get(rebuilt) != key.get(organelle)) {
      throw InputError(fmt::format("an organelle of type {} cannot have {} for '{}'",
                                   organelle_type_name(organelle.type), key.get(organelle),
                                   key.parameter.key));
    }
  }
}

}  // namespace biotope::ocean
