#pragma once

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

#include "core/arena.hpp"
#include "core/chart.hpp"
#include "core/inspection.hpp"
#include "core/lineage.hpp"
#include "core/parameters.hpp"
#include "core/scenario.hpp"
#include "core/scene.hpp"
#include "core/state.hpp"

namespace biotope {

struct Statistic {
  std::string name;
  /// `std::monostate` is a mean over nothing.
  std::variant<std::monostate, std::int64_t, double> value;
  bool operator==(const Statistic&) const = default;
};

/// A change made between steps: one more entry of one of the scenario's lists, such as
/// "founders" or "place.rock", or of `Schema::hand_edits`, with the files that it names.
struct Edit {
  std::string list;
  Settings values;
  Attachments files;
};

struct PhaseTime {
  std::string name;
  double seconds = 0;
  std::uint64_t launches = 0;  ///< Of a kernel, on a device.
  std::uint64_t bytes = 0;     ///< Copied between the host and a device, or between ranks.
};

/// How to compute. Nothing here may change what is computed.
struct Engine {
  static std::vector<std::string> backends() { return {"auto", "scalar", "simd", "opencl"}; }

  std::string backend = "auto";
  int threads = 0;          ///< 0: all cores.
  std::string target = {};  ///< One of `WorldKind::vector_targets`; empty: the best.
  std::optional<int> device = std::nullopt;  ///< Its number among the OpenCL devices.
  int work_group = 0;                        ///< Work-items in a group; 0: what suits the device.
  bool profiles = false;   ///< `World::profile` is wanted, though timing slows a device a little.
  bool runs_long = false;  ///< With few looks. Only then may "auto" take a GPU.

  // Filled in by `World::engine`.
  std::string device_name = {};
  int ranks = 1;  ///< The processes that share the world. `threads` counts those of one.
  std::vector<std::string> warnings = {};  ///< Why "auto" passed a device over.
};

class World {
 public:
  virtual ~World() = default;

  /// Throws `InputError`, and changes nothing, if a user's script or plugin fails.
  virtual void step() = 0;
  /// Takes from 1 to `most` steps, as suits the engine: a device works in batches. It stops at
  /// every multiple of `steps_between_prunings`, and wherever `events` or `ending` has news.
  virtual void advance(std::uint64_t /*most*/) { step(); }
  /// Either takes full effect, or throws `InputError` and changes nothing.
  virtual void apply(const Edit& edit) = 0;

  [[nodiscard]] virtual std::uint64_t step_count() const = 0;
  /// Why more steps would show nothing ("all life has died"), once that is so. Cheap.
  [[nodiscard]] virtual std::optional<std::string> ending() const = 0;
  /// Always the same names in the same order.
  [[nodiscard]] virtual std::vector<Statistic> statistics() const = 0;
  [[nodiscard]] virtual Scene scene(const SceneRequest& request) const = 0;
  /// What lies at a point; empty if nothing does.
  [[nodiscard]] virtual std::vector<Fact> describe(Point at) const = 0;
  /// `what` is one of `WorldKind::exports`.
  virtual void write_export(std::string_view what, std::ostream& out) const = 0;
  virtual void save(StateWriter& writer) const = 0;

  /// The genomes of the living, their ancestors, and those that died out since the last pruning.
  /// Empty in a world without heredity.
  [[nodiscard]] virtual FamilyTree ancestry() const { return {}; }
  /// `ancestry`, or as little of it as `outline_of` leaves, where the whole is dear to gather.
  [[nodiscard]] virtual FamilyTree ancestry_in_outline(
      std::span<const std::uint64_t> /*watched*/) const {
    return ancestry();
  }
  /// A genome of `ancestry`, as a file that can be released in another world.
  [[nodiscard]] virtual std::string genome_text(std::uint64_t /*id*/) const { return {}; }
  /// A line for each of the scenario's events that took effect at this very step.
  [[nodiscard]] virtual std::vector<std::string> events() const { return {}; }

  // What a window asks. A world may leave any of it unanswered.
  /// Itself, or the island that it shows.
  [[nodiscard]] virtual const World& in_view() const { return *this; }
  [[nodiscard]] virtual Extent extent() const { return {}; }
  /// Those of the things that still exist, in the same order.
  [[nodiscard]] virtual std::vector<Sighting> locate(std::span<const Thing> things) const;
  [[nodiscard]] virtual std::optional<Inspection> inspect(const Thing& thing) const;
  /// The living that have an id above this, in order of id. Cheap if they are few.
  [[nodiscard]] virtual std::vector<Birth> born_after(std::uint64_t id) const;
  /// The commonest first.
  [[nodiscard]] virtual std::vector<Species> species() const { return {}; }
  /// The scenario's keys, as events and edits have left them. Null if they never change.
  [[nodiscard]] virtual const Settings* settings() const { return nullptr; }

  /// The engine in use, with "auto" and 0 resolved.
  [[nodiscard]] virtual Engine engine() const = 0;
  /// Time spent in each phase of the step since this object was made.
  [[nodiscard]] virtual std::vector<PhaseTime> profile() const = 0;

  /// Covers all that decides the future, and nothing else.
  [[nodiscard]] std::uint64_t hash() const;
  /// Steps until the count reaches `step`, ending or no ending.
  void run_to(std::uint64_t step);
};

struct IslandRules;

/// An export that is CSV, which has no types. A guess from the values would change as they do.
struct TableExport {
  std::string_view name;
  /// Names of columns, with spaces between them. The others hold whole numbers.
  std::string_view texts;
  std::string_view numbers;
};

/// What the laboratory knows about a kind of world before one exists.
struct WorldKind {
  std::string name;
  std::string default_scenario;  ///< As in "ocean/vents".
  /// Raised whenever the same seed would give another world.
  std::uint32_t rules_version = 1;
  Schema schema;
  std::vector<std::string>
      headline;  ///< The two or three statistics shown beside the progress bar.
  /// The statistics that lie from 0 to 1. The others lie from 0 up, unless they may be negative.
  std::vector<std::string> shares;
  bool has_negative_statistics = false;
  std::vector<std::string> exports;  ///< Besides "stats", which the run folder serves.
  std::vector<TableExport> tables;   ///< Those of them that are tables, the main one first.
  std::vector<Chart> charts;         ///< For the report.
  /// What `SceneRequest::colouring` may name, the default first.
  std::vector<std::string> colourings;
  /// What `SceneRequest::overlays` may name.
  std::vector<std::string> overlays;
  /// What `--diet` may name, each with the values of `Taxon::diet` that it takes in.
  std::map<std::string, std::vector<std::string>> diets;
  std::string genome_extension;  ///< As in ".dna"; empty if genomes are not files.
  std::string script_extension;  ///< As in ".lua", for `check_script`; empty if it runs none.

  /// Throws `InputError` for all that `create` would refuse, without building the world.
  std::function<void(const Scenario&)> check;
  /// Throws `InputError` for a faulty genome; otherwise sums it up in a line.
  std::function<std::string(const Attachment&)> check_genome;
  std::function<std::string(const Attachment&)> check_script;
  std::function<std::unique_ptr<World>(const Scenario&, std::uint64_t seed, const Engine&)> create;
  /// The scenario is the one that the world was made from, save for keys that are not fixed.
  std::function<std::unique_ptr<World>(const Scenario&, const StateReader&, const Engine&)> restore;
  std::optional<Arena> arena;
  const IslandRules* islands = nullptr;  ///< If its schema has the keys under `islands.`.
  /// The instruction sets that its kernels can use on this processor, best first.
  std::function<std::vector<std::string>()> vector_targets;
};

}  // namespace biotope
