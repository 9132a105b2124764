#include "floor/floor.hpp"

#include "core/saved_settings.hpp"
#include "core/saved_texts.hpp"
#include "core/scheduled_world.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "floor/drafting.hpp"
#include "floor/dxf.hpp"
#include "floor/picture.hpp"
#include "floor/report.hpp"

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

class Floor final : public ScheduledWorld {
 public:
  Floor(const Scenario& scenario, const Settings& settings, Outline outline, const Engine& engine)
      : ScheduledWorld(schema(), scenario, settings),
        engine_(resolved(engine)),
        studio_(std::move(outline), read_laws(settings), kernel_for(engine_.target),
                engine.threads) {
    engine_.threads = studio_.workers.count();
  }

  void begin(std::uint64_t seed) {
    check_the_budget(scenario().settings);
    studio_.begin(seed, founders_of(scenario()));
    run_events(news_);
  }
  void load(const StateReader& reader) {
    studio_.load(reader);
    news_ = unpacked(reader, "record.news");
  }

  void step() override {
    const Stopwatch watch;
    studio_.advance();
    news_.clear();
    run_events(news_);
    seconds_ += watch.seconds();
  }

  [[nodiscard]] const Studio& studio() const { return studio_; }
  [[nodiscard]] std::uint64_t step_count() const override { return studio_.step; }
  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!studio_.is_finished() || awaits_events()) return std::nullopt;
    return "the search has used its trials (search.trials)";
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override {
    return statistics_of(studio_);
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(studio_, request);
  }
  [[nodiscard]] Extent extent() const override { return {whole_sheet(studio_.outline), {}}; }

  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    return inspection_of(studio_, plan(), thing.id);
  }
  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    std::vector<Sighting> found;
    const std::vector<Point> middles = things.empty() ? std::vector<Point>() : plan().middles;
    for (const Thing& it : things) {
      if (it.id > 0 && it.id < middles.size())
        found.push_back({it, middles[it.id], studio_.outline.metres});
    }
    return found;
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override {
    const Plan shown = plan();
    const std::optional<Inspection> found =
        inspection_of(studio_, shown, shown.layout.chamber_at[studio_.outline.place_of(at)]);
    return found ? found->facts : std::vector<Fact>();
  }

  void write_export(std::string_view what, std::ostream& out) const override {
    const Outline& outline = studio_.outline;
    if (what == "svg") return write_svg(plan(), outline, out);
    if (what == "dxf") return write_dxf(plan(), outline, out);
    if (what == "genomes") return write_genomes(studio_, out);
    if (what == "history") return write_history(studio_, out);
    if (what != "plan")
      throw InputError(fmt::format("the floor has no export '{}'.", excerpt(what)));
    const Layout grown = studio_.grown(studio_.champion(), studio_.laws.shown_floor);
    write_json(plan(), plan_of(grown, outline), outline, out);
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    studio_.save(writer);
    writer.put("record.news", packed(news_), Role::record);
  }

  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> lines = ScheduledWorld::events();
    lines.insert(lines.end(), news_.begin(), news_.end());
    return lines;
  }
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return {{"search", seconds_}}; }

 private:
  [[nodiscard]] Plan plan() const { return studio_.finished_plan(studio_.laws.shown_floor); }
  void take_edit(const Edit& edit) override {
    throw InputError(
        fmt::format("[[{}]] cannot be added to a search that has begun.", excerpt(edit.list)));
  }
  void take_settings(const Settings& changed) override { studio_.laws = read_laws(changed); }

  Engine engine_;
  Studio studio_;
  std::vector<std::string> news_;
  double seconds_ = 0;
};

}  // namespace

const Studio& studio_of(const World& world) { return dynamic_cast<const Floor&>(world).studio(); }

WorldKind kind() {
  WorldKind floor;
  floor.name = "floor";
  floor.default_scenario = "floor/office";
  floor.rules_version = 2;
  floor.schema = schema();
  floor.headline = {"trials", "fresh_score"};
  floor.shares = {"zero_share",     "reachable_share", "on_corridor_share", "mean_fill",
                  "corridor_share", "usable_share",    "usable_untidied",   "variety"};
  floor.exports = {"svg", "dxf", "plan", "genomes", "history"};
  floor.tables = {{"history", "", "best_score fresh_score fresh_error"}};
  floor.charts = charts();
  floor.colourings = {"signal 1", "signal 2"};
  floor.overlays = {"twenty"};
  floor.vector_targets = vector_targets;
  floor.check = [](const Scenario& scenario) {
    read_outline(scenario);
    check_the_budget(scenario.settings);
    founders_of(scenario);
    schedule_of(scenario, schema());
  };
  floor.create = [](const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
    auto world =
        std::make_unique<Floor>(scenario, scenario.settings, read_outline(scenario), engine);
    world->begin(seed);
    return world;
  };
  floor.restore = [](const Scenario& scenario, const StateReader& state, const Engine& engine) {
    auto world =
        std::make_unique<Floor>(scenario, load_settings(schema(), scenario.settings, state),
                                load_outline(scenario, state), engine);
    world->load(state);
    return world;
  };
  return floor;
}

}  // namespace biotope::floors
