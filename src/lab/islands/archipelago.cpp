#include "lab/islands/archipelago.hpp"

#include <algorithm>
#include <ostream>

#include "core/edits.hpp"
#include "core/random.hpp"
#include "core/scenario_file.hpp"
#include "core/schedule.hpp"
#include "core/stopwatch.hpp"
#include "lab/islands/counting.hpp"
#include "store/parcel.hpp"

namespace biotope::islands {
namespace {

using Share = Fleet::Share;

/// How often the islands learn which of the genomes that they share have died out on all.
constexpr std::uint64_t steps_between_shared_prunings = 5 * steps_between_prunings;

std::uint32_t count_in(const Scenario& scenario) {
  return static_cast<std::uint32_t>(scenario.settings.whole("islands.count"));
}

/// From 0. Throws `InputError` if there is no such island.
std::uint32_t shown_in(const Settings& settings, std::uint32_t count) {
  const std::int64_t number = settings.whole(shown_island_key);
  if (number <= count) return static_cast<std::uint32_t>(number - 1);
  throw InputError(settings.origin(shown_island_key),
                   fmt::format("there is no island {}: islands.count is {}.", number, count));
}

void check_shown(const Scenario& scenario, const Schema& schema) {
  shown_in(scenario.settings, count_in(scenario));
  for (const Event& event : schedule_of(scenario, schema)) {
    for (const Edit& edit : event.edits) {
      if (std::ranges::count(edit.values.keys(), shown_island_key) > 0)
        shown_in(edit.values, count_in(scenario));
    }
  }
}

std::string column_of(std::uint32_t number) {
  return fmt::format("{}{}", island_column, number + 1);
}

/// It lives on rank 0. Between two calls all islands stand at the same step, with no migrant at
/// sea.
class Archipelago final : public World {
 public:
  Archipelago(std::shared_ptr<const WorldKind> kind, const Scenario& scenario, std::uint64_t seed,
              const Engine& engine, const StateReader* saved)
      : kind_(std::move(kind)),
        scenario_(scenario),
        schedule_(schedule_of(scenario, kind_->schema)),
        seed_(seed),
        count_(count_in(scenario)),
        shown_(shown_in(scenario.settings, count_)),
        fleet_(*kind_, count_) {
    // Which island is looked at decides nothing, so the islands are not told.
    scenario_.settings.set(shown_island_key, std::int64_t{1});
    change(saved != nullptr ? Order::restore : Order::create, [&](Share share, Letter& letter) {
      put_scenario(letter, scenario_, kind_->schema);
      letter.put(engine, share.first, share.end - share.first);
      if (saved == nullptr) {
        letter.put(seed_);
        return;
      }
      std::vector<std::string> parcels;
      for (std::uint32_t number = share.first; number < share.end; ++number) {
        const std::vector<char> bytes = saved->get<char>(column_of(number));
        parcels.emplace_back(bytes.begin(), bytes.end());
      }
      letter.put(parcels);
    });
    if (saved == nullptr) {
      follow_events();
    } else if (scenario.settings.origin(shown_island_key).file != override_origin) {
      shown_ = saved->get_one<std::uint32_t>("islands.shown");
      if (shown_ >= count_) throw InputError("column 'islands.shown' is out of range");
    }
  }

  void step() override { advance(1); }

  void advance(std::uint64_t most) override {
    const std::uint64_t now = step_count();
    const auto every = static_cast<std::uint64_t>(keys().whole("islands.every"));
    most = std::min(
        {most, steps_between_prunings - now % steps_between_prunings, every - now % every});
    const std::uint64_t goal = now + steps_to_next_event(schedule_, now, most);
    timed("islands",
          [&] { change(Order::advance, [&](Share, Letter& letter) { letter.put(goal); }); });
    follow_events();
    if (goal % keys().whole("islands.every") == 0 && keys().whole("islands.migrants") > 0)
      timed("migration", [&] { exchange_migrants(); });
    if (goal % steps_between_shared_prunings == 0) timed("lineages", [&] { forget_dead_ends(); });
  }

