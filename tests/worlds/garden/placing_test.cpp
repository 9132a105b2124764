// Whatever is placed starts clear of all else, or is refused.
#include <gmock/gmock.h>

#include "worlds/garden/bed.hpp"

namespace biotope::garden {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

int pairs_that_overlap(const Bed& bed) {
  const auto overlap = [](const Body& one, const Body& other) {
    for (const Part& part : one.parts) {
      for (const Part& its : other.parts) {
        if (part.bounds.meets(its.bounds) && meeting_of(part.solid, its.solid, -0.003).count > 0)
          return true;
      }
    }
    return false;
  };
  int count = 0;
  const std::vector<Body>& bodies = bed.plot().bodies;
  for (std::size_t one = 0; one < bodies.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      count += overlap(bodies[one], bodies[other]) ? 1 : 0;
  }
  return count;
}

TEST(Placing, ThoseGivenOneSpotStartWholeAndApartAroundIt) {
  Bed alone;
  alone.add("beetle", "at = [1, 2]\nheadstart = 12");
  EXPECT_LT(levelled(alone.body("beetle").position - Vec(1, 0, 2)).length(), 1e-9);

  Bed bed;
  bed.add("clover", "at = [1, 2]\ncount = 5\nspread = 0\nheadstart = 10");
  bed.add("beetle", "at = [1, 2]\ncount = 12\nspread = 0\nheadstart = 12");
  for (int box = 0; box < 3; ++box) bed.edit("[[place.box]]\nat = [1, 2]");
  EXPECT_EQ(pairs_that_overlap(bed), 0);
  for (const Body& body : bed.plot().bodies) {
    EXPECT_LT(levelled(body.position - Vec(1, 0, 2)).length(), 4);
    if (body.form == Form::animal) {
      EXPECT_EQ(body.parts.size(), alone.body("beetle").parts.size());
    }
    if (body.form == Form::plant) {
      EXPECT_GT(body.parts.size(), 1U);
    }
  }
  bed.run(0.5);
  EXPECT_EQ(bed.stat("animals"), 12);
  EXPECT_EQ(bed.stat("deaths") + bed.stat("blown_up"), 0);
}

TEST(Placing, AScatteredCrowdStartsApart) {
  for (const char* where : {"", "at = [0, 0]\nspread = 0.5"}) {
    Bed bed("ground.size = 8");
    bed.add("beetle", std::string("count = 16\nheadstart = 12\n") + where);
    EXPECT_EQ(bed.stat("animals"), 16);
    EXPECT_EQ(pairs_that_overlap(bed), 0);
  }
}

TEST(Placing, ARoofGoesAboveWhatItWouldCutThrough) {
  Bed bed("place.box = [{at = [0, 0], thickness = 1}]");
  bed.edit("[[place.roof]]\nat = [0, 0]\nheight = 0.5");
  EXPECT_NEAR(bed.plot().bodies.back().bounds.low.y(), 1.025, 0.03);
  bed.edit("[[place.roof]]\nat = [4, 0]\nheight = 0.5");
  EXPECT_DOUBLE_EQ(bed.plot().bodies.back().position.y(), 0.5);
}

TEST(Placing, WhatHasNoRoomIsRefusedAndChangesNothing) {
  Bed bed("ground.size = 4");
  bed.add("clover");
  const MemoryState before = bed.state();
  EXPECT_THAT([&] { bed.add("beetle", "count = 200\nheadstart = 12"); },
              ThrowsMessage<InputError>(HasSubstr("there is no room for beetle")));
  EXPECT_THAT([&] { bed.edit("[[place.box]]\nat = [0, 0]\nwidth = 5"); },
              ThrowsMessage<InputError>(HasSubstr("it takes 5 by 0.4 m")));
  EXPECT_EQ(first_difference(before, bed.state()), "");
}

}  // namespace
}  // namespace biotope::garden
