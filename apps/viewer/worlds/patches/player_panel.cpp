#include <QLabel>

#include "core/world/event_schedule.hpp"
#include "patches/patches.hpp"
#include "patches/report/design_help.hpp"
#include "patches/state/planet.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/patches/goal_view.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;
using patches::SpeciesDesign;

constexpr std::uint64_t forecast_steps = 100;

std::optional<SpeciesDesign> players_design(const World& world) {
  const patches::Planet& planet = patches::planet_of(world);
  if (planet.player == 0 || planet.species[planet.player - 1].patch_count == 0) return std::nullopt;
  return planet.species[planet.player - 1].design;
}

bool starts_with_a_player(const Scenario& scenario) {
  return std::ranges::any_of(scenario.lists.at("founders"),
                             [](const Settings& entry) { return entry.flag("player"); });
}

/// Those of the present player's species, up to the present step.
std::vector<patches::Headcount> recorded_counts(const Session& session) {
  const patches::Planet& planet = patches::planet_of(session.world());
  if (planet.player == 0) return {};
  const StatisticsHistory& history = session.branch().statistics();
  const auto column = [&](std::string_view name) {
    return std::ranges::find(history.names(), name) - history.names().begin();
  };
  std::vector<patches::Headcount> counts;
  for (const StatisticsSample& sample : history.samples()) {
    const double players = sample.values.at(column("player_population"));
    if (sample.step < planet.species[planet.player - 1].origin_step || sample.step > planet.step ||
        std::isnan(players))
      continue;
    counts.push_back(
        {sample.step, std::llround(players), std::llround(sample.values.at(column("population")))});
  }
  return counts;
}

/// All that the panel shows of the world at one step.
struct PlayerFacts {
  std::uint64_t species = 0;
  std::optional<SpeciesDesign> design;
  std::vector<patches::Headcount> counts;
  std::optional<patches::PlayerGoal> goal;
  std::vector<QString> organelle_help;
  QString design_help;
  QString forecast;
  Settings settings;
};

QLabel* panel_heading(const QString& text) {
  auto* label = new QLabel(text);
  label->setFont(bold(label->font()));
  return label;
}

/// In the colour that the organelle has on the map.
QLabel* organelle_dot(Colour colour) {
  auto* dot = new QLabel("●");
  QPalette colours = dot->palette();
  colours.setColor(QPalette::WindowText, qt(colour));
  dot->setPalette(colours);
  return dot;
}

