#include "lab/exports/exports.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "lab/exports/community_tables.hpp"
#include "lab/lineages/line_of_descent.hpp"
#include "lab/portraits/cards.hpp"
#include "lab/portraits/descent.hpp"
#include "render/picture.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

bool means_the_stream(const std::string& output) {
  return output.empty() || output == "-" || output == "/dev/stdout";
}

void write_png(const std::string& path, const std::vector<std::byte>& png) {
  if (const std::string ending = lower_case(fs::path(path).extension().string());
      ending == ".jpg" || ending == ".jpeg" || ending == ".svg" || ending == ".pdf")
    throw InputError({path}, "would hold a PNG picture. End its name in .png.");
  write_atomically(path, {reinterpret_cast<const char*>(png.data()), png.size()});
}

void require_known(const WorldKind& kind, const std::string& what) {
  std::vector<std::string> known = exports_of(kind);
  if (std::ranges::count(known, what) > 0) return;
  if (what == "chronicle")
    throw InputError("a snapshot holds no chronicle. Name the run folder that it came from.");
  known.emplace_back("chronicle");
  throw InputError(fmt::format("unknown export '{}'.{} The world '{}' has: {}.", excerpt(what),
                               suggestion(what, known), kind.name, joined(known)));
}

/// The commonest first, and of equals the oldest.
FamilyTree living_genomes(const LoadedWorld& loaded, const std::string& diet) {
  const auto wanted = loaded.kind->diets.find(diet);
  if (!diet.empty() && wanted == loaded.kind->diets.end()) {
    std::vector<std::string> known;
    known.reserve(loaded.kind->diets.size());
    for (const auto& [name, included] : loaded.kind->diets) known.push_back(name);
    throw InputError(fmt::format("unknown diet '{}'.{} The world '{}' has: {}.", excerpt(diet),
                                 suggestion(diet, known), loaded.kind->name, joined(known)));
  }
  FamilyTree genomes = loaded.world->genealogy().ancestry();
  std::erase_if(genomes, [&](const Taxon& taxon) {
    return taxon.living == 0 ||
           (!diet.empty() && std::ranges::count(wanted->second, taxon.diet) == 0);
  });
  std::ranges::stable_sort(genomes, std::greater(), &Taxon::living);
  return genomes;
}

std::string genome_heading(const LoadedWorld& loaded, std::uint64_t id, std::uint64_t origin_step) {
  return fmt::format("# Genome {} of {}, seed {}, from step {}.", id,
                     excerpt(loaded.identity.scenario_name), loaded.identity.seed, origin_step);
}

std::string genome_file(const LoadedWorld& loaded, const Taxon& taxon) {
  return fmt::format("{} At step {}, {} carried it{}.\n{}",
                     genome_heading(loaded, taxon.id, taxon.origin_step),
                     loaded.world->step_count(), taxon.living,
                     taxon.diet.empty() ? "" : ", living on " + taxon.diet,
                     loaded.world->genealogy().genome_text(taxon.id));
}

Taxon dominant_genome(const LoadedWorld& loaded, const ExportRequest& request) {
  const Genealogy& genealogy = loaded.world->genealogy();
  if (const auto leaders = genealogy.leading_genomes(); request.diet.empty() && !leaders.empty()) {
    const FamilyTree tree = genealogy.ancestry();
    return tree.at(place_in(tree, leaders.front().id));
  }
  const FamilyTree genomes = living_genomes(loaded, lower_case(request.diet));
  if (!genomes.empty()) return genomes.front();
  throw InputError(
      {request.saved},
      fmt::format("nothing {} at step {}, so no genome is dominant.",
                  request.diet.empty() ? "is alive" : "lives on " + lower_case(request.diet),
                  loaded.world->step_count()));
}

void write_card(const LoadedWorld& loaded, const ExportRequest& request) {
  const Taxon taxon = dominant_genome(loaded, request);
  const RunIdentity& run = loaded.identity;
  CreatureCard card{run.world, loaded.world->genealogy().genome_text(taxon.id), "", "",
                    origin_in(run.scenario_name, run.seed, taxon.origin_step)};
  Colour colour{};
  for (const SpeciesSummary& species : loaded.world->inspector().species()) {
    if (species.member.genome != taxon.id) continue;
    card.name = species.nickname;
    colour = species.colour;
  }
  const Scenario home = home_of(*loaded.world, loaded.scenario());
  save_card(card, loaded.kind->portray(home, {"", card.genome}, {card_side, colour}),
            request.output);
}