  void apply(const Edit& edit) override {
    Edit checked = checked_edit(kind_->schema, edit);
    std::uint32_t shown = shown_;
    if (checked.list == parameter_edit && checked.values.has(shown_island_key)) {
      shown = shown_in(checked.values, count_);
      checked.values.set(shown_island_key, {});
    }
    // If the one island takes it, the others cannot refuse their part.
    send_edit(checked, true);
    if (const std::optional<Edit> echo = kind_->islands->echo(checked)) send_edit(*echo, false);
    shown_ = shown;
  }

  [[nodiscard]] std::uint64_t step_count() const override { return standing_.step; }
  /// Only at steps where every batch stops, or the step of the end would depend on the batches.
  [[nodiscard]] std::optional<std::string> ending() const override {
    const bool is_over = standing_.have_all_ended && step_count() % steps_between_prunings == 0;
    return is_over ? first().ending() : std::nullopt;
  }
  [[nodiscard]] std::vector<std::string> events() const override {
    std::vector<std::string> lines = events_at(schedule_, step_count());
    const std::size_t common = lines.size();
    if (common == 0) return lines;
    const auto islands = fleet_.gather<std::vector<std::string>>(Order::events);
    for (std::size_t number = 0; number < islands.size(); ++number) {
      for (const std::string& line : std::span(islands[number]).subspan(common))
        lines.push_back(fmt::format("on island {}, {}", number + 1, line));
    }
    return lines;
  }

  [[nodiscard]] std::vector<Statistic> statistics() const override {
    if (statistics_.empty()) {
      timed("statistics", [&] {
        std::vector<Statistic> sums =
            kind_->islands->total(fleet_.gather<std::vector<Statistic>>(Order::statistics));
        count_residents_once(fleet_, sums);
        statistics_ = std::move(sums);
      });
    }
    return statistics_;
  }

  [[nodiscard]] FamilyTree ancestry() const override {
    FamilyTree tree;
    timed("whole tree", [&] { tree = merged(fleet_.gather<Taxon>(Order::ancestry)); });
    // A snapshot from version 1 of the rules may count too few carriers.
    for (Taxon& taxon : tree) taxon.ever = std::max(taxon.ever, taxon.living);
    return tree;
  }

  [[nodiscard]] FamilyTree ancestry_in_outline(
      std::span<const std::uint64_t> watched) const override {
    std::vector<std::uint64_t> wanted(watched.begin(), watched.end());
    FamilyTree tree;
    timed("lineages", [&] {
      tree = merged(fleet_.gather<Taxon>(Order::outline, wanted));
      // A clade that is common as a whole must be counted on the islands where it is rare, too.
      if (add_the_common(tree, wanted)) tree = merged(fleet_.gather<Taxon>(Order::outline, wanted));
    });
    return tree;
  }

  [[nodiscard]] std::string genome_text(std::uint64_t id) const override {
    std::string text;
    fleet_.ask(
        Order::genome_text, [&](Share, Letter& letter) { letter.put(id); },
        [&](Share, Letter& reply) {
          if (text.empty()) text = reply.take<std::string>();
        });
    return text;
  }

  void write_export(std::string_view what, std::ostream& out) const override {
    fleet_.ask(
        Order::table, [&](Share, Letter& letter) { letter.put(std::string(what)); },
        [&](Share, Letter& reply) {
          for (const std::string& rows : reply.take<std::vector<std::string>>()) out << rows;
        });
  }

