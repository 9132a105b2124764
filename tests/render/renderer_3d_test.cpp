#include <gtest/gtest.h>

#include "render/3d/perspective_camera.hpp"
#include "render/3d/ray_picking.hpp"
#include "render/offscreen_renderer.hpp"

#include "colours.hpp"

namespace biotope {
namespace {

constexpr Colour grey = Colour::hex(0xC0C0C0);

int brightness(Colour colour) { return colour.red + colour.green + colour.blue; }
bool is_red(Colour colour) { return colour.red > 80 && colour.red > 2 * colour.green; }

/// Level grey ground, 20 across, seen from 12 away.
class Scene3dTest : public testing::Test {
 protected:
  Scene3dTest() {
    scene.view = {{0, 0, 1, 1}, 240, 180};
    scene_3d.orbit = {{}, 0.6F, 0.5F, 12};
    scene_3d.ground = {20, 11, std::vector<float>(121), std::vector<Colour>(121, grey)};
  }

  Picture render(RenderQuality quality = RenderQuality::fine) {
    return renderer.render(scene, quality);
  }
  Colour seen(const Picture& picture, Point3f at) const {
    const Point2f pixel = PerspectiveCamera(scene_3d.orbit, scene.view).project(at).value();
    return picture.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
  }
  /// How bright a place is, as a share of what it was in an earlier picture.
  double dimming(const Picture& before, const Picture& after, Point3f at) const {
    return 1.0 * brightness(seen(after, at)) / brightness(seen(before, at));
  }

