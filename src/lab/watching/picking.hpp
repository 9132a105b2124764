// Finding what a user points at in a flat scene.
#pragma once

#include <functional>

#include "core/world/inspection.hpp"

namespace biotope {

/// Those that stand for objects, each at its copy that is nearest to `near`.
std::vector<ObjectLocation> discs_in(const Scene& scene, Point near, const Extent& extent);
/// The nearest that is no further than `slack` from the point.
std::optional<ObjectId> disc_at(const Scene& scene, Point at, double slack, const Extent& extent,
                                const std::function<bool(const ObjectId&)>& is_wanted = {});

}  // namespace biotope
