#pragma once

#include <map>
#include <memory>

#include "cluster/letter.hpp"
#include "core/island.hpp"
#include "core/workers.hpp"

namespace biotope::islands {

using cluster::Letter;

/// What rank 0 asks of a `Holding`. holding.cpp shows what goes with each, and what comes back.
enum class Order : std::uint8_t {
  create,
  restore,
  close,
  advance,
  emigrate,
  immigrate,
  edit,
  statistics,
  visitors,
  natives_among,
  shared_genomes,
  forget,
  events,
  ancestry,
  outline,
  genome_text,
  hashes,
  parcels,
  parcel,
  table,
};

/// Where some islands stand after an order that changes them.
struct Standing {
  std::uint64_t step = 0;
  bool have_all_ended = true;
};

/// The first of a rank's islands. They run up to the first of the next rank's.
std::uint32_t first_island_of(int rank, int ranks, std::uint32_t count);

/// All that a rank must know of a scenario, for `create` and `restore`.
void put_scenario(Letter& order, const Scenario& scenario, const Schema& schema);

/// The islands of one world that live in this process.
class Holding {
 public:
  /// The reply begins with the failure, if there was one, which `opened` throws again.
  Letter answer(std::span<const WorldKind> kinds, Order order, Letter& details);
  static Letter opened(Letter reply);

  /// Null if it lives elsewhere.
  [[nodiscard]] Island* find(std::uint32_t number) const;
  [[nodiscard]] Engine engine() const;

 private:
  void obey(std::span<const WorldKind> kinds, Order order, Letter& details, Letter& reply);
  void open(std::span<const WorldKind> kinds, Order order, Letter& details);
  [[nodiscard]] Standing standing() const;
  /// On all threads. If several fail, the first island's failure is thrown.
  void for_each(const std::function<void(std::size_t)>& work) const;
  template <class Ask>
  auto from_each(Ask ask) const;
  /// Strings together the lists that `ask(island, its number)` gives.
  template <class Ask>
  auto one_list(Ask ask) const;

  const WorldKind* kind_ = nullptr;
  std::uint32_t first_ = 0;
  std::vector<std::unique_ptr<Island>> islands_;
  std::unique_ptr<Workers> workers_;
};

/// On a rank other than 0: the holdings of all the worlds that are open.
class Steward {
 public:
  Letter answer(std::span<const WorldKind> kinds, Letter& letter);

 private:
  std::map<std::uint64_t, Holding> holdings_;
};

}  // namespace biotope::islands
