#include <optional>

#include "garden/genome/mutator.hpp"

namespace biotope::garden {
namespace {

/// The most that one change adds: a segment's bud, its length and girth, and the bud that it bears.
constexpr std::size_t rules_of_a_limb = 4;

class BodyMutator : Mutator {
 public:
  explicit BodyMutator(const Mutator& mutator) : Mutator(mutator) {}

  void tune_a_number() const {
    if (genome.rules.empty() || random.happens(0.15)) {
      tune(tissue_genes().front(), random.among(genome.tissues));
      return;
    }
    Rule& rule = random.among(genome.rules);
    const std::vector<Gene<Rule>>& genes = rule_genes(rule.action);
    if (!rule.conditions.empty() && (genes.empty() || random.happens(0.4))) {
      tune_bound(random.among(rule.conditions));
    } else if (!genes.empty()) {
      tune(random.among(genes), rule);
    }
  }

  void change_the_plan() const {
    const double choice = random.unit();
    if (choice < 0.15) {
      add_limb();
    } else if (choice < 0.25) {
      insert_segment();
    } else if (choice < 0.32) {
      duplicate_tissue();
    } else if (choice < 0.4) {
      repeat_tissue();
    } else if (choice < 0.52) {
      add_rule(any_rule());
    } else if (choice < 0.58) {
      alter_tissue(random.among(genome.tissues));
    } else if (!genome.rules.empty()) {
      alter_rule(random.among(genome.rules));
    }
  }

 private:
  [[nodiscard]] bool is_animal() const { return genome.kingdom == Kingdom::animal; }
  [[nodiscard]] std::size_t any_tissue() const { return random.below(genome.tissues.size()); }
  [[nodiscard]] bool has_room_for_a_tissue(std::size_t rules) const {
    return genome.tissues.size() < most_tissues && genome.rules.size() + rules <= most_rules;
  }
  void add_rule(Rule rule) const {
    if (genome.rules.size() < most_rules) genome.rules.push_back(std::move(rule));
  }

  /// The place of a random rule that passes the test, if there is one.
  template <class Test>
  [[nodiscard]] std::optional<std::size_t> any_rule_that(Test suits) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < genome.rules.size(); ++place) {
      if (suits(genome.rules[place])) places.push_back(place);
    }
    return places.empty() ? std::nullopt : std::optional(random.among(places));
  }

  // Random pieces of a genome.

  static Rule plain_rule(std::size_t tissue, Action action, std::size_t into = 0) {
    Rule rule;
    rule.tissue = tissue;
    rule.action = action;
    rule.into = into;
    for (const Gene<Rule>& gene : rule_genes(action))
      rule.*gene.value = gene.drift > 0 ? 0 : thinnest;
    return rule;
  }

  [[nodiscard]] Rule any_bud(std::size_t tissue, std::size_t into) const {
    Rule rule = plain_rule(tissue, Action::bud, into);
    rule.face = any<Face>(face_words);
    const bool is_on_a_side = rule.face == Face::left || rule.face == Face::right;
    rule.mirror = is_on_a_side && random.happens(0.8);
    if (rule.face > Face::back) rule.along = rounded(random.centred(), -1, 1);
    for (double* angle : {&rule.pitch, &rule.yaw, &rule.roll}) {
      if (random.happens(0.3)) *angle = rounded(0.6 * random.bell(), -3, 3);
    }
    if (!is_animal() && random.happens(0.5)) rule.level = 1;
    if (!is_animal() && rule.face == Face::front) splay(rule);
    // A bud on an animal's midline starts in line with it, since a lopsided body goes in circles.
    if (is_animal() && !is_on_a_side) rule.yaw = rule.roll = 0;
    return rule;
  }

  /// Half of the time, makes a pair of a bud on a plant's tip.
  void splay(Rule& rule) const {
    rule.mirror = random.happens(0.5);
    if (rule.mirror) rule.yaw = between(0.3, 1);
  }

  /// A bud on a plant's tip. It mostly waits, since a part that bears much has no room to lengthen.
  [[nodiscard]] Rule any_shoot(std::size_t tissue, std::size_t into) const {
    Rule rule = plain_rule(tissue, Action::bud, into);
    splay(rule);
    if (random.happens(0.5)) rule.roll = between(0.8, 2.4);
    if (random.happens(0.8)) rule.conditions.push_back({PartTrait::age, true, between(4, 60)});
    return rule;
  }

