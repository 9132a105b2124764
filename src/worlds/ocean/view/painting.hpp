// The parts of a scene: bodies and links, the water, rock and vents, streamlines, and the legend.
#pragma once

#include <vector>

#include "ocean/view/palette.hpp"
#include "ocean/view/scene_content.hpp"
#include "ocean/view/visible_area.hpp"

namespace biotope::ocean {

/// What a disc of the ocean's scene stands for.
enum class DiscKind : std::uint8_t { ornament, cell, bubble, hot_bubble, corpse, stone, vent };

/// Where a body is seen, and how large a pixel is there.
struct DrawnPlace {
  Point2f at{};
  float pixel = 0;
  bool is_copy = false;
};

/// Nothing that belongs to a body is drawn further from its centre than this many of its radii.
constexpr float drawn_reach = 6;

/// The radius in pixels from which a cell shows any of its organelles.
constexpr float outer_organelles_from = 1.5F;

/// For anything but a cell.
void paint_body(SceneLayer& layer, DiscKind kind, const SceneContent::VisibleBody& body,
                const DrawnPlace& where);

/// A halo goes to `behind`, so that it never veils a neighbour.
void paint_cell(SceneLayer& layer, SceneLayer& behind, const SceneContent::VisibleCell& cell,
                const SceneContent::Anatomy& organelles, palette::SpeciesColours colours,
                const DrawnPlace& where);

/// The skin around two cells that were joined at birth. All fills are drawn over all rims, so that
/// a whole organism has one outline.
void paint_skin(SceneLayer& rims, SceneLayer& fills, const SceneContent::VisibleLink& link,
                Colour colour, float pixel);
void paint_link(SceneLayer& layer, const SceneContent::VisibleLink& link, float pixel);

/// Darker with depth, and beneath rock.
Field paint_water(const SceneContent& content, const VisibleArea& area);

/// A faint wash that keeps the water dark, with a brighter outline.
Field paint_region(const SceneContent& content, std::size_t index, const VisibleArea& area);

Field paint_rock_faces(const SceneContent& content, const VisibleArea& area);

/// How far from its mouth a vent glows.
float vent_reach(float pixel);
void paint_vent(SceneLayer& layer, const SceneContent::VentMouth& mouth, float pixel, bool is_copy);

/// Short streamlines through fixed places in the sea. Each swells towards its downstream end, and
/// is brighter where the water is faster. `pen` is the width of the boldest.
std::vector<Line> trace_currents(const SceneContent& content, const VisibleArea& area, double pen);

constexpr int legend_rows = 2;

/// The legend: a row that explains the cells' colours, and a row of all else that this sea holds.
/// Its counts are those of the whole sea.
Legend make_legend(const SceneContent& content);

}  // namespace biotope::ocean
