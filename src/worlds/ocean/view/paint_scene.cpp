#include <algorithm>
#include <cmath>
#include <span>

#include "ocean/view/painting.hpp"
#include "ocean/view/scene_content.hpp"

namespace biotope::ocean {
namespace {

enum SceneDepth {
  in_water,
  of_rock,
  of_lifeless,
  of_skin_rims,
  of_skins,
  of_links,
  of_cells,
  depths
};

/// Fades whatever `paint` adds to the layer.
template <class Paint>
void paint_dimly(SceneLayer& layer, const Paint& paint) {
  constexpr double dimness = 0.16;
  const std::size_t lines = layer.lines.size();
  const std::size_t discs = layer.discs.size();
  paint();
  for (Line& line : std::span(layer.lines).subspan(lines)) {
    line.from_colour = line.from_colour.faded(dimness);
    line.to_colour = line.to_colour.faded(dimness);
  }
  for (Disc& disc : std::span(layer.discs).subspan(discs)) {
    disc.fill = disc.fill.faded(dimness);
    disc.rim = disc.rim.faded(dimness);
  }
}

void add_vents(SceneLayer& layer, const SceneContent& content, const VisibleArea& area) {
  layer.discs.reserve(3 * content.vents.size());
  for (SceneContent::VentMouth mouth : content.vents) {
    area.for_each_copy(mouth.at, vent_reach(area.pixel()), [&](Point2f at, bool is_copy) {
      mouth.at = at;
      paint_vent(layer, mouth, area.pixel(), is_copy);
    });
  }
}

void add_bodies(SceneLayer& layer, DiscKind kind,
                const std::vector<SceneContent::VisibleBody>& bodies, const VisibleArea& area) {
  layer.discs.reserve(layer.discs.size() + bodies.size() + bodies.size() / 8);
  for (const SceneContent::VisibleBody& body : bodies) {
    area.for_each_copy(body.at, drawn_reach * body.radius, [&](Point2f at, bool is_copy) {
      paint_body(layer, kind, body, {at, area.pixel(), is_copy});
    });
  }
}

void add_links(std::vector<SceneLayer>& layers, const SceneContent& content,
               const std::vector<palette::SpeciesColours>& species_colours,
               const VisibleArea& area) {
  SceneLayer& layer = layers[of_links];
  layer.lines.reserve(content.links.size() + content.links.size() / 8);
  for (SceneContent::VisibleLink link : content.links) {
    const Point2f span{link.to.x - link.from.x, link.to.y - link.from.y};
    const float reach = std::max(std::abs(span.x), std::abs(span.y)) + 1 + 2 * link.skin_radius;
    area.for_each_copy(link.from, reach, [&](Point2f at, bool /*is_copy*/) {
      link.from = at;
      link.to = {at.x + span.x, at.y + span.y};
      const auto paint = [&] { paint_link(layer, link, area.pixel()); };
      link.is_dim ? paint_dimly(layer, paint) : paint();
      if (link.skin_radius == 0 || link.is_dim) return;
      paint_skin(layers[of_skin_rims], layers[of_skins], link,
                 link.tint.alpha > 0 ? link.tint : species_colours[link.species].body,
                 area.pixel());
    });
  }
}

void add_cells(SceneLayer& layer, SceneLayer& behind, const SceneContent& content,
               const std::vector<palette::SpeciesColours>& species_colours,
               const VisibleArea& area) {
  layer.discs.reserve(content.cells.size() + content.cells.size() / 8);
  for (const SceneContent::VisibleCell& cell : content.cells) {
    const palette::SpeciesColours colours = cell.tint.alpha > 0
                                                ? palette::SpeciesColours{cell.tint, {}}
                                                : species_colours[cell.species];
    area.for_each_copy(cell.body.at, drawn_reach * cell.body.radius, [&](Point2f at, bool is_copy) {
      const auto paint = [&] {
        paint_cell(layer, behind, cell, content.anatomies[cell.anatomy], colours,
                   {at, area.pixel(), is_copy});
      };
      if (!content.species[cell.species].is_dim) return paint();
      paint_dimly(behind, [&] { paint_dimly(layer, paint); });
    });
  }
}

/// A large picture or a close view gets bolder streamlines rather than more of them.
double streamline_pen(const View& view) {
  const double finest =
      std::max(1.6, std::max(view.width, view.height) / 900.0) / view.pixels_per_unit();
  return std::clamp(0.17, finest, 2 * finest);
}

}  // namespace

Scene paint_scene(const SceneContent& content, const SceneRequest& request) {
  Scene scene;
  scene.view = request.view(VisibleArea::whole(content), legend_rows);
  scene.background = palette::abyss;
  scene.kinds = {"", "cell", "bubble", "hot bubble", "corpse", "stone", "vent"};
  scene.legend = make_legend(content);
  const VisibleArea area(content, scene.view);
  if (area.is_empty()) return scene;

  scene.bounds = area.shown();
  std::vector<SceneLayer>& layers = scene.layers;
  layers.resize(depths);
  layers[in_water].fields.push_back(paint_water(content, area));
  for (std::size_t index = 0; index < content.regions.size(); ++index)
    layers[in_water].fields.push_back(paint_region(content, index, area));
  layers[in_water].lines = trace_currents(content, area, streamline_pen(scene.view));
  layers[of_rock].fields.push_back(paint_rock_faces(content, area));
  add_vents(layers[of_rock], content, area);
  add_bodies(layers[of_lifeless], DiscKind::stone, content.stones, area);
  add_bodies(layers[of_lifeless], DiscKind::corpse, content.corpses, area);
  add_bodies(layers[of_lifeless], DiscKind::hot_bubble, content.hot_bubbles, area);
  add_bodies(layers[of_lifeless], DiscKind::bubble, content.bubbles, area);
  std::vector<palette::SpeciesColours> species_colours(content.species.size());
  std::ranges::transform(content.species, species_colours.begin(), palette::colours_of);
  add_links(layers, content, species_colours, area);
  add_cells(layers[of_cells], layers[in_water], content, species_colours, area);
  return scene;
}

}  // namespace biotope::ocean
