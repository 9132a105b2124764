// The list of worlds that have tools and panels of their own.
#include "viewer/worlds/world_ui.hpp"
#include "viewer/world_controller.hpp"

namespace biotope::viewer {

WorldUi make_world_ui(WorldController& controller) {
  if (controller.kind().name == "ocean") return make_ocean_ui(controller);
  if (controller.kind().name == "garden") return make_garden_ui(controller);
  if (controller.kind().name == "patches") return make_patches_ui(controller);
  if (controller.kind().name == "herd") return make_herd_ui(controller);
  if (controller.kind().name == "floor") return make_floor_ui(controller);
  return {};
}

}  // namespace biotope::viewer
