#include "lab/portraits/cards.hpp"

#include <filesystem>
#include <fstream>

#include "core/text/strings.hpp"
#include "lab/loading/private_paths.hpp"
#include "render/picture.hpp"
#include "system/files.hpp"

namespace biotope {

bool is_a_png_file(const std::string& path) {
  std::error_code ignored;
  std::string start(4, '\0');
  return std::filesystem::is_regular_file(path, ignored) &&
         std::ifstream(path, std::ios::binary).read(start.data(), 4) && is_a_png(start);
}

std::string read_genome_file(const std::string& path, const WorldKind& kind) {
  return genome_in({path, read_file(path)}, kind.name);
}

Scene card_picture(CreatureCard& card, Portrait portrait) {
  if (card.name.empty()) card.name = portrait.species;
  if (card.notes.empty()) card.notes = portrait.description;
  Scene scene = std::move(portrait.scene);
  const Region& shown = scene.view.region;
  scene.labels.push_back({{static_cast<float>(shown.left + shown.width() / 2),
                           static_cast<float>(shown.bottom + shown.height() / 16)},
                          clipped(excerpt(card.name), 24),
                          static_cast<float>(scene.view.height) / 14,
                          Colour::hex(0xE8EEF4)});
  return scene;
}

void save_card(CreatureCard card, Portrait portrait, const std::string& path) {
  const Picture picture = take_picture(card_picture(card, std::move(portrait)));
  write_atomically(path, encode_card(card, picture.rgb, picture.width));
}

std::string origin_in(const std::string& scenario, std::uint64_t seed, std::uint64_t step) {
  return fmt::format("From {} with seed {}, where it arose at step {}", without_folders(scenario),
                     seed, grouped(step));
}

}  // namespace biotope
