#include "garden/view/palette.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "garden/report/report.hpp"

namespace biotope::garden {
namespace {

double light_of(const Part& leaf) { return leaf.light == unmeasured ? 1 : leaf.light; }

constexpr std::array<Colour, kind_count> tissue_colours = {
    Colour::hex(0x8A6240), Colour::hex(0x58B038), Colour::hex(0xB89B6E),
    Colour::hex(0xE9A27C), Colour::hex(0xC8303C), Colour::hex(0xF6E7B2)};
constexpr Colour shaded_leaf = Colour::hex(0x2C7F48);
constexpr Colour starved_leaf = Colour::hex(0xD6BE3A);
constexpr Colour litter = Colour::hex(0x6E6252);
constexpr Colour crate = Colour::hex(0xD9B77A);
constexpr Colour roof_colour = Colour::hex(0xA9AEB6);
constexpr Colour unlit = Colour::hex(0x62666C);

/// Its brightness rises all the way.
Colour ramp(double share) {
  return along({Colour::hex(0x3A1264), Colour::hex(0xD4456A), Colour::hex(0xFCEE7A)}, share);
}

Colour by_tissue(const Part& part) {
  const Colour plain = tissue_colours[static_cast<std::size_t>(part.kind)];
  if (part.kind == TissueKind::leaf)
    return shaded_leaf.towards(plain, light_of(part))
        .towards(starved_leaf, std::clamp(1 - 10 * part.fullness(biosynthate), 0.0, 1.0));
  // By the part's own genome, so that a graft shows.
  if (part.kind == TissueKind::flesh)
    return plain.towards(colour_of_species(part.strain->species), 0.55);
  return plain;
}

}  // namespace

LegendEntry swatch(std::string text, Colour colour) {
  LegendEntry entry{std::move(text), {}};
  entry.sample.boxes.push_back({.half_size = {0.7F, 0.7F}, .corner = 0.15F, .fill = colour});
  return entry;
}

Palette::Palette(const SceneRequest& request) : spotlight_(request.spotlight) {
  if (request.colouring.empty()) return;
  const std::size_t place = place_of(request.colouring, colouring_words);
  if (place == colouring_words.size())
    throw InputError(fmt::format("the garden has no colouring '{}'. It has {}.",
                                 excerpt(request.colouring), joined(colouring_words)));
  colouring_ = static_cast<PartColouring>(place);
}

Colour Palette::living_colour(const GardenBody& body, const Part& part) const {
  switch (colouring_) {
    case PartColouring::tissue:
      return by_tissue(part);
    case PartColouring::species:
      return colour_of_species(body.strain()->species);
    case PartColouring::light:
      return part.kind == TissueKind::leaf ? ramp(light_of(part)) : unlit;
    default:
      return ramp(part.fullness(static_cast<Chemical>(static_cast<int>(colouring_) -
                                                      static_cast<int>(PartColouring::glucose))));
  }
}

Colour Palette::colour_of(const GardenBody& body, const Part& part) const {
  if (!body.is_alive())
    return body.form == BodyForm::litter ? litter
           : body.form == BodyForm::roof ? roof_colour
                                         : crate;
  const bool is_dimmed = spotlight_ != 0 && spotlight_ != body.strain()->species + 1;
  return living_colour(body, part).towards(unlit, is_dimmed ? 0.85 : 0);
}

std::vector<LegendEntry> Palette::key(const GardenState& state) const {
  std::vector<LegendEntry> entries;
  if (colouring_ == PartColouring::species) {
    for (const SpeciesSummary& species : living_species(state))
      entries.push_back(
          swatch(fmt::format("{} ({})", excerpt(species.name), species.living), species.colour));
  } else if (colouring_ == PartColouring::tissue) {
    std::map<std::pair<TissueKind, std::size_t>, LegendEntry> shown;
    for (const GardenBody& body : state.bodies) {
      for (const Part& part : body.parts) {
        if (!body.is_alive()) break;
        const bool is_flesh = part.kind == TissueKind::flesh;
        LegendEntry& entry = shown[{part.kind, is_flesh ? part.strain->species : 0}];
        if (!entry.text.empty()) continue;
        entry = is_flesh
                    ? swatch("flesh of " + excerpt(part.strain->genome.species), by_tissue(part))
                    : swatch(word_for(part.kind, kind_words),
                             tissue_colours[static_cast<std::size_t>(part.kind)]);
      }
    }
    for (auto& [kind, entry] : shown) entries.push_back(std::move(entry));
  } else {
    const std::string& name = word_for(colouring_, colouring_words);
    entries = {swatch("no " + name, ramp(0)), swatch("half", ramp(0.5)), swatch("full", ramp(1))};
  }
  if (std::ranges::count(state.bodies, BodyForm::litter, &GardenBody::form) > 0)
    entries.push_back(swatch("litter", litter));
  return entries;
}

}  // namespace biotope::garden