  OffscreenRenderer renderer;
  Scene scene;
  Scene3d& scene_3d = scene.scene_3d.emplace();
};

TEST_F(Scene3dTest, ABlockShadesWhatIsBeneathIt) {
  scene_3d.blocks = {{.centre = {2, 0.5F, 0}, .half_size = {0.6F, 0.1F, 0.6F}, .colour = grey}};
  const Picture open = render();
  scene_3d.blocks.push_back({.centre = {1, 3, 0}, .half_size = {2, 0.005F, 0.8F}, .colour = red});
  const Picture roofed = render();
  EXPECT_LT(dimming(open, roofed, {0, 0, 0}), 0.7);
  EXPECT_LT(dimming(open, roofed, {2, 0.6F, 0}), 0.7);
  EXPECT_GT(dimming(open, roofed, {0, 0, 1.3F}), 0.85);
  EXPECT_EQ(dimming(open, roofed, {-6, 0, 0}), 1);
  EXPECT_GT(seen(roofed, {1, 3, 0}).red, 240) << "a thin block must not shade itself";

  scene_3d.water_level = 0.3F;
  const Picture flooded = render();
  scene_3d.blocks.pop_back();
  EXPECT_LT(dimming(render(), flooded, {0, 0.3F, 0.3F}), 0.75);
}

TEST_F(Scene3dTest, ShadowsAreSharpAtTheFocusOfWideGroundAndStillFallFarFromIt) {
  scene_3d.ground.size = 200;
  scene_3d.orbit = {{50, 0, 50}, 0, 0.3F, 3};
  const Picture open = render();
  scene_3d.blocks = {{.centre = {50, 5, 50}, .half_size = {0.05F, 0.05F, 0.3F}, .colour = red},
                     {.centre = {50, 5, 35}, .half_size = {2, 0.05F, 8}, .colour = red}};
  const Picture shaded = render();
  EXPECT_LT(dimming(open, shaded, {50, 0, 50}), 0.7);
  EXPECT_GT(dimming(open, shaded, {50.09F, 0, 50}), 0.95);
  EXPECT_LT(dimming(open, shaded, {50, 0, 37}), 0.7);
  EXPECT_EQ(dimming(open, shaded, {54, 0, 37}), 1);
}

TEST_F(Scene3dTest, AShadowFallsAwayFromTheSun) {
  for (const float side : {-1.0F, 1.0F}) {
    scene_3d.sun = unit({side, 1, 0});
    scene_3d.blocks.clear();
    const Picture open = render();
    scene_3d.blocks = {{.centre = {0, 3, 0}, .half_size = {0.7F, 0.05F, 0.7F}, .colour = red}};
    const Picture shaded = render();
    EXPECT_LT(dimming(open, shaded, {-3 * side, 0, 0}), 0.7);
    EXPECT_GT(dimming(open, shaded, {3 * side, 0, 0}), 0.95);
  }
}

TEST_F(Scene3dTest, TheGroundIsDarkerWhereABlockMeetsItEvenInTheSun) {
  const Picture open = render();
  scene_3d.blocks = {{.centre = {0, 0.5F, 0}, .half_size = {1, 0.5F, 1}, .colour = red}};
  const Picture met = render();
  EXPECT_LT(dimming(open, met, {0, 0, 1.25F}), 0.92);
  EXPECT_EQ(dimming(open, met, {0, 0, 4}), 1);
}

TEST_F(Scene3dTest, OnlyGroundThatReachesTheHorizonGoesOnBeyondItsEdge) {
  scene_3d.ground.colours.assign(121, red);
  const Point3f beyond{-8, 0, -14};
  EXPECT_FALSE(is_red(seen(render(), beyond)));
  scene_3d.ground.reaches_horizon = true;
  EXPECT_TRUE(is_red(seen(render(), beyond)));
}

TEST_F(Scene3dTest, WaterTintsASunkenBlockMoreTheDeeperItLies) {
  scene_3d.blocks = {{.centre = {0, 0.2F, 0}, .half_size = {1, 0.2F, 1}, .colour = red}};
  const auto top_under = [&](float level) {
    scene_3d.water_level = level;
    return seen(render(), {0, 0.4F, 0});
  };
  const Colour dry = top_under(0.1F);
  const Colour shallow = top_under(0.6F);
  const Colour deep = top_under(2);
  EXPECT_EQ(dry.blue, 0);
  EXPECT_GT(shallow.red, 1.5 * shallow.blue);
  EXPECT_LT(deep.red, shallow.red - 40);
  EXPECT_GT(deep.blue, shallow.blue + 20);
}

TEST_F(Scene3dTest, WhatIsPickedIsWhatIsDrawn) {
  scene_3d.ground.heights[60] = 1.5F;  // A hill, which hides some of the block.
  scene_3d.blocks = {{{-1, 1, -1.5F}, {2, 0.4F, 0.8F}, {0.1F, 0.3F, 0.3F, 0.9F}, red, 1, 7}};
  scene.view.footer = 30;
  const Picture picture = render(RenderQuality::quick);
  const PerspectiveCamera camera(scene_3d.orbit, scene.view);
  int picked = 0;
  int disputed = 0;
  for (int y = 0; y < 150; y += 2) {
    for (int x = 0; x < 240; x += 2) {
      const bool is_hit =
          pick_block(scene_3d, camera.ray_through({x + 0.5F, y + 0.5F})).has_value();
      picked += is_hit ? 1 : 0;
      disputed += is_hit != is_red(picture.at(x, y)) ? 1 : 0;
    }
  }
  EXPECT_GT(picked, 200);
  EXPECT_LE(disputed, 3);
}

TEST_F(Scene3dTest, FacesDifferAndOnlyAFineQualityBlendsEdges) {
  scene_3d.blocks = {{.centre = {0, 1, 0}, .half_size = {1, 1, 1}, .colour = red}};
  const Picture fine = render();
  EXPECT_GT(seen(fine, {0, 2, 0}).red, seen(fine, {0, 1, 1}).red + 25);
  EXPECT_GT(seen(fine, {0, 1, 1}).red, seen(fine, {1, 1, 0}).red + 25);
  const auto blends = [](const Picture& picture) {
    int count = 0;
    for (std::size_t i = 0; i < picture.rgb.size(); i += 3)
      count += picture.rgb[i + 1] > 10 && picture.rgb[i] > picture.rgb[i + 1] + 20 ? 1 : 0;
    return count;
  };
  EXPECT_GT(blends(fine), 40);
  EXPECT_EQ(blends(render(RenderQuality::quick)), 0);
}

TEST_F(Scene3dTest, ABlockHidesAThreadButNotABeadOrATagUnlessItIsTranslucent) {
  scene_3d.orbit.azimuth = 0;
  scene_3d.blocks = {{.centre = {0, 1, 1}, .half_size = {1.5F, 1, 0.2F}, .colour = grey}};
  const Picture bare = render();
  scene_3d.lines = {{{-4, 0.5F, 0}, {4, 0.5F, 0}, red}};
  scene_3d.markers = {{{1, 0.5F, 0}, red}};
  scene_3d.labels = {{{0, 1, 0}, "name"}};
  const Picture marked = render();
  EXPECT_TRUE(is_red(seen(marked, {3, 0.5F, 0})));
  EXPECT_EQ(seen(marked, {-1, 0.5F, 0}), seen(bare, {-1, 0.5F, 0}));
  EXPECT_TRUE(is_red(seen(marked, {1, 0.5F, 0})));
  EXPECT_LT(dimming(bare, marked, {0, 1.3F, 0}), 0.6);
  scene_3d.blocks[0].colour = grey.faded(0.2);
  EXPECT_TRUE(is_red(seen(render(), {-1, 0.5F, 0})));
}

TEST_F(Scene3dTest, ABlockRightBeforeTheEyeIsNeitherDrawnNorPicked) {
  const PerspectiveCamera camera(scene_3d.orbit, scene.view);
  const Ray middle = camera.ray_through({120, 90});
  for (const float distance : {1.5F, 6.0F}) {
    scene_3d.blocks = {{middle.at(distance), {0.3F, 0.3F, 0.3F}, {0, 0, 0, 1}, red, 1, 7}};
    EXPECT_EQ(is_red(render().at(120, 90)), distance > 2);
    EXPECT_EQ(pick_block(scene_3d, middle).has_value(), distance > 2);
  }
}

TEST_F(Scene3dTest, AWidePictureHasNoSeamAndKeepsItsLegend) {
  scene.view = {{0, 0, 1, 1}, 2400, 100, 20};
  scene.legend.rows.resize(1);
  const Point3f across_the_seam =
      PerspectiveCamera(scene_3d.orbit, scene.view).ray_through({2048, 20}).at(60);
  scene_3d.blocks = {{.centre = across_the_seam, .half_size = {6, 6, 6}, .colour = red}};
  scene_3d.ground = {};
  const Picture picture = render();
  EXPECT_TRUE(is_red(picture.at(2047, 20)));
  EXPECT_TRUE(is_red(picture.at(2048, 20)));
  EXPECT_FALSE(is_red(picture.at(1200, 20)));
  EXPECT_GT(brightness(picture.at(2399, 79)), 200);
  EXPECT_LT(brightness(picture.at(2399, 80)), 60);
}

TEST_F(Scene3dTest, LeavesNoTraceOnAFlatPicture) {
  Scene flat;
  flat.bounds = {0, 0, 50, 50};
  flat.view = {flat.bounds, 100, 100};
  flat.layers.emplace_back().discs = {{.centre = {25, 25}, .radius = 10, .fill = red.faded(0.5)}};
  const Picture before = renderer.render(flat);
  const Picture solid = render();
  EXPECT_EQ(renderer.render(flat).rgb, before.rgb);
  EXPECT_EQ(render().rgb, solid.rgb);
  scene_3d.ground.colours.pop_back();
  EXPECT_THROW(render(), std::logic_error);
}

}  // namespace
}  // namespace biotope
