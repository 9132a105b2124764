#include "render/picture.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include <cmath>
#include <cstdlib>
#include <iostream>

#include "colours.hpp"

namespace biotope {
namespace {

/// A white world of 40 by 20 with a red disc of radius 4 at (10, 15).
class DiscWorld : public World {
 public:
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    Scene scene;
    scene.bounds = {0, 0, 40, 20};
    scene.view = request.view(scene.bounds);
    SceneLayer& layer = scene.layers.emplace_back();
    layer.boxes = {{.half_size = {100, 100}, .fill = white}};
    layer.discs = {{.centre = {10, 15}, .radius = 4, .fill = red}};
    return scene;
  }

  void step() override {}
  void apply(const Edit& /*edit*/) override {}
  [[nodiscard]] std::uint64_t step_count() const override { return 0; }
  [[nodiscard]] std::optional<std::string> ending() const override { return {}; }
  [[nodiscard]] std::vector<Statistic> statistics() const override { return {}; }
  void save(StateWriter& /*writer*/) const override {}
  [[nodiscard]] Engine engine() const override { return {}; }
};

Picture decoded(const std::vector<std::byte>& png) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_TRUE(png_image_begin_read_from_memory(&image, png.data(), png.size()));
  image.format = PNG_FORMAT_RGB;
  Picture picture{static_cast<int>(image.width), static_cast<int>(image.height),
                  std::vector<std::uint8_t>(std::size_t{3} * image.width * image.height)};
  EXPECT_TRUE(png_image_finish_read(&image, nullptr, picture.rgb.data(), 0, nullptr));
  return picture;
}

TEST(Picture, FollowsTheShapeOfTheWorld) {
  const Picture picture = decoded(render_png(DiscWorld(), 202, 0));
  EXPECT_EQ(picture.width, 202);
  EXPECT_EQ(picture.height, 101);
  EXPECT_EQ(picture.at(50, 25), red);
  EXPECT_EQ(picture.at(50, 75), white);
  EXPECT_EQ(picture.at(201, 100), white);
}

TEST(Picture, FitsTheWorldIntoAnotherShapeWithoutDistortion) {
  const Picture picture = decoded(render_png(DiscWorld(), 200, 300));
  EXPECT_EQ(picture.at(100, 99), black);
  EXPECT_EQ(picture.at(100, 100), white);
  EXPECT_EQ(picture.at(100, 200), black);
  EXPECT_EQ(picture.at(50 + 18, 125), red);
  EXPECT_EQ(picture.at(50, 125 + 18), red);
  EXPECT_EQ(picture.at(50 + 21, 125), white);
  EXPECT_EQ(picture.at(50, 125 + 21), white);
}

TEST(Picture, ZoomsInOnARegion) {
  const Picture picture = decoded(render_png(DiscWorld(), 100, 0, Region{10, 15, 15, 20}));
  EXPECT_EQ(picture.height, 100);
  EXPECT_EQ(picture.at(75, 99), red);
  EXPECT_EQ(picture.at(85, 99), white);
  EXPECT_EQ(decoded(render_png(DiscWorld(), 10, 0, Region{0, 0, 1, 1e6})).height, 40);
}

TEST(Picture, RefusesAbsurdSizesAndRegions) {
  EXPECT_EQ(decoded(render_png(DiscWorld(), 1, 1)).width, 1);
  for (const auto& [width, height] :
       {std::pair{0, 0}, {-5, 10}, {10, -1}, {16385, 0}, {10, 16385}}) {
    EXPECT_THROW(render_png(DiscWorld(), width, height), InputError) << width << " x " << height;
  }
  for (const Region& region : {Region{}, {5, 0, 1, 9}, {0, 0, 9, NAN}, {0, 0, INFINITY, 9}}) {
    EXPECT_THROW(render_png(DiscWorld(), 10, 10, region), InputError);
  }
}

[[noreturn]] void draw_with(const char* variable, const char* value) {
  setenv(variable, value, 1);
  try {
    render_png(DiscWorld(), 10, 10);
  } catch (const NoOpenGl& error) {
    std::cerr << error.what();
    std::_Exit(3);
  }
  std::_Exit(0);
}

TEST(PictureDeathTest, SaysSoWhenThereIsNoDriver) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(draw_with("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json"), testing::ExitedWithCode(3),
              "cannot draw: no EGL driver");
  EXPECT_EXIT(draw_with("BIOTOPE_UNUSED", ""), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace biotope
