#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/scenario/file_finder.hpp"
#include "core/scenario/toml_document.hpp"
#include "core/world/world.hpp"

namespace biotope {

/// Lays documents and overrides over a world's defaults, checking each value as it comes. Files are
/// fetched only at the end, so one that a later document replaces need not exist.
class ScenarioBuilder {
 public:
  ScenarioBuilder(const WorldKind& kind, const std::string& name);

  /// `places` must outlive the builder.
  void add_document(const TomlDocument& document, const FilePlaces& places);
  /// `assignment` reads "key=value".
  void add_override(const std::string& assignment, const FilePlaces& places);
  [[nodiscard]] Scenario scenario() const;

  /// One list entry on its own.
  [[nodiscard]] Edit edit(const ListEntry& entry, const FilePlaces& places) const;

 private:
  /// Values, and for each that was set, where the files that it names may lie.
  struct Draft {
    Settings settings;
    std::map<std::string, const FilePlaces*, std::less<>> places;

    void set(const Parameter& parameter, const TomlAssignment& assignment, const std::string& name,
             const FilePlaces& from);
  };

  [[nodiscard]] const ListSchema* list_above(const std::string& key) const;
  [[nodiscard]] const ListSchema& list_of(const ListEntry& entry) const;
  [[nodiscard]] Draft draft_of(const ListSchema& list, const ListEntry& entry,
                               const FilePlaces& places) const;
  [[nodiscard]] InputError unknown_key(const std::string& key, const Origin& origin) const;
  [[nodiscard]] Settings finish(const Draft& draft, const std::vector<Parameter>& parameters,
                                const std::string& owner, Attachments& files) const;
  /// Throws `InputError` once the entries and files so far would not fit in memory.
  void count_memory(std::size_t bytes, const Origin& origin) const;
  void assign(const TomlAssignment& assignment, const FilePlaces& places);
  void assign_in_list(const ListSchema& list, TomlAssignment assignment, const FilePlaces& places);

  const WorldKind& kind_;
  std::string name_;
  std::vector<Parameter> parameters_;  ///< The schema's, and those that every scenario has.
  Draft draft_;
  std::map<std::string, std::vector<Draft>, std::less<>> lists_;
  mutable std::size_t bytes_held_ = 0;
};

}  // namespace biotope
