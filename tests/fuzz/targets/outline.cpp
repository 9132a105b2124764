// An input is a PNG picture, or the lines of a scenario that give an outline.
#include "floor/outline/outline.hpp"

#include <png.h>
#include <zlib.h>

#include "core/scenario/scenario_file.hpp"
#include "fuzz/targets/exercise.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::fuzz {
namespace {

constexpr std::string_view png_signature = "\211PNG\r\n\032\n";

/// Searching a larger one is slow, and meets no other code.
constexpr std::size_t most_cells_searched = 300;

/// From one grey for each pixel.
std::string picture_of(std::string_view greys, std::size_t across) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(across);
  image.height = static_cast<png_uint_32>(greys.size() / across);
  image.format = PNG_FORMAT_GRAY;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  demand(png_image_write_to_memory(&image, bytes.data(), &size, 0, greys.data(), 0, nullptr) != 0,
         "a picture can be written");
  return bytes.substr(0, size);
}

Scenario scenario_around(std::string_view bytes) {
  if (!bytes.starts_with(png_signature))
    return parse_scenario("world = 'floor'\n" + std::string(bytes), input_name, world_kinds());
  static const Scenario frame =
      parse_scenario("world = 'floor'\noutline = {map = 'a.png', width = 18}\nfiles.'a.png' = ''",
                     input_name, world_kinds());
  Scenario scenario = frame;
  scenario.files.begin()->second.bytes = bytes;
  return scenario;
}

void read_outline(std::string_view bytes) {
  const Scenario scenario = shrunk(scenario_around(bytes));
  const floors::Outline outline = floors::read_outline(scenario);
  demand(!outline.cells.empty() && outline.cells.size() <= floors::most_cells &&
             outline.from_the_hall.size() == outline.cells.size(),
         "an outline is one piece of an allowed size");
  demand(outline.is_floor.at(outline.hall) != 0 && outline.is_floor.at(outline.entrance) == 0,
         "the front door leads from outside to the floor");
  if (outline.cells.size() <= most_cells_searched) live_through(scenario, 1);
}

Seeds outline_seeds() {
  std::string courtyard(std::size_t{12} * 9, '\0');
  for (const std::size_t row : {3, 4, 5}) courtyard.replace(12 * row + 4, 4, 4, '\xFF');
  return {{"rectangle", "outline.width = 12\noutline.height = 9\noutline.cell = 1.5\n"},
          {"ell",
           "outline.entrance = [15, 3]\ncorners = [{at = [0, 0]}, {at = [15, 0]}, {at = [15, 6]}, "
           "{at = [6, 6]}, {at = [6, 12]}, {at = [0, 12]}]\n"},
          {"wedge", "corners = [{at = [-9, -3]}, {at = [20.5, 1]}, {at = [2, 7e0]}]\n"},
          {"courtyard.png", picture_of(courtyard, 12)}};
}

/// Changes some pixels, if the picture is a small one that can still be read.
bool repaint(std::string& png, Mutagen& mutagen) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&image, png.data(), png.size()) == 0) return false;
  image.format = PNG_FORMAT_GRAY;
  std::string greys(std::min<std::size_t>(4096, std::size_t{image.width} * image.height), '\0');
  if (greys.size() == 4096 ||
      png_image_finish_read(&image, nullptr, greys.data(), 0, nullptr) == 0) {
    png_image_free(&image);
    return false;
  }
  mutagen.mutate(greys, 4095);
  if (greys.size() < image.width) return false;
  png = picture_of(greys, mutagen.dice() % 8 == 0 ? 1 + mutagen.dice() % image.width : image.width);
  return true;
}

/// A chunk is its length, its type, its data, and a checksum of those two.
void reseal_chunks(std::string& png) {
  for (std::size_t at = png_signature.size(); at + 12 <= png.size();) {
    auto* chunk = reinterpret_cast<png_bytep>(&png[at]);
    const std::size_t length = png_get_uint_32(chunk);
    if (length > png.size() - at - 12) return;
    png_save_uint_32(chunk + 8 + length,
                     static_cast<png_uint_32>(crc32_z(0, chunk + 4, length + 4)));
    at += 12 + length;
  }
}

void mutate_outline(std::string& bytes, Mutagen& mutagen) {
  const bool is_picture = bytes.starts_with(png_signature);
  if (is_picture && mutagen.dice() % 4 != 0 && repaint(bytes, mutagen)) return;
  mutagen.mutate(bytes, SIZE_MAX);
  if (is_picture) reseal_chunks(bytes);
}

}  // namespace

Target outline_target() { return {"outline", read_outline, outline_seeds, mutate_outline}; }

}  // namespace biotope::fuzz
