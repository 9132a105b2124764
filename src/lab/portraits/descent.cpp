#include "lab/portraits/descent.hpp"

#include <algorithm>

#include "core/text/strings.hpp"

namespace biotope {

Descent descent_of(std::uint64_t genome, const World& world, const RunLog* log) {
  const FamilyTree tree = world.genealogy().ancestry_in_outline({&genome, 1});
  Descent descent;
  for (std::uint64_t id = genome; id != 0; id = descent.back().parent) {
    std::optional<Ancestor> known;
    if (const std::size_t place = place_in(tree, id); place != no_parent) {
      known = {id, tree[place].parent, tree[place].origin_step, world.genealogy().genome_text(id)};
    } else if (log != nullptr) {
      known = log->lineages().genome(id);
    }
    if (!known || known->parent >= id) return {};
    descent.push_back(std::move(*known));
  }
  std::ranges::reverse(descent);
  return descent;
}

std::string text_of_genome(std::uint64_t genome, const World& world, const RunLog& log) {
  const std::string text = world.genealogy().genome_text(genome);
  return text.empty() ? log.lineages().genome(genome).value_or(Ancestor()).text : text;
}

Portrait TraitTracer::portrait_of(const Ancestor& genome, const PortraitRequest& request) {
  Portrait portrait =
      kind_.portray(home_, {fmt::format("genome {}", genome.id), genome.text}, request);
  traits_[genome.text] = portrait.traits;
  return portrait;
}

bool TraitTracer::shows(const Ancestor& genome, const std::string& trait) {
  if (!traits_.contains(genome.text)) portrait_of(genome, {});
  return std::ranges::count(traits_.at(genome.text), trait) > 0;
}

std::optional<TraitOrigin> TraitTracer::origin_of(const std::string& trait,
                                                  const Descent& descent) {
  if (descent.size() < 2) return std::nullopt;
  const bool has_it = shows(descent.back(), trait);
  if (shows(descent.front(), trait) == has_it) return std::nullopt;
  std::size_t before = 0;
  std::size_t after = descent.size() - 1;
  while (after - before > 1) {
    const std::size_t middle = (before + after) / 2;
    (shows(descent[middle], trait) == has_it ? after : before) = middle;
  }
  const Ancestor& mutant = descent[after];
  std::vector<DiffLine> changes = diff_lines(descent[before].text, mutant.text);
  std::erase_if(changes, [](const DiffLine& line) {
    return line.kind == DiffKind::same || is_a_declaration(line);
  });
  return TraitOrigin{trait, has_it, mutant.id, mutant.origin_step, changes};
}

std::vector<TraitOrigin> TraitTracer::origins_in(const Descent& descent,
                                                 const ChronicleTerms& terms) {
  std::vector<TraitOrigin> origins;
  for (const TraitTerms& trait : terms.traits) {
    if (std::optional<TraitOrigin> origin = origin_of(trait.kind, descent))
      origins.push_back(std::move(*origin));
  }
  std::ranges::stable_sort(origins, {}, &TraitOrigin::step);
  return origins;
}

std::string headline_of(const TraitOrigin& origin, const ChronicleTerms& terms) {
  const TraitTerms* trait = terms.trait(origin.kind);
  return fmt::format("{} {} at step {}", trait != nullptr ? trait->noun : origin.kind,
                     origin.is_gained ? "came" : "was lost", grouped(origin.step));
}

}  // namespace biotope
