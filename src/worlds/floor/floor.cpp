#include "floor/floor.hpp"

#include "core/state/saved_settings.hpp"
#include "core/state/saved_texts.hpp"
#include "core/text/strings.hpp"
#include "core/world/scheduled_world.hpp"
#include "floor/brief/brief_world.hpp"
#include "floor/drawing/drawing.hpp"
#include "floor/report/report.hpp"
#include "floor/view/scene.hpp"

namespace biotope::floors {
namespace {

Engine resolved(Engine engine) {
  const std::vector<std::string> targets = vector_targets();
  const std::string target = lower_case(std::exchange(engine.target, ""));
  const bool is_scalar = lower_case(engine.backend) == "scalar";
  engine = plain_engine(engine, "floor");
  if (!target.empty() && (is_scalar || std::ranges::count(targets, target) == 0)) {
    throw InputError(fmt::format("no vector target '{}' here; the simd back end has {}.",
                                 excerpt(target), joined(targets)));
  }
  if (is_scalar) return engine;
  engine.backend = "simd";
  engine.target = target.empty() ? targets.front() : target;
  return engine;
}

std::vector<Genes> founders_of(const Scenario& scenario) {
  std::vector<Genes> founders;
  const GeneMap map{read_laws(scenario.settings).signals};
  for (const Settings& entry : scenario.lists.at("founders"))
    founders.push_back(parse_genes(entry.text("genes"), map, entry.origin("genes")));
  return founders;
}

void check_the_budget(const Settings& settings) {
  const search::Strategy strategy = read_laws(settings).strategy;
  const std::uint64_t least = search::least_budget(strategy);
  if (strategy.budget >= least) return;
  throw InputError(settings.origin("search.trials"),
                   fmt::format("search.trials is {}, but the first generation needs {}.",
                               strategy.budget, least));
}

class Floor final : public ScheduledWorld, public WorldInspector {
 public:
  Floor(const Scenario& scenario, const Settings& settings, Outline outline, const Engine& engine)
      : ScheduledWorld(schema(), scenario, settings),
        engine_(resolved(engine)),
        state_(std::move(outline), read_laws(settings), kernel_for(engine_.target),
               engine.threads) {
    engine_.threads = state_.workers.count();
  }

  void begin(std::uint64_t seed) {
    check_the_budget(scenario().settings);
    state_.begin(seed, founders_of(scenario()));
    run_events(news_);
  }
  void load(const StateReader& reader) {
    state_.load(reader);
    news_ = unpacked(reader, "record.news");
  }

  void step() override {
    timer_.start_step();
    state_.advance();
    news_.clear();
    run_events(news_);
    timer_.end_phase("search");
  }

  [[nodiscard]] const FloorSearch& state() const { return state_; }
  [[nodiscard]] std::uint64_t step_count() const override { return state_.step; }
  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!state_.is_finished() || awaits_events()) return std::nullopt;
    return "the search has used its trials (search.trials)";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override { return statistics_of(state_); }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(state_, request);
  }

  [[nodiscard]] const WorldInspector& inspector() const override { return *this; }
  [[nodiscard]] Extent extent() const override { return {whole_picture(state_.outline), {}}; }
  [[nodiscard]] std::optional<ObjectId> area_at(Point at,
                                                const SceneRequest& shown) const override {
    return chamber_at(state_, shown, at);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const ObjectId& object) const override {
    return inspection_of(state_, plan(), object.id);
  }
  [[nodiscard]] std::vector<ObjectLocation> locate(
      std::span<const ObjectId> objects) const override {
    std::vector<ObjectLocation> found;
    const std::vector<Point> middles = objects.empty() ? std::vector<Point>() : plan().middles;
    for (const ObjectId& it : objects) {
      if (it.id > 0 && it.id < middles.size())
        found.push_back({it, middles[it.id], state_.outline.metres});
    }
    return found;
  }

  [[nodiscard]] DataTable table(std::string_view name) const override {
    if (name == "history") return history_table(state_.history);
    if (name == "rooms") return room_schedule(plan(), state_.outline);
    return name == "scores" ? sheet_scores({}) : World::table(name);
  }
  void write_export(std::string_view what, std::ostream& out) const override {
    const Outline& outline = state_.outline;
    if (what == "svg" || what == "sheet") return write_svg(plan(), outline, out);
    if (what == "dxf") return write_dxf(plan(), outline, out);
    if (what == "genomes") return write_genomes(state_, out);
    if (what != "plan") return World::write_export(what, out);
    const Layout grown = state_.grown(state_.champion(), state_.laws.shown_floor);
    write_json(plan(), plan_of(grown, outline), outline, out);
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    state_.save(writer);
    writer.put("record.news", packed(news_), Role::record);
  }

  [[nodiscard]] std::span<const std::string> news() const override { return news_; }
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return timer_.times(); }

 private:
  [[nodiscard]] FloorPlan plan() const { return state_.finished_plan(state_.laws.shown_floor); }
  void take_edit(const Edit& edit) override { refuse_after_the_start(edit); }
  void take_settings(const Settings& changed) override { state_.laws = read_laws(changed); }

  Engine engine_;
  FloorSearch state_;
  std::vector<std::string> news_;
  PhaseTimer timer_{"search"};
};

}  // namespace

const FloorSearch& state_of(const World& world) {
  return dynamic_cast<const Floor&>(world).state();
}

WorldKind kind() {
  WorldKind floor;
  floor.name = "floor";
  floor.default_scenario = "floor/office";
  floor.rules_version = 2;
  floor.schema = schema();
  floor.headline = {"trials", "fresh_score", "plans"};
  floor.shares = {"zero_share",     "reachable_share", "on_corridor_share", "mean_fill",
                  "corridor_share", "usable_share",    "usable_untidied",   "variety",
                  "plan_score",     "rooms_delivered", "areas_met",         "adjacencies_met",
                  "daylight_met",   "spare_share"};
  floor.exports = {"svg", "dxf", "plan", "genomes", "history", "rooms", "sheet", "scores"};
  floor.tables = {"history", "rooms", "scores"};
  floor.charts = charts();
  std::ranges::move(brief_charts(), std::back_inserter(floor.charts));
  floor.usual_speed = 30;
  floor.colourings = {"signal 1", "signal 2"};
  floor.overlays = {"twenty"};
  floor.vector_targets = vector_targets;
  floor.check = [](const Scenario& scenario) {
    if (has_brief(scenario)) return check_brief(scenario);
    require_no_site(scenario);
    read_outline(scenario);
    check_the_budget(scenario.settings);
    founders_of(scenario);
    schedule_of(scenario, schema());
  };
  floor.create = [](const Scenario& scenario, std::uint64_t seed,
                    const Engine& engine) -> std::unique_ptr<World> {
    if (has_brief(scenario)) return create_for_brief(scenario, seed, engine);
    require_no_site(scenario);
    auto world =
        std::make_unique<Floor>(scenario, scenario.settings, read_outline(scenario), engine);
    world->begin(seed);
    return world;
  };
  floor.restore = [](const Scenario& scenario, const StateReader& reader,
                     const Engine& engine) -> std::unique_ptr<World> {
    if (has_brief(scenario)) return restore_for_brief(scenario, reader, engine);
    auto world =
        std::make_unique<Floor>(scenario, load_settings(schema(), scenario.settings, reader),
                                load_outline(scenario, reader), engine);
    world->load(reader);
    return world;
  };
  return floor;
}

}  // namespace biotope::floors
