#include "garden/genome/genome.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/encoding.hpp"
#include "fuzz/targets/exercise.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::fuzz {
namespace {

constexpr const char* flowerpot = R"(world = "garden"
ground.size = 4
growth.speed = 2
plants.parts = 10
animals.parts = 10
founders = [{genome = "grub", at = [0, 0], headstart = 1}]
)";

void read_genome(std::string_view bytes) {
  const Attachment file{input_name, decode_text(bytes, input_name)};
  const garden::GardenGenome genome = garden::parse_genome(file);
  demand_accepted("the printed genome", [&] {
    demand(garden::parse_genome({input_name, garden::print_genome(genome)}) == genome,
           "a printed genome reads back the same");
  });

  static const Scenario empty_pot = parse_scenario(flowerpot, input_name, world_kinds());
  Scenario scenario = empty_pot;
  scenario.files.begin()->second = file;
  demand_accepted("a garden of that genome", [&] { live_through(scenario, 12); });
}

}  // namespace

Target genome_target() {
  return {"genome", read_genome, [] { return built_in(garden::genome_extension); }};
}

}  // namespace biotope::fuzz