void write_chronicle(const std::vector<ChronicleEntry>& entries, std::ostream& out) {
  const auto of_specimen = [](auto get) {
    return [get](const ChronicleEntry& entry) { return std::invoke(get, entry.specimen); };
  };
  write_csv(
      {data_column("step", entries, &ChronicleEntry::step),
       data_column("kind", entries, &ChronicleEntry::kind),
       data_column("genome", entries, of_specimen(&Specimen::genome)),
       data_column("text", entries, &ChronicleEntry::text),
       data_column("species", entries, &ChronicleEntry::species),
       data_column("seen_step", entries, &ChronicleEntry::seen_step),
       data_column("creature", entries,
                   of_specimen([](const Specimen& it) { return it.creature.id; })),
       data_column("x", entries, of_specimen([](const Specimen& it) { return it.at.x; }), "{:.2f}"),
       data_column("y", entries, of_specimen([](const Specimen& it) { return it.at.y; }), "{:.2f}"),
       data_column("island", entries, of_specimen(&Specimen::island))},
      out);
}

/// Of a run folder, which may still be running.
RunLog sound_log(const RunPaths& run, RunListener& listener) {
  const std::vector<std::uint64_t> steps = run.steps();  // First, since the run may go on.
  std::optional<RunLog> log = run.read_log();
  if (!log && fs::exists(fs::path(run.folder) / "sweep.json"))
    throw InputError({run.folder},
                     "is a sweep. Name one of its run folders, which are under runs/.");
  if (!log) throw InputError({run.folder}, "holds no run.sqlite with statistics.");
  require_unaltered_rows(
      run, *log, log->verify(steps.empty() ? std::nullopt : std::optional(steps.back())), listener);
  return std::move(*log);
}

/// A world from the library may have a table of that name.
bool has_own_chronicle(std::span<const WorldKind> kinds, const RunPaths& run) {
  const std::optional<RunLog> log = run.read_log();
  const auto kind = std::ranges::find(kinds, log ? log->identity()->world : "", &WorldKind::name);
  return kind != kinds.end() && std::ranges::count(kind->exports, "chronicle") > 0;
}

bool has_community_table(std::span<const WorldKind> kinds, const RunPaths& run,
                         const std::string& name) {
  const auto has_it = [&](const WorldKind& kind) {
    return std::ranges::count(community_table_names(kind), name) > 0;
  };
  if (std::ranges::none_of(kinds, has_it)) return false;
  const std::optional<RunLog> log = run.read_log();
  return !log || has_it(find_kind(kinds, log->identity()->world, {run.log()}));
}

void write_genomes(const LoadedWorld& loaded, const ExportRequest& request, RunListener& listener) {
  const std::string& folder = request.output;
  if (means_the_stream(folder)) throw InputError("'genomes' makes many files: give -o FOLDER.");
  std::error_code fault;
  if (fs::exists(folder, fault) && (!is_folder(folder) || !fs::is_empty(folder, fault)))
    throw InputError({folder}, "is there already. Give a new or empty folder for the genomes.");
  const FamilyTree genomes = living_genomes(loaded, lower_case(request.diet));
  if (genomes.empty()) listener.warn("no such genome is alive, so the folder stays empty.");
  make_folder(folder);
  const std::size_t digits = std::to_string(genomes.size()).size();
  for (std::size_t rank = 0; rank < genomes.size(); ++rank) {
    const std::string path =
        fs::path(folder) / fmt::format("{:0{}}-g{}{}", rank + 1, digits, genomes[rank].id,
                                       loaded.kind->genome_extension);
    std::ofstream file(path);
    if (!(file << genome_file(loaded, genomes[rank]) << std::flush))
      throw file_failure("write", path);
  }
}

}  // namespace

std::vector<std::string> exports_of(const WorldKind& kind) {
  std::vector<std::string> known = kind.exports;
  known.insert(known.begin(), "stats");
  std::ranges::move(community_table_names(kind), std::back_inserter(known));
  if (kind.genome_extension.empty()) return known;
  known.insert(known.end(), common_exports.begin() + 1, common_exports.end());
  known.insert(known.end(), {"descent", "genome"});
  return known;
}

