#include "lab/lineages/line_of_descent.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text/strings.hpp"

namespace biotope {
namespace {

/// Follows the lists of a genome that is written in TOML, whose lines say little by themselves.
class ListEntryTracker {
 public:
  /// As in "rules 3". Empty outside a list, and in an entry that has come or gone whole.
  std::string entry_of(const DiffLine& line) {
    if (!line.text.starts_with("[[")) return entry_;
    const std::string list = line.text.substr(2, line.text.size() - 4);
    if (line.kind != DiffKind::removed) ++counts_[list];
    entry_ = line.kind == DiffKind::same ? fmt::format("{} {}", list, counts_[list]) : "";
    return entry_;
  }

 private:
  std::map<std::string, int> counts_;
  std::string entry_;
};

}  // namespace

Descent descent_in(const LoadedWorld& loaded, const RunLog* log,
                   std::optional<std::uint64_t> genome, const std::string& saved) {
  if (const auto leaders = loaded.world->genealogy().leading_genomes(); !genome && !leaders.empty())
    genome = leaders.front().id;
  if (!genome) {
    const FamilyTree tree = loaded.world->genealogy().ancestry();
    const auto commonest = std::ranges::max_element(tree, {}, &Taxon::living);
    if (commonest == tree.end() || commonest->living == 0)
      throw InputError({saved}, "has nothing alive. Choose a genome with --genome.");
    genome = commonest->id;
  }
  Descent descent = descent_of(*genome, *loaded.world, log);
  if (!descent.empty()) return descent;
  throw InputError({saved}, fmt::format("knows no genome {}. It keeps those of the living and "
                                        "their ancestors, and those that its chronicle names.",
                                        *genome));
}

Descent descent_in(const LoadedWorld& loaded, std::optional<std::uint64_t> genome,
                   const std::string& saved) {
  const std::optional<RunLog> log = RunPaths::of(saved).read_log_of(loaded.identity);
  return descent_in(loaded, log ? &*log : nullptr, genome, saved);
}

Descent evenly_spaced(const Descent& descent, std::size_t count) {
  const std::uint64_t first = descent.front().origin_step;
  const std::uint64_t span = descent.back().origin_step - first;
  std::set<std::size_t> depths = {0, descent.size() - 1};
  for (std::size_t place = 1; place + 1 < count; ++place) {
    const auto later = std::ranges::upper_bound(descent, first + span * place / (count - 1), {},
                                                &Ancestor::origin_step);
    depths.insert(later - descent.begin() - 1);
  }
  Descent chosen;
  chosen.reserve(depths.size());
  for (const std::size_t depth : depths) chosen.push_back(descent[depth]);
  return chosen;
}

GenomeChange GenomeChange::between(std::string_view parent, std::string_view child) {
  const std::vector<DiffLine> lines = diff_lines(parent, child);
  const auto is_in_the_parent = [&](const DiffLine& added) {
    return std::ranges::any_of(lines, [&](const DiffLine& it) {
      return it.kind == DiffKind::same && to_text({DiffKind::added, it.text}) == to_text(added);
    });
  };
  std::vector<std::string> texts;
  std::vector<std::string> gone;
  std::vector<std::string> come;
  std::map<DiffKind, std::size_t> counts;
  bool are_copies = true;
  ListEntryTracker tracker;
  std::string told;
  for (const DiffLine& line : lines) {
    const std::string entry = tracker.entry_of(line);
    if (line.kind == DiffKind::same || is_a_declaration(line)) continue;
    texts.push_back(to_text(line));
    (line.kind == DiffKind::removed ? gone : come).push_back(texts.back().substr(2));
    if (std::exchange(told, entry) != entry && !entry.empty())
      texts.back() = fmt::format("in {}: {}", entry, texts.back());
    ++counts[line.kind];
    are_copies &= line.kind != DiffKind::added || is_in_the_parent(line);
  }
  const std::size_t added = counts[DiffKind::added];
  const std::size_t removed = counts[DiffKind::removed];
  const char* kind = "several";
  if (added == 0 && removed > 0) kind = "deletion";
  if (removed == 0 && added > 0) kind = are_copies ? "duplication" : "insertion";
  if (added == removed && added <= 1) kind = texts.empty() ? "silent" : "substitution";
  // One mutation changes one stretch of lines, or the target of one jump.
  if (changed_stretch(parent, child) > removed || (added + removed == 0 && texts.size() > 1))
    kind = "several";
  return {kind, joined(texts, "; "), joined(gone, "; "), joined(come, "; ")};
}

void write_descent(const Descent& descent, std::ostream& out) {
  write_csv_row({"depth", "genome", "parent", "step", "kind", "removed", "added"}, out);
  for (std::size_t depth = 0; depth < descent.size(); ++depth) {
    const Ancestor& it = descent[depth];
    const GenomeChange change = depth == 0
                                    ? GenomeChange{"founder", ""}
                                    : GenomeChange::between(descent[depth - 1].text, it.text);
    write_csv_row(
        {std::to_string(depth), std::to_string(it.id), depth == 0 ? "" : std::to_string(it.parent),
         std::to_string(it.origin_step), change.kind, change.removed, change.added},
        out);
  }
}

}  // namespace biotope
