#include <cstring>

#include "core/scenario/scenario_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/strings.hpp"
#include "fuzz/targets/exercise.hpp"
#include "lab/world_kinds.hpp"
#include "ocean/dna/highlighting.hpp"
#include "ocean/dna/language.hpp"

namespace biotope::fuzz {
namespace {

constexpr const char* dish = R"(base = "ocean/tank"
sea = {width = 32, height = 32}
cells.limit = 50
dna.steps = 1
births.steps = 1
mutation.rate = 0.5
founders = [{genome = "drifter", count = 2, energy = 3000}]
)";

/// What the window's editor does while the text is still being typed.
void edit_dna(std::string_view text, const ocean::Catalogue& catalogue) {
  for (const std::string_view line : split(text, '\n')) {
    for (const ocean::Token& token : ocean::tokens_of(line, catalogue))
      demand(token.start + token.length <= line.size(), "a token lies within its line");
    ocean::usage_of(line);
  }
  ocean::completions(text, text.size() / 2, catalogue);
}

void read_dna(std::string_view bytes) {
  static const ocean::Catalogue standard = ocean::standard_catalogue();
  const Attachment file{input_name, decode_text(bytes, input_name)};
  edit_dna(file.bytes, standard);
  ocean::Catalogue catalogue = standard;
  const ocean::Genome genome = ocean::parse_genome(file, catalogue);

  demand_accepted("the printed genome", [&] {
    const ocean::Genome again =
        ocean::parse_genome({input_name, ocean::print_genome(genome, catalogue)}, catalogue);
    demand(again.species == genome.species && again.code.size() == genome.code.size() &&
               std::memcmp(again.code.data(), genome.code.data(),
                           std::span(genome.code).size_bytes()) == 0,
           "a printed genome reads back the same");
  });

  static const Scenario empty_dish = parse_scenario(dish, input_name, world_kinds());
  Scenario scenario = empty_dish;
  scenario.files.begin()->second = file;
  demand_accepted("a sea of that genome", [&] { live_through(scenario, 12); });
}

}  // namespace

Target dna_target() {
  return {"dna", read_dna, [] { return built_in(".dna"); }};
}

}  // namespace biotope::fuzz
