#include <algorithm>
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

/// Where nothing else tells lineages apart, each branch that has branches of its own takes a new
/// hue.
void paint_branches(ShownLineages& lineages, std::size_t index, std::size_t hue,
                    std::size_t& next_hue) {
  std::size_t shade = 0;
  paint(lineages, index, founder_colours.at(hue), shade, shade);
  for (const std::size_t child : lineages.shown[index].children) {
    if (lineages.shown[child].children.empty()) continue;
    do {
      next_hue = (next_hue + 1) % founder_colours.size();
    } while (next_hue == hue);
    paint_branches(lineages, child, next_hue, next_hue);
  }
}

}  // namespace

void paint_families(ShownLineages& lineages) {
  std::map<std::string, std::size_t> ranks;
  for (const std::size_t founder : lineages.founders) {
    ShownLineage& lineage = lineages.shown[founder];
    lineage.is_numbered = !ranks.emplace(lineage.taxon.species, ranks.size()).second;
  }
  if (lineages.founders.size() == 1 &&
      std::ranges::none_of(lineages.shown, &ShownLineage::begins_a_species)) {
    std::size_t next_hue = 0;
    return paint_branches(lineages, lineages.founders.front(), 0, next_hue);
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
