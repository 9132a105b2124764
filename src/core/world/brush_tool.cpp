#include "core/world/brush_tool.hpp"

#include <algorithm>

#include "core/scene/wrapping_geometry.hpp"

namespace biotope {

Edit Dab::entry(const char* list, std::initializer_list<const char*> keys) const {
  Edit edit{list, Settings().set("at", to), {}};
  for (const char* key : keys) edit.values.set(key, options.value(key));
  return edit;
}

Edit Dab::stroke(const char* list, std::initializer_list<const char*> keys) const {
  Edit edit = entry(list, keys);
  edit.values.set("to", from);
  return edit;
}

Edit Dab::scatter(const char* list, std::initializer_list<const char*> keys) const {
  Edit edit = entry(list, keys);
  edit.values.set("spread", options.value("radius"));
  return edit;
}

std::vector<Edit> BrushTool::edits_of(Dab dab) const {
  const Region& whole = dab.extent.whole;
  dab.to = nearest_copy(dab.to, middle_of(whole), dab.extent);
  dab.from = nearest_copy(dab.from, dab.to, dab.extent);
  if (stays_inside) {
    dab.to = nearest_within(dab.to, whole);
    dab.from.y = nearest_within(dab.from, whole).y;
  }
  return edits(dab);
}

}  // namespace biotope