  [[nodiscard]] Rule any_lengthening(std::size_t tissue) const {
    Rule rule = plain_rule(tissue, Action::lengthen);
    rule.length = between(0.15, 0.6);
    return rule;
  }

  [[nodiscard]] Rule any_thickening(std::size_t tissue) const {
    Rule rule = plain_rule(tissue, Action::thicken);
    const double size = genome.tissues[tissue].size;
    const double choice = random.unit();
    if (choice < 0.25) {
      rule.width = rule.thickness = between(size, 2 * size);
    } else {
      (choice < 0.7 ? rule.width : rule.thickness) = between(size, std::max(0.35, 2 * size));
    }
    return rule;
  }

  [[nodiscard]] Rule any_rule() const {
    const std::size_t tissue = any_tissue();
    const double choice = random.unit() * (laws.keeps_to_trials ? 0.95 : 1);
    Rule rule = choice < 0.45   ? any_bud(tissue, any_tissue())
                : choice < 0.65 ? any_lengthening(tissue)
                : choice < 0.9  ? any_thickening(tissue)
                : choice < 0.95 ? plain_rule(tissue, Action::become, any_tissue())
                                : plain_rule(tissue, Action::seed);
    if (random.happens(0.3)) rule.conditions.push_back(any_condition());
    return rule;
  }

  [[nodiscard]] Condition any_condition() const {
    using enum PartTrait;
    constexpr std::array of_shape = {depth, children, length, width, thickness};
    const auto trait = laws.keeps_to_trials ? random.among(of_shape) : any<PartTrait>(trait_words);
    const bool is_above = random.happens(0.5);
    const double span = trait == age ? 60 : trait == depth ? 10 : 1;
    return {trait, is_above, rounded(random.unit() * span, 0, span)};
  }

  [[nodiscard]] TissueKind any_kind() const {
    using enum TissueKind;
    constexpr std::array of_plants = {wood, wood, leaf, leaf, root, store};
    constexpr std::array of_animals = {flesh, flesh, flesh, flesh, mouth, store};
    return random.among(is_animal() ? of_animals : of_plants);
  }

  /// Adds a tissue, and the rules that give it a shape. An animal's has a muscle and nerves.
  [[nodiscard]] std::size_t add_tissue(TissueKind kind, std::size_t parent) const {
    Tissue tissue;
    for (const Gene<Tissue>& gene : tissue_genes())
      tissue.*gene.value = std::get<double>(gene.parameter.fallback);
    tissue.name = unused_name(word_for(kind, kind_words), genome.tissues);
    tissue.kind = kind;
    tissue.size = is_animal() ? between(0.05, 0.14) : between(0.02, 0.08);
    if (is_animal()) {
      tissue.hinge = static_cast<Hinge>(1 + random.below(hinge_words.size() - 1));
      tissue.torque = between(0.02, 0.12);
      tissue.stiffness = between(0.03, 0.4);
      tissue.damping = rounded(tissue.stiffness * between(0.04, 0.15), 0.001, 1);
      tissue.stop = between(0.6, 1.3);
      innervate(*this, tissue, genome.tissues[parent]);
    }
    const std::size_t place = genome.tissues.size();
    genome.tissues.push_back(std::move(tissue));
    add_rule(any_lengthening(place));
    if (random.happens(is_animal() ? 0.7 : 0.5)) add_rule(any_thickening(place));
    return place;
  }

  // The changes.

  void tune_bound(Condition& condition) const {
    const bool counts =
        condition.trait == PartTrait::depth || condition.trait == PartTrait::children;
    const double by =
        counts ? (random.happens(0.5) ? 1 : -1) : noise(0.02 + 0.15 * std::abs(condition.bound));
    condition.bound = rounded(condition.bound + by, -1e6, 1e6);
  }

  void add_limb() const {
    if (!has_room_for_a_tissue(rules_of_a_limb)) return;
    const std::size_t parent = any_tissue();
    add_rule(any_bud(parent, add_tissue(any_kind(), parent)));
  }

  /// Puts a new part between a part and one of its buds.
  void insert_segment() const {
    const auto place = any_rule_that([](const Rule& rule) { return rule.action == Action::bud; });
    if (!place || !has_room_for_a_tissue(rules_of_a_limb)) return;
    const Rule old = genome.rules[*place];
    const std::size_t segment =
        add_tissue(is_animal() ? TissueKind::flesh : TissueKind::wood, old.tissue);
    if (random.happens(0.5)) {
      // The segment takes the bud's seat, and bears it at its tip.
      genome.rules[*place].into = segment;
      add_rule(plain_rule(segment, Action::bud, old.into));
    } else {
      // The segment continues the parent, and the bud keeps its seat on that.
      genome.rules[*place].tissue = segment;
      add_rule(plain_rule(old.tissue, Action::bud, segment));
    }
  }

