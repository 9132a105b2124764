#include "garden/step/growth.hpp"

#include <algorithm>

#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

/// No step of growth takes more of a part's biosynthate than this.
constexpr double greatest_spent_share = 0.5;
constexpr double least_gain = 1e-5;
/// A starved part saves up for this share of its size, since each act of growth must look for room.
constexpr double least_gained_share = 0.01;
/// How long a part that found no room waits before it tries again.
constexpr std::uint32_t rounds_of_rest = 12;

class Grower {
 public:
  Grower(GardenState& state, const BodyGrid& grid, GardenBody& body, GardenLedger& ledger,
         RandomStream random, bool is_aloft = false)
      : state_(state),
        laws_(state.laws),
        grid_(grid),
        body_(body),
        ledger_(ledger),
        random_(random),
        is_aloft_(is_aloft) {}

  using SeedRules = std::vector<std::pair<std::uint64_t, const Rule*>>;

  /// Returns the rules that want to let a part go, by the part's id.
  SeedRules follow_rules() && {
    const auto count = static_cast<std::int32_t>(body_.parts.size());
    buds_.resize(count);
    for (const Part& part : body_.parts) {
      if (part.rule != none) buds_[part.parent] |= bit_for(part.rule, part.is_mirrored);
    }
    for (std::int32_t at = 0; at < count; ++at) {
      is_resting_ = body_.parts[at].rest > 0;
      has_grown_ = was_refused_ = false;
      follow_rules(at);
      std::uint32_t& rest = body_.parts[at].rest;
      if (is_resting_) --rest;
      if (was_refused_ && !has_grown_) rest = rounds_of_rest;
    }
    return std::move(seed_rules_);
  }

 private:
  static std::uint64_t bit_for(std::int32_t rule, bool is_mirrored) {
    static_assert(2 * most_rules <= 64);
    return std::uint64_t{1} << (2 * rule + (is_mirrored ? 1 : 0)) % 64;
  }

  void follow_rules(std::int32_t at) {
    const Vec cube = Vec(1, 1, 1) * body_.parts[at].tissue().size;
    const Vec lacks = cube - body_.parts[at].size;
    if (lacks[lacks.maxAxis()] >= least_gain) {
      enlarge(at, cube);
      return;
    }
    const std::vector<Rule>& rules = body_.parts[at].strain->genome.rules;
    const std::size_t tissue = body_.parts[at].tissue_number;
    for (std::int32_t number = 0; number < std::ssize(rules); ++number) {
      const Rule& rule = rules[number];
      if (rule.tissue != tissue || !is_met(rule, body_.parts[at])) continue;
      if (rule.action == Action::bud) bud(at, number);
      if (rule.action == Action::lengthen) enlarge(at, {0, 0, rule.length});
      if (rule.action == Action::thicken) enlarge(at, {rule.width, rule.thickness, 0});
      if (rule.action == Action::seed) seed_rules_.emplace_back(body_.parts[at].id, &rule);
      if (rule.action != Action::become || rule.into == tissue) continue;
      become(at, rule.into);
      return;
    }
  }

  [[nodiscard]] double value_of(PartTrait trait, const Part& part) const {
    switch (trait) {
      case PartTrait::depth:
        return part.depth;
      case PartTrait::age:
        return part.age;
      case PartTrait::light:
        return part.light;
      case PartTrait::length:
        return part.size.z();
      case PartTrait::width:
        return part.size.x();
      case PartTrait::thickness:
        return part.size.y();
      case PartTrait::height:
        return is_aloft_ ? part.solid.centre().y() - body_.bounds.low.y()
                         : state_.terrain.clearance(part.solid.centre());
      case PartTrait::children:
        return part.children;
      case PartTrait::stress:
        return part.stress;
      default:
        return part.fullness(static_cast<Chemical>(trait));
    }
  }

  [[nodiscard]] bool is_met(const Rule& rule, const Part& part) const {
    return std::ranges::all_of(rule.conditions, [&](const Condition& condition) {
      const double value = value_of(condition.trait, part);
      return condition.is_above ? value > condition.bound : value < condition.bound;
    });
  }

  void pay(Part& part, double volume) {
    const double price = volume * laws_.growth_cost;
    part.stock[biosynthate] -= price;
    ledger_[Account::growth][biosynthate] -= price;
  }

  [[nodiscard]] double affordable_volume(const Part& part) const {
    return laws_.growth_cost > 0
               ? greatest_spent_share * part.stock[biosynthate] / laws_.growth_cost
               : 1e30;
  }

  /// A rule keeps one bud on a part, or one pair, and makes another if that is lost. There must be
  /// room for the whole cube, though it starts only as large as its parent can pay for.
  void bud(std::int32_t at, std::int32_t number) {
    const Rule& rule = body_.parts[at].strain->genome.rules[number];
    for (const bool is_twin : {false, true}) {
      const Part& host = body_.parts[at];
      if (is_resting_ || (is_twin && !rule.mirror)) return;
      if ((buds_[at] & bit_for(number, host.is_mirrored != is_twin)) != 0) continue;
      const double edge =
          std::min(host.strain->genome.tissues[rule.into].size, std::cbrt(affordable_volume(host)));
      if (edge < thinnest || body_.parts.size() >= laws_.of(body_.genome().kingdom).parts) return;
      moved_.assign(body_.parts.size(), none);
      moved_.push_back(0);
      body_.parts.push_back(bud_of(state_, body_, at, number, is_twin, random_));
      if (!fits()) {
        body_.parts.pop_back();
        continue;
      }
      body_.parts.back().id = state_.next_part++;
      body_.parts.back().size = {edge, edge, edge};
      pay(body_.parts[at], edge * edge * edge);
      reshape(body_, laws_);
    }
  }

