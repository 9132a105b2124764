#include "floor/growth/growth_rules.hpp"

namespace biotope::floors {
namespace {

template <class Gene>
Gene any_gene(RandomStream& random) {
  return static_cast<Gene>(random.below(static_cast<std::size_t>(Gene::count)));
}

int any_below(int count, RandomStream& random) { return static_cast<int>(random.below(count)); }

/// A small step, a large one, or a new value.
void change(float& gene, RandomStream& random) {
  constexpr std::array steps = {0.01, 0.03, 0.1, 0.3};
  const double value =
      random.happens(0.25) ? random.unit() : gene + random.among(steps) * random.bell();
  gene = static_cast<float>(std::clamp(value, 0.0, 1.0));
}

void share_with_its_kind(GrowthRules& rules, const Brief& brief, int room, RoomGene gene) {
  for (int other = 0; other < brief.rooms(); ++other) {
    if (brief.kind_numbers[other] == brief.kind_numbers[room])
      rules.genes[GrowthRules::at(other, gene)] = rules.genes[GrowthRules::at(room, gene)];
  }
}

void mutate_shoot(GrowthRules& rules, RandomStream& random) {
  int shoot = any_below(corridor_shoots, random);
  const auto is_present = [&] {
    return shoot == 0 || rules.of_shoot(shoot, ShootGene::presence) > 0.5;
  };
  if (random.happens(0.8)) {
    while (!is_present()) shoot = any_below(corridor_shoots, random);
    const auto gene = random.happens(0.25)  ? any_gene<ShootGene>(random)
                      : random.happens(0.5) ? ShootGene::branching
                                            : ShootGene::reach;
    change(rules.genes[GrowthRules::at(shoot, gene)], random);
    return;
  }
  const float presence = is_present() ? 0 : 1;
  for (int gene = GrowthRules::at(shoot, ShootGene{});
       gene < GrowthRules::at(shoot + 1, ShootGene{}); ++gene)
    rules.genes[gene] = static_cast<float>(random.unit());
  rules.genes[GrowthRules::at(shoot, ShootGene::presence)] = presence;
}

void mutate_room(GrowthRules& rules, const Brief& brief, int room, RandomStream& random) {
  const auto gene_of = [&](int its, RoomGene gene) -> float& {
    return rules.genes[GrowthRules::at(its, gene)];
  };
  const double choice = random.unit();
  if (choice < 0.2) {
    const int other = any_below(brief.rooms(), random);
    for (const RoomGene gene : {RoomGene::haste, RoomGene::east, RoomGene::north})
      std::swap(gene_of(room, gene), gene_of(other, gene));
  } else if (choice < 0.4) {
    change(gene_of(room, RoomGene::east), random);
    change(gene_of(room, RoomGene::north), random);
    if (random.happens(0.5)) gene_of(room, RoomGene::haste) = static_cast<float>(random.unit());
  } else {
    const auto gene = any_gene<RoomGene>(random);
    change(gene_of(room, gene), random);
    if (gene != RoomGene::east && gene != RoomGene::north && random.happens(0.3))
      share_with_its_kind(rules, brief, room, gene);
  }
}

}  // namespace

GrowthRules GrowthRules::blank(const Brief& brief) {
  GrowthRules rules;
  rules.first_response = at(brief.rooms(), RoomGene{});
  rules.responses = static_cast<int>(ResponseGene::count) + static_cast<int>(brief.kinds.size());
  rules.genes.resize(rules.first_response + brief.kinds.size() * rules.responses);
  return rules;
}

GrowthRules GrowthRules::invented(const Brief& brief, RandomStream& random) {
  GrowthRules rules = blank(brief);
  for (float& gene : rules.genes) gene = static_cast<float>(random.unit());
  const double share_of_shoots = random.unit();
  for (int shoot = 1; shoot < corridor_shoots; ++shoot)
    rules.genes[at(shoot, ShootGene::presence)] = random.happens(share_of_shoots) ? 1 : 0;
  // Rooms of one kind start alike, so that they grow in rows.
  for (int room = 0; room < brief.rooms(); room += brief.kind_of(room).count) {
    for (const RoomGene gene :
         {RoomGene::haste, RoomGene::size, RoomGene::proportion, RoomGene::evenness})
      share_with_its_kind(rules, brief, room, gene);
  }
  return rules;
}

void GrowthRules::mutate(const Brief& brief, std::span<const int> faulty_rooms,
                         RandomStream& random) {
  for (bool goes_on = true; goes_on; goes_on = random.happens(0.5)) {
    const double choice = random.unit();
    if (choice < 0.3) {
      mutate_shoot(*this, random);
    } else if (choice < 0.42) {
      change(genes[first_response + random.below(genes.size() - first_response)], random);
    } else {
      const bool mends = !faulty_rooms.empty() && random.happens(0.3);
      mutate_room(*this, brief,
                  mends ? random.among(faulty_rooms) : any_below(brief.rooms(), random), random);
    }
  }
}

}  // namespace biotope::floors
