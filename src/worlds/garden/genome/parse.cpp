#include <fmt/format.h>

#include <algorithm>

#include "core/parameters/value_parsing.hpp"
#include "core/scenario/toml_document.hpp"
#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"
#include "garden/genome/genes.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {
namespace {

using P = Parameter;
using Parameters = std::vector<Parameter>;

P text(std::string key) { return P::text(std::move(key), "", ""); }
P choice(std::string key, const Words& words) { return P::choice(std::move(key), words, ""); }

template <class Owner>
Parameters with_genes(Parameters parameters, const std::vector<Gene<Owner>>& genes) {
  for (const Gene<Owner>& gene : genes) parameters.push_back(gene.parameter);
  return parameters;
}

template <class Owner>
void read_genes(const Settings& values, const std::vector<Gene<Owner>>& genes, Owner& owner) {
  for (const Gene<Owner>& gene : genes) owner.*gene.value = values.number(gene.parameter.key);
}

Settings read_table(const std::vector<TomlAssignment>& written, const Parameters& parameters,
                    std::string_view owner, const Origin& origin) {
  Words keys;
  for (const Parameter& parameter : parameters) keys.push_back(parameter.key);
  Settings values(parameters, origin);
  for (const TomlAssignment& assignment : written) {
    const std::string& key = assignment.key;
    if (key == "brain" && assignment.shape == TomlAssignment::Shape::empty_table) continue;
    const std::size_t place = place_of(key, keys);
    if (place == keys.size()) {
      throw InputError(assignment.origin,
                       fmt::format("{} has no key '{}'.{} Its keys are {}.", owner, excerpt(key),
                                   suggestion(key, keys), joined(keys)));
    }
    const Parameter& parameter = parameters[place];
    Value value = assignment.value;
    if (assignment.shape != TomlAssignment::Shape::value)
      throw wrong_value(parameter, std::get<std::string>(value), key, assignment.origin);
    // A sum that is only a number needs no quotes.
    const bool is_number =
        std::holds_alternative<double>(value) || std::holds_alternative<std::int64_t>(value);
    if (parameter.type == ValueType::text && is_number) value = to_toml(value);
    values.set(key, checked_value(parameter, value, key, assignment.origin), assignment.origin);
  }
  for (const Parameter& parameter : parameters) {
    if (!parameter.is_required || values.has(parameter.key)) continue;
    throw InputError(
        origin, fmt::format("{} needs '{}': {}.", owner, parameter.key, allowed_values(parameter)));
  }
  return values;
}

class GenomeReader {
 public:
  GardenGenome read(const Attachment& file) && {
    const TomlDocument document = parse_document(file.bytes, file.origin);
    read_heading(document, {file.origin});
    const Words lists = {"tissues", "neurons", "rules"};
    for (const ListEntry& entry : document.entries) {
      if (place_of(entry.list, lists) < lists.size()) continue;
      throw InputError(entry.origin,
                       fmt::format("a genome has no list [[{}]].{} It has {}.", excerpt(entry.list),
                                   suggestion(entry.list, lists), joined(lists)));
    }
    for (const ListEntry& entry : document.entries) {
      if (entry.list == "tissues") read_tissue(entry);
    }
    if (genome_.tissues.empty())
      throw InputError({file.origin},
                       "a genome needs at least one [[tissues]], for its first cube.");
    for (const ListEntry& entry : document.entries) {
      if (entry.list == "neurons") read_neuron(entry);
      if (entry.list == "rules") read_rule(entry);
    }
    for (const NameUse& use : name_uses_) check(use);
    return std::move(genome_);
  }

 private:
  /// A name in a sum, which may be that of a neuron further down.
  struct NameUse {
    Term term;
    std::size_t tissue;
    Origin origin;
  };

