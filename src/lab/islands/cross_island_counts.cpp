#include <algorithm>

#include "lab/islands/rank_coordinator.hpp"

namespace biotope::islands {

void remove_double_counts(RankCoordinator& coordinator, std::vector<Statistic>& sums) {
  const auto count = [&](const std::vector<CountedItem>& counted_items, std::int64_t each) {
    for (const CountedItem& it : counted_items)
      std::get<std::int64_t>(sums.at(it.statistic).value) += each;
  };
  std::vector<CountedItem> foreign_items =
      coordinator.gather<CountedItem>(IslandRequest::foreign_items);
  count(foreign_items, -1);
  std::ranges::sort(foreign_items);
  foreign_items.erase(std::unique(foreign_items.begin(), foreign_items.end()), foreign_items.end());
  count(foreign_items, 1);
  // Those that also live at home were counted there.
  const auto first_from = [&](std::uint32_t home) {
    return std::ranges::lower_bound(foreign_items, home, {}, &CountedItem::home);
  };
  coordinator.ask(
      IslandRequest::native_items_among,
      [&](IslandRange range, RankMessage& message) {
        message.put(std::vector(first_from(range.first), first_from(range.end)));
      },
      [&](IslandRange, RankMessage& reply) { count(reply.take<std::vector<CountedItem>>(), -1); });
}

std::map<std::uint32_t, std::vector<std::uint64_t>> shared_dead_ends(RankCoordinator& coordinator) {
  std::vector<std::uint64_t> with_descendants;
  std::map<std::uint32_t, std::vector<std::uint64_t>> dead_ends;
  coordinator.ask(IslandRequest::shared_genomes, {}, [&](IslandRange range, RankMessage& reply) {
    std::vector<std::uint64_t>& without_descendants = dead_ends[range.first];
    for (const SharedGenome& genome : reply.take<std::vector<SharedGenome>>())
      (genome.has_descendants ? with_descendants : without_descendants).push_back(genome.id);
  });
  std::ranges::sort(with_descendants);
  for (auto& [first, ids] : dead_ends) {
    std::erase_if(
        ids, [&](std::uint64_t id) { return std::ranges::binary_search(with_descendants, id); });
    std::ranges::sort(ids);
  }
  return dead_ends;
}

}  // namespace biotope::islands
