#pragma once

#include "lab/islands/holding.hpp"

namespace biotope::islands {

/// Rank 0's line to the holdings of one world: its own, and those of the other ranks.
class Fleet {
 public:
  /// Islands from `first` up to `end`.
  struct Share {
    std::uint32_t first;
    std::uint32_t end;
    [[nodiscard]] bool has(std::uint32_t number) const { return number >= first && number < end; }
  };
  using Write = std::function<void(Share, Letter&)>;
  using Read = std::function<void(Share, Letter&)>;

  /// The kind outlives it.
  Fleet(const WorldKind& kind, std::uint32_t islands);
  ~Fleet();
  Fleet(const Fleet&) = delete;
  Fleet& operator=(const Fleet&) = delete;

  /// All holdings work at once. Their replies are read in order of island, one at a time, and the
  /// first failure is thrown when all are in. Either function may be empty.
  void ask(Order order, const Write& write, const Read& read);
  /// Asks with the same details everywhere, and strings together the lists that come back.
  template <class Item, class... Details>
  std::vector<Item> gather(Order order, const Details&... details) {
    std::vector<Item> all;
    ask(
        order, [&](Share, Letter& letter) { letter.put(details...); },
        [&](Share, Letter& reply) {
          for (Item& item : reply.take<std::vector<Item>>()) all.push_back(std::move(item));
        });
    return all;
  }

  [[nodiscard]] const Holding& own() const { return own_; }
  [[nodiscard]] int ranks() const { return static_cast<int>(shares_.size()); }
  /// Of all letters so far, as if rank 0's own had been sent too.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  /// Spent by rank 0 on its own islands, or waiting for other ranks.
  [[nodiscard]] double seconds_shared() const { return seconds_shared_; }

 private:
  const WorldKind& kind_;
  std::uint64_t world_;
  std::vector<Share> shares_;  ///< By rank. Ranks beyond the number of islands have none.
  Holding own_;
  std::uint64_t bytes_ = 0;
  double seconds_shared_ = 0;
};

}  // namespace biotope::islands
