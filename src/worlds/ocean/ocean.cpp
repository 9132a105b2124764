#include "ocean/ocean.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "ocean/cpu/stepper.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/edits.hpp"
#include "ocean/parameters.hpp"
#include "ocean/report/cell_table.hpp"
#include "ocean/report/facts.hpp"
#include "ocean/report/statistics.hpp"
#include "ocean/rock/terrain.hpp"
#include "ocean/saving/saving.hpp"
#include "ocean/sea/crush.hpp"
#include "ocean/sizing.hpp"
#include "ocean/view/sitting.hpp"

namespace biotope::ocean {
namespace {

Engine resolved(Engine engine) {
  engine.backend = lower_case(engine.backend);
  engine.target = lower_case(engine.target);
  if (engine.backend == "auto") engine.backend = "simd";
  if (engine.backend != "scalar" && engine.backend != "simd") {
    throw InputError(fmt::format("this build has no '{}' back end; it has auto, scalar and simd.",
                                 excerpt(engine.backend)));
  }
  if (engine.backend == "scalar") {
    if (!engine.target.empty()) throw InputError("the scalar back end has no vector target.");
    return engine;
  }
  const std::vector<std::string> targets = vector_targets();
  if (engine.target.empty()) engine.target = targets.front();
  if (std::find(targets.begin(), targets.end(), engine.target) == targets.end()) {
    throw InputError(fmt::format("no vector target '{}' here; this processor has {}.",
                                 excerpt(engine.target), joined(targets)));
  }
  return engine;
}

class Ocean final : public World {
 public:
  Ocean(Settings settings, std::unique_ptr<Sea> sea, Engine engine)
      : settings_(std::move(settings)),
        sea_(std::move(sea)),
        engine_(std::move(engine)),
        stepper_(*sea_,
                 engine_.backend == "scalar" ? scalar_kernels() : vector_kernels(engine_.target),
                 engine_.threads) {
    engine_.threads = stepper_.threads();
  }

  void step() override { stepper_.step(); }

  void apply(const Edit& edit) override {
    apply_edit(*sea_, settings_, edit);
    crush(*sea_);
    stepper_.forget();
  }

  [[nodiscard]] std::uint64_t step_count() const override { return sea_->step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (sea_->cell_count() > 0 || sea_->totals.founders == 0) return std::nullopt;
    return "all life has died";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override { return statistics_of(*sea_); }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return paint_scene(portrait_of(*sea_), request);
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override { return facts_at(*sea_, at); }

  void write_export(std::string_view what, std::ostream& out) const override {
    if (what != "cells")
      throw InputError(fmt::format("the ocean has no export '{}'.", excerpt(what)));
    write_cell_table(*sea_, out);
  }

  void save(StateWriter& writer) const override { save_sea(*sea_, settings_, writer); }
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return stepper_.profile(); }

 private:
  Settings settings_;
  std::unique_ptr<Sea> sea_;
  Engine engine_;
  Stepper stepper_;
};

void check_scaled(const Scenario& scenario, std::uint64_t seed) {
  check_size(scenario);
  check_rock(scenario);
  Catalogue catalogue = make_catalogue(scenario, seed);
  for (const Edit& edit : opening_edits(scenario)) check_edit(edit, scenario.settings, catalogue);
}

std::unique_ptr<World> create(const Scenario& written, std::uint64_t seed, const Engine& wanted) {
  const Engine engine = resolved(wanted);
  const Scenario scenario = scaled(written);
  check_scaled(scenario, seed);
  RockField rock = make_rock(scenario, seed);
  for (const Settings& stroke : scenario.lists.at("place.rock")) paint_rock(rock, stroke);
  auto sea = std::make_unique<Sea>(scenario.settings, seed, make_catalogue(scenario, seed),
                                   std::move(rock));
  for (const Edit& edit : opening_edits(scenario)) apply_edit(*sea, scenario.settings, edit);
  furnish(*sea, scenario.settings);
  crush(*sea);
  return std::make_unique<Ocean>(scenario.settings, std::move(sea), engine);
}

std::unique_ptr<World> restore(const Scenario& written, const StateReader& state,
                               const Engine& wanted) {
  const Engine engine = resolved(wanted);
  Scenario scenario = scaled(written);
  scenario.lists.at("founders").clear();  // They are history, whatever the cell limit is now.
  check_size(scenario);
  return std::make_unique<Ocean>(scenario.settings, load_sea(scenario.settings, state), engine);
}

std::string check_genome(const Attachment& file) {
  Catalogue catalogue = standard_catalogue();
  const Genome genome = parse_genome(file, catalogue);
  return fmt::format("species {}, {} instruction{}", genome.species, genome.code.size(),
                     genome.code.size() == 1 ? "" : "s");
}

}  // namespace

WorldKind kind() {
  WorldKind ocean;
  ocean.name = "ocean";
  ocean.default_scenario = "ocean/vents";
  ocean.rules_version = 1;
  ocean.schema = make_schema();
  ocean.headline = {"cells", "species", "corpses"};
  ocean.exports = {"cells"};
  ocean.genome_extension = ".dna";
  ocean.check = [](const Scenario& scenario) { check_scaled(scaled(scenario), 1); };
  ocean.check_genome = check_genome;
  ocean.create = create;
  ocean.restore = restore;
  ocean.vector_targets = vector_targets;
  return ocean;
}

}  // namespace biotope::ocean
