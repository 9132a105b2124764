#include "framing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/island.hpp"
#include "core/schedule.hpp"
#include "core/text.hpp"
#include "render/picture.hpp"

namespace biotope::cli {
namespace {

void check_overlay(const std::string& name, const WorldKind& kind) {
  if (std::ranges::count(kind.overlays, name) > 0) return;
  if (kind.overlays.empty())
    throw InputError(fmt::format("'--overlay' is given, but the {} has no overlays.", kind.name));
  throw InputError(fmt::format("'--overlay' is \"{}\", but must be one of: {}.{}", excerpt(name),
                               joined(kind.overlays), suggestion(name, kind.overlays)));
}

Place middle_of_the_blocks(const Diorama& diorama) {
  if (diorama.blocks.empty()) return {};
  const auto middle = [&](float Place::*axis) {
    const auto along = [axis](const Block& block) { return block.centre.*axis; };
    const auto [low, high] = std::ranges::minmax(diorama.blocks, {}, along);
    return (along(low) + along(high)) / 2;
  };
  return {middle(&Place::x), middle(&Place::y), middle(&Place::z)};
}

}  // namespace

void show_island(std::int64_t number, const LoadedWorld& loaded) {
  if (loaded.kind->islands == nullptr || loaded.world->settings()->whole("islands.count") == 1)
    throw InputError("'--island' is given, but this world has no islands.");
  loaded.world->apply(
      {std::string(parameter_edit), Settings().set(shown_island_key, number, {"--island"}), {}});
}

SceneRequest framing(const Arguments& arguments, const LoadedWorld& loaded) {
  const WorldKind& kind = *loaded.kind;
  const bool is_solid = loaded.world->extent().is_solid;
  if (arguments.region && is_solid) {
    throw InputError(fmt::format(
        "'--region' is for a flat world, and the {} has three dimensions. Use --camera.",
        kind.name));
  }
  if (arguments.camera && !is_solid) {
    throw InputError(fmt::format(
        "'--camera' is for a world of three dimensions, and the {} is flat. Use --region.",
        kind.name));
  }
  SceneRequest request{arguments.region, arguments.width, arguments.height};
  check_request(request);
  for (const std::string& typed : arguments.overlays)
    check_overlay(request.overlays.emplace_back(lower_case(typed)), kind);
  if (arguments.camera) {
    request.orbit = arguments.camera->orbit;
    if (!arguments.camera->has_focus)
      request.orbit->focus = middle_of_the_blocks(loaded.world->scene({}).diorama.value());
  }
  return request;
}

}  // namespace biotope::cli
