#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/parameters.hpp"
#include "ocean/rules/organelle.h"

namespace biotope::ocean {

/// The one declaration of a property of organelles. Scenarios, genomes and snapshots all use it.
///
/// Its values pass as doubles in the user's units: a flag is 0 or 1, and a choice is its index.
struct OrganelleKey {
  Parameter parameter;
  /// An `i32` holds thousandths.
  std::variant<u32 Organelle::*, i32 Organelle::*, float Organelle::*> member;
  std::vector<u32> types;
  /// The types for which the default is not the parameter's.
  std::vector<std::pair<u32, double>> fallbacks = {};
  u32 counted_from = 0;  ///< What users call a stored 0.
  bool may_be_absent = false;

  /// For a key that older files lack: their snapshots, scenarios and genomes then all mean its
  /// default, which must leave an organelle as it was before. See core/stored_column.hpp.
  [[nodiscard]] OrganelleKey with_default() const;
  /// Whether a snapshot of these organelles has a column for it.
  [[nodiscard]] bool is_stored_for(const std::vector<Organelle>& organelles) const;
  void set_default(Organelle& organelle) const;

  [[nodiscard]] bool applies_to(u32 type) const;
  [[nodiscard]] bool allows(u32 type, double value) const;
  [[nodiscard]] double fallback(u32 type) const;
  [[nodiscard]] double get(const Organelle& organelle) const;
  /// Throws `InputError` if the organelle's type has no such key, or cannot take the value.
  void set(Organelle& organelle, double value, const Origin& origin) const;
  /// A value as a genome writes it.
  [[nodiscard]] std::string text(double value) const;
};

const std::vector<OrganelleKey>& organelle_keys();

/// The names of the types, starting with that of ORGANELLE_HORMONE.
const std::vector<std::string>& organelle_type_names();
const std::string& organelle_type_name(u32 type);
const std::vector<std::string>& target_names();

Organelle default_organelle(u32 type);
bool same_organelle(const Organelle& a, const Organelle& b);
/// Throws `InputError` unless every key is in range, and 0 where the type does not use it.
void check_organelle(const Organelle& organelle);

}  // namespace biotope::ocean
