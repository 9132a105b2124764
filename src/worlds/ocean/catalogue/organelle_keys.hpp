// The properties of organelles, as scenarios, genomes and snapshots name them.
//
// Values pass as doubles in the user's units: a flag is 0 or 1, and a choice is its index.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/parameters/parameters.hpp"
#include "ocean/state/organelle.h"

namespace biotope::ocean {

/// As an `Organelle` holds a value. An `i32` counts thousandths.
using StoredValue = std::variant<u32, i32, float>;

/// A key as one type declares it.
struct OwnKey {
  Parameter parameter;
  StoredValue zero;
  std::size_t offset;  ///< In an `Organelle`.
  bool is_power = false;
  std::vector<u32> choices = {};  ///< If the type takes only some.
  u32 counted_from = 0;           ///< What users call a stored 0.
  bool may_be_absent = false;

  [[nodiscard]] OwnKey only(std::vector<u32> allowed) const;
  [[nodiscard]] OwnKey counted_from_one() const;
  /// For a key that is added to a type after a release. Older snapshots, scenarios and genomes then
  /// all mean its default, which must leave the organelle as it was before.
  [[nodiscard]] OwnKey with_default() const;
};

/// Declares a member of a type's own struct as a key.
template <class Keys, class T>
OwnKey key(T Keys::*member, Parameter parameter) {
  static_assert(sizeof(Keys) <= OWN_KEY_BYTES || std::is_same_v<Keys, Organelle>);
  static_assert(std::is_same_v<T, u32> || std::is_same_v<T, i32> || std::is_same_v<T, float>);
  const Keys keys{};
  const std::size_t within =
      reinterpret_cast<const char*>(&(keys.*member)) - reinterpret_cast<const char*>(&keys);
  return {std::move(parameter), T{},
          within + (std::is_same_v<Keys, Organelle> ? 0 : offsetof(Organelle, own_keys))};
}

/// The same, for a key that says how strong the organelle is. A random catalogue scales it with
/// the costs, and so does a size, for which the rules must read it through `sized`.
template <class Keys, class T>
OwnKey power(T Keys::*member, Parameter parameter) {
  OwnKey made = key(member, std::move(parameter));
  made.is_power = true;
  return made;
}

/// A key with all the types that have it.
struct OrganelleKey {
  Parameter parameter;  ///< As the first type declares it.
  std::map<u32, OwnKey> types;

  [[nodiscard]] bool applies_to(u32 type) const { return types.contains(type); }
  [[nodiscard]] bool allows(u32 type, double value) const;
  [[nodiscard]] double fallback(u32 type) const;
  /// 0 if the organelle's type has no such key.
  [[nodiscard]] double get(const Organelle& organelle) const;
  /// Throws `InputError` if the organelle's type has no such key, or cannot take the value.
  void set(Organelle& organelle, double value, const Origin& origin) const;
  /// Rounds the product, so that a printed genome stays readable.
  void scale(Organelle& organelle, float factor) const;
  /// A value as a genome writes it.
  [[nodiscard]] std::string text(double value) const;

  [[nodiscard]] StoredValue stored(const Organelle& organelle) const;
  /// As `set`, for a value from a snapshot.
  void restore(Organelle& organelle, StoredValue value) const;
  /// Whether a snapshot of these organelles has a column for it.
  [[nodiscard]] bool is_stored_for(const std::vector<Organelle>& organelles) const;
};

const std::vector<OrganelleKey>& organelle_keys();
const OrganelleKey& organelle_key(std::string_view name);
double key_value(const Organelle& organelle, std::string_view name);
void set_key(Organelle& organelle, std::string_view name, double value);

const std::vector<std::string>& target_names();
Parameter target_parameter(Target fallback);

/// Throws `InputError` if there is no such type.
Organelle default_organelle(u32 type);
/// What `Organelle::largest_size` must be.
i32 largest_size_of(const Organelle& organelle);
bool same_organelle(const Organelle& a, const Organelle& b);

}  // namespace biotope::ocean
