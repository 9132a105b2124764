#include "core/world/island.hpp"

#include "core/maths/random_key.hpp"

namespace biotope {

void declare_islands(Schema& schema) {
  using P = Parameter;
  schema.parameters.insert(
      schema.parameters.end(),
      {P::whole("islands.count", 1, 1, most_islands, "",
                "Each is built from this scenario with its own luck. Under mpirun the ranks share "
                "them.")
           .fixed(),
       P::whole("islands.every", 500, 1, 1e9, "steps", "Between exchanges of migrants."),
       P::whole("islands.migrants", 20, 0, 1e6, "",
                "At most this many leave each island in an exchange, and never over half of it."),
       P::choice("islands.route", {"ring", "any"},
                 "They go to the next island and to the one before by turns, or to any by lot."),
       P::whole(shown_island_key, 1, 1, most_islands, "",
                "The island that is drawn, and edited by hand.")});
}

std::uint64_t IslandPlace::seed_from(std::uint64_t world_seed) const {
  constexpr std::uint64_t for_island_seeds = 900;
  return number == 0 ? world_seed : random_key(world_seed, number, for_island_seeds);
}

}  // namespace biotope
