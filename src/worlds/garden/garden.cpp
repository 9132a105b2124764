#include "garden/garden.hpp"

#include <set>

#include <algorithm>
#include <ostream>

#include "core/diversity/indices.hpp"
#include "core/state/saved_settings.hpp"
#include "core/text/strings.hpp"
#include "core/world/scheduled_world.hpp"
#include "garden/contests/arena.hpp"
#include "garden/contests/staging.hpp"
#include "garden/edits/brushes.hpp"
#include "garden/edits/edits.hpp"
#include "garden/genome/mutator.hpp"
#include "garden/parameters.hpp"
#include "garden/report/report.hpp"
#include "garden/saving/saving.hpp"
#include "garden/step/phases.hpp"
#include "garden/view/palette.hpp"
#include "garden/view/scene.hpp"

namespace biotope::garden {
namespace {

class Garden final : public ScheduledWorld, public WorldInspector, public Genealogy {
 public:
  Garden(const Scenario& scenario, Settings settings, std::unique_ptr<GardenState> state,
         Breeder breeder, const Engine& engine)
      : ScheduledWorld(schema(), scenario, std::move(settings)),
        state_(std::move(state)),
        breeder_(std::move(breeder)),
        engine_(plain_engine(engine, "garden")),
        workers_(engine.threads) {
    engine_.threads = workers_.count();
  }

  void step() override {
    if (state_->step % steps_between_prunings == 0) state_->pool.prune(strains_in_use());
    state_->deaths.clear();
    workers_.take_step([&] { take_step(*state_, workers_, timer_); });
    finish_step();
  }

  void finish_step() {
    breeder_.advance(*state_, *settings(), scenario().files);
    run_events(state_->news);
  }

  [[nodiscard]] const GardenState& state() const { return *state_; }
  [[nodiscard]] const Breeder& breeder() const { return breeder_; }
  [[nodiscard]] std::uint64_t step_count() const override { return state_->step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (state_->totals.founders == 0 || state_->laws.is_trial || awaits_events() ||
        std::ranges::any_of(state_->bodies, &GardenBody::is_alive)) {
      return std::nullopt;
    }
    return "all life has died";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override {
    const Diversity diversity = diversity_of(community_of(species()));
    std::vector<Statistic> statistics = statistics_of(*state_, breeder_.results());
    statistics.push_back({"species", diversity.richness});
    statistics = with_indices(std::move(statistics), diversity);
    std::ranges::move(breeding_statistics(breeder_.results()), std::back_inserter(statistics));
    return statistics;
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(*state_, request);
  }

  [[nodiscard]] const WorldInspector& inspector() const override { return *this; }
  [[nodiscard]] Extent extent() const override {
    const double edge = state_->terrain.size() / 2;
    return {{-edge, -edge, edge, edge}, {}, true};
  }
  [[nodiscard]] std::vector<ObjectLocation> locate(
      std::span<const ObjectId> objects) const override {
    return locations_of(*state_, objects);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const ObjectId& object) const override {
    const std::optional<Address> address = state_->find_part(object.id);
    return address ? std::optional(inspection_of(*state_, *address)) : std::nullopt;
  }
  [[nodiscard]] std::vector<ObjectId> organism_of(const ObjectId& part) const override {
    std::vector<ObjectId> parts;
    if (const GardenBody* body = organism_with(*state_, part)) {
      for (const Part& each : body->parts) parts.push_back({part.kind, each.id});
    }
    return parts;
  }
  [[nodiscard]] std::optional<Inspection> inspect_organism(const ObjectId& part) const override {
    const GardenBody* body = organism_with(*state_, part);
    return body != nullptr ? std::optional(inspection_of_organism(*state_, *body)) : std::nullopt;
  }
  [[nodiscard]] std::optional<Death> death_of(const ObjectId& part) const override {
    const auto found = state_->deaths.find(part.id);
    return found != state_->deaths.end() ? std::optional(found->second) : std::nullopt;
  }
  [[nodiscard]] std::vector<Birth> born_after(std::uint64_t id) const override {
    return organisms_born_after(*state_, id);
  }
  [[nodiscard]] std::vector<SpeciesSummary> species() const override {
    return living_species(*state_);
  }

  [[nodiscard]] std::vector<Community> communities() const override {
    return {community_of(species())};
  }
  [[nodiscard]] Census census() const override {
    // Breeding clears the ground for each trial, which is no extinction.
    if (state_->laws.is_trial) return {state_->step};
    Census census = World::census();
    census.records = record_holders(*state_);
    return census;
  }
  [[nodiscard]] const ChronicleTerms& chronicle_terms() const override {
    static const ChronicleTerms terms = {
        "organism", {}, {{largest_body_kind, "A new largest body", "part", 10}}};
    return terms;
  }

  [[nodiscard]] DataTable table(std::string_view name) const override {
    return name == "organisms" ? organism_table(*state_) : World::table(name);
  }
  void write_export(std::string_view what, std::ostream& out) const override {
    if (what != "champion") return World::write_export(what, out);
    const Breeder::Results& bred = breeder_.results();
    if (bred.generations == 0)
      throw InputError(
          "there is no champion until a run with breed.genome has finished a generation.");
    out << fmt::format("# The champion of generation {}.\n{}", bred.generations,
                       genome_text(bred.champion));
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    save_state(*state_, strains_in_use(), writer);
    breeder_.save(writer);
  }

  [[nodiscard]] const Genealogy& genealogy() const override { return *this; }
  [[nodiscard]] FamilyTree ancestry() const override { return state_->pool.tree(); }
  [[nodiscard]] std::vector<LeadingGenome> leading_genomes() const override {
    return leading_genomes_of(*state_, breeder_.results());
  }
  [[nodiscard]] std::string genome_text(std::uint64_t id) const override {
    const GardenStrain* strain = state_->pool.find(id);
    return strain == nullptr ? "" : strain->text;
  }
  [[nodiscard]] std::span<const std::string> news() const override { return state_->news; }
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return timer_.times(); }

