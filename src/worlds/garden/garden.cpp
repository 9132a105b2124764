#include "garden/garden.hpp"

#include <algorithm>
#include <ostream>

#include "core/saved_settings.hpp"
#include "core/scheduled_world.hpp"
#include "core/text.hpp"
#include "garden/edits/edits.hpp"
#include "garden/parameters.hpp"
#include "garden/report/inspecting.hpp"
#include "garden/report/statistics.hpp"
#include "garden/report/tracking.hpp"
#include "garden/saving/saving.hpp"
#include "garden/stepper.hpp"
#include "garden/view/palette.hpp"
#include "garden/view/scenery.hpp"

namespace biotope::garden {
namespace {

class Garden final : public ScheduledWorld {
 public:
  Garden(const Scenario& scenario, Settings settings, std::unique_ptr<Plot> plot, Breeder breeder,
         const Engine& engine)
      : ScheduledWorld(schema(), scenario, std::move(settings)),
        plot_(std::move(plot)),
        breeder_(std::move(breeder)),
        engine_(plain_engine(engine, "garden")),
        stepper_(engine.threads) {
    engine_.threads = stepper_.threads();
  }

  void step() override {
    if (plot_->step % steps_between_prunings == 0) plot_->pool.prune(strains_in_use());
    stepper_.step(*plot_);
    finish_step();
  }

  void finish_step() {
    breeder_.tend(*plot_, *settings(), scenario().files);
    run_events(plot_->news);
  }

  [[nodiscard]] const Plot& plot() const { return *plot_; }
  [[nodiscard]] std::uint64_t step_count() const override { return plot_->step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (plot_->totals.founders == 0 || plot_->laws.is_trial || awaits_events() ||
        std::ranges::any_of(plot_->bodies, &Body::is_alive)) {
      return std::nullopt;
    }
    return "all life has died";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override {
    return statistics_of(*plot_, breeder_.results());
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(*plot_, request);
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override { return facts_at(*plot_, at); }
  [[nodiscard]] Extent extent() const override {
    const double edge = plot_->terrain.size() / 2;
    return {{-edge, -edge, edge, edge}, {}, true};
  }
  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    return sightings_of(*plot_, things);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    const std::optional<Address> address = plot_->find_part(thing.id);
    return address ? std::optional(inspection_of(*plot_, *address)) : std::nullopt;
  }
  [[nodiscard]] std::vector<Birth> born_after(std::uint64_t id) const override {
    return organisms_born_after(*plot_, id);
  }
  [[nodiscard]] std::vector<Species> species() const override { return living_species(*plot_); }

  void write_export(std::string_view what, std::ostream& out) const override {
    if (what == "organisms") {
      write_organisms(*plot_, out);
      return;
    }
    if (what != "champion")
      throw InputError(fmt::format("the garden has no export '{}'.", excerpt(what)));
    const Breeder::Results& bred = breeder_.results();
    if (bred.generations == 0)
      throw InputError(
          "there is no champion until a run with breed.genome has finished a generation.");
    out << fmt::format("# The champion of generation {}.\n{}", bred.generations,
                       genome_text(bred.champion));
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    save_plot(*plot_, strains_in_use(), writer);
    breeder_.save(writer);
  }

  [[nodiscard]] FamilyTree ancestry() const override { return plot_->pool.tree(); }
  [[nodiscard]] std::string genome_text(std::uint64_t id) const override {
    const Strain* strain = plot_->pool.find(id);
    return strain == nullptr ? "" : strain->text;
  }
  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> lines = ScheduledWorld::events();
    lines.insert(lines.end(), plot_->news.begin(), plot_->news.end());
    return lines;
  }

  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return stepper_.profile(); }

 private:
  void take_edit(const Edit& edit) override {
    check_edit(edit, *settings());
    apply_edit(*plot_, edit);
  }

  void take_settings(const Settings& changed) override {
    plot_->laws = read_laws(changed, scenario());
    // Gravity or the water may have changed under what had come to rest.
    for (Body& body : plot_->bodies) {
      if (body.is_soft()) body.wake();
    }
  }

  [[nodiscard]] std::set<std::uint64_t> strains_in_use() const {
    std::set<std::uint64_t> strains = plot_->strains_in_use();
    breeder_.claim(strains);
    return strains;
  }

  std::unique_ptr<Plot> plot_;
  Breeder breeder_;
  Engine engine_;
  Stepper stepper_;
};

void check(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  if (read_laws(settings, scenario).is_trial &&
      parse_genome(scenario.files.at(settings.text("breed.genome"))).kingdom != Kingdom::animal) {
    throw InputError(settings.origin("breed.genome"),
                     "'breed.genome' must be an animal, since the score is a distance.");
  }
  for (const Edit& edit : opening_edits(scenario)) check_edit(edit, settings);
  for (const Event& event : schedule_of(scenario, schema())) {
    for (const Edit& edit : event.edits) check_edit(edit, settings);
  }
}

std::unique_ptr<World> create(const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
  check(scenario);
  auto plot =
      std::make_unique<Plot>(scenario.settings, read_laws(scenario.settings, scenario), seed);
  for (const Edit& edit : opening_edits(scenario)) apply_edit(*plot, edit);
  auto garden =
      std::make_unique<Garden>(scenario, scenario.settings, std::move(plot), Breeder(), engine);
  garden->finish_step();
  return garden;
}

std::unique_ptr<World> restore(const Scenario& scenario, const StateReader& state,
                               const Engine& engine) {
  check(scenario);
  const Settings settings = load_settings(schema(), scenario.settings, state);
  std::unique_ptr<Plot> plot = load_plot(settings, read_laws(settings, scenario), state);
  Breeder breeder;
  breeder.load(state, plot->pool, settings);
  return std::make_unique<Garden>(scenario, settings, std::move(plot), std::move(breeder), engine);
}

std::string check_genome(const Attachment& file) {
  const Genome genome = parse_genome(file);
  std::size_t neurons = 0;
  for (const Tissue& tissue : genome.tissues) neurons += tissue.neurons.size();
  return fmt::format("{} {}; tissues: {}, rules: {}, neurons: {}",
                     word_for(genome.kingdom, kingdom_words), excerpt(genome.species),
                     genome.tissues.size(), genome.rules.size(), neurons);
}

}  // namespace

const Plot& plot_of(const World& world) { return dynamic_cast<const Garden&>(world).plot(); }

WorldKind kind() {
  WorldKind garden;
  garden.name = "garden";
  garden.rules_version = 2;
  garden.default_scenario = "garden/meadow";
  garden.schema = schema();
  garden.headline = {"plants", "animals", "parts"};
  garden.exports = {"organisms", "champion"};
  garden.tables = {{"organisms", "name", "volume lit_area x y z travelled"}};
  garden.charts = charts();
  garden.colourings = colouring_words;
  garden.overlays = overlay_words;
  garden.diets = {
      {"light", {"light"}}, {"plants", {"plants", "both"}}, {"animals", {"animals", "both"}}};
  garden.genome_extension = genome_extension;
  garden.check = check;
  garden.check_genome = check_genome;
  garden.create = create;
  garden.restore = restore;
  return garden;
}

}  // namespace biotope::garden
