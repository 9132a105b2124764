#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/world/world.hpp"

namespace biotope {

enum class ViewTargetType { scenario, genome, script, saved, sweep };

/// What a path or a built-in's name stands for when the window is asked to open it.
struct ViewTarget {
  /// A run's or a sweep's own files stand for the whole folder. Throws `InputError`, which says
  /// what the file is, for one that the window cannot show. Its contents are not yet checked.
  static ViewTarget named(const std::string& name, std::span<const WorldKind> kinds);

  [[nodiscard]] bool starts_a_world() const {
    return type != ViewTargetType::saved && type != ViewTargetType::sweep;
  }
  /// The scenario itself, or a small one in which the genome lives or the script steers.
  [[nodiscard]] Scenario scenario(std::span<const WorldKind> kinds,
                                  const std::vector<std::string>& overrides) const;
  /// Of a genome or a script.
  [[nodiscard]] std::string text() const;

  ViewTargetType type = ViewTargetType::scenario;
  std::string name;
  const WorldKind* kind = nullptr;  ///< Of a genome or a script.
};

}  // namespace biotope
