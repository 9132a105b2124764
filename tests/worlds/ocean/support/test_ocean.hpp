#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/world/world.hpp"

namespace biotope::ocean {

/// A row of the `cells` export. Hormones and slots count from 0 here.
struct CellRow {
  std::uint64_t id, parent, genome;
  std::string species;
  double x, y, energy, hp;
  int age, pc, links;
  std::array<double, 8> hormones;
  std::array<std::string, 8> slots;
};

/// A body of any kind, from the saved columns.
struct BodyRow {
  std::uint64_t id;
  int tag;  ///< See state/body.h.
  double x, y, velocity_x, velocity_y, radius, mass, energy;
};

/// An ocean driven through its public interface alone.
class TestOcean {
 public:
  /// `ocean/ocean` with these lines of a scenario added.
  explicit TestOcean(const std::string& changes = "", std::uint64_t seed = 1,
                     const Engine& engine = one_thread());
  /// A built-in scenario, with overrides as for --set.
  static TestOcean of(const std::string& name, const std::vector<std::string>& overrides = {},
                      std::uint64_t seed = 1, const Engine& engine = one_thread());
  static Engine one_thread() { return {"auto", 1, ""}; }

  /// Applies list entries written as in a scenario, such as "[[place.bubbles]]\nat = [5, 5]".
  void edit(const std::string& entries);
  /// Adds one founder. `more` holds further lines of its [[founders]] entry.
  void release(const std::string& dna, Point at, double energy = 2000,
               const std::string& more = "");
  /// Steps, and throws if the energy audit is out after any step.
  void run(int steps);
  /// Steps without the audit, which costs more than a step does.
  void run_unaudited(int steps);
  /// Goes on from a saved state, as `resume` does.
  void restore(const StateReader& state, const Engine& engine = one_thread());

  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] std::int64_t count(const std::string& statistic) const;
  /// In order of id.
  [[nodiscard]] std::vector<CellRow> cells() const;
  [[nodiscard]] std::vector<BodyRow> bodies() const;
  [[nodiscard]] MemoryState state() const;
  /// One line of what `World::describe` tells; empty if there is none of that name.
  [[nodiscard]] std::string fact(Point at, const std::string& name) const;

 private:
  TestOcean(Scenario scenario, std::uint64_t seed, const Engine& engine);

  Scenario scenario_;
  std::unique_ptr<World> world_;
};

}  // namespace biotope::ocean
