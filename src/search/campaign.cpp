#include "search/campaign.hpp"

#include "core/columns.hpp"
#include "search/methods.hpp"

namespace biotope::search {
namespace {

void admit(Campaign& campaign, const Parents& parents, Problem& problem) {
  std::vector<std::uint64_t> all;
  for (const auto& some : parents) all.insert(all.end(), some.begin(), some.end());
  const Problem::Brood brood = problem.breed(all);
  campaign.trials += brood.trials;
  auto id = brood.ids.begin();
  for (std::size_t tribe = 0; tribe < parents.size(); ++tribe) {
    for (std::size_t left = parents[tribe].size(); left > 0; --left)
      campaign.tribes[tribe].members.push_back({*id++});
  }
}

void count_fields(auto& columns, auto& campaign) {
  columns.start_row();
  columns.whole("generations", campaign.generations);
  columns.whole("trials", campaign.trials);
  columns.whole("next_start", campaign.next_start);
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
  const Campaign founded{std::vector(tribes, Tribe{std::vector<Candidate>(first_size(strategy))})};
  return tribes * first_size(strategy) * strategy.birth_cost + founded.next_cost(strategy);
}

void Campaign::begin(const Strategy& strategy, std::span<const std::uint64_t> founders,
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

std::uint64_t cost_of_births(const Campaign& campaign, const Strategy& strategy) {
  const std::uint64_t births = strategy.method == Method::racing
                                   ? strategy.newcomers + campaign.tribes.size()
                                   : strategy.population;
  return births * strategy.birth_cost;
}

std::uint64_t Campaign::next_cost(const Strategy& strategy) const {
  const std::uint64_t tests =
      strategy.method == Method::racing ? cost_of_racing(*this) : cost_of_classic(*this, strategy);
  return tests + cost_of_births(*this, strategy);
}

void Campaign::advance(const Strategy& strategy, Problem& problem, Chance& chance) {
  if (!can_afford_more(strategy)) return;
  const auto method = strategy.method == Method::racing ? advance_racing : advance_classic;
  Parents parents = method(*this, strategy, problem, chance);
  for (auto& some : parents) {
    for (std::uint64_t& parent : some) {
      if (strategy.method == Method::random || chance.happens(strategy.new_share)) parent = 0;
    }
  }
  admit(*this, parents, problem);
  ++generations;
}

void Campaign::save(const std::string& prefix, StateWriter& writer) const {
  ColumnWriter counts(prefix);
  count_fields(counts, *this);
  counts.write(writer);
  std::vector<double> forms;
  for (const Tribe& tribe : tribes) {
    save_candidates(tribe.members, fmt::format("{}{}.", prefix, forms.size()), writer);
    forms.push_back(tribe.form);
  }
  writer.put(prefix + "forms", forms);
}

void Campaign::load(const std::string& prefix, const StateReader& reader) {
  ColumnReader counts(reader, prefix, 1);
  count_fields(counts, *this);
  for (const double form : reader.get<double>(prefix + "forms")) {
    tribes.push_back({load_candidates(fmt::format("{}{}.", prefix, tribes.size()), reader), form});
    counts.require(std::isfinite(form) && !tribes.back().members.empty(), "forms");
  }
  counts.require(!tribes.empty(), "forms");
}

}  // namespace biotope::search
