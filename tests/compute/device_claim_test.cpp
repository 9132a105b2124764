#include "compute/device_claim.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <optional>

namespace biotope::compute {
namespace {

TEST(DeviceClaim, TakesTheDeviceThatIsUsedLeast) {
  // Numbers that no real device has, nor those of the same test in another process.
  std::array<Device, 2> cards;
  cards[0].number = -2 * getpid();
  cards[1].number = cards[0].number - 1;
  const std::array<const Device*, 2> both = {cards.data(), &cards[1]};
  const DeviceClaim first(both);
  std::optional<DeviceClaim> second(both);
  EXPECT_EQ(&first.device(), both[0]);
  EXPECT_EQ(&second->device(), both[1]);
  EXPECT_EQ(&DeviceClaim(both).device(), both[0]);
  second.reset();
  EXPECT_EQ(&DeviceClaim(both).device(), both[1]);
}

}  // namespace
}  // namespace biotope::compute
