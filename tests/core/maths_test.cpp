#include "core/maths/reproducible_functions.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/maths/random_stream.hpp"

namespace biotope {
namespace {

TEST(Maths, AgreesWithTheCLibrary) {
  RandomStream random(1, 0, 0, 0);
  for (int trial = 0; trial < 5000; ++trial) {
    const double x = random.centred() * std::pow(10, 4 * random.centred());
    const double y = 30 * random.centred();
    ASSERT_NEAR(maths::sin(x), std::sin(x), 1e-14) << x;
    ASSERT_NEAR(maths::cos(x), std::cos(x), 1e-14) << x;
    ASSERT_NEAR(maths::atan2(y, x), std::atan2(y, x), 1e-14) << x;
    ASSERT_NEAR(maths::exp(y) / std::exp(y), 1, 1e-14) << y;
    ASSERT_NEAR(maths::log(std::abs(x)), std::log(std::abs(x)), 1e-14) << x;
    ASSERT_NEAR(maths::pow(std::abs(x), y) / std::pow(std::abs(x), y), 1, 1e-12) << x;
  }
}

TEST(Maths, KeepsTheSpecialCases) {
  EXPECT_EQ(maths::pow(-2, 9), -512);
  EXPECT_EQ(maths::pow(0, 0), 1);
  EXPECT_EQ(maths::pow(0, 1.5), 0);
  EXPECT_EQ(maths::atan2(0, 0), 0);
  EXPECT_EQ(maths::log(1), 0);
  EXPECT_EQ(maths::exp(1000), INFINITY);
  for (const double none : {maths::pow(-2, 0.3), maths::log(-1), maths::sin(INFINITY)})
    EXPECT_TRUE(std::isnan(none));
}

}  // namespace
}  // namespace biotope
