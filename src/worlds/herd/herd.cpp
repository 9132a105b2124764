#include "herd/herd.hpp"

#include <functional>

#include "core/saved_settings.hpp"
#include "core/scenario_file.hpp"
#include "core/scheduled_world.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "herd/beginning.hpp"
#include "herd/edits.hpp"
#include "herd/inspecting.hpp"
#include "herd/life.hpp"
#include "herd/parameters.hpp"
#include "herd/picture.hpp"
#include "herd/report.hpp"
#include "herd/saving.hpp"

namespace biotope::herd {
namespace {

class Herd final : public ScheduledWorld {
 public:
  Herd(const Scenario& scenario, Settings settings, Range range, const Engine& engine)
      : ScheduledWorld(schema(), scenario, std::move(settings)),
        range_(std::move(range)),
        engine_(plain_engine(engine, "herd")),
        workers_(engine.threads) {
    engine_.threads = workers_.count();
  }

  void step() override {
    Stopwatch watch;
    const auto end_phase = [&](std::size_t phase) { profile_[phase].seconds += watch.lap(); };
    make_room_for_tracks(range_);
    crowd_.gather(range_, workers_);
    end_phase(0);
    std::vector<Bite> bites = think_and_move(range_, crowd_, workers_);
    end_phase(1);
    ++range_.step;
    range_.news.clear();
    settle_bites(range_, std::move(bites));
    live_and_die(range_);
    finish_step();
    end_phase(2);
  }
  void finish_step() {
    run_events(range_.news);
    leave_tracks(range_);
  }

  [[nodiscard]] const Range& range() const { return range_; }
  [[nodiscard]] std::uint64_t step_count() const override { return range_.step; }

  [[nodiscard]] std::optional<std::string> ending() const override {
    const auto is_dead = [](const Beast& it) { return it.looks.is_dead; };
    if (range_.next_beast > 1 && std::ranges::all_of(range_.beasts, is_dead) && !awaits_events())
      return "all life has died";
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override { return statistics_of(range_); }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return scene_of(range_, request);
  }
  [[nodiscard]] Extent extent() const override { return {whole_map(range_), {}}; }
  [[nodiscard]] std::vector<Species> species() const override { return living_species(range_); }
  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    return inspection_of(range_, thing);
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override {
    const std::optional<Thing> thing = thing_at(range_, at);
    return thing ? inspect(*thing)->facts : std::vector<Fact>();
  }

  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    std::vector<Sighting> found;
    for (const Thing& thing : things) {
      if (auto sighting = sighting_of(range_, thing)) found.push_back(std::move(*sighting));
    }
    return found;
  }

  [[nodiscard]] std::vector<Birth> born_after(std::uint64_t id) const override {
    std::vector<Birth> births;
    for (auto it = range_.beasts.rbegin(); it != range_.beasts.rend() && it->looks.id > id; ++it) {
      if (!it->looks.is_dead) births.push_back({{"beast", it->looks.id}, it->parent});
    }
    std::ranges::reverse(births);
    return births;
  }

  void write_export(std::string_view what, std::ostream& out) const override {
    if (what == "beasts") return write_beasts(range_, out);
    if (what == "tracks") return write_tracks(range_, out);
    if (what == "species") return write_species(range_, out);
    throw InputError(fmt::format("the herd has no export '{}'.", excerpt(what)));
  }

  void save(StateWriter& writer) const override {
    save_schedule(writer);
    save_range(range_, writer);
  }

  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> lines = ScheduledWorld::events();
    lines.insert(lines.end(), range_.news.begin(), range_.news.end());
    return lines;
  }

  [[nodiscard]] Engine engine() const override { return engine_; }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return profile_; }

 private:
  /// Works on a copy, so that a refusal changes nothing. No edit needs the tracks, which may be
  /// long.
  void revise(const std::function<void(Range&)>& change) {
    std::vector<Footprint> prints = std::exchange(range_.tracks.prints, {});
    try {
      Range edited = range_;
      change(edited);
      range_ = std::move(edited);
    } catch (...) {
      range_.tracks.prints = std::move(prints);
      throw;
    }
    range_.tracks.prints = std::move(prints);
  }
  void take_edit(const Edit& edit) override {
    revise([&](Range& range) { apply_edit(range, edit); });
  }
  void take_settings(const Settings& changed) override {
    revise([&](Range& range) {
      range.laws = read_laws(changed);
      reload_scripts(range);
    });
  }

  Range range_;
  Engine engine_;
  Workers workers_;
  Crowd crowd_;
  std::vector<PhaseTime> profile_ = {{"grid"}, {"think and move"}, {"life"}};
};

std::unique_ptr<World> create(const Scenario& scenario, std::uint64_t seed, const Engine& engine) {
  auto world =
      std::make_unique<Herd>(scenario, scenario.settings, first_range(scenario, seed), engine);
  world->finish_step();
  return world;
}

std::unique_ptr<World> restore(const Scenario& scenario, const StateReader& state,
                               const Engine& engine) {
  const Settings settings = load_settings(schema(), scenario.settings, state);
  Range range = bare_range(scenario, settings, 0);
  load_range(range, scenario, state);
  return std::make_unique<Herd>(scenario, settings, std::move(range), engine);
}

/// Lua shows most of its faults only when it runs.
std::string try_script(const Attachment& script) {
  constexpr std::uint64_t steps = 20;
  const std::vector<WorldKind> kinds = {kind()};
  Scenario scenario = load_scenario("herd/script", kinds);
  scenario.files.begin()->second = script;
  const std::unique_ptr<World> world = create(scenario, 1, {});
  world->apply({"place.target", Settings().set("at", Point{80, 50}), {}});
  world->run_to(steps);
  return fmt::format(
      "a behaviour that ran for {} steps of herd/script, with a target, without a fault", steps);
}

}  // namespace

const Range& range_of(const World& world) { return dynamic_cast<const Herd&>(world).range(); }

WorldKind kind() {
  WorldKind herd;
  herd.name = "herd";
  herd.rules_version = 2;
  herd.default_scenario = "herd/mixed";
  herd.schema = schema();
  herd.headline = {"beasts", "kills", "arrived"};
  herd.shares = {"alignment", "grass"};
  herd.exports = {"beasts", "tracks", "species"};
  herd.tables = {{"beasts", "species", "x y heading speed size"},
                 {"tracks", "species", "x y heading speed size"}};
  herd.charts = charts();
  herd.colourings = colouring_words;
  herd.overlays = overlay_words;
  herd.script_extension = ".lua";
  herd.check = [](const Scenario& scenario) { first_range(scenario, 1); };
  herd.check_script = try_script;
  herd.create = create;
  herd.restore = restore;
  return herd;
}

}  // namespace biotope::herd
