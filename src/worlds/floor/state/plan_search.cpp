#include "floor/state/plan_search.hpp"

#include <numeric>

#include "core/maths/reproducible_functions.hpp"
#include "core/scenario/named_entries.hpp"
#include "core/text/strings.hpp"
#include "floor/growth/growth.hpp"

namespace biotope::floors {
namespace {

enum class PlanPurpose { breeding = 1, annealing };

constexpr std::size_t trials_in_a_generation = 256;
constexpr std::size_t annealing_runs = 8;
/// The share of the trials that go to new rules, before any breed, and afterwards.
constexpr double share_for_founders = 0.05;
constexpr double share_of_new_rules = 0.02;

/// The best of a few, so that the sorts which cannot suit this brief take few trials.
const GrownPlan& parent_among(const std::vector<const GrownPlan*>& plans, RandomStream& random) {
  constexpr std::size_t most_drawn = 5;
  const GrownPlan* best = random.among(plans);
  for (std::size_t rival = random.below(most_drawn); rival > 0; --rival) {
    const GrownPlan* other = random.among(plans);
    if (other->score() > best->score()) best = other;
  }
  return *best;
}

}  // namespace

PlanSearch::PlanSearch(Brief wanted, const Settings& settings, int threads)
    : brief(std::move(wanted)),
      workers(threads),
      method_(choice_of<PlanningMethod>(settings, "brief.method",
                                        {"evolved", "unevolved", "annealed"})),
      budget_(settings.whole("brief.trials")),
      start_(brief.site) {
  // One large room says more about a plan than a row of small ones does.
  std::vector<int> kinds(brief.kinds.size());
  std::iota(kinds.begin(), kinds.end(), 0);
  std::ranges::stable_sort(kinds, std::greater(), [&](int kind) {
    return brief.kinds[kind].area / std::sqrt(brief.kinds[kind].count);
  });
  for (std::size_t at = 0; at < telling_kinds_.size(); ++at)
    telling_kinds_[at] = kinds[at % kinds.size()];
}

void PlanSearch::begin(std::uint64_t first_seed) {
  seed = first_seed;
  for (std::size_t number = 0; number < annealing_runs; ++number) {
    RandomStream random(seed, 0, PlanPurpose::breeding, number);
    GrownPlan founder = grown(GrowthRules::invented(brief, random));
    if (method_ == PlanningMethod::annealed) walkers_.push_back(founder);
    offer(std::move(founder));
  }
}

GrownPlan PlanSearch::grown(GrowthRules rules) const {
  GrowingPlan plan = start_;
  grow_corridors(brief.site, rules, plan);
  (method_ == PlanningMethod::annealed ? place_rectangles : grow_rooms)(brief, rules, plan);
  finish(brief, pinned_.size(), plan);
  return {std::move(rules), plan.pieces(), assessed(brief, plan.pieces())};
}

GrownPlan PlanSearch::offspring_of(const GrownPlan& parent, RandomStream& random) const {
  GrowthRules rules = parent.rules;
  rules.mutate(brief, parent.assessment.faulty_rooms, random);
  return grown(std::move(rules));
}

/// By the quarter of the site in which each of two kinds lies, and the half in which a third does.
int PlanSearch::sort_of(const GrownPlan& plan) const {
  const Rectangle& bounds = brief.site.bounds;
  int sort = 0;
  for (std::size_t at = 0; at < telling_kinds_.size(); ++at) {
    std::array<double, 2> moment{};
    for (const PlanPiece& piece : plan.plan) {
      if (piece.space < 0 || piece.space >= brief.rooms() ||
          brief.kind_numbers[piece.space] != telling_kinds_[at])
        continue;
      for (const int axis : {0, 1})
        moment[axis] +=
            piece.rectangle.area() * (piece.rectangle.centre()[axis] - bounds.centre()[axis]);
    }
    sort = 2 * sort + (moment[bounds.long_axis()] > 0 ? 1 : 0);
    if (at < 2) sort = 2 * sort + (moment[1 - bounds.long_axis()] > 0 ? 1 : 0);
  }
  return sort;
}

/// An equal takes the place too, so that genes which have no effect yet can drift.
void PlanSearch::keep_if_elite(GrownPlan plan) {
  const int sort = sort_of(plan);
  const auto holder = elites_.find(sort);
  if (holder == elites_.end() || plan.score() >= holder->second.score())
    elites_.insert_or_assign(sort, std::move(plan));
}

void PlanSearch::offer(GrownPlan plan) {
  sheet_.offer(brief, plan);
  keep_if_elite(std::move(plan));
}

void PlanSearch::breed() {
  std::vector<const GrownPlan*> parents;
  parents.reserve(elites_.size() + sheet().size());
  for (const auto& [sort, elite] : elites_) parents.push_back(&elite);
  for (const GrownPlan& plan : sheet()) parents.push_back(&plan);
  const bool is_founding =
      method_ == PlanningMethod::unevolved || share_done() < share_for_founders;
  std::vector<GrownPlan> young(trials_in_a_generation);
  std::vector<char> is_for_the_sheet(young.size());
  workers.parallel_for(young.size(), [&](std::size_t place) {
    RandomStream random(seed, step, PlanPurpose::breeding, place);
    young[place] = is_founding || random.happens(share_of_new_rules)
                       ? grown(GrowthRules::invented(brief, random))
                       : offspring_of(parent_among(parents, random), random);
    is_for_the_sheet[place] = static_cast<char>(sheet_.would_take(brief, young[place]));
  });
  for (std::size_t place = 0; place < young.size(); ++place) {
    if (is_for_the_sheet[place] != 0) sheet_.offer(brief, young[place]);
    keep_if_elite(std::move(young[place]));
  }
}

void PlanSearch::anneal() {
  constexpr double hottest = 1;
  constexpr double coldest = 0.005;
  const double temperature = hottest * maths::pow(coldest / hottest, share_done());
  std::vector<GrownPlan> best = walkers_;
  workers.parallel_for(walkers_.size(), [&](std::size_t place) {
    RandomStream random(seed, step, PlanPurpose::annealing, place);
    GrownPlan& walker = walkers_[place];
    for (std::size_t trial = 0; trial < trials_in_a_generation / annealing_runs; ++trial) {
      GrownPlan next = offspring_of(walker, random);
      const double gain = next.score() - walker.score();
      if (gain < 0 && !random.happens(maths::exp(std::max(-50.0, gain / temperature)))) continue;
      walker = std::move(next);
      if (walker.score() > best[place].score()) best[place] = walker;
    }
  });
  for (GrownPlan& plan : best) offer(std::move(plan));
}

void PlanSearch::advance() {
  ++step;
  if (is_finished()) return;
  method_ == PlanningMethod::annealed ? anneal() : breed();
  trials += trials_in_a_generation;
}

void PlanSearch::pin(RoomPlan pieces) {
  pinned_ = std::move(pieces);
  start_ = GrowingPlan(brief.site);
  for (const PlanPiece& piece : pinned_) start_.add(piece);
}

void PlanSearch::take_settings(const Settings& settings) {
  const auto choice = static_cast<std::size_t>(settings.whole("plan.choice") - 1);
  const GrownPlan& shown = sheet()[std::min(choice, sheet().size() - 1)];
  Words labels;
  for (int room = 0; room < brief.rooms(); ++room) labels.push_back(brief.label_of(room));
  const std::vector<int> named = places_named(settings, "plan.pinned", labels, "room");
  RoomPlan pieces;
  bool has_changed = false;
  for (int room = 0; room < brief.rooms(); ++room) {
    const bool is_named = std::ranges::binary_search(named, room);
    has_changed |= is_named != is_pinned(room);
    if (!is_named) continue;
    if (!shown.assessment.rooms[room].main) {
      throw InputError(settings.origin("plan.pinned"),
                       fmt::format("'{}' cannot be pinned until the chosen plan has it.",
                                   excerpt(labels[room])));
    }
    std::ranges::copy_if(shown.plan, std::back_inserter(pieces),
                         [&](const PlanPiece& piece) { return piece.space == room; });
  }
  budget_ = settings.whole("brief.trials");
  choice_ = choice;
  if (!has_changed) return;

  // The plans that have all those rooms in their places stay on the sheet. Their rules may now
  // give other plans, so all rules are grown again.
  pin(std::move(pieces));
  trials_at_pinning = trials;
  for (GrownPlan& walker : walkers_) walker = grown(walker.rules);
  std::vector<GrownPlan> old_plans = std::exchange(sheet_, {brief, pinned_}).plans();
  for (auto& [sort, elite] : std::exchange(elites_, {})) old_plans.push_back(std::move(elite));
  for (const GrownPlan& old : old_plans) {
    const RoomPlan& plan = old.plan;
    if (std::ranges::all_of(pinned_,
                            [&](const PlanPiece& it) { return std::ranges::count(plan, it) > 0; }))
      sheet_.offer(brief, old);
    offer(grown(old.rules));
  }
}

}  // namespace biotope::floors
