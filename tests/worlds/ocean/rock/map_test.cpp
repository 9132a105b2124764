#include <gmock/gmock.h>
#include <png.h>

#include <array>
#include <cmath>
#include <functional>

#include "seas.hpp"

namespace biotope::ocean {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Pixel = std::array<png_byte, 4>;
constexpr Pixel black = {0, 0, 0, 255};
constexpr Pixel white = {255, 255, 255, 255};
constexpr Pixel clear = {0, 0, 0, 0};

std::string png_of(int width, int height, const std::function<Pixel(int, int)>& paint,
                   int interlace = PNG_INTERLACE_NONE) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_IHDR(png, info, width, height, 8, PNG_COLOR_TYPE_RGBA, interlace, 0, 0);
  png_write_info(png, info);
  std::vector<Pixel> row(width);
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) row[x] = paint(x, y);
      png_write_row(png, row.front().data());
    }
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

Scenario mapped(std::string bytes) {
  Scenario scenario = sea_of(128, 128);
  scenario.settings.set("rock.noise", false).set("rock.map", std::string("map.png"));
  scenario.files["map.png"] = {"maps/my map.png", std::move(bytes)};
  return scenario;
}

/// A disc of radius 20 at (32, 96) in the sea.
std::string disc(int size, Pixel ground, int interlace = PNG_INTERLACE_NONE) {
  const auto paint = [&](int x, int y) {
    return std::hypot((x + 0.5) * 128 / size - 32, (y + 0.5) * 128 / size - 32) < 20 ? black
                                                                                     : ground;
  };
  return png_of(size, size, paint, interlace);
}

TEST(RockMap, IsStretchedOverTheSeaWithASmoothOutline) {
  for (const int size : {100, 128, 400}) {
    const RockField rock = make_rock(mapped(disc(size, white)), 1);
    // The drawing itself is only true to half a pixel.
    const double tolerance = 0.5 * 128 / size + 0.15;
    for (int spoke = 0; spoke < 60; ++spoke) {
      for (const double radius : {15, 20, 30}) {
        const Point at{32 + radius * std::cos(spoke), 96 + radius * std::sin(spoke)};
        ASSERT_NEAR(rock.distance(at), radius - 20, tolerance) << size;
      }
    }
    EXPECT_NEAR(rock.distance({120, 96}), 20, tolerance);
  }
}

TEST(RockMap, TransparentIsWaterAndInterlacingChangesNothing) {
  const RockField plain = make_rock(mapped(disc(67, white)), 1);
  EXPECT_FALSE(plain.samples.empty());
  EXPECT_EQ(make_rock(mapped(disc(67, clear)), 1).samples, plain.samples);
  EXPECT_EQ(make_rock(mapped(disc(67, white, PNG_INTERLACE_ADAM7)), 1).samples, plain.samples);
}

TEST(RockMap, MayBeOnePixel) {
  EXPECT_TRUE(make_rock(mapped(png_of(1, 1, [](int, int) { return white; })), 1).samples.empty());
  const std::string solid = png_of(
      1, 1, [](int, int) { return black; }, PNG_INTERLACE_ADAM7);
  EXPECT_EQ(make_rock(mapped(solid), 1).distance({5, 5}), -RockField::farthest);
}

TEST(RockMap, AddsToTheNoise) {
  Scenario scenario = mapped(disc(128, white));
  const RockField alone = make_rock(scenario, 1);
  scenario.settings.set("rock.noise", true);
  const RockField both = make_rock(scenario, 1);
  const RockField noise = make_rock(sea_of(128, 128), 1);
  for (std::size_t i = 0; i < both.samples.size(); ++i) {
    ASSERT_EQ(both.samples[i] < 0, alone.samples[i] < 0 || noise.samples[i] < 0);
  }
}

void expect_refused(std::string bytes, const char* cause) {
  const Scenario scenario = mapped(std::move(bytes));
  EXPECT_THAT([&] { check_rock(scenario); },
              ThrowsMessage<InputError>(AllOf(HasSubstr("maps/my map.png: "), HasSubstr(cause))));
}

TEST(RockMap, AFaultyFileIsRefusedByName) {
  const std::string sound = disc(16, white);
  EXPECT_NO_THROW(check_rock(mapped(sound)));
  expect_refused("", "must be a PNG");
  expect_refused("GIF89a", "must be a PNG");
  for (std::size_t at = 4; at < sound.size(); ++at) {
    expect_refused(sound.substr(0, at), "damaged");
    std::string flipped = sound;
    flipped[at] ^= 1;
    expect_refused(flipped, "damaged");
  }
}

TEST(RockMap, AHugeOneIsRefused) {
  expect_refused(png_of(16385, 1, [](int, int) { return white; }), "16385 x 1 pixels");
}

}  // namespace
}  // namespace biotope::ocean
