// The list of worlds that have tools and panels of their own.
#include "viewer/desk.hpp"
#include "viewer/floor/floor_kit.hpp"
#include "viewer/garden/garden_kit.hpp"
#include "viewer/herd/herd_kit.hpp"
#include "viewer/kit.hpp"
#include "viewer/ocean/ocean_kit.hpp"
#include "viewer/patches/patches_kit.hpp"

namespace biotope::viewer {

Kit kit_for(Desk& desk) {
  if (desk.charter().kind->name == "ocean") return ocean_kit(desk);
  if (desk.charter().kind->name == "garden") return garden_kit(desk);
  if (desk.charter().kind->name == "patches") return patches_kit(desk);
  if (desk.charter().kind->name == "herd") return herd_kit(desk);
  if (desk.charter().kind->name == "floor") return floor_kit(desk);
  return {};
}

}  // namespace biotope::viewer
