#pragma once

#include <gmock/gmock.h>

#include "fixtures/test_world.hpp"
#include "floor/floor.hpp"
#include "floor/state/floor_search.hpp"

namespace biotope::floors {

class TestFloor : public test::TestWorld<kind> {
 public:
  explicit TestFloor(const std::string& lines, std::uint64_t seed = 1, int threads = 1)
      : TestWorld("world = 'floor'\n" + lines, seed, threads) {}

  [[nodiscard]] const FloorSearch& state() const { return state_of(world()); }
  TestFloor& finish() {
    while (!world().ending()) run(1);
    return *this;
  }
};

}  // namespace biotope::floors
