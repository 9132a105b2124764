#include <array>
#include <cmath>
#include <map>

#include "core/scene/founder_colours.hpp"
#include "lab/lineages/shown_lineages.hpp"

namespace biotope {
namespace {

/// Descendants differ in lightness alone: towards white if above 0, and otherwise towards black.
constexpr std::array<double, 7> shades = {0, -0.24, 0.55, -0.42, 0.3, -0.12, 0.72};

void paint(ShownLineages& lineages, std::size_t index, Colour hue, std::size_t shade,
           std::size_t& next_shade) {
  if (lineages.shown[index].begins_a_species) {
    hue = lineages.shown[index].species->colour;
    shade = 0;
  }
  const double by = shades.at(shade);
  lineages.shown[index].colour = hue.towards(Colour::hex(by > 0 ? 0xFFFFFF : 0), std::abs(by));
  for (const std::size_t child : lineages.shown[index].children) {
    do {
      next_shade = (next_shade + 1) % shades.size();
    } while (std::abs(shades.at(next_shade) - by) < 0.2);
    paint(lineages, child, hue, next_shade, next_shade);
  }
}

}  // namespace

void paint_families(ShownLineages& lineages) {
  std::map<std::string, std::size_t> ranks;
  for (const std::size_t founder : lineages.founders) {
    ShownLineage& lineage = lineages.shown[founder];
    lineage.is_numbered = !ranks.emplace(lineage.taxon.species, ranks.size()).second;
  }
  std::array<std::size_t, founder_colours.size()> uses{};
  for (std::size_t i = 0; i < lineages.founders.size(); ++i) {
    const std::size_t founder = lineages.founders[i];
    const std::size_t rank = ranks.size() == 1 ? i : ranks[lineages.shown[founder].taxon.species];
    const std::size_t hue = rank % founder_colours.size();
    std::size_t shade = uses.at(hue)++ % shades.size();
    paint(lineages, founder, founder_colours.at(hue), shade, shade);
  }
}

}  // namespace biotope
