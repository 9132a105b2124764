#include "ocean/design/design.hpp"

#include "core/scenario/creature_card.hpp"
#include "core/scenario/scenario_file.hpp"
#include "fuzz/targets/exercise.hpp"
#include "lab/world_kinds.hpp"

namespace biotope::fuzz {
namespace {

constexpr const char* nursery = R"(base = "ocean/tank"
sea = {width = 32, height = 32}
founders = [{genome = "wolf"}]
)";

void read_design(std::string_view bytes) {
  const Attachment file{input_name, genome_in({input_name, std::string(bytes)}, "ocean")};
  const ocean::Design design = ocean::parse_design(file);
  demand_accepted("the printed design", [&] {
    demand(ocean::parse_design({input_name, print_design(design)}).cells == design.cells,
           "a printed design reads back the same");
  });
  static const Scenario empty_nursery = parse_scenario(nursery, input_name, world_kinds());
  Scenario scenario = empty_nursery;
  scenario.files.begin()->second = file;
  live_through(scenario, 12);
}

Seeds designs_and_a_card() {
  Seeds seeds = built_in(design_extension);
  const std::array<std::uint8_t, 3> pixel{};
  seeds["card.png"] = encode_card({"ocean", seeds.begin()->second, "name", "notes"}, pixel, 1);
  return seeds;
}

}  // namespace

Target design_target() { return {"design", read_design, designs_and_a_card}; }

}  // namespace biotope::fuzz