  void enlarge(std::int32_t at, const Vec& goal) {
    Part& part = body_.parts[at];
    const Vec before = part.size;
    const Vec lacks = goal - before;
    if (is_resting_ || lacks[lacks.maxAxis()] < least_gain) return;
    const double old_volume = part.volume();
    const double stride = laws_.growth_speed * round_seconds;
    double budget = affordable_volume(part);
    // Shared among the sides that want it, so that a starved stem does not grow flat.
    auto claims = std::ranges::count_if(std::array{0, 1, 2},
                                        [&](int axis) { return lacks[axis] >= least_gain; });
    for (int axis = 0; axis < 3; ++axis) {
      if (lacks[axis] < least_gain) continue;
      const double face = part.volume() / part.size[axis];
      const double wanted = std::min(lacks[axis], stride);
      const double gain = std::min(wanted, budget / face / static_cast<double>(claims--));
      if (gain < least_gain || gain < std::min(wanted, least_gained_share * before[axis])) continue;
      part.size[axis] += gain;
      budget -= gain * face;
    }
    if (part.size == before) return;
    mark_moved_by_growth(at, part.size - before);
    if (!fits()) {
      part.size = before;
      place_moved();
      return;
    }
    pay(part, part.volume() - old_volume);
    size_tubes(part, laws_);
    body_.bullet.reset();
    body_.bounds = {};
    for (const Part& each : body_.parts) body_.bounds.take_in(each.bounds);
  }

  void mark_moved_by_growth(std::int32_t at, const Vec& gain) {
    moved_.assign(body_.parts.size(), none);
    moved_[at] = at;
    if (body_.parts[at].children == 0) return;
    for (std::int32_t next = at + 1; next < std::ssize(moved_); ++next) {
      const Part& part = body_.parts[next];
      if (part.parent != at) {
        moved_[next] = moved_[part.parent];
      } else if (gain.z() > 0 || !(part.anchor * gain).isZero()) {
        moved_[next] = next;
      }
    }
  }

  void place_moved() {
    for (std::size_t at = 0; at < moved_.size(); ++at) {
      if (moved_[at] != none) place_part(body_, body_.parts[at]);
    }
  }

  bool fits() {
    place_moved();
    const bool is_free = has_room(state_, grid_, body_, moved_);
    (is_free ? has_grown_ : was_refused_) = true;
    return is_free;
  }

  void become(std::int32_t at, std::size_t tissue) {
    Part& part = body_.parts[at];
    part.tissue_number = static_cast<std::uint32_t>(tissue);
    part.signals.clear();
    for (Part& child : body_.parts) {
      if (child.parent == at) child.rule = none;
    }
    reshape(body_, laws_);
    spill(part, ledger_);
  }

  GardenState& state_;
  const GardenLaws& laws_;
  const BodyGrid& grid_;
  GardenBody& body_;
  GardenLedger& ledger_;
  RandomStream random_;
  bool is_aloft_;  ///< An animal has its headstart in the air, and is then set on the ground.
  std::vector<std::uint64_t> buds_;  ///< For each part, the buds that it has, as `bit_for`.
  MovedParts moved_;
  SeedRules seed_rules_;
  // Of the part whose turn it is.
  bool is_resting_ = false;
  bool has_grown_ = false;
  bool was_refused_ = false;
};

void fill(GardenBody& body, double fullness) {
  for (Part& part : body.parts) {
    for (const Chemical chemical : chemicals)
      part.stock[chemical] = part.capacity[chemical] * fullness;
  }
}

}  // namespace

void grow(GardenState& state, const BodyGrid& grid, GardenBody& body) {
  for (const auto& [id, rule] :
       Grower(state, grid, body, state.ledger, state.random_stream(GardenPurpose::growth, body.id))
           .follow_rules()) {
    const auto part = std::ranges::find(body.parts, id, &Part::id);
    if (part != body.parts.end())
      release_seed(state, body, static_cast<std::int32_t>(part - body.parts.begin()), rule->speed);
  }
}

void give_headstart(GardenState& state, GardenBody& body, double seconds, double fullness) {
  reshape(body, state.laws);
  const BodyGrid grid(state);
  GardenLedger unpaid;
  const auto rounds = static_cast<std::uint64_t>(seconds / round_seconds);
  for (std::uint64_t round = 0; round < rounds; ++round) {
    fill(body, 1);
    for (Part& part : body.parts) {
      part.light = 1;
      part.age += round_seconds;
    }
    if (body.form == BodyForm::plant)
      measure_stress(state, {state.laws.wind, state.seed, round * steps_per_round}, body);
    // Far from the ids of bodies, so that it shares no random numbers with one.
    const std::uint64_t id = (round + 1) << 40 | body.parts.front().id;
    Grower(state, grid, body, unpaid, state.random_stream(GardenPurpose::growth, id),
           body.form == BodyForm::animal)
        .follow_rules();
    body.age += round_seconds;
  }
  fill(body, fullness);
}

}  // namespace biotope::garden
