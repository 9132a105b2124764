#include "garden/view/scenery.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "garden/life/light.hpp"
#include "garden/physics/water.hpp"
#include "garden/report/tracking.hpp"
#include "garden/view/framing.hpp"
#include "garden/view/palette.hpp"

namespace biotope::garden {
namespace {

constexpr Region picture_shape = {0, 0, 16, 9};
constexpr int legend_rows = 2;
constexpr double drawn_beam = 0.8;  ///< The length of a ray that reaches the sky.
constexpr std::size_t most_tags = 12;

Place place_at(const Vec& at) {
  return {static_cast<float>(at.x()), static_cast<float>(at.y()), static_cast<float>(at.z())};
}

/// Paler where the soil is poor, and sandy by the water. A faint check shows how far things move.
Colour colour_of_ground(const Plot& plot, const Vec& at) {
  const double nutrient = plot.soil.patches[plot.soil.patch_under(at)] / plot.soil.patch_area();
  const double richness =
      plot.laws.soil_nutrient > 0 ? std::min(1.0, nutrient / plot.laws.soil_nutrient) : 0;
  const bool is_odd = static_cast<int>(std::floor(at.x()) + std::floor(at.z())) % 2 != 0;
  const double shore = std::clamp(1.3 - (at.y() - plot.laws.water_level) / 0.15, 0.0, 1.0);
  return Colour::hex(0xB5A877)
      .towards(Colour::hex(0x8DA264), richness)
      .towards(Colour::hex(0xCDBE91), shore)
      .towards(Colour::hex(0), is_odd ? 0.04 : 0);
}

Ground ground_of(const Plot& plot) {
  const Terrain& terrain = plot.terrain;
  Ground ground{static_cast<float>(terrain.size()), terrain.side(), {}, {}};
  for (int row = 0; row < terrain.side(); ++row) {
    for (int column = 0; column < terrain.side(); ++column) {
      const Vec at = terrain.grid_point(column, row);
      ground.heights.push_back(static_cast<float>(at.y()));
      ground.colours.push_back(colour_of_ground(plot, at));
    }
  }
  return ground;
}

void add_body(const Body& body, const Palette& palette, Diorama& diorama) {
  for (const Part& part : body.parts) {
    const Turn turn = part.solid.pose.getRotation();
    const Place axis = place_at({turn.x(), turn.y(), turn.z()});
    diorama.blocks.push_back({place_at(part.solid.centre()),
                              place_at(part.solid.half),
                              {axis.x, axis.y, axis.z, static_cast<float>(turn.w())},
                              palette.colour_of(body, part),
                              thing_kind_of(body),
                              part.id});
  }
  const bool is_named =
      !body.name.empty() && (body.strain() == nullptr || body.name != body.genome().species);
  if (is_named && diorama.tags.size() < most_tags)
    diorama.tags.push_back(
        {place_at({body.position.x(), body.bounds.high.y() + 0.1, body.position.z()}),
         excerpt(body.name)});
}

/// They hold nothing up, and only show the eye where the roof is.
void add_posts(const Plot& plot, const Body& roof, Diorama& diorama) {
  for (const double x : {roof.bounds.low.x(), roof.bounds.high.x()}) {
    for (const double z : {roof.bounds.low.z(), roof.bounds.high.z()}) {
      const Vec top(x, roof.position.y(), z);
      diorama.threads.push_back(
          {place_at(top), place_at(top - up * plot.terrain.clearance(top)), Colour::hex(0x55595F)});
    }
  }
}

void add_rays(const Plot& plot, const Body& body, Diorama& diorama) {
  for (const SkyRay& ray : sky_rays(plot, body)) {
    const bool is_clear = ray.reach == open_sky;
    diorama.threads.push_back({place_at(ray.from),
                               place_at(ray.from + up * (is_clear ? drawn_beam : ray.reach)),
                               is_clear ? sunbeam : stopped_beam});
  }
}

void add_wet_points(const Plot& plot, const Body& body, Diorama& diorama) {
  for (const Part& part : body.parts) {
    if (part.wet == 0) continue;
    for (const Vec& point : water_samples(plot, part))
      diorama.beads.push_back(
          {place_at(point), point.y() < plot.laws.water_level ? wet_point : dry_point});
  }
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

Scene scene_of(const Plot& plot, const SceneRequest& request) {
  const Palette palette(request);
  const bool shows_light = std::ranges::count(request.overlays, "light") > 0;
  const bool shows_water = std::ranges::count(request.overlays, "water") > 0;
  Scene scene;
  scene.view = request.view(picture_shape, legend_rows);
  scene.bounds = scene.view.region;
  scene.kinds = thing_kinds;
  Diorama& diorama = scene.diorama.emplace();
  const double aspect =
      static_cast<double>(scene.view.width) / std::max(1, scene.view.height - scene.view.footer);
  diorama.orbit = request.orbit ? *request.orbit : orbit_around_all(plot, aspect);
  diorama.ground = ground_of(plot);
  if (std::ranges::min(plot.terrain.heights()) < plot.laws.water_level)
    diorama.water_level = static_cast<float>(plot.laws.water_level);
  for (const Body& body : plot.bodies) {
    add_body(body, palette, diorama);
    if (body.form == Form::roof) add_posts(plot, body, diorama);
    if (shows_light && body.is_alive()) add_rays(plot, body, diorama);
    if (shows_water) add_wet_points(plot, body, diorama);
  }

  std::vector<LegendEntry> overlays;
  if (shows_light)
    overlays = {swatch("ray to the sky", sunbeam), swatch("stopped ray", stopped_beam)};
  if (shows_water)
    overlays.insert(overlays.end(),
                    {swatch("wet point", wet_point), swatch("dry point", dry_point)});
  scene.legend = {{palette.key(plot), std::move(overlays)},
                  fmt::format("{:.1f} s: {}, {}", static_cast<double>(plot.step) * step_seconds,
                              counted(plot.living(Kingdom::plant), "plant"),
                              counted(plot.living(Kingdom::animal), "animal")),
                  ""};
  return scene;
}

}  // namespace biotope::garden