  void read_heading(const TomlDocument& document, const Origin& origin) {
    Parameters parameters = {text("species").required(),
                             choice("kingdom", kingdom_words).required(),
                             choice("diet", diet_words)};
    for (std::size_t goal = 0; goal < goal_count; ++goal)
      parameters.push_back(text("brain." + goal_words[goal]));
    const Settings values = read_table(document.assignments, parameters, "a genome", origin);
    genome_.species = trimmed(values.text("species"));
    if (genome_.species.empty() || genome_.species.size() > 80)
      throw InputError(values.origin("species"), "'species' must be a name of 1 to 80 bytes.");
    genome_.kingdom = choice_of<Kingdom>(values, "kingdom", kingdom_words);
    genome_.diet = choice_of<AnimalDiet>(values, "diet", diet_words);
    for (std::size_t goal = 0; goal < goal_count; ++goal) {
      const std::string key = "brain." + goal_words[goal];
      genome_.urges[goal] = parse_sum(values.text(key), values.origin(key));
      if (genome_.urges[goal] != Sum{}) require_animal("a brain", values.origin(key));
      for (const Term& term : genome_.urges[goal].terms) {
        if (term.whose == Whose::own && place_of(term.name, need_words) < need_words.size())
          continue;
        throw InputError(values.origin(key),
                         fmt::format("the brain cannot know '{}'.{} It knows {}.", term.name,
                                     suggestion(term.name, need_words), joined(need_words)));
      }
    }
  }

  void read_tissue(const ListEntry& entry) {
    require_room(genome_.tissues.size(), most_tissues, "tissues", entry.origin);
    const Settings values =
        read_table(entry.fields,
                   with_genes({text("name").required(), choice("kind", kind_words).required(),
                               choice("hinge", hinge_words), text("target")},
                              tissue_genes()),
                   "a tissue", entry.origin);
    Tissue tissue;
    tissue.name = new_tissue_name(values);
    tissue.kind = choice_of<TissueKind>(values, "kind", kind_words);
    tissue.hinge = choice_of<Hinge>(values, "hinge", hinge_words);
    tissue.target = sum_of(values, "target", genome_.tissues.size());
    if (tissue.target != Sum{}) require_animal("a muscle's target", values.origin("target"));
    if (tissue.kind == TissueKind::mouth) require_animal("a mouth", values.origin("kind"));
    read_genes(values, tissue_genes(), tissue);
    genome_.tissues.push_back(std::move(tissue));
  }

  void read_neuron(const ListEntry& entry) {
    require_animal("neurons", entry.origin);
    const Settings values =
        read_table(entry.fields,
                   with_genes({text("tissue").required(), text("name").required(),
                               text("inputs").required(), choice("transfer", transfer_words)},
                              neuron_genes()),
                   "a neuron", entry.origin);
    const std::size_t tissue = tissue_named(values, "tissue");
    std::vector<Neuron>& neurons = genome_.tissues[tissue].neurons;
    require_room(neurons.size(), most_neurons, "neurons in a tissue", entry.origin);
    Neuron neuron;
    neuron.name = new_neuron_name(values, signals_of(tissue));
    neuron.inputs = sum_of(values, "inputs", tissue);
    neuron.transfer = choice_of<Transfer>(values, "transfer", transfer_words);
    read_genes(values, neuron_genes(), neuron);
    neurons.push_back(std::move(neuron));
  }

  void read_rule(const ListEntry& entry) {
    require_room(genome_.rules.size(), most_rules, "rules", entry.origin);
    const Parameter does = choice("do", action_words).required();
    std::vector<TomlAssignment> verb = entry.fields;
    std::erase_if(verb, [](const TomlAssignment& field) { return field.key != "do"; });
    Rule rule;
    rule.action =
        choice_of<Action>(read_table(verb, {does}, "a rule", entry.origin), "do", action_words);
    const bool buds = rule.action == Action::bud;

    Parameters parameters = {text("tissue").required(), text("when"), does};
    if (rule.makes_a_tissue()) parameters.push_back(text("into").required());
    if (buds)
      parameters.insert(parameters.end(),
                        {choice("face", face_words), P::flag("mirror", false, "")});
    const Settings values =
        read_table(entry.fields, with_genes(parameters, rule_genes(rule.action)),
                   fmt::format("a '{}' rule", word_for(rule.action, action_words)), entry.origin);
    rule.tissue = tissue_named(values, "tissue");
    rule.conditions = parse_conditions(values.text("when"), values.origin("when"));
    if (rule.makes_a_tissue()) rule.into = tissue_named(values, "into");
    if (buds) rule.face = choice_of<Face>(values, "face", face_words);
    rule.mirror = buds && values.flag("mirror");
    read_genes(values, rule_genes(rule.action), rule);
    genome_.rules.push_back(std::move(rule));
  }

