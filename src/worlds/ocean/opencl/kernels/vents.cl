// An item for every bubble that the vents could release in a step.
#include "ocean/opencl/kernels/changes.cl"

RULE bool has_spark(const Sea* sea) {
  return has_work(sea, sea->plan->nozzle_count) && sea->sparks[item()].bubble.tag != TAG_GONE;
}

RULE GLOBAL u32* square_of_spark(const Sea* sea) {
  return &sea->squares[census_square(sea->laws, sea->sparks[item()].bubble.at)];
}

KERNEL place_bubbles(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, sea->plan->nozzle_count)) return;
  const Nozzle nozzle = sea->nozzles[item()];
  GLOBAL Spark* spark = &sea->sparks[item()];
  spark->bubble.tag = TAG_GONE;
  if (nozzle.number >= bubbles_due(sea->laws, tick.vent_key, tick.number, nozzle.vent,
                                   nozzle.spout.strength * sea->plan->vent_rate))
    return;
  spark->bubble =
      fresh_bubble(sea->laws, sea->rock, tick.vent_key, nozzle.vent, nozzle.spout, nozzle.number);
  if (!has_spark(sea)) return;
  const u32 keeper = atomic_cmpxchg(square_of_spark(sea), NO_HANDLE, item());
  GLOBAL u32* earliest = sea->sparks[keeper == NO_HANDLE ? item() : keeper].earliest;
  // Each place keeps the least that it is offered, and passes the other on.
  u32 offered = item();
  for (int place = 0; place < MOST_BUBBLES_FROM_A_SQUARE && offered != NO_HANDLE; ++place)
    offered = max(offered, atomic_min(&earliest[place], offered));
}

RULE bool is_let_through(const Sea* sea) {
  return item() <= sea->sparks[*square_of_spark(sea)].earliest[MOST_BUBBLES_FROM_A_SQUARE - 1];
}

KERNEL screen_bubbles(SEA_PARAMETERS) {
  OPEN_SEA;
  if (has_work(sea, sea->plan->nozzle_count))
    sea->newcomers[item()] = has_spark(sea) && is_let_through(sea) ? 1U : 0U;
}

KERNEL release_bubbles(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_spark(sea)) return;
  atomic_xchg(square_of_spark(sea), NO_HANDLE);
  for (int place = 0; place < MOST_BUBBLES_FROM_A_SQUARE; ++place)
    sea->sparks[item()].earliest[place] = NO_HANDLE;
  const u32 earlier = bubbles_before(sea, item());
  if (bubbles_before(sea, item() + 1U) == earlier) return;
  GLOBAL const Laws* laws = sea->laws;
  const FreshBubble bubble = sea->sparks[item()].bubble;
  const Vector at_rest = {0.0F, 0.0F};
  const u32 children = sea->progress->counts.births;
  const u32 row = sea->progress->sorted_rows + children + earlier;
  put_body(sea, row, sea->progress->next_id + children + mutants_before(sea, children) + earlier,
           bubble.tag, bubble.at, at_rest, laws->bubble_radius);
  sea->bodies.mass[row] = bubble_mass(laws->bubble_radius);
  sea->bodies.energy[row] = laws->bubble_energy;
  sea->bodies.cooling_height[row] = bubble.cooling_height;
  sea->bodies.expiry[row] = now(sea) + laws->bubble_lifetime;
}
