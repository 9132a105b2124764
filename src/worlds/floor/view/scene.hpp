#pragma once

#include "core/world/inspection.hpp"
#include "floor/state/floor_search.hpp"

namespace biotope::floors {

/// The champion's plan, which lies at its true place, with two smaller views below it.
Region whole_picture(const Outline& outline);
Scene scene_of(const FloorSearch& state, const SceneRequest& request);
/// The chamber that such a picture shows at a point of its large plan, if any.
std::optional<ObjectId> chamber_at(const FloorSearch& state, const SceneRequest& request, Point at);

/// From blue at -1 through white to red at 1.
Colour colour_of_signal(float value);

}  // namespace biotope::floors
