#include "garden/edits/edits.hpp"

#include <algorithm>

#include "core/text/strings.hpp"

namespace biotope::garden {
namespace {

struct GardenEditHandler {
  std::string_view list;
  void (*apply)(GardenState&, const Edit&);
};

constexpr std::array<GardenEditHandler, 9> handlers = {{{"place.roof", place_roof},
                                                        {"place.box", place_box},
                                                        {"founders", place_founders},
                                                        {"transplant", transplant},
                                                        {"graft", graft},
                                                        {"prune", prune},
                                                        {"push", push},
                                                        {"rewrite", rewrite},
                                                        {remove_edit, remove_bodies}}};

bool gives(const Edit& edit, std::string_view key) {
  return std::ranges::count(edit.values.keys(), key) > 0;
}

}  // namespace

std::vector<Edit> opening_edits(const Scenario& scenario) {
  std::vector<Edit> edits;
  for (const GardenEditHandler& handler : handlers) {
    const auto entries = scenario.lists.find(handler.list);
    if (entries == scenario.lists.end()) continue;
    for (const Settings& entry : entries->second) {
      Edit& edit = edits.emplace_back(Edit{entries->first, entry, {}});
      if (gives(edit, "genome")) edit.files.insert(*scenario.files.find(entry.text("genome")));
    }
  }
  return edits;
}

void check_edit(const Edit& edit, const Settings& settings) {
  const Settings& values = edit.values;
  if (gives(edit, "genome")) parse_genome(edit.files.at(values.text("genome")));
  if (gives(edit, "name") && values.text("name").size() > 80)
    throw InputError(values.origin("name"), "'name' may have at most 80 bytes.");
  if (!gives(edit, "at")) return;
  const Point at = values.point("at");
  const double edge = settings.number("ground.size") / 2;
  if (std::max(std::abs(at.x), std::abs(at.y)) <= edge) return;
  throw InputError(
      values.origin("at"),
      fmt::format("[{:.4g}, {:.4g}] lies outside the fence, which runs from {} to {} each way.",
                  at.x, at.y, -edge, edge));
}

void apply_edit(GardenState& state, const Edit& edit) {
  const auto handler = std::ranges::find(handlers, edit.list, &GardenEditHandler::list);
  if (handler == handlers.end())
    throw InputError(fmt::format("[[{}]] is no edit of a garden.", excerpt(edit.list)));
  handler->apply(state, edit);
  state.update_bodies();
}

}  // namespace biotope::garden
