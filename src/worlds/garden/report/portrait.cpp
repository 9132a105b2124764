#include <algorithm>

#include "core/text/strings.hpp"
#include "core/world/edit_checks.hpp"
#include "garden/contests/staging.hpp"
#include "garden/edits/edits.hpp"
#include "garden/parameters.hpp"
#include "garden/report/report.hpp"
#include "garden/step/phases.hpp"
#include "garden/view/scene.hpp"

namespace biotope::garden {
namespace {

constexpr int seconds_watched = 8;

Scene picture_of(const GardenState& state, const GardenBody& body, int side) {
  const Bounds& bounds = body.bounds;
  Orbit orbit{place_at((bounds.low + bounds.high) / 2)};
  const Vec sides = bounds.high - bounds.low;
  if (sides.y() > 0.7 * std::max(sides.x(), sides.z())) orbit.elevation = 0.2F;
  orbit.distance = static_cast<float>(0.55 * sides.length() / std::sin(Orbit::half_angle));
  Scene scene =
      scene_of(state, {.width = side, .height = side, .wants_legend = false, .orbit = orbit});
  scene.scene_3d->ground.reaches_horizon = true;
  std::erase_if(scene.scene_3d->blocks, [&](const Block& block) {
    return std::ranges::count(body.parts, block.id, &Part::id) == 0;  // Its young, and litter.
  });
  return scene;
}

Portrait portrait_of_plant(const Scenario& home, const Attachment& genome, int side) {
  const auto [state, plant] = grown_form(in_the_open(home), genome);
  const auto leaves = std::ranges::count(plant.parts, TissueKind::leaf, &Part::kind);
  Portrait portrait;
  portrait.species = plant.genome().species;
  portrait.description = fmt::format("It grows into a plant of {}, {:.1f} m tall. {} of them {}.",
                                     counted(plant.parts.size(), "part"), plant.bounds.high.y(),
                                     leaves, leaves == 1 ? "is a leaf" : "are leaves");
  state->bodies = {plant};
  if (side > 0) portrait.scene = picture_of(*state, plant, side);
  return portrait;
}

std::string description_of(const GardenBody& body, double travelled) {
  return fmt::format(
      "It grows into an animal of {} with {}, which eats {}. It moved {:.1f} m in {} s.",
      counted(body.parts.size(), "part"), counted(body.hinges(), "joint"), diet_of(body.genome()),
      travelled, seconds_watched);
}

}  // namespace

Portrait portray(const Scenario& home, const Attachment& genome, const PortraitRequest& request) {
  if (parse_genome(genome).kingdom == Kingdom::plant)
    return portrait_of_plant(home, genome, request.side);
  GardenState state(home.settings, read_laws(home.settings, home), 1);
  Settings founder;
  founder.set("genome", std::string("specimen"));
  founder.set("headstart", seconds_to_grow(home, Kingdom::animal));
  founder.set("at", Point{});
  const Edit release = checked_edit(schema(), {"founders", founder, {{"specimen", genome}}});
  check_edit(release, home.settings);
  apply_edit(state, release);
  state.bodies.front().age = 0;  // Or its headstart might have used up its life.

  const ObjectId first = {"part", state.bodies.front().parts.front().id};
  const Vec start = state.bodies.front().centre_of_mass();
  const Workers one_thread(1);
  PhaseTimer timer;
  Portrait portrait;
  portrait.species = state.bodies.front().genome().species;
  for (int second = 0; const GardenBody* body = organism_with(state, first); ++second) {
    Vec way = body->centre_of_mass() - start;
    way.setY(0);
    portrait.description = description_of(*body, way.length());
    if (request.side > 0 && second <= 1) portrait.scene = picture_of(state, *body, request.side);
    if (second == seconds_watched) return portrait;
    for (std::uint64_t step = 0; step < steps_per_second; ++step)
      take_step(state, one_thread, timer);
  }
  portrait.description += " Left to itself, it soon died.";
  return portrait;
}

}  // namespace biotope::garden
