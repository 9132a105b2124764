#include "render/3d/perspective_camera.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "render/3d/orbit_smoother.hpp"
#include "render/3d/ray_picking.hpp"

namespace biotope {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;

TEST(PerspectiveCamera, StandsWhereItsOrbitSaysAndInvertsItsOwnProjection) {
  EXPECT_LT(length(PerspectiveCamera({{1, 2, 3}, 0, 0, 5}, 200, 100).eye() - Point3f{1, 2, 8}),
            1e-5);
  EXPECT_LT(length(PerspectiveCamera({{}, quarter_turn, 0, 5}, 200, 100).eye() - Point3f{5, 0, 0}),
            1e-5);
  EXPECT_LT(length(PerspectiveCamera({{}, 1, quarter_turn, 5}, 200, 100).eye() - Point3f{0, 5, 0}),
            1e-5);

  const PerspectiveCamera camera({{1, 2, 3}, 2, 0.4F, 9}, 200, 100);
  const Point2f pixel = camera.project(camera.ray_through({30, 80}).at(7)).value();
  EXPECT_NEAR(pixel.x, 30, 1e-3);
  EXPECT_NEAR(pixel.y, 80, 1e-3);
  EXPECT_NEAR(dot(camera.ray_through({100, 0}).way, camera.ahead()), std::cos(Orbit::half_angle),
              1e-6);
  EXPECT_FALSE(camera.project(camera.eye() - camera.ahead()));
}

TEST(Picking, NamesTheFaceInTheBlocksOwnFrameAndSkipsOrnament) {
  Scene3d scene_3d;
  const float half = std::sqrt(0.5F);
  // A quarter turn about y brings its +z to the world's +x.
  scene_3d.blocks = {{{0, 1, 0}, {1, 1, 2}, {0, half, 0, half}, {}, 1, 7},
                     {{4, 1, 0}, {1, 1, 1}, {0, 0, 0, 1}, {}, 0, 8}};
  const BlockHit hit = pick_block(scene_3d, {{9, 1, 0}, {-1, 0, 0}}).value();
  EXPECT_EQ(hit.block.id, 7);
  EXPECT_EQ(hit.face, (BlockFace{2, true}));
  EXPECT_NEAR(hit.at.x, 2, 1e-5);
  EXPECT_FALSE(pick_block(scene_3d, {{9, 1, 0}, {1, 0, 0}}));
}

TEST(Picking, FindsTheGroundOnASlopeAndNotBeyondItsEdge) {
  const Terrain3d slope{10, 2, {0, 2, 0, 2}, {}};
  const Point3f at = pick_ground(slope, {{-8, 1.5F, 1}, {1, 0, 0}}).value();
  EXPECT_NEAR(at.x, 2.5, 1e-3);
  EXPECT_FALSE(pick_ground(slope, {{6, 5, 0}, {0, -1, 0}}));
  EXPECT_FALSE(pick_ground(slope, {{0, 5, 0}, {0, 1, 0}}));
}

TEST(OrbitSmoother, IgnoresJitterAndGlidesAfterAJump) {
  OrbitSmoother smoother;
  const Orbit first = smoother.follow({});
  for (int frame = 0; frame < 20; ++frame) {
    const float jitter = frame % 2 == 0 ? 0.3F : -0.3F;
    EXPECT_EQ(smoother.follow({.focus = {jitter, 0, 0}, .distance = 10 + jitter}), first);
  }
  Orbit last = first;
  for (int frame = 0; frame < 200; ++frame) {
    const Orbit next = smoother.follow({.focus = {5, 0, 0}});
    EXPECT_LT(length(next.focus - last.focus), 0.3);
    last = next;
  }
  EXPECT_NEAR(last.focus.x, 5, 1);
}

TEST(OrbitSmoother, KeepsAWalkerInThePicture) {
  OrbitSmoother smoother;
  for (int frame = 0; frame < 200; ++frame) {
    const Point3f walker{0.3F * static_cast<float>(frame), 0, 0};
    const PerspectiveCamera camera(smoother.follow({.focus = walker, .distance = 6}), 160, 90);
    EXPECT_TRUE(camera.may_see(walker, 0)) << frame;
  }
}

}  // namespace
}  // namespace biotope
