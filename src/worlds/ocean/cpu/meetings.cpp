// Eating, stabbing and joining. Contests go in two phases: every cell claims, then lots award.
#include <algorithm>
#include <tuple>

#include "ocean/cpu/phases.hpp"
#include "ocean/rules/encounter.h"

namespace biotope::ocean {
namespace {

u64 prize_id(const Bodies& bodies, const Claim& claim) {
  return claim.prize == NO_HANDLE ? 0 : bodies.id(claim.prize);
}

class Meeting {
 public:
  Meeting(Sea& sea, Tile& tile)
      : sea_(sea), bodies_(sea.bodies), tile_(tile), around_(sea.surroundings()) {}

  void touch(u32 row, u32 other) {
    const i32 tag = bodies_.tag[row];
    const i32 other_tag = bodies_.tag[other];
    if (!is_cell(tag)) return;
    if (!is_cell(other_tag)) {
      if (eats(bodies_.traits[row], other_tag) && bodies_.energy[row] < bodies_.capacity[row])
        claim(tile_.meals, meal_key_, row, other, 0);
      return;
    }
    if (stabs(bodies_.traits[row], tag, other_tag)) {
      const i32 damage = stab_damage(&sea_.cell_at(row), &sea_.cell_at(other));
      if (damage > 0) tile_.wounds.push_back({other, damage, tag});
    }
    const u32 sought = seeking(tag == other_tag);
    if ((bodies_.traits[row] & sought) == 0) return;
    const Cell& cell = sea_.cell_at(row);
    const Cell& partner = sea_.cell_at(other);
    if (has_link_to(around_, &cell, bodies_.handle[other]) ||
        has_link_to(around_, &partner, bodies_.handle[row]))
      return;
    const u32 slot = willing_slot(around_, &cell, sought, &partner);
    if (slot < SLOTS) claim(tile_.joins, join_key_, row, other, slot);
  }

  void touch_rock(u32 row) {
    if ((bodies_.traits[row] & TRAIT_SEEKS_ROCK) == 0) return;
    if (!is_touching_rock(&sea_.laws, sea_.rock.samples.data(), bodies_.place(row),
                          bodies_.radius[row]))
      return;
    const Cell& cell = sea_.cell_at(row);
    claim(tile_.joins, join_key_, row, NO_HANDLE,
          willing_slot(around_, &cell, TRAIT_SEEKS_ROCK, &cell));
  }

 private:
  void claim(std::vector<Claim>& claims, u64 key, u32 row, u32 prize, u32 slot) {
    Claim& made = claims.emplace_back(Claim{row, prize, slot, 0});
    made.rank = contest_rank(key, bodies_.id(row), prize_id(bodies_, made));
  }

