#pragma once

#include "core/world/inspection.hpp"
#include "floor/state/plan_search.hpp"

namespace biotope::floors {

/// The chosen plan, with the sheet beside or below it.
Region whole_picture(const Site& site);
Scene scene_of(const PlanSearch& search, const SceneRequest& request);
/// What such a picture shows at a point: a "room" of the chosen plan, or a "plan" of the sheet.
/// Both count from 1.
std::optional<ObjectId> object_at(const PlanSearch& search, Point at);

}  // namespace biotope::floors
