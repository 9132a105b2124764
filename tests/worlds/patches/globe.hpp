#pragma once

#include "fixtures/plot.hpp"
#include "patches/patches.hpp"
#include "patches/planet.hpp"

namespace biotope::patches {

class Globe : public test::Plot<kind> {
 public:
  /// A built-in scenario with these lines added.
  Globe(const std::string& base, const std::string& lines, std::uint64_t seed = 1, int threads = 1)
      : Plot("base = 'patches/" + base + "'\n" + lines, seed, threads) {}

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): no run escapes the audit.
  Globe& run(std::uint64_t steps) {
    Plot::run(steps);
    if (stat("audit_error") != 0) throw std::runtime_error("the audit is out");
    return *this;
  }

  [[nodiscard]] const Planet& planet() const { return planet_of(world()); }
  [[nodiscard]] const std::vector<Population>& in(std::size_t patch) const {
    return planet().patches[patch].community.populations;
  }
};

}  // namespace biotope::patches