  void save(StateWriter& writer) const override {
    writer.put_one("seed", seed_);
    writer.put("islands.hashes", fleet_.gather<std::uint64_t>(Order::hashes));
    if (!writer.keeps_records()) return;
    writer.put_one("islands.shown", shown_, Role::record);
    timed("snapshots", [&] {
      fleet_.ask(Order::parcels, {}, [&](Share share, Letter& reply) {
        for (const std::string& parcel : reply.take<std::vector<std::string>>()) {
          writer.put_bytes(column_of(share.first++), ColumnType::u8,
                           std::as_bytes(std::span(parcel)), Role::record);
        }
      });
    });
  }

  /// One that lives on another rank is copied here.
  [[nodiscard]] const World& in_view() const override {
    if (const Island* near = fleet_.own().find(shown_)) return *near;
    if (borrowed_) return *borrowed_;
    fleet_.ask(
        Order::parcel, [&](Share, Letter& letter) { letter.put(shown_); },
        [&](Share share, Letter& reply) {
          if (!share.has(shown_)) return;
          borrowed_ = kind_->islands->restore(scenario_, unpack_parcel(reply.take<std::string>()),
                                              {shown_, count_}, {.threads = 1});
        });
    return *borrowed_;
  }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    Scene scene = in_view().scene(request);
    scene.legend.caption =
        fmt::format("island {} of {} · {}", shown_ + 1, count_, scene.legend.caption);
    return scene;
  }
  [[nodiscard]] std::vector<Fact> describe(Point at) const override {
    return in_view().describe(at);
  }
  [[nodiscard]] Extent extent() const override { return first().extent(); }
  [[nodiscard]] std::vector<Sighting> locate(std::span<const Thing> things) const override {
    return in_view().locate(things);
  }
  [[nodiscard]] std::optional<Inspection> inspect(const Thing& thing) const override {
    return in_view().inspect(thing);
  }
  [[nodiscard]] std::vector<Birth> born_after(std::uint64_t id) const override {
    return in_view().born_after(id);
  }
  [[nodiscard]] std::vector<Species> species() const override { return in_view().species(); }
  [[nodiscard]] const Settings* settings() const override {
    settings_ = keys();
    return &settings_.set(shown_island_key, std::int64_t{shown_} + 1);
  }

  [[nodiscard]] Engine engine() const override {
    Engine engine = fleet_.own().engine();
    engine.ranks = fleet_.ranks();
    return engine;
  }
  [[nodiscard]] std::vector<PhaseTime> profile() const override { return phases_; }

 private:
  [[nodiscard]] const Island& first() const { return *fleet_.own().find(0); }
  /// They are the same on every island.
  [[nodiscard]] const Settings& keys() const { return *first().settings(); }

  void change(Order order, const Fleet::Write& write) {
    statistics_.clear();
    borrowed_.reset();
    std::optional<Standing> all;
    fleet_.ask(order, write, [&](Share, Letter& reply) {
      const auto some = reply.take<Standing>();
      if (all && all->step != some.step) throw InputError("its islands are out of step");
      all = {some.step, some.have_all_ended && all.value_or(some).have_all_ended};
    });
    standing_ = *all;
  }

  void follow_events() {
    for (const Event& event : schedule_) {
      for (const Edit& edit : event.edits) {
        if (event.is_due(step_count()) &&
            std::ranges::count(edit.values.keys(), shown_island_key) > 0)
          shown_ = shown_in(edit.values, count_);
      }
    }
  }

  /// Every island sends one boat, and all boats go equally far round the ring.
  void exchange_migrants() {
    const std::vector<std::string> boats = fleet_.gather<std::string>(Order::emigrate);
    constexpr std::uint64_t for_routes = 901;
    const bool is_odd = step_count() / keys().whole("islands.every") % 2 == 1;
    const std::uint64_t distance =
        keys().text("islands.route") == "any"
            ? 1 + random_key(seed_, step_count(), for_routes) % (count_ - 1)
        : is_odd ? 1
                 : count_ - 1;
    change(Order::immigrate, [&](Share share, Letter& letter) {
      std::vector<std::string> arriving;
      for (std::uint32_t number = share.first; number < share.end; ++number)
        arriving.push_back(boats[(number + count_ - distance) % count_]);
      letter.put(arriving);
    });
  }

