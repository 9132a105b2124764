#include "ocean/islands/whole.hpp"

#include <algorithm>

#include "core/schedule.hpp"

namespace biotope::ocean {
namespace {

i64 count_called(const std::vector<Statistic>& statistics, std::string_view name) {
  return std::get<i64>(std::ranges::find(statistics, name, &Statistic::name)->value);
}

}  // namespace

void count_as_an_island(std::vector<Statistic>& statistics, const Abroad& abroad) {
  for (auto& [name, value] : statistics) {
    if (name == "energy_in" || name == "energy_out" || name == "energy_spent")
      std::get<i64>(value) -= abroad.energy_arrived;
  }
  const i64 is_alive = count_called(statistics, "cells") > 0 ? 1 : 0;
  statistics.push_back({"islands_alive", is_alive});
  statistics.push_back({"migrants", abroad.arrivals});
}

std::vector<Statistic> total_of(std::span<const std::vector<Statistic>> islands) {
  std::vector<Statistic> total = islands.front();
  for (std::size_t place = 0; place < total.size(); ++place) {
    const bool is_mean = !std::holds_alternative<i64>(total[place].value);
    const bool is_greatest = total[place].name == "largest_organism";
    u64 whole = 0;  // Unsigned, since an island's share of a total may be below 0.
    double weighted = 0;
    for (const std::vector<Statistic>& island : islands) {
      const auto& value = island[place].value;
      const auto count =
          static_cast<u64>(is_mean ? count_called(island, "cells") : std::get<i64>(value));
      whole = is_greatest ? std::max(whole, count) : whole + count;
      if (is_mean && count > 0) weighted += std::get<double>(value) * static_cast<double>(count);
    }
    if (!is_mean) total[place].value = static_cast<i64>(whole);
    if (is_mean && whole > 0) total[place].value = weighted / static_cast<double>(whole);
  }
  return total;
}

std::optional<Edit> echo_of(const Edit& edit) {
  if (edit.list == parameter_edit || edit.list == "organelles") return edit;
  if (edit.list != "founders") return std::nullopt;
  Edit none = edit;
  none.values.set("count", i64{0});
  return none;
}

}  // namespace biotope::ocean
