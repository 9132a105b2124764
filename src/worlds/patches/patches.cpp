#include "patches/patches.hpp"

#include <algorithm>
#include <cmath>

#include "core/saved_settings.hpp"
#include "core/scheduled_world.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "patches/auto_evo.hpp"
#include "patches/edits.hpp"
#include "patches/geography.hpp"
#include "patches/inspecting.hpp"
#include "patches/map.hpp"
#include "patches/parameters.hpp"
#include "patches/report.hpp"
#include "patches/saving.hpp"
#include "patches/spread.hpp"

namespace biotope::patches {
namespace {

/// One round of a patch is too little work to hand to a thread.
constexpr std::size_t patches_in_a_task = 16;

void play_a_round(Planet& planet, const Workers& workers) {
  const std::size_t count = planet.patches.size();
  workers.parallel_for((count + patches_in_a_task - 1) / patches_in_a_task, [&](std::size_t task) {
    const std::size_t end = std::min(count, (task + 1) * patches_in_a_task);
    for (std::size_t place = task * patches_in_a_task; place < end; ++place) {
      Patch& patch = planet.patches[place];
      const Fate fate(1, patch.community.populations.size(), planet.chance(Purpose::round, place));
      run_rounds(patch.community, planet.setting_of(patch), fate);
    }
  });
  for (std::size_t place = 0; place < count; ++place) planet.bury(place);
}

void evolve(Planet& planet, const Workers& workers) {
  if (planet.step % planet.laws.interval != 0) return;
  if (planet.laws.evolves) f_auto_evo(planet, workers);
  g_oust_the_smallest(planet);
  g_speciate(planet);
}

void spread(Planet& planet, const Workers& /*workers*/) {
  g_diffuse_compounds(planet);
  g_migrate(planet);
  planet.close_books();
}

class Patches final : public ScheduledWorld {
 public:
  Patches(const Scenario& scenario, Settings settings, Planet planet, const Engine& engine)
      : ScheduledWorld(hashed_schema(), scenario, std::move(settings)),
        planet_(std::move(planet)),
        engine_(plain_engine(engine, "patches")),
        workers_(engine.threads) {
    engine_.threads = workers_.count();
  }

  void step() override {
    ++planet_.step;
    planet_.news.clear();
    auto phase = profile_.begin();
    for (const auto run : {play_a_round, evolve, spread}) {
      const Stopwatch watch;
      run(planet_, workers_);
      (phase++)->seconds += watch.seconds();
    }
    finish_step();
  }
  void finish_step() { run_events(planet_.news); }

  [[nodiscard]] const Planet& planet() const { return planet_; }
  [[nodiscard]] Patches copy() const { return {scenario(), *settings(), planet_, engine_}; }
  [[nodiscard]] std::uint64_t step_count() const override { return planet_.step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    const bool are_all_gone =
        !planet_.species.empty() && planet_.totals.extinctions == std::ssize(planet_.species);
    return are_all_gone && !awaits_events() ? std::optional<std::string>("all life has died")
                                            : std::nullopt;
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override {
    return statistics_of(planet_);
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(planet_, request);
  }
  [[nodiscard]] Extent extent() const override { return {whole_map(planet_), {}}; }
  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    return inspection_of(planet_, thing);
  }
  [[nodiscard]] std::vector<Species> species() const override { return living_species(planet_); }
  [[nodiscard]] FamilyTree ancestry() const override { return ancestry_of(planet_); }
  [[nodiscard]] std::string genome_text(std::uint64_t id) const override {
    return species_text(planet_, id);
  }

  [[nodiscard]] std::vector<Fact> describe(Point at) const override {
    std::vector<Fact> facts;
    for (const Sighting& sighting : sightings()) {
      if (std::hypot(sighting.at.x - at.x, sighting.at.y - at.y) <= sighting.radius)
        facts = inspect(sighting.thing).value_or(Inspection{}).facts;
    }
    return facts;
  }

  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    std::vector<Sighting> found;
    const std::vector<Sighting> all = things.empty() ? found : sightings();
    for (const Thing& thing : things) {
      const auto sighting = std::ranges::find(all, thing, &Sighting::thing);
      if (sighting != all.end()) found.push_back(*sighting);
    }
    return found;
  }

