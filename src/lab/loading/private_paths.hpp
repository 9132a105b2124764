// A file that is passed on must not tell of its maker's machine, so its paths lose their folders.
#pragma once

#include "core/world/world.hpp"

namespace biotope {

/// The name of a built-in scenario stays whole.
std::string without_folders(const std::string& path);
/// With each file that it carries under its bare name.
Scenario without_folders(const Scenario& scenario, const Schema& schema);

/// Passes a world's columns on. One whose name ends in ".origin" lists paths.
class PathTrimmer final : public StateWriter {
 public:
  explicit PathTrimmer(StateWriter& next) : next_(next) {}
  void put_bytes(std::string_view name, ColumnType type, std::span<const std::byte> bytes,
                 Role role) override;

 private:
  StateWriter& next_;
};

}  // namespace biotope
