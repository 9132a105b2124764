#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/world.hpp"

namespace biotope {

/// What a path or a built-in's name stands for when the window is asked to open it.
struct Viewable {
  enum class Type { scenario, genome, script, saved, sweep };

  /// A run's or a sweep's own files stand for the whole folder. Throws `InputError`, which says
  /// what the file is, for one that the window cannot show. Its contents are not yet checked.
  static Viewable named(const std::string& name, std::span<const WorldKind> kinds);

  [[nodiscard]] bool starts_a_world() const { return type != Type::saved && type != Type::sweep; }
  /// The scenario itself, or a small one in which the genome lives or the script steers.
  [[nodiscard]] Scenario scenario(std::span<const WorldKind> kinds,
                                  const std::vector<std::string>& overrides) const;
  /// Of a genome or a script.
  [[nodiscard]] std::string text() const;

  Type type = Type::scenario;
  std::string name;
  const WorldKind* kind = nullptr;  ///< Of a genome or a script.
};

}  // namespace biotope
