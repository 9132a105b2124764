#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/chronicle/census.hpp"
#include "core/diversity/community.hpp"
#include "core/parameters/parameters.hpp"
#include "core/platform/phase_timer.hpp"
#include "core/scenario/scenario.hpp"
#include "core/scene/scene.hpp"
#include "core/state/reader_and_writer.hpp"
#include "core/world/arena.hpp"
#include "core/world/brush_tool.hpp"
#include "core/world/chart.hpp"
#include "core/world/data_table.hpp"
#include "core/world/engine.hpp"
#include "core/world/genealogy.hpp"
#include "core/world/inspection.hpp"
#include "core/world/portrait.hpp"

namespace biotope {

struct Statistic {
  std::string name;
  /// `std::monostate` is a mean over nothing.
  std::variant<std::monostate, std::int64_t, double> value;
  bool operator==(const Statistic&) const = default;
};

/// For the value of a statistic, or of a column in a run's log.
template <class... Kinds>
double number_or_nan(const std::variant<Kinds...>& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  const auto* real = std::get_if<double>(&value);
  return real != nullptr ? *real : NAN;
}

/// What the laboratory needs of a world to step it, save it and draw it.
class World {
 public:
  virtual ~World() = default;

  /// Throws `InputError`, and changes nothing, if a user's script or plugin fails.
  virtual void step() = 0;
  /// Either takes full effect, or throws `InputError` and changes nothing.
  virtual void apply(const Edit& edit) = 0;
  [[nodiscard]] virtual std::uint64_t step_count() const = 0;
  /// Why more steps would show nothing ("all life has died"), once that is so. Cheap.
  [[nodiscard]] virtual std::optional<std::string> ending() const = 0;
  /// How near it is to its ending, from 0 to 1, if it can tell. Cheap.
  [[nodiscard]] virtual std::optional<double> share_done() const { return std::nullopt; }
  /// Always the same names in the same order.
  [[nodiscard]] virtual std::vector<Statistic> statistics() const = 0;
  [[nodiscard]] virtual Scene scene(const SceneRequest& request) const = 0;
  virtual void save(StateWriter& writer) const = 0;
  /// The engine in use, with "auto" and 0 resolved.
  [[nodiscard]] virtual Engine engine() const = 0;

  // A world may leave out any of the rest.

  /// Takes from 1 to `most` steps, as suits the engine: a device works in batches. It stops at
  /// every multiple of `steps_between_prunings`, and wherever `events` or `ending` has news.
  virtual void advance(std::uint64_t /*most*/) { step(); }
  /// Does what `save` would do now, from a copy, and so on any thread while the world goes on.
  /// Empty if the world makes no copy.
  [[nodiscard]] virtual SaveFunction copy_for_saving() const { return {}; }
  /// A line for each of the scenario's events that took effect at this very step.
  [[nodiscard]] virtual std::vector<std::string> events() const { return {}; }
  /// The scenario's keys, as events and edits have left them. Null if they never change.
  [[nodiscard]] virtual const Settings* settings() const { return nullptr; }
  /// Time spent in each phase of the step since this object was made.
  [[nodiscard]] virtual std::vector<PhaseTime> profile() const { return {}; }
  /// `name` is one of `WorldKind::tables`.
  [[nodiscard]] virtual DataTable table(std::string_view name) const;
  /// `what` is one of `WorldKind::exports`. A world overrides this for those that are no tables.
  virtual void write_export(std::string_view what, std::ostream& out) const;
  /// What the window asks. It is good until the world next changes.
  [[nodiscard]] virtual const WorldInspector& inspector() const;
  /// What family trees, contests and the exports of genomes ask.
  [[nodiscard]] virtual const Genealogy& genealogy() const;
  /// What the chronicle is made from. Unless a world says more, it is the inspector's species.
  [[nodiscard]] virtual Census census() const;
  /// Every living species however rare, as `WorldKind::species_counting` says.
  [[nodiscard]] virtual std::vector<Community> communities() const { return {}; }
  /// The same in every world of a kind.
  [[nodiscard]] virtual const ChronicleTerms& chronicle_terms() const;

  /// Covers all that decides the future, and nothing else.
  [[nodiscard]] std::uint64_t hash() const;
  /// Steps until the count reaches `step`, ending or no ending.
  void run_to(std::uint64_t step);
};

struct IslandRules;

/// What the laboratory knows about a kind of world before one exists.
struct WorldKind {
  std::string name;
  std::string default_scenario;  ///< As in "ocean/origins".
  /// Raised whenever the same seed would give another world.
  std::uint32_t rules_version = 1;
  Schema schema;
  std::vector<std::string>
      headline;  ///< The two or three statistics shown beside the progress bar.
  /// The statistics that lie from 0 to 1. The others lie from 0 up, unless they may be negative.
  std::vector<std::string> shares;
  bool has_negative_statistics = false;
  SpeciesCounting species_counting = SpeciesCounting::none;
  std::vector<std::string> exports;  ///< Besides "stats", which the run folder serves.
  std::vector<std::string> tables;   ///< Those of them that are tables, the main one first.
  std::vector<Chart> charts;         ///< For the report.
  /// What `SceneRequest::colouring` may name, the default first.
  std::vector<std::string> colourings;
  /// What `SceneRequest::overlays` may name.
  std::vector<std::string> overlays;
  std::vector<BrushTool> brushes;
  double usual_speed = 120;  ///< At which it is watched, in steps a second.
  /// What `--diet` may name, each with the values of `Taxon::diet` that it takes in.
  std::map<std::string, std::vector<std::string>> diets;
  std::string genome_extension;  ///< As in ".dna"; empty if genomes are not files.
  bool takes_designs = false;    ///< Wherever it takes a genome.
  std::string script_extension;  ///< As in ".lua", for `check_script`; empty if it runs none.

  /// Throws `InputError` for all that `create` would refuse, without building the world.
  std::function<void(const Scenario&)> check;
  /// Throws `InputError` for a faulty genome; otherwise sums it up in a line.
  std::function<std::string(const Attachment&)> check_genome;
  std::function<std::string(const Attachment&)> check_script;
  std::function<std::unique_ptr<World>(const Scenario&, std::uint64_t seed, const Engine&)> create;
  /// The scenario is the one that the world was made from, save for keys that are not fixed.
  std::function<std::unique_ptr<World>(const Scenario&, const StateReader&, const Engine&)> restore;
  /// Grows a genome alone, under the laws of the scenario. Safe on any thread.
  std::function<Portrait(const Scenario&, const Attachment& genome, const PortraitRequest&)>
      portray;
  /// Grows each genome as `portray` does, and shows them in a row at one scale. The width is in
  /// pixels.
  std::function<Scene(const Scenario&, std::span<const CaptionedGenome>, int width)> show_forms;
  /// The conditions of that scenario, with no other life than the genome needs, and no mutation.
  std::function<Solo(Scenario, const Attachment& genome)> stage_solo;
  std::optional<Arena> arena;
  const IslandRules* islands = nullptr;  ///< If its schema has the keys under `islands.`.
  /// The instruction sets that its kernels can use on this processor, best first.
  std::function<std::vector<std::string>()> vector_targets;

  /// Whether a file's name ends as that of its genomes or its designs does.
  [[nodiscard]] bool names_a_genome(std::string_view file) const;
};

/// The scenario that a world was made from, with its keys as they stand now.
Scenario home_of(const World& world, Scenario scenario);

}  // namespace biotope
