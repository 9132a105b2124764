#include "ocean/ocean.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "ocean/arena.hpp"
#include "ocean/cpu/stepper.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/edits/admission.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/events.hpp"
#include "ocean/parameters.hpp"
#include "ocean/report/ancestry.hpp"
#include "ocean/report/cell_table.hpp"
#include "ocean/report/charts.hpp"
#include "ocean/report/facts.hpp"
#include "ocean/report/inspecting.hpp"
#include "ocean/report/statistics.hpp"
#include "ocean/report/tracking.hpp"
#include "ocean/rock/terrain.hpp"
#include "ocean/saving/saving.hpp"
#include "ocean/saving/settings.hpp"
#include "ocean/sea/crush.hpp"
#include "ocean/sizing.hpp"
#include "ocean/tableau/tableau.hpp"
#include "ocean/view/census.hpp"
#include "ocean/view/sitting.hpp"
#include "ocean/view/stage.hpp"
#include "ocean/workbench.hpp"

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
  Ocean(const Scenario& scenario, Settings settings, std::unique_ptr<Sea> sea, Engine engine)
      : scenario_(scenario),
        settings_(std::move(settings)),
        schedule_(schedule_of(scenario, schema())),
        sea_(std::move(sea)),
        engine_(std::move(engine)),
        stepper_(*sea_,
                 engine_.backend == "scalar" ? scalar_kernels() : vector_kernels(engine_.target),
                 engine_.threads) {
    engine_.threads = stepper_.threads();
  }

  void step() override {
    stepper_.step();
    meet_events();
  }

  void meet_events() {
    for (const Event& event : schedule_) {
      if (!event.is_due(sea_->step)) continue;
      for (const Edit& edit : event.edits) take(fitted(edit, *sea_));
    }
  }

  void apply(const Edit& edit) override {
    take(admitted(edit, *sea_, settings_, scenario_, schedule_));
  }

  [[nodiscard]] const Catalogue& catalogue() const { return sea_->catalogue; }
  [[nodiscard]] const Settings* settings() const override { return &settings_; }
  [[nodiscard]] Scenario as_scenario(const Scenario& original) const override {
    return tableau_of(*sea_, settings_, original);
  }

  [[nodiscard]] std::uint64_t step_count() const override { return sea_->step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (sea_->cell_count() > 0 || sea_->totals.founders == 0) return std::nullopt;
    if (awaits_events(schedule_, sea_->step)) return std::nullopt;
    return "all life has died";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override { return statistics_of(*sea_); }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return studio_.scene(*sea_, request);
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override { return facts_at(*sea_, at); }
  [[nodiscard]] Extent extent() const override {
    const RockField& rock = sea_->rock;
    const bool wraps = sea_->laws.wraps_y != 0;
    return {Stage::whole(rock.width, rock.height, wraps), {rock.width, wraps ? rock.height : 0}};
  }
  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    return sightings_of(*sea_, things);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    return inspection_of(*sea_, thing);
  }
  [[nodiscard]] std::vector<Birth> born_after(std::uint64_t id) const override {
    return cells_born_after(*sea_, id);
  }
  [[nodiscard]] std::vector<Species> species() const override { return living_species(*sea_); }

  void write_export(std::string_view what, std::ostream& out) const override {
    if (what != "cells")
      throw InputError(fmt::format("the ocean has no export '{}'.", excerpt(what)));
    write_cell_table(*sea_, out);
  }

  void save(StateWriter& writer) const override {
    save_settings(scenario_.settings, settings_, writer);
    const std::string pending = pending_events(schedule_, sea_->step);
    writer.put("events.pending", std::vector<char>(pending.begin(), pending.end()));
    save_sea(*sea_, writer);
  }

  [[nodiscard]] FamilyTree ancestry() const override { return ancestry_of(*sea_); }
  [[nodiscard]] std::string genome_text(std::uint64_t id) const override {
    return genome_text_of(*sea_, id);
  }
  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> texts;
    for (const Event& event : schedule_) {
      if (event.is_due(sea_->step)) texts.push_back(event.text);
    }
    return texts;
  }

  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return stepper_.profile(); }

 private:
  void take(const Edit& edit) {
    apply_edit(*sea_, settings_, edit);
    if (may_crowd(edit)) crush(*sea_);
    stepper_.forget();
  }

  Scenario scenario_;
  Settings settings_;  ///< As edits have left them.
  std::vector<Event> schedule_;
  std::unique_ptr<Sea> sea_;
  Engine engine_;
  Stepper stepper_;
  mutable Studio studio_;
};

