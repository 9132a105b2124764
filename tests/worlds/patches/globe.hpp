#pragma once

#include <sstream>

#include "core/scenario_file.hpp"
#include "patches/patches.hpp"
#include "patches/planet.hpp"

namespace biotope::patches {

/// A world of patches that is changed only as a user could change it.
class Globe {
 public:
  /// A built-in scenario with these lines added.
  Globe(const std::string& base, const std::string& lines, std::uint64_t seed = 1, int threads = 1)
      : scenario_(parse_scenario("base = 'patches/" + base + "'\n" + lines, "test.toml", kinds())),
        world_(kinds()[0].create(scenario_, seed, {"auto", threads})) {}

  static const std::vector<WorldKind>& kinds() {
    static const std::vector<WorldKind> patches = {kind()};
    return patches;
  }

  Globe& run(std::uint64_t steps) {
    world_->run_to(world_->step_count() + steps);
    if (stat("audit_error") != 0) throw std::runtime_error("the audit is out");
    return *this;
  }
  void edit(const std::string& entries) {
    for (const Edit& edit : parse_edits(entries, kinds()[0])) world_->apply(edit);
  }
  void restore(const StateReader& state, int threads = 1) {
    world_ = kinds()[0].restore(scenario_, state, {"auto", threads});
  }

  [[nodiscard]] World& world() const { return *world_; }
  [[nodiscard]] const Planet& planet() const { return planet_of(*world_); }
  [[nodiscard]] const std::vector<Population>& in(std::size_t patch) const {
    return planet().patches[patch].community.populations;
  }
  [[nodiscard]] std::int64_t stat(const std::string& name) const {
    for (const Statistic& statistic : world_->statistics()) {
      if (statistic.name == name) return std::get<std::int64_t>(statistic.value);
    }
    throw std::logic_error("no statistic " + name);
  }
  [[nodiscard]] std::string exported(std::string_view what) const {
    std::ostringstream out;
    world_->write_export(what, out);
    return out.str();
  }
  [[nodiscard]] MemoryState state() const {
    MemoryState saved;
    world_->save(saved);
    return saved;
  }

 private:
  Scenario scenario_;
  std::unique_ptr<World> world_;
};

}  // namespace biotope::patches