  /// Adds a tissue with the same rules and nerves, which is then free to change on its own.
  [[nodiscard]] std::size_t copy_tissue(std::size_t original) const {
    const std::size_t copy = genome.tissues.size();
    Tissue tissue = genome.tissues[original];
    tissue.name = unused_name(word_for(tissue.kind, kind_words), genome.tissues);
    genome.tissues.push_back(std::move(tissue));
    for (Rule rule : std::vector(genome.rules)) {
      if (rule.tissue != original) continue;
      rule.tissue = copy;
      if (rule.makes_a_tissue() && rule.into == original) rule.into = copy;
      add_rule(std::move(rule));
    }
    return copy;
  }

  /// A twig grows on the tip of its parent, and stays shorter.
  void make_a_twig(std::size_t tissue, std::size_t parent) const {
    const double scale = between(0.25, 1);
    for (Rule& rule : genome.rules) {
      if (rule.tissue == tissue && rule.action == Action::lengthen)
        rule.length = std::max(thinnest, rounded(rule.length * scale, 0, rule.length));
    }
    add_rule(any_shoot(parent, tissue));
  }

  /// The copy grows where the original does, or as a plant's twig on it.
  void duplicate_tissue() const {
    const std::size_t original = any_tissue();
    const auto its_rules = std::ranges::count(genome.rules, original, &Rule::tissue);
    if (!has_room_for_a_tissue(static_cast<std::size_t>(its_rules) + 1)) return;
    const auto source = any_rule_that([&](const Rule& rule) {
      return rule.makes_a_tissue() && rule.into == original && rule.tissue != original;
    });
    const std::size_t copy = copy_tissue(original);
    if (!is_animal() && random.happens(0.6)) return make_a_twig(copy, original);
    if (!source) return add_rule(any_bud(original, copy));
    const auto is_a_source = [&](const Rule& rule) {
      return rule.makes_a_tissue() && rule.into == original;
    };
    if (std::ranges::count_if(genome.rules, is_a_source) > 1) {
      genome.rules[*source].into = copy;
    } else {
      add_rule(any_bud(genome.rules[*source].tissue, copy));
    }
  }

  /// Lets a tissue bud itself for a few joints, which makes a chain or a tree of it.
  void repeat_tissue() const {
    const std::size_t tissue = any_tissue();
    const std::size_t depth = least_depths(genome)[tissue];
    if (depth == unreachable) return;
    Rule rule = !is_animal()          ? any_shoot(tissue, tissue)
                : random.happens(0.6) ? plain_rule(tissue, Action::bud, tissue)
                                      : any_bud(tissue, tissue);
    rule.conditions.push_back(
        {PartTrait::depth, false, static_cast<double>(depth + 1 + random.below(3))});
    add_rule(std::move(rule));
  }

  void alter_tissue(Tissue& tissue) const {
    // A seed or an egg lives on what its first tissue can hold and take in.
    if (&tissue != &genome.tissues.front() && random.happens(is_animal() ? 0.2 : 0.6)) {
      tissue.kind = any_kind();
    } else {
      tissue.hinge = any<Hinge>(hinge_words);
    }
  }

  void alter_rule(Rule& rule) const {
    switch (random.below(7)) {
      case 0:
        erase_one(genome.rules);
        break;
      case 1:
        add_rule(varied(rule));
        break;
      case 2:
        rule = varied(rule);
        break;
      case 3:
        rule.mirror = rule.action == Action::bud && !rule.mirror;
        break;
      case 4:
        if (rule.makes_a_tissue()) rule.into = any_tissue();
        break;
      case 5:
        erase_one(rule.conditions);
        break;
      default:
        if (rule.conditions.size() < most_terms) rule.conditions.push_back(any_condition());
    }
  }

  [[nodiscard]] Rule varied(Rule rule) const {
    if (rule.action == Action::bud && random.happens(0.7)) {
      rule.face = any<Face>(face_words);
    } else {
      rule.tissue = any_tissue();
    }
    return rule;
  }
};

}  // namespace

void tune_body(const Mutator& mutator) { BodyMutator(mutator).tune_a_number(); }

void rebuild_body(const Mutator& mutator) {
  BodyMutator(mutator).change_the_plan();
  prune_tissues(mutator.genome);
}

}  // namespace biotope::garden