  void write_export(std::string_view what, std::ostream& out) const override {
    if (what == "species") return write_species(planet_, out);
    if (what == "founders") return write_founders(planet_, out);
    if (what == "trials") return write_trials(planet_, out);
    if (what == "history") return write_history(planet_, out);
    throw InputError(fmt::format("patches has no export '{}'.", excerpt(what)));
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    save_planet(planet_, writer);
  }

  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> lines = ScheduledWorld::events();
    lines.insert(lines.end(), planet_.news.begin(), planet_.news.end());
    return lines;
  }

  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return profile_; }

 private:
  void take_edit(const Edit& edit) override { apply_edit(planet_, edit, *settings()); }
  void take_settings(const Settings& changed) override { planet_.laws = read_laws(changed); }

  [[nodiscard]] std::vector<Sighting> sightings() const {
    std::vector<Sighting> all;
    for (std::size_t patch = 0; patch < planet_.patches.size(); ++patch)
      std::ranges::move(sightings_in(planet_, patch), std::back_inserter(all));
    return all;
  }

  Planet planet_;
  Engine engine_;
  Workers workers_;
  std::vector<PhaseTime> profile_ = {{"rounds"}, {"auto-evo"}, {"spread"}};
};

Planet first_planet(const Scenario& scenario, std::uint64_t seed) {
  Planet planet = barren_planet(scenario, scenario.settings, seed);
  for (const char* list : {"change.patch", "founders", "redesign"}) {
    for (const Settings& entry : scenario.lists.at(list))
      apply_edit(planet, {list, entry, {}}, scenario.settings);
  }
  for (const Event& event : schedule_of(scenario, schema())) {
    for (const Edit& edit : event.edits) check_edit(planet, edit, scenario.settings);
  }
  return planet;
}

std::unique_ptr<World> create(const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
  auto world =
      std::make_unique<Patches>(scenario, scenario.settings, first_planet(scenario, seed), engine);
  world->finish_step();
  return world;
}

std::unique_ptr<World> restore(const Scenario& scenario, const StateReader& state,
                               const Engine& engine) {
  const Settings settings = load_settings(schema(), scenario.settings, state);
  Planet planet = barren_planet(scenario, settings, saved_seed(state));
  load_planet(planet, state);
  return std::make_unique<Patches>(scenario, settings, std::move(planet), engine);
}

}  // namespace

const Planet& planet_of(const World& world) { return dynamic_cast<const Patches&>(world).planet(); }

std::int64_t forecast(const World& world, const std::vector<Edit>& edits, std::uint64_t steps) {
  Patches future = dynamic_cast<const Patches&>(world).copy();
  for (const Edit& edit : edits) future.apply(edit);
  future.run_to(world.step_count() + steps);
  const std::vector<Species> all = future.species();
  const auto players = std::ranges::find(all, future.planet().player, &Species::id);
  return players == all.end() ? 0 : players->living;
}

WorldKind kind() {
  WorldKind patches;
  patches.name = "patches";
  patches.rules_version = 2;
  patches.default_scenario = "patches/planet";
  patches.schema = schema();
  patches.headline = {"species", "population"};
  patches.exports = {"species", "founders", "trials", "history", "phylogeny", "newick"};
  patches.tables = {{"species", "patch species", ""},
                    {"trials", "patch species candidate", "population"},
                    {"history", "what species patch from", ""}};
  patches.charts = charts();
  patches.colourings = colouring_words;
  patches.check = [](const Scenario& scenario) { first_planet(scenario, 1); };
  patches.create = create;
  patches.restore = restore;
  return patches;
}

}  // namespace biotope::patches
