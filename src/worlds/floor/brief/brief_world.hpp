// The floor when its scenario has a brief. docs/worlds/floor/briefs.md describes it.
#pragma once

#include "core/world/world.hpp"
#include "floor/state/plan_search.hpp"

namespace biotope::floors {

/// Throws `InputError` for all that `create_for_brief` would refuse.
void check_brief(const Scenario& scenario);
std::unique_ptr<World> create_for_brief(const Scenario& scenario, std::uint64_t seed,
                                        const Engine& engine);
std::unique_ptr<World> restore_for_brief(const Scenario& scenario, const StateReader& reader,
                                         const Engine& engine);

/// Null for a floor that has no brief.
const PlanSearch* plan_search_of(const World& world);

// brief_report.cpp
/// How many plans there are, or else what is wrong with the nearest.
std::string outcome_of(const PlanSearch& search);
std::vector<Statistic> statistics_of(const PlanSearch& search);
std::vector<Chart> brief_charts();
std::optional<Inspection> inspection_of(const PlanSearch& search, const ObjectId& object);

}  // namespace biotope::floors
