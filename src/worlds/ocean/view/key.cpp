#include "ocean/view/key.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "ocean/report/wording.hpp"
#include "ocean/view/figures.hpp"

namespace biotope::ocean {
namespace {

constexpr std::size_t most_species = 6;
constexpr float sample_pixel = 0.12F;

/// Cut between UTF-8 characters, and in the middle, since descendants' names differ at the end.
std::string abridged(const std::string& name) {
  if (name.size() <= 26) return name;
  const auto boundary = [&](std::size_t at) {
    while (at > 0 && (name[at] & 0xC0) == 0x80) --at;
    return at;
  };
  return name.substr(0, boundary(15)) + "..." + name.substr(boundary(name.size() - 8));
}

/// The commonest of each family come first, so that no colour in the picture goes unexplained.
std::vector<const Portrait::Species*> notable_species(const Portrait& portrait) {
  std::vector<const Portrait::Species*> ranked;
  ranked.reserve(portrait.species.size());
  for (const Portrait::Species& species : portrait.species) ranked.push_back(&species);
  std::ranges::stable_sort(ranked, std::greater(), &Portrait::Species::cells);
  std::ranges::stable_sort(ranked, {}, &Portrait::Species::is_dim);

  std::vector<const Portrait::Species*> leaders;
  std::vector<const Portrait::Species*> others;
  std::set<std::uint32_t> families;
  for (const Portrait::Species* species : ranked) {
    (families.insert(species->family).second ? leaders : others).push_back(species);
  }
  leaders.insert(leaders.end(), others.begin(), others.end());
  leaders.resize(std::min(leaders.size(), most_species));
  return leaders;
}

/// Drawn as one of its members, so that the key shows its spikes or wall.
LegendEntry species_entry(const Portrait::Species& species) {
  const Portrait::Creature sample{.body = {.radius = 0.75F}, .energy = 0.8F};
  Portrait::Anatomy organs = species.eldest;
  for (Portrait::Organ& organ : organs) {
    if (organ.type == ORGANELLE_FLAGELLUM) organ = {};
  }
  LegendEntry entry{fmt::format("{} ({})", abridged(species.name), grouped(species.cells)), {}};
  SceneLayer halo;
  paint_cell(entry.sample, halo, sample, organs, palette::livery_of(species),
             {.pixel = sample_pixel});
  return entry;
}

LegendEntry swatch_entry(const Portrait::Swatch& swatch) {
  LegendEntry entry{swatch.text, {}};
  const auto count = static_cast<float>(swatch.colours.size());
  for (float x = (1 - count) / count; const Colour colour : swatch.colours) {
    entry.sample.discs.push_back(
        {.centre = {x, 0}, .radius = std::min(0.75F, 1 / count), .fill = colour});
    x += 2 / count;
  }
  return entry;
}

std::vector<LegendEntry> lifeless_entries(const Portrait& portrait) {
  std::vector<LegendEntry> entries;
  const auto add = [&](std::string text) -> SceneLayer& {
    entries.push_back({std::move(text), {}});
    return entries.back().sample;
  };
  const auto add_body = [&](const char* name, Figure figure, bool is_held, float radius) {
    if (is_held) paint_body(add(name), figure, {.radius = radius}, {.pixel = sample_pixel});
  };
  add_body("bubble (food)", Figure::bubble, portrait.holds.bubbles, 0.55F);
  add_body("hot bubble", Figure::hot_bubble, portrait.holds.hot_bubbles, 0.45F);
  add_body("corpse", Figure::corpse, portrait.holds.corpses, 0.6F);
  add_body("stone", Figure::stone, portrait.holds.stones, 0.75F);
  if (portrait.holds.vents) {
    const Colour glow = palette::vent.faded(0.45);
    const Colour core = palette::vent.towards(palette::white, 0.55);
    add("vent").lines = {{{-0.6F, 0}, {0.6F, 0}, 0.9F, 0.9F, glow, glow},
                         {{-0.6F, 0}, {0.6F, 0}, 0.3F, 0.3F, core, core}};
  }
  if (const double fastest = portrait.flow.fastest; fastest >= 0.0001) {
    add(fmt::format("current, up to {:.2g} radii a step", fastest)).lines = {
        {{-1.2F, 0}, {0.9F, 0}, 0.08F, 0.3F, palette::current.faded(0.1), palette::current}};
  }
  return entries;
}

}  // namespace

Legend write_key(const Portrait& portrait) {
  std::uint64_t cells = 0;
  for (const Portrait::Species& species : portrait.species) cells += species.cells;
  Legend legend{{{}, lifeless_entries(portrait)},
                fmt::format("step {}: {}, {} species", grouped(portrait.step),
                            counted(cells, "cell"), grouped(portrait.species.size())),
                "radii"};
  for (const Portrait::Swatch& swatch : portrait.swatches)
    legend.rows.front().push_back(swatch_entry(swatch));
  if (!portrait.swatches.empty()) return legend;
  for (const Portrait::Species* species : notable_species(portrait)) {
    legend.rows.front().push_back(species_entry(*species));
  }
  return legend;
}

}  // namespace biotope::ocean