 private:
  void take_edit(const Edit& edit) override {
    check_edit(edit, *settings());
    apply_edit(*state_, edit);
  }

  void take_settings(const Settings& changed) override {
    state_->laws = read_laws(changed, scenario());
    // Gravity or the water may have changed under what had come to rest.
    for (GardenBody& body : state_->bodies) {
      if (body.is_soft()) body.wake();
    }
  }

  [[nodiscard]] std::set<std::uint64_t> strains_in_use() const {
    std::set<std::uint64_t> strains = state_->strains_in_use();
    breeder_.add_strains_in_use(strains);
    return strains;
  }

  std::unique_ptr<GardenState> state_;
  Breeder breeder_;
  Engine engine_;
  Workers workers_;
  PhaseTimer timer_;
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
  auto state = std::make_unique<GardenState>(scenario.settings,
                                             read_laws(scenario.settings, scenario), seed);
  for (const Edit& edit : opening_edits(scenario)) apply_edit(*state, edit);
  auto garden =
      std::make_unique<Garden>(scenario, scenario.settings, std::move(state), Breeder(), engine);
  garden->finish_step();
  return garden;
}

std::unique_ptr<World> restore(const Scenario& scenario, const StateReader& reader,
                               const Engine& engine) {
  check(scenario);
  const Settings settings = load_settings(schema(), scenario.settings, reader);
  std::unique_ptr<GardenState> state = load_state(settings, read_laws(settings, scenario), reader);
  Breeder breeder;
  breeder.load(reader, state->pool, settings);
  return std::make_unique<Garden>(scenario, settings, std::move(state), std::move(breeder), engine);
}

/// What a genome that is sound to read still lacks for a life.
std::string wants_of(const GardenGenome& genome) {
  const std::vector<std::size_t> depths = least_depths(genome);
  std::string wants;
  std::set<TissueKind> grown;
  for (std::size_t at = 0; at < depths.size(); ++at) {
    if (depths[at] != unreachable) {
      grown.insert(genome.tissues[at].kind);
    } else {
      wants += fmt::format("; no rule grows '{}'", excerpt(genome.tissues[at].name));
    }
  }
  for (const TissueKind kind : {TissueKind::leaf, TissueKind::root}) {
    if (genome.kingdom == Kingdom::plant && !grown.contains(kind))
      wants += fmt::format("; it has no {}, and will starve", word_for(kind, kind_words));
  }
  return wants;
}

std::string check_genome(const Attachment& file) {
  const GardenGenome genome = parse_genome(file);
  std::size_t neurons = 0;
  for (const Tissue& tissue : genome.tissues) neurons += tissue.neurons.size();
  return fmt::format("{} {}; tissues: {}, rules: {}, neurons: {}{}",
                     word_for(genome.kingdom, kingdom_words), excerpt(genome.species),
                     genome.tissues.size(), genome.rules.size(), neurons, wants_of(genome));
}

}  // namespace

const GardenState& state_of(const World& world) {
  return dynamic_cast<const Garden&>(world).state();
}

const Breeder& breeder_of(const World& world) {
  return dynamic_cast<const Garden&>(world).breeder();
}

WorldKind kind() {
  WorldKind garden;
  garden.name = "garden";
  garden.rules_version = 3;
  garden.default_scenario = "garden/meadow";
  garden.schema = schema();
  garden.headline = {"plants", "animals", "parts"};
  declare_diversity(garden, SpeciesCounting::whole);
  garden.exports = {"organisms", "champion"};
  garden.tables = {"organisms"};
  garden.charts = charts();
  std::ranges::move(breeding_charts(), std::back_inserter(garden.charts));
  garden.brushes = brushes();
  garden.usual_speed = 60;  // Real time.
  garden.colourings = colouring_words;
  garden.overlays = overlay_words;
  garden.diets = {
      {"light", {"light"}}, {"plants", {"plants", "both"}}, {"animals", {"animals", "both"}}};
  garden.genome_extension = genome_extension;
  garden.check = check;
  garden.check_genome = check_genome;
  garden.portray = portray;
#ifndef __EMSCRIPTEN__  // The web page uses none of these, and should not carry them.
  garden.show_forms = show_forms;
  garden.stage_solo = stage_solo;
  garden.arena = arena();
#endif
  garden.create = create;
  garden.restore = restore;
  return garden;
}

}  // namespace biotope::garden
