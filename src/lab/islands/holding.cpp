#include "lab/islands/holding.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "cluster/ranks.hpp"
#include "core/memory.hpp"
#include "core/scenario_file.hpp"
#include "core/text.hpp"
#include "store/parcel.hpp"

namespace biotope::islands {
namespace {

using Texts = std::vector<std::string>;

enum class Failure : std::uint8_t { none, input, device, other };

Scenario take_scenario(Letter& order, std::span<const WorldKind> kinds) {
  const auto name = order.take<std::string>();
  Scenario scenario = parse_scenario(order.take<std::string>(), name, kinds);
  scenario.name = name;
  for (const std::string& key : order.take<Texts>())
    scenario.settings.set(key, scenario.settings.value(key), {std::string(override_origin)});
  return scenario;
}

/// With the island's number at the end of each row, and a heading only from the first island.
std::string numbered_rows(const World& island, std::string_view what, std::uint32_t number) {
  std::ostringstream table;
  island.write_export(what, table);
  std::string rows;
  bool is_heading = true;
  bool is_quoted = false;  // A name may hold a line end.
  for (const char letter : table.view()) {
    if (letter == '"') is_quoted = !is_quoted;
    if (letter != '\n' || is_quoted) {
      rows += letter;
    } else if (std::exchange(is_heading, false)) {
      rows = number == 0 ? rows + ",island\n" : "";
    } else {
      rows += fmt::format(",{}\n", number + 1);
    }
  }
  return rows;
}

std::string parcel_of(const World& island) {
  return pack_parcel([&](StateWriter& writer) { island.save(writer); });
}

}  // namespace

std::uint32_t first_island_of(int rank, int ranks, std::uint32_t count) {
  return static_cast<std::uint32_t>((std::uint64_t{count} * rank + ranks - 1) / ranks);
}

void put_scenario(Letter& order, const Scenario& scenario, const Schema& schema) {
  // On a restore, an override outranks what edits have made of its key.
  Texts overridden = scenario.settings.keys();
  std::erase_if(overridden, [&](const std::string& key) {
    return scenario.settings.origin(key).file != override_origin;
  });
  order.put(scenario.name, print_scenario(scenario, schema), overridden);
}

Letter Holding::answer(std::span<const WorldKind> kinds, Order order, Letter& details) {
  try {
    Letter reply = Letter::of(Failure::none);
    obey(kinds, order, details, reply);
    return reply;
  } catch (const InputError& fault) {
    return Letter::of(Failure::input, std::string(fault.what()));
  } catch (const DeviceError& fault) {
    return Letter::of(Failure::device, std::string(fault.what()));
  } catch (const std::bad_alloc&) {
    return Letter::of(Failure::other, std::string("out of memory"));
  } catch (const std::exception& fault) {
    return Letter::of(Failure::other, std::string(fault.what()));
  }
}

Letter Holding::opened(Letter reply) {
  const auto failure = reply.take<Failure>();
  if (failure == Failure::none) return reply;
  const auto message = reply.take<std::string>();
  if (failure == Failure::input) throw InputError(message);
  if (failure == Failure::device) throw DeviceError(message);
  throw std::runtime_error(message);
}

Island* Holding::find(std::uint32_t number) const {
  return number - first_ < islands_.size() ? islands_[number - first_].get() : nullptr;
}

Engine Holding::engine() const {
  Engine engine = islands_.front()->engine();
  engine.threads *= workers_->count();
  return engine;
}

void Holding::for_each(const std::function<void(std::size_t)>& work) const {
  std::vector<std::exception_ptr> failures(islands_.size());
  workers_->parallel_for(islands_.size(), [&](std::size_t place) {
    try {
      work(place);
    } catch (...) {
      failures[place] = std::current_exception();
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

template <class Ask>
auto Holding::from_each(Ask ask) const {
  std::vector<std::invoke_result_t<Ask, Island&>> answers(islands_.size());
  for_each([&](std::size_t place) { answers[place] = ask(*islands_[place]); });
  return answers;
}

template <class Ask>
auto Holding::one_list(Ask ask) const {
  using List = std::invoke_result_t<Ask, Island&, std::uint32_t>;
  std::vector<List> lists(islands_.size());
  for_each([&](std::size_t place) {
    lists[place] = ask(*islands_[place], first_ + static_cast<std::uint32_t>(place));
  });
  List all;
  for (List& list : lists) std::ranges::move(list, std::back_inserter(all));
  return all;
}

Standing Holding::standing() const {
  Standing standing{islands_.front()->step_count()};
  for (const auto& island : islands_) {
    if (island->step_count() != standing.step) throw InputError("its islands are out of step");
    standing.have_all_ended &= island->ending().has_value();
  }
  return standing;
}

void Holding::open(std::span<const WorldKind> kinds, Order order, Letter& details) {
  const Scenario scenario = take_scenario(details, kinds);
  auto engine = details.take<Engine>();
  first_ = details.take<std::uint32_t>();
  const auto held = details.take<std::uint32_t>();
  kind_ = &find_kind(kinds, scenario.world);
  const IslandRules& rules = *kind_->islands;
  const std::int64_t here = std::min(std::int64_t{held} * cluster::ranks().neighbours(),
                                     scenario.settings.whole("islands.count"));
  require_memory(static_cast<double>(here) * rules.bytes(scenario),
                 fmt::format("a machine with {} of these islands, at their fullest,", here),
                 {scenario.name});

  const int threads = engine.threads > 0 ? engine.threads : cluster::cores_of_this_rank();
  workers_ = std::make_unique<Workers>(std::min(threads, static_cast<int>(held)));
  engine.threads = threads / workers_->count();
  engine.runs_long = false;  // Or each island might take the same graphics card.
  const auto seed = order == Order::create ? details.take<std::uint64_t>() : 0;
  const Texts parcels = order == Order::restore ? details.take<Texts>() : Texts{};
  islands_.resize(held);
  for_each([&](std::size_t place) {
    const IslandPlace where{first_ + static_cast<std::uint32_t>(place),
                            static_cast<std::uint32_t>(scenario.settings.whole("islands.count"))};
    islands_[place] = order == Order::create
                          ? rules.create(scenario, seed, where, engine)
                          : rules.restore(scenario, unpack_parcel(parcels[place]), where, engine);
  });
}

void Holding::obey(std::span<const WorldKind> kinds, Order order, Letter& details, Letter& reply) {
  switch (order) {
    case Order::create:
    case Order::restore:
      open(kinds, order, details);
      reply.put(standing());
      return;
    case Order::close:
      islands_.clear();
      return;
    case Order::advance:
      for_each([&, step = details.take<std::uint64_t>()](std::size_t place) {
        islands_[place]->run_to(step);
      });
      reply.put(standing());
      return;
    case Order::emigrate:
      reply.put(from_each([](Island& island) {
        return pack_parcel([&](StateWriter& boat) { island.emigrate(boat); });
      }));
      return;
    case Order::immigrate:
      for_each([&, boats = details.take<Texts>()](std::size_t place) {
        islands_[place]->immigrate(unpack_parcel(boats[place]));
      });
      reply.put(standing());
      return;
    case Order::edit:
      for_each([&, texts = details.take<Texts>()](std::size_t place) {
        if (texts[place].empty()) return;
        for (const Edit& edit : parse_edits(texts[place], *kind_)) islands_[place]->apply(edit);
      });
      reply.put(standing());
      return;
    case Order::statistics:
      reply.put(from_each([](const Island& island) { return island.statistics(); }));
      return;
    case Order::visitors:
      reply.put(one_list([](const Island& island, std::uint32_t number) {
        std::vector<Resident> residents = island.residents();
        std::erase_if(residents, [&](const Resident& it) { return it.home == number; });
        return residents;
      }));
      return;
    case Order::natives_among:
      reply.put(one_list([asked = details.take<std::vector<Resident>>()](const Island& island,
                                                                         std::uint32_t number) {
        std::vector<Resident> residents = island.residents();
        std::erase_if(residents, [&](const Resident& it) {
          return it.home != number || !std::ranges::binary_search(asked, it);
        });
        return residents;
      }));
      return;
    case Order::shared_genomes:
      reply.put(
          one_list([](const Island& island, std::uint32_t) { return island.shared_genomes(); }));
      return;
    case Order::forget:
      for_each([&, ids = details.take<std::vector<std::uint64_t>>()](std::size_t place) {
        islands_[place]->forget(ids);
      });
      reply.put(standing());
      return;
    case Order::events:
      reply.put(from_each([](const Island& island) { return island.events(); }));
      return;
    // Unmerged: a genome's diet is chosen among all its islands, however the ranks share them.
    case Order::ancestry:
      reply.put(one_list([](const Island& island, std::uint32_t) { return island.ancestry(); }));
      return;
    case Order::outline:
      reply.put(one_list([watched = details.take<std::vector<std::uint64_t>>()](
                             const Island& island, std::uint32_t) {
        return outline_of(island.ancestry(), watched);
      }));
      return;
    case Order::genome_text: {
      const auto id = details.take<std::uint64_t>();
      std::string text;
      for (const auto& island : islands_) {
        if (text.empty()) text = island->genome_text(id);
      }
      reply.put(text);
      return;
    }
    case Order::hashes:
      reply.put(from_each([](const Island& island) { return island.hash(); }));
      return;
    case Order::parcels:
      reply.put(from_each(parcel_of));
      return;
    case Order::parcel:
      if (const Island* island = find(details.take<std::uint32_t>())) reply.put(parcel_of(*island));
      return;
    case Order::table: {
      const auto what = details.take<std::string>();
      Texts tables(islands_.size());
      for_each([&](std::size_t place) {
        tables[place] = numbered_rows(*islands_[place], what, first_ + place);
      });
      reply.put(tables);
      return;
    }
  }
}

Letter Steward::answer(std::span<const WorldKind> kinds, Letter& letter) {
  const auto world = letter.take<std::uint64_t>();
  const auto order = letter.take<Order>();
  Letter reply = holdings_[world].answer(kinds, order, letter);
  if (order == Order::close) holdings_.erase(world);
  return reply;
}

}  // namespace biotope::islands
