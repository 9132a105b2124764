#include "render/lens.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "render/picking.hpp"
#include "render/steady_orbit.hpp"

namespace biotope {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

TEST(Lens, StandsWhereItsOrbitSaysAndInvertsItsOwnProjection) {
  EXPECT_LT(length(Lens({{1, 2, 3}, 0, 0, 5}, 200, 100).eye() - Place{1, 2, 8}), 1e-5);
  EXPECT_LT(length(Lens({{}, quarter_turn, 0, 5}, 200, 100).eye() - Place{5, 0, 0}), 1e-5);
  EXPECT_LT(length(Lens({{}, 1, quarter_turn, 5}, 200, 100).eye() - Place{0, 5, 0}), 1e-5);

  const Lens lens({{1, 2, 3}, 2, 0.4F, 9}, 200, 100);
  const Spot pixel = lens.project(lens.ray_through({30, 80}).at(7)).value();
  EXPECT_NEAR(pixel.x, 30, 1e-3);
  EXPECT_NEAR(pixel.y, 80, 1e-3);
  EXPECT_NEAR(dot(lens.ray_through({100, 0}).way, lens.ahead()), std::cos(Orbit::half_angle), 1e-6);
  EXPECT_FALSE(lens.project(lens.eye() - lens.ahead()));
}

TEST(Picking, NamesTheFaceInTheBlocksOwnFrameAndSkipsOrnament) {
  Diorama diorama;
  const float half = std::sqrt(0.5F);
  // A quarter turn about y brings its +z to the world's +x.
  diorama.blocks = {{{0, 1, 0}, {1, 1, 2}, {0, half, 0, half}, {}, 1, 7},
                    {{4, 1, 0}, {1, 1, 1}, {0, 0, 0, 1}, {}, 0, 8}};
  const BlockHit hit = pick_block(diorama, {{9, 1, 0}, {-1, 0, 0}}).value();
  EXPECT_EQ(hit.block.id, 7);
  EXPECT_EQ(hit.face, (Face{2, true}));
  EXPECT_NEAR(hit.at.x, 2, 1e-5);
  EXPECT_FALSE(pick_block(diorama, {{9, 1, 0}, {1, 0, 0}}));
}

TEST(Picking, FindsTheGroundOnASlopeAndNotBeyondItsEdge) {
  const Ground slope{10, 2, {0, 2, 0, 2}, {}};
  const Place at = pick_ground(slope, {{-8, 1.5F, 1}, {1, 0, 0}}).value();
  EXPECT_NEAR(at.x, 2.5, 1e-3);
  EXPECT_FALSE(pick_ground(slope, {{6, 5, 0}, {0, -1, 0}}));
  EXPECT_FALSE(pick_ground(slope, {{0, 5, 0}, {0, 1, 0}}));
}

TEST(SteadyOrbit, IgnoresJitterAndGlidesAfterAJump) {
  SteadyOrbit camera;
  const Orbit first = camera.follow({});
  for (int frame = 0; frame < 20; ++frame) {
    const float jitter = frame % 2 == 0 ? 0.3F : -0.3F;
    EXPECT_EQ(camera.follow({.focus = {jitter, 0, 0}, .distance = 10 + jitter}), first);
  }
  Orbit last = first;
  for (int frame = 0; frame < 200; ++frame) {
    const Orbit next = camera.follow({.focus = {5, 0, 0}});
    EXPECT_LT(length(next.focus - last.focus), 0.3);
    last = next;
  }
  EXPECT_NEAR(last.focus.x, 5, 1);
}

TEST(SteadyOrbit, KeepsAWalkerInThePicture) {
  SteadyOrbit camera;
  for (int frame = 0; frame < 200; ++frame) {
    const Place walker{0.3F * static_cast<float>(frame), 0, 0};
    const Lens lens(camera.follow({.focus = walker, .distance = 6}), 160, 90);
    EXPECT_TRUE(lens.may_see(walker, 0)) << frame;
  }
}

}  // namespace
}  // namespace biotope
