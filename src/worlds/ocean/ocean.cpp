#include "ocean/ocean.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/saved_settings.hpp"
#include "core/saved_texts.hpp"
#include "core/text.hpp"
#include "ocean/arena.hpp"
#include "ocean/backends.hpp"
#include "ocean/building.hpp"
#include "ocean/cpu/kernels.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/edits/admission.hpp"
#include "ocean/edits/edits.hpp"
#include "ocean/events.hpp"
#include "ocean/islands/migration.hpp"
#include "ocean/islands/whole.hpp"
#include "ocean/parameters.hpp"
#include "ocean/report/ancestry.hpp"
#include "ocean/report/cell_table.hpp"
#include "ocean/report/charts.hpp"
#include "ocean/report/facts.hpp"
#include "ocean/report/inspecting.hpp"
#include "ocean/report/statistics.hpp"
#include "ocean/report/tracking.hpp"
#include "ocean/saving/saving.hpp"
#include "ocean/sizing.hpp"
#include "ocean/view/census.hpp"
#include "ocean/view/sitting.hpp"
#include "ocean/view/stage.hpp"
#include "ocean/workbench.hpp"

namespace biotope::ocean {
namespace {

constexpr ColumnName news_column = with_default("events.news");

class Ocean final : public Island {
 public:
  Ocean(const Scenario& scenario, Settings settings, std::unique_ptr<Sea> sea, Engine engine,
        std::vector<std::string> news = {})
      : scenario_(scenario),
        settings_(std::move(settings)),
        schedule_(schedule_of(scenario, schema())),
        news_(std::move(news)),
        sea_(std::move(sea)),
        engine_(std::move(engine)),
        backend_(make_backend(*sea_, engine_)) {}

  void step() override { advance(1); }

  void advance(std::uint64_t most) override {
    statistics_.clear();
    backend_->advance(
        steps_to_next_event(schedule_, sea_->step, std::min(most, steps_between_prunings)));
    meet_events();
  }

  void meet_events() {
    news_.clear();
    for (const Event& event : schedule_) {
      if (!event.is_due(sea_->step)) continue;
      for (const Edit& edit : event.edits) change([&](Sea& sea) { take_event(sea, edit); });
    }
  }

  void apply(const Edit& edit) override {
    const Edit checked = admitted(edit, whole_sea(), settings_, scenario_, schedule_);
    change([&](Sea& sea) {
      const std::size_t vents = sea.vents.size();
      Occupancy occupancy(sea);
      apply_edit(sea, settings_, checked, occupancy);
      reserve_vent_numbers(sea, vents, schedule_);
    });
  }

  void emigrate(StateWriter& boat) override {
    change([&](Sea& sea) {
      embark(sea, static_cast<u32>(settings_.whole("islands.migrants")), boat);
    });
  }
  void immigrate(const StateReader& boat) override {
    change([&](Sea& sea) { disembark(sea, boat); });
  }
  [[nodiscard]] std::vector<Resident> residents() const override {
    return residents_of(whole_sea(), statistics());
  }
  [[nodiscard]] std::vector<SharedGenome> shared_genomes() const override {
    return shared_genomes_of(with_genomes());
  }
  void forget(std::span<const std::uint64_t> genomes) override {
    Abroad& abroad = sea_->abroad;
    std::erase_if(abroad.kept, [&](u64 own) {
      return std::ranges::binary_search(genomes, abroad.genome_id(own));
    });
  }

  [[nodiscard]] const Catalogue& catalogue() const { return sea_->catalogue; }
  [[nodiscard]] const Settings* settings() const override { return &settings_; }

  [[nodiscard]] std::uint64_t step_count() const override { return sea_->step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (backend_->cell_count() > 0 || sea_->totals.founders == 0) return std::nullopt;
    if (awaits_events(schedule_, sea_->step)) return std::nullopt;
    return "all life has died";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override {
    const std::scoped_lock lock(statistics_mutex_);
    if (!statistics_.empty()) return statistics_;
    statistics_ = statistics_of(backend_->headcount(), sea_->totals, with_genomes().genomes);
    if (sea_->abroad.place.count > 1) count_as_an_island(statistics_, sea_->abroad);
    return statistics_;
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return studio_.scene(whole_sea(), request);
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override {
    return facts_at(whole_sea(), at);
  }
  [[nodiscard]] Extent extent() const override {
    const RockField& rock = sea_->rock;
    const bool wraps = sea_->laws.wraps_y != 0;
    return {Stage::whole(rock.width, rock.height, wraps), {rock.width, wraps ? rock.height : 0}};
  }
  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    return sightings_of(whole_sea(), things);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    return inspection_of(whole_sea(), thing);
  }
  [[nodiscard]] std::vector<Birth> born_after(std::uint64_t id) const override {
    return cells_born_after(whole_sea(), id);
  }
  [[nodiscard]] std::vector<Species> species() const override {
    return living_species(whole_sea());
  }

  void write_export(std::string_view what, std::ostream& out) const override {
    if (what != "cells")
      throw InputError(fmt::format("the ocean has no export '{}'.", excerpt(what)));
    write_cell_table(whole_sea(), out);
  }

  void save(StateWriter& writer) const override {
    save_settings(schema(), scenario_.settings, settings_, writer);
    save_pending_events(schedule_, sea_->step, writer);
    put_texts(writer, news_column, news_, Role::record);
    save_sea(whole_sea(), writer);
  }

  [[nodiscard]] FamilyTree ancestry() const override { return ancestry_of(with_genomes()); }
  [[nodiscard]] std::string genome_text(std::uint64_t id) const override {
    return genome_text_of(with_genomes(), id);
  }
  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> lines = events_at(schedule_, sea_->step);
    lines.insert(lines.end(), news_.begin(), news_.end());
    return lines;
  }

  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return backend_->profile(); }

