#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scenario/scenario.hpp"
#include "core/state/reader_and_writer.hpp"
#include "ocean/state/organelle.h"

namespace biotope::ocean {

/// The organelles that the cells of a world can grow. Instructions refer to them by index, so
/// entries are never removed or reordered.
class Catalogue {
 public:
  [[nodiscard]] const std::vector<Organelle>& entries() const { return entries_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const std::string& name(std::size_t entry) const { return names_.at(entry); }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  [[nodiscard]] bool has_type(u32 type) const { return (types_ >> type & 1U) != 0; }

  /// Adds the entry, or replaces the one of that name. The name comes from `organelle_name`.
  std::size_t define(const std::string& name, const Organelle& organelle,
                     const Origin& origin = {});
  /// Adds the entry unless it is here already. If another has its name, it becomes "name-2".
  std::size_t adopt(const std::string& name, const Organelle& organelle, const Origin& origin = {});

  void save(StateWriter& writer) const;
  static Catalogue load(const StateReader& reader);

 private:
  void derive(std::size_t changed);

  std::vector<Organelle> entries_;
  std::vector<std::string> names_;
  u32 types_ = 0;  ///< A bit for each type that it has.
};

/// The keys under `catalogue.`, and the list `[[organelles]]`.
void declare_catalogue(Schema& schema);
Catalogue make_catalogue(const Scenario& scenario, std::uint64_t seed);

Catalogue standard_catalogue();
/// The standard entries and a few more. Each joins a catalogue that lacks it as soon as a genome or
/// a scenario names it.
const Catalogue& built_in_organelles();
/// `size` entries, at least 3, whose costs follow from their power. The first are always
/// `sense-bubble`, `flagellum` and `eat-dead`.
Catalogue random_catalogue(std::size_t size, std::uint64_t seed);

/// Applies one entry of [[organelles]] and returns its index. On an `InputError` the catalogue is
/// unchanged.
std::size_t amend(Catalogue& catalogue, const Settings& given);

/// An organelle such as a random catalogue holds. ORGANELLE_NONE draws the type too.
Organelle draw_organelle(u32 type, std::uint64_t seed);

}  // namespace biotope::ocean
