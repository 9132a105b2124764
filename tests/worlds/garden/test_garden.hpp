#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/world/world.hpp"
#include "garden/state/garden_state.hpp"

namespace biotope::garden {

/// A garden that is changed only as a user could change it.
class TestGarden {
 public:
  /// Level, dry ground with these lines of a scenario.
  explicit TestGarden(const std::string& lines = "", std::uint64_t seed = 1, int threads = 1);
  /// A built-in scenario, with overrides as for --set.
  static TestGarden of(const std::string& name, const std::vector<std::string>& overrides = {},
                       std::uint64_t seed = 1, int threads = 1);

  /// Applies list entries written as in a scenario.
  void edit(const std::string& entries);
  /// Applies one entry whose `genome` is this text, or else the built-in of this name.
  void edit(const std::string& list, const std::string& genome, const std::string& keys);
  void add(const std::string& genome, const std::string& keys = "at = [0, 0]") {
    edit("founders", genome, keys);
  }
  void set(const std::string& key, const std::string& value);
  /// Throws if the audit is out at the end.
  void run(double seconds);
  void restore(const StateReader& state, int threads = 1);

  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] const GardenState& state() const;
  /// The first of that name. It stays valid until the next step or edit.
  [[nodiscard]] const GardenBody& body(const std::string& name) const;
  [[nodiscard]] std::vector<Part> parts(const std::string& name, const std::string& tissue) const;
  [[nodiscard]] double stat(const std::string& name) const;
  /// Runs on, and gives how far that body's centre of mass has gone, on the level.
  double distance_in(double seconds, const std::string& name);
  [[nodiscard]] MemoryState saved() const;

 private:
  TestGarden(Scenario scenario, std::uint64_t seed, int threads);

  Scenario scenario_;
  std::unique_ptr<World> world_;
};

/// A built-in genome's text, with the first `old` in it replaced.
std::string built_in(const std::string& name, const std::string& old = "",
                     const std::string& replacement = "");
/// A post with one leaf of 1 m² toward +x, 1 cm thick and tilted about its length.
std::string panel(double degrees);
double stock_of(const GardenBody& body, Chemical chemical);

}  // namespace biotope::garden
