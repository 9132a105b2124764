#pragma once

#include "lab/islands/local_islands.hpp"

namespace biotope::islands {

/// Islands from `first` up to `end`.
struct IslandRange {
  std::uint32_t first;
  std::uint32_t end;

  [[nodiscard]] bool has(std::uint32_t number) const { return number >= first && number < end; }
};

/// On rank 0: sends requests to the `LocalIslands` of one world on every rank, its own included.
class RankCoordinator {
 public:
  using Write = std::function<void(IslandRange, RankMessage&)>;
  using Read = std::function<void(IslandRange, RankMessage&)>;

  /// The kind outlives it.
  RankCoordinator(const WorldKind& kind, std::uint32_t islands);
  ~RankCoordinator();
  RankCoordinator(const RankCoordinator&) = delete;
  RankCoordinator& operator=(const RankCoordinator&) = delete;

  /// All ranks work at once. Their replies are read in order of island, one at a time, and the
  /// first failure is thrown when all are in. Either function may be empty.
  void ask(IslandRequest request, const Write& write, const Read& read);
  /// Asks with the same details everywhere, and strings together the lists that come back.
  template <class Item, class... Details>
  std::vector<Item> gather(IslandRequest request, const Details&... details) {
    std::vector<Item> all;
    ask(
        request, [&](IslandRange, RankMessage& message) { message.put(details...); },
        [&](IslandRange, RankMessage& reply) {
          for (Item& item : reply.take<std::vector<Item>>()) all.push_back(std::move(item));
        });
    return all;
  }

  [[nodiscard]] const LocalIslands& local() const { return local_; }
  [[nodiscard]] int ranks() const { return static_cast<int>(ranges_.size()); }
  /// Of all messages so far, as if rank 0's own had been sent too.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  /// Spent by rank 0 on its own islands, or waiting for other ranks.
  [[nodiscard]] double seconds_shared() const { return seconds_shared_; }

 private:
  const WorldKind& kind_;
  std::uint64_t world_;
  std::vector<IslandRange> ranges_;  ///< By rank. Ranks beyond the number of islands have none.
  LocalIslands local_;
  std::uint64_t bytes_ = 0;
  double seconds_shared_ = 0;
};

// cross_island_counts.cpp: what lives on several islands at once. Only what has migrated is sent
// between ranks.
/// Takes from the sums of the islands' statistics each item that they count more than once.
void remove_double_counts(RankCoordinator& coordinator, std::vector<Statistic>& sums);

/// By the first island of each range: the shared genomes that it keeps and that have no descendants
/// on any island, in rising order.
std::map<std::uint32_t, std::vector<std::uint64_t>> shared_dead_ends(RankCoordinator& coordinator);

}  // namespace biotope::islands
