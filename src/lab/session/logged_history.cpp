#include "lab/session/logged_history.hpp"

namespace biotope {

StatisticsHistory statistics_in(const RunLog& log, const World& world, std::uint64_t last_step) {
  StatisticsHistory history(world);
  const std::vector<std::string> columns = log.columns();
  log.for_each_row([&](const SqlRow& row) {
    StatisticsSample sample{static_cast<std::uint64_t>(std::get<std::int64_t>(row.front())), {}};
    if (sample.step > last_step) return;
    for (const auto& value : row) sample.values.push_back(number_or_nan(value));
    history.add_earlier(sample, columns);
  });
  return history;
}

RunHistory history_in(const RunLog& log, const World& world) {
  const std::uint64_t now = world.step_count();
  RunHistory history{log.chronicle().stored(), log.chronicle().chronicler_for(world),
                     statistics_in(log, world, now)};
  std::erase_if(history.chronicle, [&](const ChronicleEntry& entry) { return entry.step > now; });
  return history;
}

}  // namespace biotope
