#include "lab/portraits/portrait_command.hpp"

#include <algorithm>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "lab/exports/exports.hpp"
#include "lab/json.hpp"
#include "lab/lineages/line_of_descent.hpp"
#include "lab/portraits/cards.hpp"

namespace biotope {
namespace {

/// A genome, and where it lives.
struct PortraitSubject {
  const WorldKind* kind = nullptr;
  Scenario home;
  Descent descent;
  ChronicleTerms terms{};
  Colour colour{};
  CreatureCard card{};
  std::string file{};  ///< After which a genome that names no species is named.
};

PortraitSubject lone_genome(std::span<const WorldKind> kinds, const ViewTarget& target,
                            const PortraitOptions& options) {
  if (options.genome) throw InputError({"--genome"}, "chooses among the genomes of a saved world.");
  target.kind->check_genome({target.name, target.text()});
  Scenario home = options.scenario.empty() ? target.scenario(kinds, {})
                                           : load_scenario(options.scenario, kinds);
  if (home.world != target.kind->name) {
    throw InputError({"--in"}, fmt::format("is a scenario of the {}, and the genome is of the {}.",
                                           home.world, target.kind->name));
  }
  PortraitSubject subject{target.kind, std::move(home), {{.text = target.text()}}};
  if (is_a_png_file(target.name)) subject.card = read_card({target.name, read_file(target.name)});
  subject.file = target.name;
  return subject;
}

/// That of its species, if the chronicle or the living say which that is.
Colour colour_of(std::uint64_t genome, const World& world, const RunLog* log) {
  for (const SpeciesSummary& species : world.inspector().species()) {
    if (species.member.genome == genome) return species.colour;
  }
  if (log == nullptr) return {};
  for (const ChronicleEntry& entry : log->chronicle().stored()) {
    if (entry.specimen.genome == genome) return entry.colour;
  }
  return {};
}

PortraitSubject saved_genome(std::span<const WorldKind> kinds, const std::string& saved,
                             const PortraitOptions& options, RunListener& listener) {
  if (!options.scenario.empty())
    throw InputError({"--in"}, "is for a lone genome. A saved world has laws of its own.");
  const LoadedWorld loaded =
      restore_world(kinds, open_saved(saved, listener), {.threads = 1}, listener);
  const World& world = *loaded.world;
  if (!loaded.kind->portray)
    throw InputError({saved}, fmt::format("the {} makes no portraits.", loaded.kind->name));
  const std::optional<RunLog> log = RunPaths::of(saved).read_log_of(loaded.identity);
  Descent descent = descent_in(loaded, log ? &*log : nullptr, options.genome, saved);
  const std::uint64_t id = descent.back().id;
  const RunIdentity& run = loaded.identity;
  // Its text names its founder's species, which it may be nothing like.
  const std::string name = descent.size() > 1 ? fmt::format("genome {}", id) : "";
  const CreatureCard card{"", "", name, "",
                          origin_in(run.scenario_name, run.seed, descent.back().origin_step)};
  return {loaded.kind,
          home_of(world, loaded.scenario()),
          std::move(descent),
          world.chronicle_terms(),
          colour_of(id, world, log ? &*log : nullptr),
          card};
}

std::vector<std::string> change_texts(const TraitOrigin& origin) {
  std::vector<std::string> lines;
  lines.reserve(origin.changes.size());
  for (const DiffLine& line : origin.changes) lines.push_back(to_text(line));
  return lines;
}

}  // namespace

ViewTarget genome_or_saved_world(const std::string& name, std::span<const WorldKind> kinds) {
  ViewTarget target = ViewTarget::named(name, kinds);
  // A built-in scenario may have the name of its genome.
  for (const WorldKind& kind : kinds) {
    if (target.type == ViewTargetType::scenario && kind.portray &&
        find_builtin(kind.name, name, kind.genome_extension) != nullptr)
      target = {ViewTargetType::genome, name, &kind};
  }
  if (target.type != ViewTargetType::genome && target.type != ViewTargetType::saved)
    throw InputError({name}, "is neither a genome nor a saved world.");
  return target;
}

PortraitResult make_portrait(std::span<const WorldKind> kinds, const PortraitOptions& options,
                             RunListener& listener) {
  refuse_to_overwrite_a_run(options.picture);
  if (!options.picture.empty() && !lower_case(options.picture).ends_with(".png"))
    throw InputError({options.picture}, "a card is a PNG picture, so its name must end in .png.");
  const ViewTarget target = genome_or_saved_world(options.subject, kinds);
  const PortraitSubject subject = target.type == ViewTargetType::genome
                                      ? lone_genome(kinds, target, options)
                                      : saved_genome(kinds, target.name, options, listener);
  TraitTracer tracer(*subject.kind, subject.home);
  const int side = options.picture.empty() ? 0 : options.side;
  const Attachment genome{subject.file, subject.descent.back().text};
  PortraitResult result{subject.kind->portray(subject.home, genome, {side, subject.colour}),
                        subject.descent, tracer.origins_in(subject.descent, subject.terms),
                        subject.terms};
  CreatureCard card = subject.card;
  card.world = subject.kind->name;
  card.genome = result.portrait.compiled.empty() ? genome.bytes : result.portrait.compiled;
  if (!result.portrait.compiled.empty()) card.design = genome.bytes;
  if (side > 0) save_card(card, result.portrait, options.picture);
  return result;
}

std::string to_text(const PortraitResult& result) {
  std::string text = result.portrait.description + '\n';
  for (const TraitOrigin& origin : result.origins) {
    text += fmt::format("{}, with genome {}:\n", headline_of(origin, result.terms), origin.genome);
    for (const std::string& line : change_texts(origin)) text += "  " + line + '\n';
  }
  return text;
}

std::string to_json(const PortraitResult& result) {
  const Portrait& portrait = result.portrait;
  std::vector<std::string> idle;
  for (std::size_t address = 0; address < portrait.has_run.size(); ++address) {
    if (!portrait.has_run[address]) idle.push_back(std::to_string(address));
  }
  std::vector<std::string> wires;
  wires.reserve(portrait.wires.size());
  for (const PortraitWire& wire : portrait.wires) {
    wires.push_back(json::object({{"input", json::text(wire.input)},
                                  {"output", json::text(wire.output)},
                                  {"effect", json::text(wire.effect)}}));
  }
  std::vector<std::string> origins;
  origins.reserve(result.origins.size());
  for (const TraitOrigin& origin : result.origins) {
    origins.push_back(json::object({{"kind", json::text(origin.kind)},
                                    {"gained", origin.is_gained ? "true" : "false"},
                                    {"genome", std::to_string(origin.genome)},
                                    {"step", std::to_string(origin.step)},
                                    {"changes", json::texts(change_texts(origin))}}));
  }
  return json::object({{"description", json::text(portrait.description)},
                       {"traits", json::texts(portrait.traits)},
                       {"never_ran", json::array(idle)},
                       {"wires", json::array(wires)},
                       {"origins", json::array(origins)},
                       {"text", json::text(portrait.compiled.empty() ? result.descent.back().text
                                                                     : portrait.compiled)}}) +
         '\n';
}

}  // namespace biotope
