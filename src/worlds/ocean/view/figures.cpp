#include "ocean/view/figures.hpp"

#include <algorithm>
#include <cmath>

#include "core/portable/dice.h"
#include "core/portable/turns.h"

namespace biotope::ocean {
namespace {

// The radius in pixels from which each detail is worth drawing.
constexpr float spots_from = 2;
constexpr float flakes_from = 5;
constexpr float organelles_from = 9;

/// `along` a direction from a place, and `aside` to its left.
Spot beside(Spot from, Vector way, float along, float aside = 0) {
  return {from.x + way.x * along - way.y * aside, from.y + way.y * along + way.x * aside};
}

/// The reference holds until another disc is added. Filling it in place is quicker than a copy.
Disc& add_disc(SceneLayer& layer, Figure figure, const Portrait::Body& body, const Sight& sight) {
  Disc& disc = layer.discs.emplace_back();
  disc.centre = sight.at;
  disc.radius = body.radius;
  disc.is_copy = sight.is_copy;
  disc.kind = static_cast<std::uint8_t>(figure);
  disc.id = body.id;
  return disc;
}

/// From 0 to 1 and fixed for each body, so that neighbours' ornaments do not line up.
float quirk(const Portrait::Body& body) {
  return static_cast<float>((body.id * 0x9E3779B97F4A7C15U) >> 56) / 256;
}

bool has(const Portrait::Anatomy& organs, OrganelleType type) {
  return std::ranges::any_of(organs, [&](const auto& organ) { return organ.type == type; });
}

/// It trails behind the way that it pushes: long and wavy while it beats, else short and straight.
void paint_flagellum(SceneLayer& layer, const Portrait::Body& body,
                     const Portrait::Organ& flagellum, Colour colour, const Sight& sight) {
  const float radius = body.radius;
  const Vector way = heading(flagellum.push + 0.5F);
  const float length = radius * (flagellum.is_beating ? 3.0F : 1.0F);
  const int pieces = flagellum.is_beating
                         ? static_cast<int>(std::clamp(1.6F * radius / sight.pixel, 2.0F, 40.0F))
                         : 1;
  const Colour pale = colour.towards(palette::white, 0.25);
  const bool waves = pieces > 4;
  // From near, the seams between translucent pieces would show.
  const bool is_solid = sight.pixel < close_up_pixel;
  Line line{.is_round = is_solid};
  for (int joint = 0; joint <= pieces; ++joint) {
    const float share = static_cast<float>(joint) / static_cast<float>(pieces);
    const float swing =
        waves ? 0.36F * radius * std::sqrt(share) * heading(1.25F * share + quirk(body)).y : 0;
    line.from = line.to;
    line.from_width = line.to_width;
    line.from_colour = line.to_colour;
    line.to = beside(sight.at, way, 0.85F * radius + length * share, swing);
    line.to_width = std::max(0.2F * radius, 1.2F * sight.pixel) * (1 - 0.7F * share);
    const double strength = flagellum.is_beating ? 0.9 - 0.45 * share : 0.5;
    line.to_colour = is_solid ? palette::abyss.towards(pale, strength + 0.1) : pale.faded(strength);
    if (joint > 0) layer.lines.push_back(line);
  }
}

void paint_spikes(SceneLayer& layer, const Portrait::Body& body, Colour colour,
                  const Sight& sight) {
  constexpr int spikes = 9;
  for (int spike = 0; spike < spikes; ++spike) {
    const Vector way = heading((static_cast<float>(spike) + quirk(body)) / spikes);
    layer.lines.push_back({beside(sight.at, way, 0.85F * body.radius),
                           beside(sight.at, way, 1.8F * body.radius), 0.5F * body.radius, 0, colour,
                           colour.towards(palette::white, 0.5), false});
  }
}

/// A corpse, from near, is a clump of marine snow within its outline.
void paint_flakes(SceneLayer& layer, const Portrait::Body& body, const Sight& sight) {
  Dice dice = dice_for(0, body.id);
  for (int flake = 0; flake < 9; ++flake) {
    const float size = 0.22F + 0.24F * roll_unit(&dice);
    const Vector way = heading(0.382F * static_cast<float>(flake) + quirk(body));
    const float out = (1 - size) * std::sqrt(static_cast<float>(flake) / 8);
    layer.discs.push_back({.centre = beside(sight.at, way, out * body.radius),
                           .radius = size * body.radius,
                           .fill = palette::corpse.faded(0.8)});
  }
}

/// In a ring, clockwise from slot 1 at the top.
void paint_organelles(SceneLayer& layer, float radius, const Portrait::Anatomy& organs,
                      const Sight& sight) {
  for (float turns = 0.25F; const Portrait::Organ& organ : organs) {
    const Colour colour = palette::organelle(organ.type);
    if (colour.alpha > 0) {
      layer.discs.push_back(
          {.centre = beside(sight.at, heading(turns), 0.56F * radius),
           .radius = 0.16F * radius,
           .fill = colour,
           .rim = palette::abyss.faded(0.45),
           .rim_width = 0.03F * radius,
           .shine = static_cast<std::uint8_t>(sight.pixel < close_up_pixel ? 170 : 0)});
    }
    turns -= 1.0F / static_cast<float>(organs.size());
  }
}

/// A lit tube, in bands from its dark edges to its bright middle. A muscle has a belly.
void paint_tube(SceneLayer& layer, const Portrait::Tie& link, float width, Colour colour) {
  constexpr int bands = 6;
  const Spot middle{(link.from.x + link.to.x) / 2, (link.from.y + link.to.y) / 2};
  for (int band = 0; band < bands; ++band) {
    const float across = 1 - static_cast<float>(band) / bands;
    const float edge = across - 0.5F / bands;
    const Colour lit = palette::abyss.towards(colour, 0.15 + 0.8 * std::sqrt(1 - edge * edge));
    const float belly = across * width * (link.is_muscle ? 1 : 0.6F);
    const float neck = across * width * (link.is_muscle ? 0.3F : 0.9F);
    for (const Spot end : {link.from, link.to})
      layer.lines.push_back({end, middle, neck, belly, lit, lit});
  }
}

}  // namespace

void paint_body(SceneLayer& layer, Figure figure, const Portrait::Body& body, const Sight& sight) {
  const bool is_flaky = figure == Figure::corpse && body.radius >= flakes_from * sight.pixel;
  if (is_flaky) paint_flakes(layer, body, sight);
  if (figure == Figure::hot_bubble && body.radius > sight.pixel) {
    layer.discs.push_back({.centre = sight.at,
                           .radius = 3.5F * body.radius,
                           .fill = palette::vent.faded(0.2),
                           .is_glow = true});
  }
  Disc& disc = add_disc(layer, figure, body, sight);
  const float hairline = std::max(0.14F * body.radius, 0.75F * sight.pixel);
  if (figure == Figure::bubble) {
    disc.fill = palette::bubble.faded(0.16);
    disc.rim = palette::bubble;
    disc.rim_width = hairline;
    disc.shine = body.radius > 4 * sight.pixel ? 160 : 0;
  } else if (figure == Figure::hot_bubble) {
    disc.fill = palette::vent.faded(0.5);
    disc.rim = palette::hot_bubble.faded(0.9);
    disc.rim_width = hairline;
    disc.shine = body.radius > 4 * sight.pixel ? 110 : 0;
  } else if (figure == Figure::corpse) {
    disc.fill = palette::corpse.faded(is_flaky ? 0.3 : 0.9);
  } else {
    disc.fill = palette::stone.towards(Colour::hex(0x6B5B4C), quirk(body));
    disc.rim = disc.fill.towards(palette::abyss, 0.5);
    disc.rim_width = hairline / 2;
    disc.shine = 150;
  }
}

void paint_cell(SceneLayer& layer, SceneLayer& behind, const Portrait::Creature& cell,
                const Portrait::Anatomy& organs, palette::Livery livery, const Sight& sight) {
  const float radius = cell.body.radius;
  const float pixels = radius / sight.pixel;
  Disc& disc = add_disc(layer, Figure::cell, cell.body, sight);
  // A tint must be read against the legend, so hunger does not darken it.
  disc.fill =
      cell.tint.alpha > 0
          ? livery.body
          : livery.body.towards(palette::abyss, 0.5 * (1 - std::clamp(cell.energy, 0.0F, 1.0F)));
  disc.rim = livery.body;
  disc.rim_width = std::max(0.15F * radius, 1.1F * sight.pixel);
  disc.shine = pixels > 6 ? 90 : 0;
  if (pixels >= limbs_from) {
    behind.discs.push_back({.centre = sight.at,
                            .radius = 2.6F * radius,
                            .fill = livery.body.faded(0.2),
                            .is_glow = true});
    for (const Portrait::Organ& organ : organs) {
      if (organ.type == ORGANELLE_FLAGELLUM)
        paint_flagellum(layer, cell.body, organ, livery.body, sight);
    }
    if (has(organs, ORGANELLE_SPIKES)) paint_spikes(layer, cell.body, livery.body, sight);
  }

  if (pixels >= spots_from && has(organs, ORGANELLE_CELL_WALL)) {
    layer.discs.push_back({.centre = sight.at,
                           .radius = 1.2F * radius,
                           .rim = livery.body.towards(palette::white, 0.75),
                           .rim_width = 0.22F * radius,
                           .shine = disc.shine});
  }
  if (pixels >= spots_from && livery.spot.alpha > 0) {
    layer.discs.push_back({.centre = sight.at, .radius = 0.32F * radius, .fill = livery.spot});
  }
  if (pixels >= organelles_from) paint_organelles(layer, radius, organs, sight);
}

void paint_link(SceneLayer& layer, const Portrait::Tie& link, float pixel) {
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
    const Colour nerve = palette::organelle(ORGANELLE_NEURON_IN);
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
