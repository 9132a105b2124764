#include "floor/brief/brief_world.hpp"

#include "core/state/saved_settings.hpp"
#include "core/state/saved_texts.hpp"
#include "core/text/strings.hpp"
#include "core/world/scheduled_world.hpp"
#include "floor/drawing/drawing.hpp"
#include "floor/outline/outline.hpp"
#include "floor/parameters.hpp"
#include "floor/report/report.hpp"
#include "floor/view/brief_scene.hpp"

namespace biotope::floors {
namespace {

class BriefWorld final : public ScheduledWorld, public WorldInspector {
 public:
  BriefWorld(const Scenario& scenario, const Settings& settings, std::vector<Polygon> outline,
             const Engine& engine)
      : ScheduledWorld(schema(), scenario, settings),
        engine_(plain_engine(engine, "floor")),
        outline_(std::move(outline)),
        search_(read_brief(scenario, outline_), settings, engine.threads) {
    engine_.threads = search_.workers.count();
  }

  void begin(std::uint64_t seed) {
    search_.begin(seed);
    if (!settings()->text("plan.pinned").empty()) {
      news_.emplace_back("plan.pinned was cleared, since a new search has no plan to pin from.");
      set("plan.pinned", std::string());
    }
    search_.take_settings(*settings());
    run_events(news_);
  }
  void load(const StateReader& reader) {
    search_.load(reader);
    search_.take_settings(*settings());
    news_ = unpacked(reader, "record.news");
  }

  void step() override {
    timer_.start_step();
    // The old choice means nothing on the sheet that grows around new pins.
    if (search_.has_new_pins()) set("plan.choice", std::int64_t{1});
    search_.advance();
    news_.clear();
    run_events(news_);
    timer_.end_phase("search");
  }

  [[nodiscard]] const PlanSearch& search() const { return search_; }
  [[nodiscard]] std::uint64_t step_count() const override { return search_.step; }
  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!search_.is_finished() || awaits_events()) return std::nullopt;
    return "the search has used its trials (brief.trials), and " + outcome_of(search_);
  }

  [[nodiscard]] std::optional<double> share_done() const override { return search_.share_done(); }
  [[nodiscard]] std::vector<Statistic> statistics() const override {
    return statistics_of(search_);
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(search_, request);
  }

  [[nodiscard]] const WorldInspector& inspector() const override { return *this; }
  [[nodiscard]] Extent extent() const override { return {whole_picture(search_.brief.site), {}}; }
  [[nodiscard]] std::optional<ObjectId> area_at(Point at,
                                                const SceneRequest& /*shown*/) const override {
    return object_at(search_, at);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const ObjectId& object) const override {
    return inspection_of(search_, object);
  }
  [[nodiscard]] std::vector<ObjectLocation> locate(
      std::span<const ObjectId> objects) const override {
    std::vector<ObjectLocation> found;
    for (const ObjectId& it : objects) {
      if (!inspect(it)) continue;
      const Rectangle room =
          it.kind == "room"
              ? search_.chosen().assessment.rooms[it.id - 1].main.value_or(Rectangle{})
              : search_.brief.site.bounds;
      found.push_back({it, search_.brief.site.axes.offset_of(room.centre()), 0});
    }
    return found;
  }

  [[nodiscard]] DataTable table(std::string_view name) const override {
    if (name == "rooms") return room_schedule(search_);
    if (name == "scores") return sheet_scores(search_.sheet());
    return name == "history" ? history_table({}) : World::table(name);
  }
  void write_export(std::string_view what, std::ostream& out) const override {
    if (what == "svg" || what == "sheet") return write_svg(search_, what == "svg", out);
    if (what == "genomes") {
      out << "# The rules for a brief fit no other, so they are kept only in its snapshots.\n";
      return;
    }
    if (what == "dxf") return write_dxf(search_, out);
    what == "plan" ? write_json(search_, out) : World::write_export(what, out);
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    save_polygons(outline_, writer);
    search_.save(writer);
    writer.put("record.news", packed(news_), Role::record);
  }

  [[nodiscard]] std::span<const std::string> news() const override { return news_; }
  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return timer_.times(); }

 private:
  void take_edit(const Edit& edit) override { refuse_after_the_start(edit); }
  void take_settings(const Settings& changed) override {
    const std::int64_t choice = changed.whole("plan.choice");
    if (choice != settings()->whole("plan.choice") && choice > std::ssize(search_.sheet())) {
      throw InputError(changed.origin("plan.choice"),
                       fmt::format("there is no plan {}: the sheet has {}.", choice,
                                   counted(search_.sheet().size(), "plan")));
    }
    search_.take_settings(changed);
  }
  void set(const char* key, Value value) {
    apply({std::string(parameter_edit), Settings().set(key, std::move(value)), {}});
  }

  Engine engine_;
  std::vector<Polygon> outline_;
  PlanSearch search_;
  std::vector<std::string> news_;
  PhaseTimer timer_{"search"};
};

}  // namespace

void check_brief(const Scenario& scenario) { create_for_brief(scenario, 1, {.threads = 1}); }

std::unique_ptr<World> create_for_brief(const Scenario& scenario, std::uint64_t seed,
                                        const Engine& engine) {
  auto world =
      std::make_unique<BriefWorld>(scenario, scenario.settings, read_polygons(scenario), engine);
  world->begin(seed);
  return world;
}

std::unique_ptr<World> restore_for_brief(const Scenario& scenario, const StateReader& reader,
                                         const Engine& engine) {
  auto world = std::make_unique<BriefWorld>(
      scenario, load_settings(schema(), scenario.settings, reader), load_polygons(reader), engine);
  world->load(reader);
  return world;
}

const PlanSearch* plan_search_of(const World& world) {
  const auto* floor = dynamic_cast<const BriefWorld*>(&world);
  return floor != nullptr ? &floor->search() : nullptr;
}

}  // namespace biotope::floors