class PlayerPanel final : public LivePanel {
 public:
  explicit PlayerPanel(WorldController& controller)
      : LivePanel(controller, 500ms),
        catalogue_(patches::read_catalogue(controller.info().scenario)),
        wants_spotlight_(starts_with_a_player(controller.info().scenario)) {
    forecast_->setObjectName("forecast");
    forecast_->setTextFormat(Qt::PlainText);
    forecast_->setWordWrap(true);
    connect(apply_, &QPushButton::clicked, this, [this] {
      drop_answer();
      controller_.edit({edit_for(known_.has_value())}, "Design your species");
    });
    connect(clock_, &QPushButton::clicked, this,
            [this] { controller_.set_running(!controller_.is_running()); });
    connect(&controller, &WorldController::pace_changed, this, &PlayerPanel::show_pace);
    show_pace();
    auto* column = add_layout<QVBoxLayout>(this, {0, 6, 4, 6});
    column->addWidget(goal_);
    column->addWidget(scrolling(make_controls()), 1);
    column->addWidget(forecast_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(apply_, 1);
    buttons->addWidget(clock_);
    column->addLayout(buttons);
  }

 private:
  QWidget* make_controls() {
    auto* content = new QWidget;
    auto* forms = add_layout<QVBoxLayout>(content, {0, 0, 6, 0});
    forms->setSpacing(2);
    forms->addWidget(panel_heading("Your design"));
    forms->addWidget(
        note_label("Yours is the cell with the white rim. Its rivals evolve by "
                   "themselves, but it changes only when you apply a design."));
    forms->addWidget(design_help_);
    for (const patches::PatchOrganelle& organelle : catalogue_.organelles) {
      auto* row = new QHBoxLayout;
      row->setSpacing(5);
      row->addWidget(organelle_dot(organelle.colour));
      row->addWidget(make_gene(organelle.name, 20, "How many of this organelle."), 1);
      forms->addSpacing(3);
      forms->addLayout(row);
      forms->addWidget(organelle_help_.emplace_back(note_label()));
      organelle_help_.back()->setObjectName(qt(organelle.name) + " help");
    }
    for (const auto& [name, meaning] :
         {std::pair("own code",
                    "A rival's agents hurt you more, the more of these 8 bits they match."),
          std::pair("agent code",
                    "The code that your agents attack. Click a rival to see its own.")}) {
      forms->addSpacing(3);
      forms->addWidget(make_gene(name, 255, meaning));
      forms->addWidget(note_label(meaning));
    }
    forms->addSpacing(10);
    forms->addWidget(panel_heading("Difficulty"));
    forms->addWidget(make_difficulty());
    forms->addStretch();
    return content;
  }

  void show_pace() {
    clock_->setText(controller_.is_running() ? "Stop the clock" : "Start the clock");
    refresh();
  }

  QWidget* make_difficulty() {
    std::vector<Parameter> keys = controller_.kind().schema.parameters;
    std::erase_if(keys, [](const Parameter& one) {
      return one.key != "player.combat" && one.key != "evolution.interval";
    });
    difficulty_ = new ParameterForm(keys, ControlStyle::explained);
    connect(difficulty_, &ParameterForm::edited, this,
            [this](const Parameter& parameter, const Value& value, bool continues) {
              Edit edit{std::string(parameter_edit), Settings().set(parameter.key, value), {}};
              drop_answer();
              controller_.edit({edit}, "Change the difficulty", continues, parameter.key);
            });
    return difficulty_;
  }

  ParameterControl* make_gene(const std::string& name, double most, std::string meaning) {
    auto* control = new ParameterControl(Parameter::whole(name, 0, 0, most, "", std::move(meaning)),
                                         ControlStyle::compact);
    connect(control, &ParameterControl::edited, this, [this] {
      drop_answer();
      refresh();
    });
    return genes_.emplace_back(control);
  }

  [[nodiscard]] SpeciesDesign drafted() const {
    const auto gene = [&](std::size_t place) {
      return static_cast<std::uint8_t>(std::get<std::int64_t>(genes_[place]->value()));
    };
    const std::size_t kinds = catalogue_.organelles.size();
    SpeciesDesign design{{}, gene(kinds), gene(kinds + 1)};
    for (std::size_t kind = 0; kind < kinds; ++kind) design.counts[kind] = gene(kind);
    return design;
  }

  void draft(const SpeciesDesign& design) {
    const std::size_t kinds = catalogue_.organelles.size();
    for (std::size_t kind = 0; kind < kinds; ++kind)
      genes_[kind]->show_value(std::int64_t{design.counts[kind]});
    genes_[kinds]->show_value(std::int64_t{design.code});
    genes_[kinds + 1]->show_value(std::int64_t{design.agent_code});
  }

  [[nodiscard]] Edit edit_for(bool has_a_species) const {
    const SpeciesDesign design = drafted();
    Edit edit{has_a_species ? "redesign" : "founders", {}, {}};
    edit.values.set("organelles", patches::organelles_text(design, catalogue_))
        .set("code", std::int64_t{design.code})
        .set("agent_code", std::int64_t{design.agent_code});
    if (!has_a_species) edit.values.set("name", std::string("Yours")).set("player", true);
    return edit;
  }

  static QString forecast_text(const World& world, const Edit& edit, bool has_a_species) {
    try {
      QString text = QString("In %1 steps, a population of %2 with this design")
                         .arg(forecast_steps)
                         .arg(patches::forecast(world, {edit}, forecast_steps));
      if (has_a_species)
        text += QString(", or %1 unchanged").arg(patches::forecast(world, {}, forecast_steps));
      return text + ".";
    } catch (const InputError& refusal) {
      return "No forecast: " + qt(refusal.cause());
    }
  }

  Question question() override {
    return [this, edits = std::array{edit_for(false), edit_for(true)}, known = known_,
            wanted = drafted(), is_running = controller_.is_running()](const Session& session) {
      const World& world = session.world();
      const patches::Planet& planet = patches::planet_of(world);
      PlayerFacts facts;
      facts.species = planet.player;
      facts.design = players_design(world);
      facts.counts = recorded_counts(session);
      facts.goal = patches::goal_of(planet, facts.counts);
      for (std::size_t kind = 0; kind < planet.catalogue.organelles.size(); ++kind)
        facts.organelle_help.push_back(qt(patches::organelle_help(planet, kind)));
      facts.design_help = qt(patches::design_help(planet, wanted));
      const bool is_alive = facts.design.has_value();
      facts.forecast = is_running || facts.design != known
                           ? "Pause for a forecast."
                           : forecast_text(world, edits[is_alive], is_alive);
      facts.settings = *world.settings();
      return [this, facts] { present(facts); };
    };
  }

  void present(const PlayerFacts& facts) {
    if (std::exchange(wants_spotlight_, false) && facts.design)
      controller_.spotlight(facts.species);
    goal_->show_goal(facts.goal, facts.counts);
    for (std::size_t kind = 0; kind < organelle_help_.size(); ++kind)
      organelle_help_[kind]->setText(facts.organelle_help[kind]);
    design_help_->setText(facts.design_help);
    difficulty_->show_values(facts.settings);
    forecast_->setText(facts.forecast);
    apply_->setText(facts.design ? "Apply to your species" : "Release in every patch");
    if (std::exchange(known_, facts.design) == facts.design) return;
    if (facts.design) draft(*facts.design);
    refresh();
  }

  patches::PatchCatalogue catalogue_;
  bool wants_spotlight_;  ///< Until the world has said which species is the player's.
  GoalView* goal_ = new GoalView;
  QLabel* design_help_ = note_label();
  std::vector<QLabel*> organelle_help_;
  ParameterForm* difficulty_ = nullptr;
  std::vector<ParameterControl*> genes_;  ///< One for each organelle, then the two codes.
  QLabel* forecast_ = new QLabel;
  QPushButton* apply_ = new QPushButton;
  QPushButton* clock_ = new QPushButton;
  std::optional<SpeciesDesign> known_;  ///< The world's, when the draft was last set to it.
};

}  // namespace

WorldUi make_patches_ui(WorldController& controller) {
  return {.tools = {},
          .panels = {{"Player", new PlayerPanel(controller)}},
          .opens_paused = starts_with_a_player(controller.info().scenario)};
}

}  // namespace biotope::viewer