  void forget_dead_ends() {
    const auto dead_ends = shared_dead_ends(fleet_);
    change(Order::forget,
           [&](Share share, Letter& letter) { letter.put(dead_ends.at(share.first)); });
  }

  void send_edit(const Edit& edit, bool is_for_the_shown) {
    const std::string text = print_edit(edit);
    change(Order::edit, [&](Share share, Letter& letter) {
      std::vector<std::string> texts;
      for (std::uint32_t number = share.first; number < share.end; ++number)
        texts.push_back((number == shown_) == is_for_the_shown ? text : "");
      letter.put(texts);
    });
  }

  /// Returns whether any was new.
  static bool add_the_common(const FamilyTree& tree, std::vector<std::uint64_t>& wanted) {
    std::int64_t living = 0;
    for (const Taxon& taxon : tree) living += taxon.living;
    const std::vector<std::int64_t> clades = clade_sizes(tree);
    const std::vector<std::uint64_t> known = wanted;
    for (std::size_t place = 0; place < tree.size(); ++place) {
      if (is_common_clade(clades[place], living) &&
          !std::ranges::binary_search(known, tree[place].id))
        wanted.push_back(tree[place].id);
    }
    std::ranges::sort(wanted);
    return wanted.size() > known.size();
  }

  /// What rank 0 does alone is a phase of its own, since more ranks cannot shorten it.
  void timed(const std::string& name, const std::function<void()>& work) const {
    const Stopwatch watch;
    const std::uint64_t bytes = fleet_.bytes();
    const double shared_before = fleet_.seconds_shared();
    work();
    const double shared = fleet_.seconds_shared() - shared_before;
    phase_called(name).seconds += shared;
    phase_called(name).bytes += fleet_.bytes() - bytes;
    phase_called(name + ", rank 0").seconds += watch.seconds() - shared;
  }
  PhaseTime& phase_called(const std::string& name) const {
    const auto found = std::ranges::find(phases_, name, &PhaseTime::name);
    return found != phases_.end() ? *found : phases_.emplace_back(PhaseTime{name});
  }

  std::shared_ptr<const WorldKind> kind_;
  Scenario scenario_;
  std::vector<Event> schedule_;
  std::uint64_t seed_;
  std::uint32_t count_;
  std::uint32_t shown_;
  Standing standing_;
  mutable Fleet fleet_;
  mutable std::vector<Statistic> statistics_;
  mutable std::unique_ptr<Island> borrowed_;
  mutable Settings settings_;
  mutable std::vector<PhaseTime> phases_;
};

}  // namespace
}  // namespace biotope::islands

namespace biotope {

WorldKind with_islands(WorldKind kind) {
  using islands::Archipelago;
  const auto lone = std::make_shared<const WorldKind>(kind);
  kind.check = [lone](const Scenario& scenario) {
    islands::check_shown(scenario, lone->schema);
    lone->check(scenario);
  };
  kind.create = [lone](const Scenario& scenario, std::uint64_t seed,
                       const Engine& engine) -> std::unique_ptr<World> {
    islands::check_shown(scenario, lone->schema);
    if (islands::count_in(scenario) == 1) return lone->create(scenario, seed, engine);
    lone->check(scenario);  // Here, where its faults still have their files and lines.
    return std::make_unique<Archipelago>(lone, scenario, seed, engine, nullptr);
  };
  kind.restore = [lone](const Scenario& scenario, const StateReader& state,
                        const Engine& engine) -> std::unique_ptr<World> {
    islands::check_shown(scenario, lone->schema);
    if (islands::count_in(scenario) == 1) return lone->restore(scenario, state, engine);
    return std::make_unique<Archipelago>(lone, scenario, state.get_one<std::uint64_t>("seed"),
                                         engine, &state);
  };
  return kind;
}

}  // namespace biotope