  static void require_room(std::size_t count, std::size_t most, std::string_view what,
                           const Origin& origin) {
    if (count == most)
      throw InputError(origin, fmt::format("there may be at most {} {}.", most, what));
  }

  void require_animal(std::string_view what, const Origin& origin) const {
    if (genome_.kingdom == Kingdom::animal) return;
    throw InputError(origin, fmt::format("only an animal can have {}, and this is a plant.", what));
  }

  [[nodiscard]] std::size_t find_tissue(std::string_view name) const {
    const auto common = [](const Tissue& it) { return folded(it.name); };
    return static_cast<std::size_t>(std::ranges::find(genome_.tissues, folded(name), common) -
                                    genome_.tissues.begin());
  }

  [[nodiscard]] std::string new_tissue_name(const Settings& values) const {
    std::string name = lower_case(without_outer_spaces(values.text("name")));
    if (name.empty() || name.size() > 100)
      throw InputError(values.origin("name"), "a tissue's name must have from 1 to 100 bytes.");
    if (find_tissue(name) < genome_.tissues.size())
      throw InputError(values.origin("name"),
                       fmt::format("'{}' already names a tissue.", excerpt(name)));
    return name;
  }

  /// It must be able to stand in a sum.
  static std::string new_neuron_name(const Settings& values, const Words& taken) {
    std::string name = folded(without_outer_spaces(values.text("name")));
    if (!is_name(name)) {
      throw InputError(values.origin("name"),
                       fmt::format("the name '{}' must be up to 100 bytes of letters, digits and "
                                   "underscores, and not begin with a digit.",
                                   excerpt(name)));
    }
    if (place_of(name, taken) < taken.size()) {
      throw InputError(values.origin("name"),
                       fmt::format("'{}' already names a sensor or neuron of this tissue.", name));
    }
    return name;
  }

  [[nodiscard]] std::size_t tissue_named(const Settings& values, std::string_view key) const {
    const Words names = names_of(genome_.tissues);
    const std::string name = lower_case(without_outer_spaces(values.text(key)));
    const std::size_t place = find_tissue(name);
    if (place < names.size()) return place;
    throw InputError(values.origin(key),
                     fmt::format("there is no tissue '{}'.{} This genome has {}.", excerpt(name),
                                 suggestion(name, names), joined(names)));
  }

  [[nodiscard]] Words signals_of(std::size_t tissue) const {
    Words names = names_of(genome_.tissues[tissue].neurons);
    names.insert(names.end(), sensor_words.begin(), sensor_words.end());
    return names;
  }

  Sum sum_of(const Settings& values, std::string_view key, std::size_t tissue) {
    Sum sum = parse_sum(values.text(key), values.origin(key));
    for (const Term& term : sum.terms) name_uses_.push_back({term, tissue, values.origin(key)});
    return sum;
  }

  void check(const NameUse& use) const {
    const std::string& name = use.term.name;
    const bool is_own = use.term.whose == Whose::own;
    Words known = signals_of(use.tissue);
    for (const Tissue& tissue : genome_.tissues) {
      if (is_own) break;
      for (const Neuron& neuron : tissue.neurons) known.push_back(neuron.name);
    }
    if (place_of(name, known) < known.size()) return;
    throw InputError(
        use.origin,
        fmt::format("'{}' is neither a sensor nor a neuron of {}.{} The sensors are {}.", name,
                    is_own ? "the tissue '" + genome_.tissues[use.tissue].name + "'" : "any tissue",
                    suggestion(name, known), joined(sensor_words)));
  }

  GardenGenome genome_;
  std::vector<NameUse> name_uses_;
};

}  // namespace

GardenGenome parse_genome(const Attachment& file) { return GenomeReader().read(file); }

}  // namespace biotope::garden
