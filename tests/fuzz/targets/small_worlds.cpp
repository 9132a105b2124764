#include "fuzz/targets/small_worlds.hpp"

namespace biotope::fuzz {
namespace {

// Each ends its steps just before the rarer work of its world, such as a pruning.

constexpr const char* small_ocean = R"(world = "ocean"
steps = 95
sea.width = 48
sea.height = 48
rock.floor = 6
rock.relief = 3
rock.pillars = 0
vents.count = 2
stones.count = 3
cells.limit = 24
dna.steps = 2
births.steps = 10
births.egg_energy = 300
mutation.rate = 0.6
mutation.keep_species = 0.5
organelles = [
  {name = "connect-any", growth_steps = 3, cooldown = 3},
  {name = "connect-rock", growth_steps = 3},
  {name = "neuron-in", growth_steps = 3},
  {name = "sense-bubble", growth_steps = 3},
]
events = [{step = 50, motion.speed = 0.1}, {step = 96, every = 5, place.corpses.count = 1}]

[files]
"chain.dna" = '''
        grow 1 sense-bubble
        grow 2 connect-any prio 1..2
        grow 2 muscle 0.5
        grow 2 neuron-out
        grow 3 neuron-in
        grow 4 connect-rock
        prio 1 = slot 3 * 0.9
again:  fission chain 2 0.1 hormone 1 * 2
        egg replace 2 0.6
        jump again
'''

[[founders]]
genome = "chain.dna"
count = 4
energy = 3000

[[founders]]
genome = "hunter"
count = 2

[[place.corpses]]
count = 2
)";

constexpr const char* small_garden = R"(world = "garden"
steps = 99
ground.size = 5
ground.hills = 0.3
pond.radius = 1
growth.speed = 1
plants.parts = 8
animals.parts = 10
events = [{step = 20, physics.gravity = 9}]

[[founders]]
genome = "clover"
headstart = 2

[[founders]]
genome = "beetle"
name = "walker"
headstart = 2

[[place.box]]
at = [1, 1]

[[place.roof]]
at = [-1, -1]
)";

constexpr const char* small_breeding = R"(world = "garden"
steps = 200
ground.size = 8
growth.speed = 1
animals.parts = 4
breed = {genome = "grub", seconds = 1, population = 2, headstart = 2}
)";

constexpr const char* small_patches = R"(base = "patches/planet"
steps = 39
evolution.interval = 4
evolution.rounds = 4
evolution.speciation = 0.05
migration.chance = 0.3
planet.history = 6
patches = [{name = "Bright", biome = "open sea"}, {name = "Dark", biome = "vents"}]
links = [{from = "Bright", to = "Dark"}]
events = [{step = 10, combat.stake = 0.5}]

[[founders]]
name = "Rivalis"
organelles = "chloroplast, fermenter, nucleoid"
count = 2
extras = 1

[[founders]]
name = "Yours"
organelles = "2 chloroplast, mitochondrion, pilus"
player = true
)";

constexpr const char* small_herd = R"(world = "herd"
steps = 19
map = {width = 40, height = 30}
terrain.rocks = 1
terrain.walls = 1
evolution.enabled = true
evolution.birth_gap = 5
script.instructions = 20000
behaviours = [{name = "circle", script = "circle.lua"}]
species = [
  {name = "sheep", behaviours = "graze, flock, flee, target, random, avoid", grazes = true},
  {name = "wolf", behaviours = "predator 3, psycho, circle, round, straight", territory = 5},
]
events = [{step = 5, hunting.kill = 0.9}]

[[place.target]]
at = [30, 20]

[[founders]]
species = "sheep"
count = 5

[[founders]]
species = "wolf"
count = 2
)";

constexpr const char* small_floor = R"(world = "floor"
steps = 3
outline.width = 12
outline.height = 9
racing = {tribes = 2, newcomers = 4, heats = 2}
classic = {population = 4, tries = 2}
fresh = {floors = 2, plans = 2}
events = [{step = 1, room.least = 4}]
)";

}  // namespace

Seeds small_worlds() {
  return {{"ocean", small_ocean},
          {"islands", std::string("islands = {count = 2, every = 48}\n") + small_ocean},
          {"garden", small_garden},
          {"breeding", small_breeding},
          {"patches", small_patches},
          {"herd", small_herd},
          {"floor", small_floor},
          {"brief", "base = 'floor/flat'\n"},
          {"classic", std::string("search.method = 'classic'\n") + small_floor}};
}

}  // namespace biotope::fuzz
