#pragma once

#include "fixtures/test_world.hpp"
#include "patches/patches.hpp"
#include "patches/state/planet.hpp"

namespace biotope::patches {

class TestPlanet : public test::TestWorld<kind> {
 public:
  /// A built-in scenario with these lines added.
  TestPlanet(const std::string& base, const std::string& lines, std::uint64_t seed = 1,
             int threads = 1)
      : TestWorld("base = 'patches/" + base + "'\n" + lines, seed, threads) {}

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): no run escapes the audit.
  TestPlanet& run(std::uint64_t steps) {
    TestWorld::run(steps);
    if (stat("audit_error") != 0) throw std::runtime_error("the audit is out");
    return *this;
  }

  [[nodiscard]] const Planet& planet() const { return planet_of(world()); }
  [[nodiscard]] const std::vector<Population>& in(std::size_t patch) const {
    return planet().patches[patch].contents.populations;
  }
};

}  // namespace biotope::patches
