#pragma once

#include "core/scenario/scenario.hpp"
#include "floor/outline/polygon.hpp"

namespace biotope::floors {

/// What `outline.units` may name, after "file".
inline std::vector<std::string> dxf_unit_names() { return {"mm", "cm", "m", "inches", "feet"}; }

/// The outline in a DXF file and then its courtyards, in metres. With no `layer`, all layers count.
/// Throws `InputError`.
std::vector<Polygon> polygons_in_dxf(const Attachment& file, const std::string& units,
                                     const std::string& layer);

}  // namespace biotope::floors
