#pragma once

#include "ocean/view/palette.hpp"
#include "ocean/view/portrait.hpp"

namespace biotope::ocean {

/// What a disc of the ocean's scene stands for.
enum class Figure : std::uint8_t { ornament, cell, bubble, hot_bubble, corpse, stone, vent };

/// Where a body is seen, and how large a pixel is there.
struct Sight {
  Spot at{};
  float pixel = 0;
  bool is_copy = false;
};

/// Nothing that belongs to a body is drawn further from its centre than this many of its radii.
constexpr float figure_reach = 4.5F;

/// The radius in pixels from which a cell shows any of its organs.
constexpr float limbs_from = 1.5F;

/// Where a pixel is smaller than this, things are shaded in the round.
constexpr float close_up_pixel = 1.0F / 20;

/// For anything but a cell.
void paint_body(SceneLayer& layer, Figure figure, const Portrait::Body& body, const Sight& sight);

/// A halo goes to `behind`, so that it never veils a neighbour.
void paint_cell(SceneLayer& layer, SceneLayer& behind, const Portrait::Creature& cell,
                const Portrait::Anatomy& organs, palette::Livery livery, const Sight& sight);

void paint_link(SceneLayer& layer, const Portrait::Tie& link, float pixel);

}  // namespace biotope::ocean
