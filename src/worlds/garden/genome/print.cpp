#include <fmt/format.h>

#include "core/parameters/value_parsing.hpp"
#include "garden/genome/genes.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {
namespace {

std::string line(std::string_view key, const Value& value) {
  return fmt::format("{} = {}\n", key, to_toml(value));
}

/// Leaves out those at their defaults.
template <class Owner>
std::string print_genes(const std::vector<Gene<Owner>>& genes, const Owner& owner) {
  std::string text;
  for (const Gene<Owner>& gene : genes) {
    const Value value = owner.*gene.value;
    if (gene.parameter.is_required || value != gene.parameter.fallback)
      text += line(gene.parameter.key, value);
  }
  return text;
}

std::string print_tissue(const Tissue& tissue) {
  std::string text = "\n[[tissues]]\n" + line("name", tissue.name) +
                     line("kind", word_for(tissue.kind, kind_words));
  if (tissue.hinge != Hinge::none) text += line("hinge", word_for(tissue.hinge, hinge_words));
  text += print_genes(tissue_genes(), tissue);
  if (tissue.target != Sum{}) text += line("target", print_sum(tissue.target));
  for (const Neuron& neuron : tissue.neurons) {
    text += "\n[[neurons]]\n" + line("tissue", tissue.name) + line("name", neuron.name) +
            line("inputs", print_sum(neuron.inputs)) + print_genes(neuron_genes(), neuron);
    if (neuron.transfer != Transfer::step)
      text += line("transfer", word_for(neuron.transfer, transfer_words));
  }
  return text;
}

std::string print_rule(const Rule& rule, const GardenGenome& genome) {
  std::string text = "\n[[rules]]\n" + line("tissue", genome.tissues[rule.tissue].name);
  if (!rule.conditions.empty()) text += line("when", print_conditions(rule.conditions));
  text += line("do", word_for(rule.action, action_words));
  if (rule.makes_a_tissue()) text += line("into", genome.tissues[rule.into].name);
  if (rule.action == Action::bud) text += line("face", word_for(rule.face, face_words));
  if (rule.mirror) text += line("mirror", true);
  return text + print_genes(rule_genes(rule.action), rule);
}

}  // namespace

std::string print_genome(const GardenGenome& genome) {
  std::string text =
      line("species", genome.species) + line("kingdom", word_for(genome.kingdom, kingdom_words));
  if (genome.diet != AnimalDiet::plants) text += line("diet", word_for(genome.diet, diet_words));
  std::string brain;
  for (std::size_t goal = 0; goal < goal_count; ++goal) {
    if (genome.urges[goal] != Sum{}) brain += line(goal_words[goal], print_sum(genome.urges[goal]));
  }
  if (!brain.empty()) text += "\n[brain]\n" + brain;
  for (const Tissue& tissue : genome.tissues) text += print_tissue(tissue);
  for (const Rule& rule : genome.rules) text += print_rule(rule, genome);
  return text;
}

}  // namespace biotope::garden