void check_scaled(const Scenario& scenario, std::uint64_t seed) {
  check_size(scenario);
  check_rock(scenario);
  Catalogue catalogue = make_catalogue(scenario, seed);
  for (const Edit& edit : opening_edits(scenario)) check_edit(edit, scenario.settings, catalogue);
  const std::size_t vents = scenario.lists.at("place.vent").size() +
                            static_cast<std::size_t>(scenario.settings.whole("vents.count"));
  for (const Settings& entry : scenario.lists.at("change.vent")) check_vent_number(entry, vents);
  check_events(schedule_of(scenario, schema()), std::nullopt, scenario, catalogue, vents);
}

std::unique_ptr<World> create(const Scenario& written, std::uint64_t seed, const Engine& wanted) {
  const Engine engine = resolved(wanted);
  const Scenario scenario = scaled(written);
  check_scaled(scenario, seed);
  RockField rock = make_rock(scenario, seed);
  for (const Settings& stroke : scenario.lists.at("place.rock")) paint_rock(rock, stroke);
  auto sea = std::make_unique<Sea>(scenario.settings, seed, make_catalogue(scenario, seed),
                                   std::move(rock));
  Settings settings = scenario.settings;
  for (const Edit& edit : opening_edits(scenario)) apply_edit(*sea, settings, edit);
  furnish(*sea, settings);
  for (const Settings& entry : scenario.lists.at("change.vent"))
    apply_edit(*sea, settings, {"change.vent", entry, {}});
  crush(*sea);
  auto ocean = std::make_unique<Ocean>(scenario, settings, std::move(sea), engine);
  ocean->meet_events();
  return ocean;
}

std::unique_ptr<World> restore(const Scenario& written, const StateReader& state,
                               const Engine& wanted) {
  const Engine engine = resolved(wanted);
  Scenario scenario = scaled(written);
  scenario.lists.at("founders").clear();  // They are history, whatever the cell limit is now.
  check_size(scenario);
  const std::vector<Event> schedule = schedule_of(scenario, schema());
  Scenario edited = scenario;
  edited.settings = load_settings(scenario.settings, state);
  check_size(edited);
  std::unique_ptr<Sea> sea = load_sea(edited.settings, state);
  check_events(schedule, sea->step, edited, sea->catalogue, sea->vents.size());
  return std::make_unique<Ocean>(scenario, edited.settings, std::move(sea), engine);
}

std::string check_genome(const Attachment& file) {
  Catalogue catalogue = standard_catalogue();
  const Genome genome = parse_genome(file, catalogue);
  return fmt::format("species {}, {} instruction{}", genome.species, genome.code.size(),
                     genome.code.size() == 1 ? "" : "s");
}

}  // namespace

const Catalogue& catalogue_of(const World& world) {
  return dynamic_cast<const Ocean&>(world).catalogue();
}

WorldKind kind() {
  WorldKind ocean;
  ocean.name = "ocean";
  ocean.default_scenario = "ocean/vents";
  ocean.rules_version = 1;
  ocean.schema = schema();
  ocean.headline = {"cells", "species", "corpses"};
  ocean.exports = {"cells"};
  ocean.charts = charts();
  ocean.colourings = colouring_names();
  ocean.diets = {{"bubbles", {"bubbles"}}, {"corpses", {"corpses", "prey"}}, {"prey", {"prey"}}};
  ocean.genome_extension = ".dna";
  ocean.check = [](const Scenario& scenario) { check_scaled(scaled(scenario), 1); };
  ocean.check_genome = check_genome;
  ocean.arena = arena();
  ocean.create = create;
  ocean.restore = restore;
  ocean.vector_targets = vector_targets;
  return ocean;
}

}  // namespace biotope::ocean
