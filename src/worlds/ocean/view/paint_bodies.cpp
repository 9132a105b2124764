#include <algorithm>
#include <cmath>
#include <utility>

#include "core/portable/random_numbers.h"
#include "ocean/catalogue/organelle_types.hpp"
#include "ocean/organelles/list.h"
#include "ocean/view/painting.hpp"

namespace biotope::ocean {
namespace {

// The radius in pixels from which each detail is worth drawing.
constexpr float flakes_from = 5;
constexpr float organelles_from = 9;

/// The reference holds until another disc is added. Filling it in place is quicker than a copy.
Disc& add_disc(SceneLayer& layer, DiscKind kind, const SceneContent::VisibleBody& body,
               const DrawnPlace& where) {
  Disc& disc = layer.discs.emplace_back();
  disc.centre = where.at;
  disc.radius = body.radius;
  disc.is_copy = where.is_copy;
  disc.kind = static_cast<std::uint8_t>(kind);
  disc.id = body.id;
  return disc;
}

/// From 0 to 1 and fixed for each body, so that neighbours' ornaments do not line up.
float quirk(const SceneContent::VisibleBody& body) {
  return static_cast<float>((body.id * 0x9E3779B97F4A7C15U) >> 56) / 256;
}

void paint_outer_organelles(SceneLayer& layer, const DrawnCell& cell,
                            const SceneContent::Anatomy& organelles) {
  u32 present = 0;
  for (const DrawnSlot& slot : organelles.slots) present |= 1U << slot.type;
  for (const OrganelleType& type : organelle_types()) {
    if (type.paint == nullptr || (present >> type.number & 1U) == 0) continue;
    bool is_first = true;
    for (DrawnSlot slot : organelles.slots) {
      if (slot.type != type.number) continue;
      slot.is_first_of_type = std::exchange(is_first, false);
      type.paint(layer, cell, slot);
    }
  }
}

/// A corpse, from near, is a clump of marine snow within its outline.
void paint_flakes(SceneLayer& layer, const SceneContent::VisibleBody& body,
                  const DrawnPlace& where) {
  Dice dice = dice_for(0, body.id);
  for (int flake = 0; flake < 9; ++flake) {
    const float size = 0.22F + 0.24F * roll_unit(&dice);
    const Vector direction = heading(0.382F * static_cast<float>(flake) + quirk(body));
    const float out = (1 - size) * std::sqrt(static_cast<float>(flake) / 8);
    layer.discs.push_back({.centre = beside(where.at, direction, out * body.radius),
                           .radius = size * body.radius,
                           .fill = palette::corpse.faded(0.8)});
  }
}

/// In a ring, clockwise from slot 1 at the top.
void paint_organelles(SceneLayer& layer, float radius, const SceneContent::Anatomy& organelles,
                      const DrawnPlace& where) {
  for (float turns = 0.25F; const DrawnSlot& organelle : organelles.slots) {
    const Colour colour =
        organelle.type == ORGANELLE_NONE ? Colour() : organelle_type(organelle.type).dot;
    if (colour.alpha > 0) {
      layer.discs.push_back(
          {.centre = beside(where.at, heading(turns), 0.56F * radius),
           .radius = 0.16F * radius * organelle.scale,
           .fill = colour,
           .rim = palette::abyss.faded(0.45),
           .rim_width = 0.03F * radius,
           .shine = static_cast<std::uint8_t>(where.pixel < close_up_pixel ? 170 : 0)});
    }
    turns -= 1.0F / static_cast<float>(organelles.slots.size());
  }
}

/// A lit tube, in bands from its dark edges to its bright middle. A muscle has a belly.
void paint_tube(SceneLayer& layer, const SceneContent::VisibleLink& link, float width,
                Colour colour) {
  constexpr int bands = 6;
  const Point2f middle{(link.from.x + link.to.x) / 2, (link.from.y + link.to.y) / 2};
  for (int band = 0; band < bands; ++band) {
    const float across = 1 - static_cast<float>(band) / bands;
    const float edge = across - 0.5F / bands;
    const Colour lit = palette::abyss.towards(colour, 0.15 + 0.8 * std::sqrt(1 - edge * edge));
    const float belly = across * width * (link.is_muscle ? 1 : 0.6F);
    const float neck = across * width * (link.is_muscle ? 0.3F : 0.9F);
    for (const Point2f end : {link.from, link.to})
      layer.lines.push_back({end, middle, neck, belly, lit, lit});
  }
}

}  // namespace

void paint_body(SceneLayer& layer, DiscKind kind, const SceneContent::VisibleBody& body,
                const DrawnPlace& where) {
  const bool is_flaky = kind == DiscKind::corpse && body.radius >= flakes_from * where.pixel;
  if (is_flaky) paint_flakes(layer, body, where);
  if (kind == DiscKind::hot_bubble && body.radius > where.pixel) {
    layer.discs.push_back({.centre = where.at,
                           .radius = 3.5F * body.radius,
                           .fill = palette::vent.faded(0.2),
                           .is_glow = true});
  }
  Disc& disc = add_disc(layer, kind, body, where);
  const float hairline = std::max(0.14F * body.radius, 0.75F * where.pixel);
  if (kind == DiscKind::bubble) {
    disc.fill = palette::bubble.faded(0.16);
    disc.rim = palette::bubble;
    disc.rim_width = hairline;
    disc.shine = body.radius > 4 * where.pixel ? 160 : 0;
  } else if (kind == DiscKind::hot_bubble) {
    disc.fill = palette::vent.faded(0.5);
    disc.rim = palette::hot_bubble.faded(0.9);
    disc.rim_width = hairline;
    disc.shine = body.radius > 4 * where.pixel ? 110 : 0;
  } else if (kind == DiscKind::corpse) {
    disc.fill = palette::corpse.faded(is_flaky ? 0.3 : 0.9);
  } else {
    disc.fill = palette::stone.towards(Colour::hex(0x6B5B4C), quirk(body));
    disc.rim = disc.fill.towards(palette::abyss, 0.5);
    disc.rim_width = hairline / 2;
    disc.shine = 150;
  }
}

void paint_cell(SceneLayer& layer, SceneLayer& behind, const SceneContent::VisibleCell& cell,
                const SceneContent::Anatomy& organelles, palette::SpeciesColours colours,
                const DrawnPlace& where) {
  const float radius = cell.body.radius;
  const float pixels = radius / where.pixel;
  Disc& disc = add_disc(layer, DiscKind::cell, cell.body, where);
  // A tint must be read against the legend, so hunger does not darken it.
  disc.fill =
      cell.tint.alpha > 0
          ? colours.body
          : colours.body.towards(palette::abyss, 0.5 * (1 - std::clamp(cell.energy, 0.0F, 1.0F)));
  disc.rim = colours.body;
  disc.rim_width = std::max(0.15F * radius, 1.1F * where.pixel);
  disc.shine = pixels > 6 ? 90 : 0;
  if (pixels >= outer_organelles_from) {
    behind.discs.push_back({.centre = where.at,
                            .radius = 2.6F * radius,
                            .fill = colours.body.faded(0.2),
                            .is_glow = true});
    paint_outer_organelles(layer,
                           {where.at, radius, where.pixel, quirk(cell.body), colours.body,
                            disc.shine, organelles.facing, organelles.gape, organelles.is_biting},
                           organelles);
  }
  if (pixels >= spots_from && colours.spot.alpha > 0) {
    layer.discs.push_back({.centre = where.at, .radius = 0.32F * radius, .fill = colours.spot});
  }
  if (pixels >= organelles_from) paint_organelles(layer, radius, organelles, where);
}

void paint_skin(SceneLayer& rims, SceneLayer& fills, const SceneContent::VisibleLink& link,
                Colour colour, float pixel) {
  const float width = 2.9F * link.skin_radius;
  const float inner = width - 2 * std::max(0.16F * link.skin_radius, 0.9F * pixel);
  const Colour rim = colour.towards(palette::white, 0.35);
  const Colour fill = colour.towards(palette::abyss, 0.55);
  rims.lines.push_back({link.from, link.to, width, width, rim, rim});
  if (inner > 0) fills.lines.push_back({link.from, link.to, inner, inner, fill, fill});
}

void paint_link(SceneLayer& layer, const SceneContent::VisibleLink& link, float pixel) {
  const float width =
      std::max(link.is_rod ? 0.5F : 0.2F, 0.5F * pixel) * (link.is_muscle ? 1.5F : 1);
  const Colour colour = Colour::hex(link.is_muscle ? 0xE8707E : 0xA9B8C6);
  const bool is_near = pixel < close_up_pixel;
  if (is_near) {
    paint_tube(layer, link, width, colour);
  } else {
    layer.lines.push_back({link.from, link.to, width, width, colour, colour});
  }
  if (link.is_nerve) {
    const Colour nerve = organelle_type(ORGANELLE_NEURON_IN).dot;
    const float core = is_near ? 0.08F : 0.16F;
    layer.lines.push_back({link.from, link.to, core, core, nerve, nerve});
  }
  if (link.is_anchor) {
    layer.discs.push_back({.centre = link.to,
                           .radius = 0.45F,
                           .fill = colour,
                           .shine = static_cast<std::uint8_t>(is_near ? 200 : 0)});
  }
}

}  // namespace biotope::ocean
