#include "search/optimiser.hpp"

#include <cmath>
#include "core/state/saved_columns.hpp"
#include "search/methods.hpp"

namespace biotope::search {
namespace {

void admit(Optimiser& optimiser, const Parents& parents, Problem& problem) {
  std::vector<std::uint64_t> all;
  for (const auto& some : parents) all.insert(all.end(), some.begin(), some.end());
  const Problem::Offspring offspring = problem.breed(all);
  optimiser.trials += offspring.trials;
  auto id = offspring.ids.begin();
  for (std::size_t tribe = 0; tribe < parents.size(); ++tribe) {
    for (std::size_t left = parents[tribe].size(); left > 0; --left)
      optimiser.tribes[tribe].members.push_back({*id++});
  }
}

void count_columns(auto& store, const std::string& prefix, auto& optimiser) {
  SavedColumns columns(store, prefix, one_row(optimiser));
  columns.whole("generations", &Optimiser::generations);
  columns.whole("trials", &Optimiser::trials);
  columns.whole("next_start", &Optimiser::next_start);
}

std::size_t first_tribes(const Strategy& strategy) {
  return strategy.method == Method::racing ? strategy.tribes : 1;
}

/// Of each tribe, at the start.
std::size_t first_size(const Strategy& strategy) {
  return strategy.method == Method::racing ? strategy.newcomers / strategy.tribes + 1
                                           : strategy.population;
}

}  // namespace

std::uint64_t least_budget(const Strategy& strategy) {
  const std::size_t tribes = first_tribes(strategy);
  const Optimiser founded{std::vector(tribes, Tribe{std::vector<Candidate>(first_size(strategy))})};
  return tribes * first_size(strategy) * strategy.birth_cost + founded.next_cost(strategy);
}

void Optimiser::begin(const Strategy& strategy, std::span<const std::uint64_t> founders,
                      Problem& problem) {
  tribes.resize(first_tribes(strategy));
  const std::size_t size = first_size(strategy);
  for (std::size_t place = 0; place < founders.size(); ++place)
    tribes[place % tribes.size()].members.push_back({founders[place]});
  Parents parents;
  for (const Tribe& tribe : tribes)
    parents.emplace_back(size - std::min(size, tribe.members.size()), 0);
  admit(*this, parents, problem);
}

std::vector<Candidate> Optimiser::candidates() const {
  std::vector<Candidate> all;
  for (const Tribe& tribe : tribes)
    all.insert(all.end(), tribe.members.begin(), tribe.members.end());
  return all;
}

std::uint64_t cost_of_births(const Optimiser& optimiser, const Strategy& strategy) {
  const std::uint64_t births = strategy.method == Method::racing
                                   ? strategy.newcomers + optimiser.tribes.size()
                                   : strategy.population;
  return births * strategy.birth_cost;
}

std::uint64_t Optimiser::next_cost(const Strategy& strategy) const {
  const std::uint64_t tests =
      strategy.method == Method::racing ? cost_of_racing(*this) : cost_of_classic(*this, strategy);
  return tests + cost_of_births(*this, strategy);
}

void Optimiser::advance(const Strategy& strategy, Problem& problem, RandomStream& random) {
  if (!can_afford_more(strategy)) return;
  const auto method = strategy.method == Method::racing ? advance_racing : advance_classic;
  Parents parents = method(*this, strategy, problem, random);
  for (auto& some : parents) {
    for (std::uint64_t& parent : some) {
      if (strategy.method == Method::random || random.happens(strategy.new_share)) parent = 0;
    }
  }
  admit(*this, parents, problem);
  ++generations;
}

void Optimiser::save(const std::string& prefix, StateWriter& writer) const {
  count_columns(writer, prefix, *this);
  std::vector<double> forms;
  for (const Tribe& tribe : tribes) {
    save_candidates(tribe.members, fmt::format("{}{}.", prefix, forms.size()), writer);
    forms.push_back(tribe.recent_score);
  }
  writer.put(prefix + "forms", forms);
}

void Optimiser::load(const std::string& prefix, const StateReader& reader) {
  count_columns(reader, prefix, *this);
  for (const double recent_score : reader.get<double>(prefix + "forms")) {
    tribes.push_back(
        {load_candidates(fmt::format("{}{}.", prefix, tribes.size()), reader), recent_score});
    require(std::isfinite(recent_score) && !tribes.back().members.empty(), prefix + "forms");
  }
  require(!tribes.empty(), prefix + "forms");
}

}  // namespace biotope::search
