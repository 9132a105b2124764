#include "garden/view/scene.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "garden/physics/physics.hpp"
#include "garden/report/report.hpp"
#include "garden/step/phases.hpp"
#include "garden/view/palette.hpp"

namespace biotope::garden {
namespace {

constexpr Region picture_shape = {0, 0, 16, 9};
constexpr int legend_rows = 2;
constexpr double drawn_ray = 0.8;  ///< The length of a ray that reaches the sky.
constexpr std::size_t most_labels = 12;

/// Paler where the soil is poor, and sandy by the water. A faint check shows how far things move.
Colour colour_of_ground(const GardenState& state, const Vec& at) {
  const double nutrient = state.soil.patches[state.soil.patch_under(at)] / state.soil.patch_area();
  const double richness =
      state.laws.soil_nutrient > 0 ? std::min(1.0, nutrient / state.laws.soil_nutrient) : 0;
  const bool is_odd = static_cast<int>(std::floor(at.x()) + std::floor(at.z())) % 2 != 0;
  const double shore = std::clamp(1.3 - (at.y() - state.laws.water_level) / 0.15, 0.0, 1.0);
  return Colour::hex(0xB5A877)
      .towards(Colour::hex(0x8DA264), richness)
      .towards(Colour::hex(0xCDBE91), shore)
      .towards(Colour::hex(0), is_odd ? 0.04 : 0);
}

Terrain3d ground_of(const GardenState& state) {
  const HeightField& terrain = state.terrain;
  Terrain3d ground{static_cast<float>(terrain.size()), terrain.side(), {}, {}};
  for (int row = 0; row < terrain.side(); ++row) {
    for (int column = 0; column < terrain.side(); ++column) {
      const Vec at = terrain.grid_point(column, row);
      ground.heights.push_back(static_cast<float>(at.y()));
      ground.colours.push_back(colour_of_ground(state, at));
    }
  }
  return ground;
}

void add_body(const GardenBody& body, const Palette& palette, Scene3d& scene_3d) {
  for (const Part& part : body.parts) {
    const Rotation turn = part.solid.pose.getRotation();
    const Point3f axis = place_at({turn.x(), turn.y(), turn.z()});
    scene_3d.blocks.push_back({place_at(part.solid.centre()),
                               place_at(part.solid.half),
                               {axis.x, axis.y, axis.z, static_cast<float>(turn.w())},
                               palette.colour_of(body, part),
                               object_kind_of(body),
                               part.id});
  }
  const bool is_named =
      !body.name.empty() && (body.strain() == nullptr || body.name != body.genome().species);
  if (is_named && scene_3d.labels.size() < most_labels)
    scene_3d.labels.push_back(
        {place_at({body.position.x(), body.bounds.high.y() + 0.1, body.position.z()}),
         excerpt(body.name)});
}

/// They hold nothing up, and only show where the roof is.
void add_posts(const GardenState& state, const GardenBody& roof, Scene3d& scene_3d) {
  for (const double x : {roof.bounds.low.x(), roof.bounds.high.x()}) {
    for (const double z : {roof.bounds.low.z(), roof.bounds.high.z()}) {
      const Vec top(x, roof.position.y(), z);
      scene_3d.lines.push_back({place_at(top), place_at(top - up * state.terrain.clearance(top)),
                                Colour::hex(0x55595F)});
    }
  }
}

void add_rays(const GardenState& state, Scene3d& scene_3d) {
  const ShadeMap shade(state);
  for (const GardenBody& body : state.bodies) {
    if (!body.is_alive()) continue;
    for (const SkyRay& ray : sky_rays(state, shade, body)) {
      const double length = ray.is_clear ? drawn_ray : shade.reach(body, body.parts[ray.part], ray.from);
      scene_3d.lines.push_back({place_at(ray.from), place_at(ray.from + shade.sun() * length),
                                ray.is_clear ? clear_ray : stopped_ray});
    }
  }
}

void add_wet_points(const GardenState& state, const GardenBody& body, Scene3d& scene_3d) {
  for (const Part& part : body.parts) {
    if (part.wet == 0) continue;
    for (const Vec& point : water_samples(state, part))
      scene_3d.markers.push_back(
          {place_at(point), point.y() < state.laws.water_level ? wet_point : dry_point});
  }
}

}  // namespace

Scene scene_of(const GardenState& state, const SceneRequest& request) {
  const Palette palette(request);
  Scene scene;
  scene.view = request.view(picture_shape, legend_rows);
  scene.bounds = scene.view.region;
  scene.kinds = object_kinds;
  Scene3d& scene_3d = scene.scene_3d.emplace();
  const double aspect =
      static_cast<double>(scene.view.width) / std::max(1, scene.view.height - scene.view.footer);
  scene_3d.orbit = request.orbit ? *request.orbit : orbit_around_all(state, aspect);
  scene_3d.ground = ground_of(state);
  if (std::ranges::min(state.terrain.heights()) < state.laws.water_level)
    scene_3d.water_level = static_cast<float>(state.laws.water_level);
  for (const GardenBody& body : state.bodies) {
    add_body(body, palette, scene_3d);
    if (body.form == BodyForm::roof) add_posts(state, body, scene_3d);
    if (request.shows("water")) add_wet_points(state, body, scene_3d);
  }
  if (request.shows("light")) add_rays(state, scene_3d);

  std::vector<LegendEntry> overlays;
  if (request.shows("light"))
    overlays = {swatch("ray to the sky", clear_ray), swatch("stopped ray", stopped_ray)};
  if (request.shows("water"))
    overlays.insert(overlays.end(),
                    {swatch("wet point", wet_point), swatch("dry point", dry_point)});
  scene.legend = {{palette.key(state), std::move(overlays)},
                  fmt::format("{:.1f} s: {}, {}", static_cast<double>(state.step) * step_seconds,
                              counted(state.living(Kingdom::plant), "plant"),
                              counted(state.living(Kingdom::animal), "animal")),
                  ""};
  return scene;
}

}  // namespace biotope::garden
