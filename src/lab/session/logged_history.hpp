// What a run's log holds of its past, in the form in which it is shown.
#pragma once

#include "lab/watching/run_history.hpp"
#include "store/log/run_log.hpp"

namespace biotope {

StatisticsHistory statistics_in(const RunLog& log, const World& world,
                                std::uint64_t last_step = UINT64_MAX);
/// Up to the world's step.
RunHistory history_in(const RunLog& log, const World& world);

}  // namespace biotope