  Sea& sea_;
  const Bodies& bodies_;
  Tile& tile_;
  Surroundings around_;
  u64 meal_key_ = sea_.key(FOR_MEALS);
  u64 join_key_ = sea_.key(FOR_JOINING);
};

/// Of the claims that have the same `group(claim)`, keeps the one that ranks first.
template <class Group>
void keep_best(const Bodies& bodies, std::vector<Claim>& claims, Group group) {
  std::sort(claims.begin(), claims.end(), [&](const Claim& a, const Claim& b) {
    if (group(a) != group(b)) return group(a) < group(b);
    if (a.rank != b.rank) return a.rank < b.rank;
    return std::pair(bodies.id(a.claimant), prize_id(bodies, a)) <
           std::pair(bodies.id(b.claimant), prize_id(bodies, b));
  });
  claims.erase(std::unique(claims.begin(), claims.end(),
                           [&](const Claim& a, const Claim& b) { return group(a) == group(b); }),
               claims.end());
}

void note_meal(Sea& sea, const Claim& meal, i32 eaten) {
  const Bodies& bodies = sea.bodies;
  const MealRecords records =
      meal_records(&sea.totals, &sea.genomes.career(sea.cell_at(meal.claimant).genome),
                   bodies.tag[meal.claimant], bodies.tag[meal.prize], bodies.slayer[meal.prize]);
  *records.total += eaten;
  *records.career += eaten;
}

void inflict(Sea& sea, const std::vector<Wound>& wounds) {
  for (const Wound& wound : wounds) {
    hurt(&sea.cell_at(wound.row), wound.damage);
    sea.rouse(wound.row);
  }
  // Of several killers the newest species gets the credit, so that order cannot matter.
  for (const Wound& wound : wounds) {
    i32& slayer = sea.bodies.slayer[wound.row];
    if (sea.cell_at(wound.row).hp == 0) slayer = std::max(slayer, wound.attacker);
  }
}

void award_meals(Sea& sea, std::vector<Claim> meals) {
  Bodies& bodies = sea.bodies;
  keep_best(bodies, meals, [](const Claim& claim) { return claim.claimant; });
  keep_best(bodies, meals, [](const Claim& claim) { return claim.prize; });
  const Surroundings around = sea.surroundings();
  for (const Claim& meal : meals) {
    const u32 row = meal.claimant;
    const i32 room = bodies.capacity[row] - bodies.energy[row] - bodies.gain[row];
    const i32 eaten = mouthful(around, &sea.cell_at(row), room, bodies.tag[meal.prize],
                               bodies.energy[meal.prize]);
    note_meal(sea, meal, eaten);
    bodies.energy[row] += eaten;
    bodies.energy[meal.prize] -= eaten;
    if (bodies.energy[meal.prize] == 0) sea.remove(meal.prize);
  }
}

void award_joins(Sea& sea, Tiling& tiling, std::vector<Claim> joins) {
  keep_best(sea.bodies, joins, [](const Claim& claim) { return claim.claimant; });
  // Two cells that chose each other get one link between them.
  keep_best(sea.bodies, joins, [](const Claim& claim) {
    return std::pair(std::min(claim.claimant, claim.prize), std::max(claim.claimant, claim.prize));
  });
  for (const Claim& join : joins) {
    const Place anchor =
        anchor_near(&sea.laws, sea.rock.samples.data(), sea.bodies.place(join.claimant));
    tiling.admit_link(sea.tie(join.claimant, join.slot, join.prize, anchor));
    sea.rouse(join.claimant);
  }
}

}  // namespace

void meet(Sea& sea, Tile& tile) {
  // Two cells with no traits do nothing to each other. Sifting them out first spares the branches.
  const Bodies& bodies = sea.bodies;
  u32* near = tile.meeting_near.rows.data();
  u32* far = tile.meeting_far.rows.data();
  u32 count = 0;
  for (u32 index = 0; index < tile.meeting_near.size; ++index) {
    const u32 a = near[count] = near[index];
    const u32 b = far[count] = far[index];
    const u32 has_food = is_cell(std::min(bodies.tag[a], bodies.tag[b])) ? 0 : 1;
    count += (bodies.traits[a] | bodies.traits[b] | has_food) != 0 ? 1 : 0;
  }
  tile.meeting_near.size = tile.meeting_far.size = 0;
  if (count == 0) return;
  Meeting meeting(sea, tile);
  for (u32 index = 0; index < count; ++index) {
    meeting.touch(near[index], far[index]);
    meeting.touch(far[index], near[index]);
  }
}

void meet_rock(Sea& sea, Tile& tile) {
  Meeting meeting(sea, tile);
  for (const u32 row : tile.by_rock) meeting.touch_rock(row);
}

void settle_meetings(Sea& sea, Tiling& tiling) {
  Bodies& bodies = sea.bodies;
  for (const auto [row, force, energy] : tiling.collect(&Tile::for_bodies)) {
    add_to(bodies.force_x[row], force.x);
    add_to(bodies.force_y[row], force.y);
    add_to(bodies.gain[row], energy);
  }
  inflict(sea, tiling.collect(&Tile::wounds));
  for (const u32 link : tiling.collect(&Tile::broken_links)) sea.untie(link);
  award_meals(sea, tiling.collect(&Tile::meals));
  award_joins(sea, tiling, tiling.collect(&Tile::joins));
}

}  // namespace biotope::ocean
