#include <algorithm>
#include <cmath>
#include <span>

#include "ocean/view/currents.hpp"
#include "ocean/view/figures.hpp"
#include "ocean/view/key.hpp"
#include "ocean/view/portrait.hpp"
#include "ocean/view/scenery.hpp"

namespace biotope::ocean {
namespace {

enum Depth { in_water, of_rock, adrift, of_links, of_cells, depths };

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

void add_vents(SceneLayer& layer, const Portrait& portrait, const Stage& stage) {
  layer.discs.reserve(3 * portrait.vents.size());
  for (Portrait::Mouth mouth : portrait.vents) {
    stage.for_each_sight(mouth.at, vent_reach(stage.pixel()), [&](Spot at, bool is_copy) {
      mouth.at = at;
      paint_vent(layer, mouth, stage.pixel(), is_copy);
    });
  }
}

void add_bodies(SceneLayer& layer, Figure figure, const std::vector<Portrait::Body>& bodies,
                const Stage& stage) {
  layer.discs.reserve(layer.discs.size() + bodies.size() + bodies.size() / 8);
  for (const Portrait::Body& body : bodies) {
    stage.for_each_sight(body.at, figure_reach * body.radius, [&](Spot at, bool is_copy) {
      paint_body(layer, figure, body, {at, stage.pixel(), is_copy});
    });
  }
}

void add_links(SceneLayer& layer, const Portrait& portrait, const Stage& stage) {
  layer.lines.reserve(portrait.links.size() + portrait.links.size() / 8);
  for (Portrait::Tie link : portrait.links) {
    const Spot span{link.to.x - link.from.x, link.to.y - link.from.y};
    const float reach = std::max(std::abs(span.x), std::abs(span.y)) + 1;
    stage.for_each_sight(link.from, reach, [&](Spot at, bool /*is_copy*/) {
      link.from = at;
      link.to = {at.x + span.x, at.y + span.y};
      const auto paint = [&] { paint_link(layer, link, stage.pixel()); };
      link.is_dim ? paint_dimly(layer, paint) : paint();
    });
  }
}

void add_cells(SceneLayer& layer, SceneLayer& behind, const Portrait& portrait,
               const Stage& stage) {
  std::vector<palette::Livery> liveries(portrait.species.size());
  std::ranges::transform(portrait.species, liveries.begin(), palette::livery_of);
  layer.discs.reserve(portrait.cells.size() + portrait.cells.size() / 8);
  for (const Portrait::Creature& cell : portrait.cells) {
    const palette::Livery livery =
        cell.tint.alpha > 0 ? palette::Livery{cell.tint, {}} : liveries[cell.species];
    stage.for_each_sight(cell.body.at, figure_reach * cell.body.radius, [&](Spot at, bool is_copy) {
      const auto paint = [&] {
        paint_cell(layer, behind, cell, portrait.anatomies[cell.anatomy], livery,
                   {at, stage.pixel(), is_copy});
      };
      if (!portrait.species[cell.species].is_dim) return paint();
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

Scene paint_scene(const Portrait& portrait, const SceneRequest& request) {
  Scene scene;
  scene.view = request.view(Stage::whole(portrait), key_rows);
  scene.background = palette::abyss;
  scene.kinds = {"", "cell", "bubble", "hot bubble", "corpse", "stone", "vent"};
  scene.legend = write_key(portrait);
  const Stage stage(portrait, scene.view);
  if (stage.is_empty()) return scene;

  scene.bounds = stage.shown();
  std::vector<SceneLayer>& layers = scene.layers;
  layers.resize(depths);
  layers[in_water].fields.push_back(paint_water(portrait, stage));
  layers[in_water].lines = trace_currents(portrait, stage, streamline_pen(scene.view));
  layers[of_rock].fields.push_back(paint_rock_faces(portrait, stage));
  add_vents(layers[of_rock], portrait, stage);
  add_bodies(layers[adrift], Figure::stone, portrait.stones, stage);
  add_bodies(layers[adrift], Figure::corpse, portrait.corpses, stage);
  add_bodies(layers[adrift], Figure::hot_bubble, portrait.hot_bubbles, stage);
  add_bodies(layers[adrift], Figure::bubble, portrait.bubbles, stage);
  add_links(layers[of_links], portrait, stage);
  add_cells(layers[of_cells], layers[in_water], portrait, stage);
  return scene;
}

}  // namespace biotope::ocean
