#include "lab/islands/counting.hpp"

#include <algorithm>

namespace biotope::islands {

void count_residents_once(Fleet& fleet, std::vector<Statistic>& sums) {
  const auto count = [&](const std::vector<Resident>& residents, std::int64_t each) {
    for (const Resident& it : residents)
      std::get<std::int64_t>(sums.at(it.statistic).value) += each;
  };
  std::vector<Resident> visitors = fleet.gather<Resident>(Order::visitors);
  count(visitors, -1);
  std::ranges::sort(visitors);
  visitors.erase(std::unique(visitors.begin(), visitors.end()), visitors.end());
  count(visitors, 1);
  // Those that also live at home were counted there.
  const auto first_from = [&](std::uint32_t home) {
    return std::ranges::lower_bound(visitors, home, {}, &Resident::home);
  };
  fleet.ask(
      Order::natives_among,
      [&](Fleet::Share share, Letter& letter) {
        letter.put(std::vector(first_from(share.first), first_from(share.end)));
      },
      [&](Fleet::Share, Letter& reply) { count(reply.take<std::vector<Resident>>(), -1); });
}

std::map<std::uint32_t, std::vector<std::uint64_t>> shared_dead_ends(Fleet& fleet) {
  std::vector<std::uint64_t> with_heirs;
  std::map<std::uint32_t, std::vector<std::uint64_t>> dead_ends;
  fleet.ask(Order::shared_genomes, {}, [&](Fleet::Share share, Letter& reply) {
    std::vector<std::uint64_t>& without_heirs = dead_ends[share.first];
    for (const SharedGenome& genome : reply.take<std::vector<SharedGenome>>())
      (genome.has_heirs ? with_heirs : without_heirs).push_back(genome.id);
  });
  std::ranges::sort(with_heirs);
  for (auto& [first, ids] : dead_ends) {
    std::erase_if(ids,
                  [&](std::uint64_t id) { return std::ranges::binary_search(with_heirs, id); });
    std::ranges::sort(ids);
  }
  return dead_ends;
}

}  // namespace biotope::islands
