#include <gtest/gtest.h>

#include "render/camera.hpp"
#include "render/lens.hpp"
#include "render/picking.hpp"

#include "paints.hpp"

namespace biotope {
namespace {

constexpr Colour grey = Colour::hex(0xC0C0C0);

int brightness(Colour colour) { return colour.red + colour.green + colour.blue; }
bool is_red(Colour colour) { return colour.red > 80 && colour.red > 2 * colour.green; }

/// Level grey ground, 20 across, seen from 12 away.
class ADiorama : public testing::Test {
 protected:
  ADiorama() {
    scene.view = {{0, 0, 1, 1}, 240, 180};
    diorama.orbit = {{}, 0.6F, 0.5F, 12};
    diorama.ground = {20, 11, std::vector<float>(121), std::vector<Colour>(121, grey)};
  }

  Picture take(Finish finish = Finish::fine) { return camera.take(scene, finish); }
  Colour seen(const Picture& picture, Place at) const {
    const Spot pixel = Lens(diorama.orbit, scene.view).project(at).value();
    return picture.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
  }
  /// How bright a place is, as a share of what it was in an earlier picture.
  double dimming(const Picture& before, const Picture& after, Place at) const {
    return 1.0 * brightness(seen(after, at)) / brightness(seen(before, at));
  }

