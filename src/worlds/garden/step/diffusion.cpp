// The flow of chemicals between joined parts. A backward Euler step is stable however long it is
// and however small a part, and in a tree it takes only one pass each way.
#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

/// One chemical's tube through one part.
struct Tube {
  std::int32_t parent;
  bool is_weaned;
  double capacity;
  double stock;
  double conductance;  ///< To the parent: the flow in this step for each unit of fullness.
  // With as much of the parts beyond it as this step can reach.
  double reached_capacity;
  double reached_stock;
  double inverse;
  double fullness;  ///< At the end of the step.
  double inflow;
};

bool enters_a_weaned_leaf(const std::vector<Tube>& tubes, const Tube& tube, double inflow) {
  return (inflow > 0 && tube.is_weaned) || (inflow < 0 && tubes[tube.parent].is_weaned);
}

/// False if it had to shut a weaned leaf's tube, so that the flows must be found again.
bool find_flows(std::vector<Tube>& tubes) {
  for (Tube& tube : tubes) {
    tube.reached_capacity = tube.capacity;
    tube.reached_stock = tube.stock;
  }
  for (std::size_t at = tubes.size() - 1; at > 0; --at) {
    Tube& tube = tubes[at];
    tube.inverse = 1 / (tube.conductance + tube.reached_capacity);
    const double share = tube.conductance * tube.inverse;
    tubes[tube.parent].reached_capacity += share * tube.reached_capacity;
    tubes[tube.parent].reached_stock += share * tube.reached_stock;
  }
  tubes[0].fullness = tubes[0].reached_stock / tubes[0].reached_capacity;
  bool are_right = true;
  for (std::size_t at = 1; at < tubes.size(); ++at) {
    Tube& tube = tubes[at];
    const double before = tubes[tube.parent].fullness;
    tube.fullness = (tube.reached_stock + tube.conductance * before) * tube.inverse;
    tube.inflow = tube.conductance * (before - tube.fullness);
    if (!enters_a_weaned_leaf(tubes, tube, tube.inflow)) continue;
    tube.conductance = 0;
    are_right = false;
  }
  return are_right;
}

}  // namespace

void diffuse(GardenBody& body, const GardenLaws& laws, double seconds) {
  if (body.parts.size() == 1) return;
  thread_local std::vector<Tube> tubes;
  tubes.resize(body.parts.size());
  for (const Chemical chemical : chemicals) {
    for (std::size_t at = 0; at < tubes.size(); ++at) {
      const Part& part = body.parts[at];
      Tube& tube = tubes[at];
      tube.parent = part.parent;
      tube.is_weaned =
          chemical != nutrient && part.kind == TissueKind::leaf && part.age > laws.weaning;
      tube.capacity = part.capacity[chemical];
      tube.stock = part.stock[chemical];
      if (at == 0) continue;
      const Part& parent = body.parts[part.parent];
      const auto bore = [&](const Part& of) {
        return of.section() * laws.tubes[static_cast<std::size_t>(of.kind)][chemical];
      };
      const double lead =
          parent.stock[chemical] * tube.capacity - tube.stock * parent.capacity[chemical];
      tube.conductance = enters_a_weaned_leaf(tubes, tube, lead)
                             ? 0
                             : std::min(bore(parent), bore(part)) * laws.concentration[chemical] *
                                   laws.diffusion * seconds;
    }
    while (!find_flows(tubes)) {
    }
    for (std::size_t at = 0; at < tubes.size(); ++at) {
      Part& part = body.parts[at];
      part.stock[chemical] = std::min(tubes[at].fullness, 1.0) * tubes[at].capacity;
      part.inflow[chemical] = at == 0 ? 0 : tubes[at].inflow / seconds;
    }
  }
}

}  // namespace biotope::garden