 private:
  [[nodiscard]] Sea& whole_sea() const {
    backend_->fetch_all();
    return *sea_;
  }
  /// Its bodies may be out of date.
  [[nodiscard]] const Sea& with_genomes() const {
    backend_->fetch_genomes();
    return *sea_;
  }

  void change(const std::function<void(Sea&)>& work) {
    statistics_.clear();
    work(whole_sea());
    backend_->forget();
  }

  void take_event(Sea& sea, const Edit& edit) {
    const u64 first_id = sea.next_id;
    Occupancy occupancy(sea);
    apply_edit(sea, settings_, fitted(edit, sea, occupancy, news_), occupancy);
    if (edit.list == "place.vent") take_reserved_vent_number(sea);
    if (edit.list == "founders" && sea.abroad.place.count > 1)
      share_release(sea, first_id, edit.values.has("genome"));
  }

  Scenario scenario_;
  Settings settings_;  ///< As edits have left them.
  std::vector<Event> schedule_;
  std::vector<std::string> news_;  ///< What the events of this step had to leave out.
  std::unique_ptr<Sea> sea_;
  Engine engine_;
  std::unique_ptr<Backend> backend_;
  mutable Studio studio_;
  /// Kept until the sea changes, since a window asks for them more than once.
  mutable std::vector<Statistic> statistics_;
  mutable std::mutex statistics_mutex_;
};

std::unique_ptr<Island> create(const Scenario& written, std::uint64_t seed, IslandPlace place,
                               const Engine& wanted) {
  const Engine engine = checked_engine(wanted);
  const Scenario scenario = scaled(written);
  check_scaled(scenario, seed);
  Settings settings = scenario.settings;
  std::unique_ptr<Sea> sea = build_sea(scenario, seed, settings, place);
  auto ocean = std::make_unique<Ocean>(scenario, settings, std::move(sea), engine);
  ocean->meet_events();
  return ocean;
}

std::unique_ptr<Island> restore(const Scenario& written, const StateReader& state,
                                IslandPlace place, const Engine& wanted) {
  const Engine engine = checked_engine(wanted);
  Scenario scenario = scaled(written);
  scenario.lists.at("founders").clear();  // They are history, whatever the cell limit is now.
  check_size(scenario);
  const std::vector<Event> schedule = schedule_of(scenario, schema());
  Scenario edited = scenario;
  edited.settings = load_settings(schema(), scenario.settings, state);
  check_size(edited);
  std::unique_ptr<Sea> sea = load_sea(edited.settings, state, place);
  check_events(schedule, sea->step, edited, sea->catalogue, VentList(sea->vents));
  return std::make_unique<Ocean>(scenario, edited.settings, std::move(sea), engine,
                                 unpacked(state, news_column));
}

std::string check_genome(const Attachment& file) {
  Catalogue catalogue = standard_catalogue();
  const Genome genome = parse_genome(file, catalogue);
  return fmt::format("species {}, {} instruction{}", excerpt(genome.species), genome.code.size(),
                     genome.code.size() == 1 ? "" : "s");
}

}  // namespace

const Catalogue& catalogue_of(const World& world) {
  return dynamic_cast<const Ocean&>(world.in_view()).catalogue();
}

WorldKind kind() {
  WorldKind ocean;
  ocean.name = "ocean";
  ocean.default_scenario = "ocean/vents";
  ocean.rules_version = 2;
  ocean.schema = schema();
  ocean.headline = {"cells", "species", "corpses"};
  ocean.exports = {"cells"};
  ocean.tables = {{"cells", "species slot1 slot2 slot3 slot4 slot5 slot6 slot7 slot8",
                   "x y energy hp h1 h2 h3 h4 h5 h6 h7 h8"}};
  ocean.charts = charts();
  ocean.colourings = colouring_names();
  ocean.diets = {{"bubbles", {"bubbles"}}, {"corpses", {"corpses", "prey"}}, {"prey", {"prey"}}};
  ocean.genome_extension = ".dna";
  ocean.check = [](const Scenario& scenario) { check_scaled(scaled(scenario), 1); };
  ocean.check_genome = check_genome;
  ocean.arena = arena();
  ocean.create = [](const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
    return create(scenario, seed, {}, engine);
  };
  ocean.restore = [](const Scenario& scenario, const StateReader& state, const Engine& engine) {
    return restore(scenario, state, {}, engine);
  };
  static const IslandRules islands = {
      create, restore, [](const Scenario& scenario) { return memory_needed(scaled(scenario)); },
      total_of, echo_of};
  ocean.islands = &islands;
  ocean.vector_targets = vector_targets;
  return ocean;
}

}  // namespace biotope::ocean