  Camera camera;
  Scene scene;
  Diorama& diorama = scene.diorama.emplace();
};

TEST_F(ADiorama, ABlockDarkensWhatIsBeneathItAndNothingElse) {
  diorama.blocks = {{.centre = {2, 0.5F, 0}, .half_size = {0.6F, 0.1F, 0.6F}, .colour = grey}};
  const Picture open = take();
  diorama.blocks.push_back({.centre = {1, 3, 0}, .half_size = {2, 0.005F, 0.8F}, .colour = red});
  const Picture roofed = take();
  EXPECT_LT(dimming(open, roofed, {0, 0, 0}), 0.7);
  EXPECT_LT(dimming(open, roofed, {2, 0.6F, 0}), 0.7);
  EXPECT_EQ(dimming(open, roofed, {0, 0, 1.1F}), 1);
  EXPECT_EQ(dimming(open, roofed, {-1.3F, 0, 0}), 1);
  EXPECT_GT(seen(roofed, {1, 3, 0}).red, 240) << "a thin block must not shade itself";

  diorama.water_level = 0.3F;
  const Picture flooded = take();
  diorama.blocks.pop_back();
  EXPECT_LT(dimming(take(), flooded, {0, 0.3F, 0.3F}), 0.75);
}

TEST_F(ADiorama, ShadowsAreSharpAtTheFocusOfWideGroundAndStillFallFarFromIt) {
  diorama.ground.size = 200;
  diorama.orbit = {{50, 0, 50}, 0, 0.3F, 3};
  const Picture open = take();
  diorama.blocks = {{.centre = {50, 5, 50}, .half_size = {0.05F, 0.05F, 0.3F}, .colour = red},
                    {.centre = {50, 5, 35}, .half_size = {2, 0.05F, 8}, .colour = red}};
  const Picture shaded = take();
  EXPECT_LT(dimming(open, shaded, {50, 0, 50}), 0.7);
  EXPECT_EQ(dimming(open, shaded, {50.09F, 0, 50}), 1);
  EXPECT_LT(dimming(open, shaded, {50, 0, 37}), 0.7);
  EXPECT_EQ(dimming(open, shaded, {54, 0, 37}), 1);
}

TEST_F(ADiorama, WaterTintsASunkenBlockMoreTheDeeperItLies) {
  diorama.blocks = {{.centre = {0, 0.2F, 0}, .half_size = {1, 0.2F, 1}, .colour = red}};
  const auto top_under = [&](float level) {
    diorama.water_level = level;
    return seen(take(), {0, 0.4F, 0});
  };
  const Colour dry = top_under(0.1F);
  const Colour shallow = top_under(0.6F);
  const Colour deep = top_under(2);
  EXPECT_EQ(dry.blue, 0);
  EXPECT_GT(shallow.red, 1.5 * shallow.blue);
  EXPECT_LT(deep.red, shallow.red - 40);
  EXPECT_GT(deep.blue, shallow.blue + 20);
}

TEST_F(ADiorama, WhatIsPickedIsWhatIsDrawn) {
  diorama.ground.heights[60] = 1.5F;  // A hill, which hides some of the block.
  diorama.blocks = {{{-1, 1, -1.5F}, {2, 0.4F, 0.8F}, {0.1F, 0.3F, 0.3F, 0.9F}, red, 1, 7}};
  scene.view.footer = 30;
  const Picture picture = take(Finish::quick);
  const Lens lens(diorama.orbit, scene.view);
  int picked = 0;
  int disputed = 0;
  for (int y = 0; y < 150; y += 2) {
    for (int x = 0; x < 240; x += 2) {
      const bool is_hit = pick_block(diorama, lens.ray_through({x + 0.5F, y + 0.5F})).has_value();
      picked += is_hit ? 1 : 0;
      disputed += is_hit != is_red(picture.at(x, y)) ? 1 : 0;
    }
  }
  EXPECT_GT(picked, 200);
  EXPECT_LE(disputed, 3);
}

TEST_F(ADiorama, FacesDifferAndOnlyAFineFinishBlendsEdges) {
  diorama.blocks = {{.centre = {0, 1, 0}, .half_size = {1, 1, 1}, .colour = red}};
  const Picture fine = take();
  EXPECT_GT(seen(fine, {0, 2, 0}).red, seen(fine, {0, 1, 1}).red + 25);
  EXPECT_GT(seen(fine, {0, 1, 1}).red, seen(fine, {1, 1, 0}).red + 25);
  const auto blends = [](const Picture& picture) {
    int count = 0;
    for (std::size_t i = 0; i < picture.rgb.size(); i += 3)
      count += picture.rgb[i + 1] > 10 && picture.rgb[i] > picture.rgb[i + 1] + 20 ? 1 : 0;
    return count;
  };
  EXPECT_GT(blends(fine), 40);
  EXPECT_EQ(blends(take(Finish::quick)), 0);
}

TEST_F(ADiorama, ABlockHidesAThreadButNotABeadOrATagUnlessItIsTranslucent) {
  diorama.orbit.azimuth = 0;
  diorama.blocks = {{.centre = {0, 1, 1}, .half_size = {1.5F, 1, 0.2F}, .colour = grey}};
  const Picture bare = take();
  diorama.threads = {{{-4, 0.5F, 0}, {4, 0.5F, 0}, red}};
  diorama.beads = {{{1, 0.5F, 0}, red}};
  diorama.tags = {{{0, 1, 0}, "name"}};
  const Picture marked = take();
  EXPECT_TRUE(is_red(seen(marked, {3, 0.5F, 0})));
  EXPECT_EQ(seen(marked, {-1, 0.5F, 0}), seen(bare, {-1, 0.5F, 0}));
  EXPECT_TRUE(is_red(seen(marked, {1, 0.5F, 0})));
  EXPECT_LT(dimming(bare, marked, {0, 1.3F, 0}), 0.6);
  diorama.blocks[0].colour = grey.faded(0.2);
  EXPECT_TRUE(is_red(seen(take(), {-1, 0.5F, 0})));
}

TEST_F(ADiorama, ABlockRightBeforeTheEyeIsNeitherDrawnNorPicked) {
  const Lens lens(diorama.orbit, scene.view);
  const Ray middle = lens.ray_through({120, 90});
  for (const float distance : {1.5F, 6.0F}) {
    diorama.blocks = {{middle.at(distance), {0.3F, 0.3F, 0.3F}, {0, 0, 0, 1}, red, 1, 7}};
    EXPECT_EQ(is_red(take().at(120, 90)), distance > 2);
    EXPECT_EQ(pick_block(diorama, middle).has_value(), distance > 2);
  }
}

TEST_F(ADiorama, AWidePictureHasNoSeamAndKeepsItsLegend) {
  scene.view = {{0, 0, 1, 1}, 2400, 100, 20};
  scene.legend.rows.resize(1);
  const Place across_the_seam = Lens(diorama.orbit, scene.view).ray_through({2048, 20}).at(60);
  diorama.blocks = {{.centre = across_the_seam, .half_size = {6, 6, 6}, .colour = red}};
  diorama.ground = {};
  const Picture picture = take();
  EXPECT_TRUE(is_red(picture.at(2047, 20)));
  EXPECT_TRUE(is_red(picture.at(2048, 20)));
  EXPECT_FALSE(is_red(picture.at(1200, 20)));
  EXPECT_GT(brightness(picture.at(2399, 79)), 200);
  EXPECT_LT(brightness(picture.at(2399, 80)), 60);
}

TEST_F(ADiorama, LeavesNoTraceOnAFlatPicture) {
  Scene flat;
  flat.bounds = {0, 0, 50, 50};
  flat.view = {flat.bounds, 100, 100};
  flat.layers.emplace_back().discs = {{.centre = {25, 25}, .radius = 10, .fill = red.faded(0.5)}};
  const Picture before = camera.take(flat);
  const Picture solid = take();
  EXPECT_EQ(camera.take(flat).rgb, before.rgb);
  EXPECT_EQ(take().rgb, solid.rgb);
  diorama.ground.colours.pop_back();
  EXPECT_THROW(take(), std::logic_error);
}

}  // namespace
}  // namespace biotope
