#include "ocean/rock/rock_picture.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "ocean/rock/sheet.hpp"

namespace biotope::ocean {
namespace {

/// A ramp of grey across the outline places it more finely than the pixels could.
constexpr double greys_per_radius = 16;

/// A pixel lies between four samples. These weights sharpen as much as reading the map blurs.
constexpr std::array<double, 4> weights = {-0.125, 0.625, 0.625, -0.125};

std::uint8_t grey_at(const RockField& rock, int column, int row) {
  const auto columns = static_cast<int>(rock.columns);
  double level = 0;
  for (int y = row - 1; const double up : weights) {
    const auto line = static_cast<std::size_t>(std::clamp(y++, 0, static_cast<int>(rock.rows) - 1));
    for (int x = column - 1; const double across : weights)
      level += up * across * rock.samples[line * columns + wrapped(x++, columns)];
  }
  const double grey = 128 + level / RockField::steps_per_unit * greys_per_radius;
  return static_cast<std::uint8_t>(std::clamp(grey, 0.0, 255.0));
}

}  // namespace

std::string picture_of(const RockField& rock) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = rock.columns;
  image.height = rock.rows - 1;
  image.format = PNG_FORMAT_GRAY;
  std::vector<std::uint8_t> pixels;
  for (int row = static_cast<int>(image.height) - 1; row >= 0; --row) {
    for (int column = 0; column < static_cast<int>(image.width); ++column)
      pixels.push_back(grey_at(rock, column, row));
  }
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string file(size, '\0');
  if (png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("the rock could not be drawn: ") + image.message);
  file.resize(size);
  return file;
}

}  // namespace biotope::ocean
