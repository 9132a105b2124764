// Whatever is placed starts clear of all else, or is refused.
#include <gmock/gmock.h>

#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

int pairs_that_overlap(const TestGarden& garden) {
  const auto overlap = [](const GardenBody& one, const GardenBody& other) {
    for (const Part& part : one.parts) {
      for (const Part& its : other.parts) {
        if (part.bounds.meets(its.bounds) &&
            contact_between(part.solid, its.solid, -0.003).count > 0)
          return true;
      }
    }
    return false;
  };
  int count = 0;
  const std::vector<GardenBody>& bodies = garden.state().bodies;
  for (std::size_t one = 0; one < bodies.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      count += overlap(bodies[one], bodies[other]) ? 1 : 0;
  }
  return count;
}

TEST(Placing, ThoseGivenOneSpotStartWholeAndApartAroundIt) {
  TestGarden alone;
  alone.add("beetle", "at = [1, 2]\nheadstart = 12");
  EXPECT_LT(levelled(alone.body("beetle").position - Vec(1, 0, 2)).length(), 1e-9);

  TestGarden garden;
  garden.add("clover", "at = [1, 2]\ncount = 5\nspread = 0\nheadstart = 10");
  garden.add("beetle", "at = [1, 2]\ncount = 12\nspread = 0\nheadstart = 12");
  for (int box = 0; box < 3; ++box) garden.edit("[[place.box]]\nat = [1, 2]");
  EXPECT_EQ(pairs_that_overlap(garden), 0);
  for (const GardenBody& body : garden.state().bodies) {
    EXPECT_LT(levelled(body.position - Vec(1, 0, 2)).length(), 4);
    if (body.form == BodyForm::animal) {
      EXPECT_EQ(body.parts.size(), alone.body("beetle").parts.size());
    }
    if (body.form == BodyForm::plant) {
      EXPECT_GT(body.parts.size(), 1U);
    }
  }
  garden.run(0.5);
  EXPECT_EQ(garden.stat("animals"), 12);
  EXPECT_EQ(garden.stat("deaths") + garden.stat("blown_up"), 0);
}

TEST(Placing, AScatteredCrowdStartsApart) {
  for (const char* where : {"", "at = [0, 0]\nspread = 0.5"}) {
    TestGarden garden("ground.size = 8");
    garden.add("beetle", std::string("count = 16\nheadstart = 12\n") + where);
    EXPECT_EQ(garden.stat("animals"), 16);
    EXPECT_EQ(pairs_that_overlap(garden), 0);
  }
}

TEST(Placing, ARoofGoesAboveWhatItWouldCutThrough) {
  TestGarden garden("place.box = [{at = [0, 0], thickness = 1}]");
  garden.edit("[[place.roof]]\nat = [0, 0]\nheight = 0.5");
  EXPECT_NEAR(garden.state().bodies.back().bounds.low.y(), 1.025, 0.03);
  garden.edit("[[place.roof]]\nat = [4, 0]\nheight = 0.5");
  EXPECT_DOUBLE_EQ(garden.state().bodies.back().position.y(), 0.5);
}

TEST(Placing, WhatHasNoRoomIsRefusedAndChangesNothing) {
  TestGarden garden("ground.size = 4");
  garden.add("clover");
  const MemoryState before = garden.saved();
  EXPECT_THAT([&] { garden.add("beetle", "count = 200\nheadstart = 12"); },
              ThrowsMessage<InputError>(HasSubstr("there is no room for beetle")));
  EXPECT_THAT([&] { garden.edit("[[place.box]]\nat = [0, 0]\nwidth = 5"); },
              ThrowsMessage<InputError>(HasSubstr("it takes 5 by 0.4 m")));
  EXPECT_EQ(first_difference(before, garden.saved()), "");
}

}  // namespace
}  // namespace biotope::garden
