#include <algorithm>

#include "core/text/strings.hpp"
#include "garden/contests/arena.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {
namespace {

std::string name_of_rule(const GardenGenome& genome, std::size_t number) {
  const Rule& rule = genome.rules[number];
  return fmt::format("rule {} of {}: {}{}", number + 1, genome.tissues[rule.tissue].name,
                     word_for(rule.action, action_words),
                     rule.makes_a_tissue() ? " " + genome.tissues[rule.into].name : "");
}

}  // namespace

KnockoutSet list_knockouts(const Attachment& file, const Scenario& /*scenario*/) {
  const GardenGenome genome = parse_genome(file);
  const std::string text = print_genome(genome);
  KnockoutSet set;
  for (const std::string_view line : split(text, '\n')) set.lines.emplace_back(line);
  set.lines.pop_back();  // What follows the last line end.

  // They are added in the order in which they are printed.
  auto line = set.lines.begin();
  const auto add = [&](const std::string& start, std::string name, const auto& knock_out) {
    line = std::find_if(line + 1, set.lines.end(),
                        [&](const std::string& it) { return it.starts_with(start); });
    GardenGenome without = genome;
    knock_out(without);
    set.knockouts.push_back({static_cast<std::size_t>(line - set.lines.begin()),
                             print_genome(without), std::move(name)});
  };
  for (std::size_t goal = 0; goal < goal_count; ++goal) {
    if (genome.urges[goal] == Sum{}) continue;
    add(goal_words[goal] + " = ", "urge for " + goal_words[goal],
        [&](GardenGenome& it) { it.urges[goal] = {}; });
  }
  for (std::size_t place = 0; place < genome.tissues.size(); ++place) {
    const Tissue& tissue = genome.tissues[place];
    if (tissue.target != Sum{})
      add("target = ", "target of " + tissue.name,
          [&](GardenGenome& it) { it.tissues[place].target = {}; });
    for (std::size_t number = 0; number < tissue.neurons.size(); ++number) {
      // Other sums may name it, so it stays, and always gives 0.
      Neuron silent;
      silent.name = tissue.neurons[number].name;
      silent.transfer = Transfer::linear;
      add("[[neurons]]", fmt::format("neuron {} of {}", silent.name, tissue.name),
          [&](GardenGenome& it) { it.tissues[place].neurons[number] = silent; });
    }
  }
  for (std::size_t number = 0; number < genome.rules.size(); ++number) {
    add("[[rules]]", name_of_rule(genome, number), [&](GardenGenome& it) {
      it.rules.erase(it.rules.begin() + static_cast<std::ptrdiff_t>(number));
    });
  }
  return set;
}

}  // namespace biotope::garden