void write_export(const LoadedWorld& loaded, const ExportRequest& request, const RunLog* log,
                  std::ostream& out) {
  const std::string what = lower_case(request.what);
  if (what == "stats") {
    write_statistics_csv(*loaded.world, out);
  } else if (std::ranges::count(community_table_names(*loaded.kind), what) > 0) {
    write_csv(community_table(what, *loaded.world), out);
  } else if (what == "dominant") {
    out << genome_file(loaded, dominant_genome(loaded, request));
  } else if (what == "descent" && !loaded.kind->genome_extension.empty()) {
    write_descent(descent_in(loaded, log, request.genome, request.saved), out);
  } else if (what == "genome" && !loaded.kind->genome_extension.empty()) {
    const Ancestor genome = descent_in(loaded, log, request.genome, request.saved).back();
    out << genome_heading(loaded, genome.id, genome.origin_step) << '\n' << genome.text;
  } else if (what == "phylogeny" || what == "newick") {
    (what == "newick" ? write_newick : write_phylogeny)(family_tree(*loaded.world, log), out);
  } else {
    loaded.world->write_export(what, out);
  }
}

void save_picture(const World& world, const std::string& path, int width, int height) {
  write_png(path, render_png(world, width, height));
}

void save_picture(const Scene& scene, const std::string& path) {
  write_png(path, encode_png(take_picture(scene)));
}

void refuse_to_overwrite_a_run(const std::string& output) {
  const fs::path path = output;
  std::error_code ignored;
  const bool is_a_runs_scenario =
      path.filename() == "scenario.toml" && fs::exists(path.parent_path() / "run.sqlite", ignored);
  if (Snapshot::is_one(output) || path.filename().string().starts_with("run.sqlite") ||
      is_a_runs_scenario) {
    throw InputError({output}, "is part of a saved run, and is never overwritten.");
  }
}

void export_saved(std::span<const WorldKind> kinds, const ExportRequest& request,
                  std::ostream& stream, RunListener& listener) {
  refuse_to_overwrite_a_run(request.output);
  const std::string what = lower_case(request.what);
  const auto deliver = [&](const std::function<void(std::ostream&)>& write) {
    means_the_stream(request.output) ? write(stream) : write_atomically(request.output, write);
  };
  const RunPaths run{request.saved};
  if (!request.diet.empty() && what != "dominant" && what != "genomes")
    throw InputError("--diet narrows only the exports 'dominant' and 'genomes'.");
  if (request.genome && what != "descent" && what != "genome")
    throw InputError("--genome is only for the exports 'descent' and 'genome'.");
  if (what == "stats" && is_folder(request.saved)) {
    const RunLog log = sound_log(run, listener);
    return deliver([&](std::ostream& out) { log.write_csv(out); });
  }
  if (what == "chronicle" && is_folder(request.saved) && !has_own_chronicle(kinds, run)) {
    const RunLog log = sound_log(run, listener);
    return deliver([&](std::ostream& out) { write_chronicle(log.chronicle().stored(), out); });
  }
  if (is_folder(request.saved) && has_community_table(kinds, run, what)) {
    const DataTable table = community_table(what, sound_log(run, listener), listener);
    return deliver([&](std::ostream& out) { write_csv(table, out); });
  }

  const LoadedWorld loaded =
      restore_world(kinds, open_saved(request.saved, listener), {}, listener, request.overrides);
  require_known(*loaded.kind, what);
  if (what == "genomes" && !loaded.kind->genome_extension.empty()) {
    write_genomes(loaded, request, listener);
    return;
  }
  if (what == "dominant" && loaded.kind->portray && lower_case(request.output).ends_with(".png"))
    return write_card(loaded, request);
  const bool is_a_tree =
      what == "phylogeny" || what == "newick" || what == "descent" || what == "genome";
  const std::optional<RunLog> log = is_a_tree ? run.read_log_of(loaded.identity) : std::nullopt;
  if (log) require_unaltered_rows(run, *log, log->verify(loaded.now().step), listener);
  deliver([&](std::ostream& out) { write_export(loaded, request, log ? &*log : nullptr, out); });
}

}  // namespace biotope
