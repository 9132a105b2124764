#pragma once

#include <gmock/gmock.h>

#include "fixtures/plot.hpp"
#include "floor/floor.hpp"
#include "floor/studio.hpp"

namespace biotope::floors {

class Site : public test::Plot<kind> {
 public:
  explicit Site(const std::string& lines, std::uint64_t seed = 1, int threads = 1)
      : Plot("world = 'floor'\n" + lines, seed, threads) {}

  [[nodiscard]] const Studio& studio() const { return studio_of(world()); }
  Site& finish() {
    while (!world().ending()) run(1);
    return *this;
  }
};

}  // namespace biotope::floors
