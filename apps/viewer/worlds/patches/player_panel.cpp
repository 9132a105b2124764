
#include <QLabel>

#include "core/world/event_schedule.hpp"
#include "patches/patches.hpp"
#include "patches/state/planet.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;
using patches::Design;

constexpr std::uint64_t forecast_steps = 100;
constexpr double steps_a_second = 30;

std::optional<Design> players_design(const World& world) {
  const patches::Planet& planet = patches::planet_of(world);
  if (planet.player == 0 || planet.species[planet.player - 1].patch_count == 0) return std::nullopt;
  return planet.species[planet.player - 1].design;
}

class PlayerPanel final : public LivePanel {
 public:
  explicit PlayerPanel(WorldController& controller)
      : LivePanel(controller, 500ms),
        catalogue_(patches::read_catalogue(controller.info().scenario)) {
    auto* content = new QWidget;
    auto* forms = new QVBoxLayout(content);
    forms->addWidget(make_difficulty());
    for (const patches::PatchOrganelle& organelle : catalogue_.organelles)
      forms->addWidget(make_gene(organelle.name, 20, "How many of this organelle."));
    forms->addWidget(make_gene("own code", 255, "What others' agents must match."));
    forms->addWidget(make_gene("agent code", 255, "What your agents are made for."));
    forms->addStretch();
    forecast_->setObjectName("forecast");
    forecast_->setWordWrap(true);
    connect(apply_, &QPushButton::clicked, this, [this] {
      drop_answer();
      controller_.edit({edit_for(known_.has_value())}, "Design your species");
    });
    connect(&controller, &WorldController::pace_changed, this, &LivePanel::refresh);
    auto* column = add_layout<QVBoxLayout>(this, {0, 0, 4, 6});
    column->addWidget(scrolling(content), 1);
    column->addWidget(forecast_);
    column->addWidget(apply_);
  }

 private:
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

  [[nodiscard]] Design drafted() const {
    const auto gene = [&](std::size_t place) {
      return static_cast<std::uint8_t>(std::get<std::int64_t>(genes_[place]->value()));
    };
    const std::size_t kinds = catalogue_.organelles.size();
    Design design{{}, gene(kinds), gene(kinds + 1)};
    for (std::size_t kind = 0; kind < kinds; ++kind) design.counts[kind] = gene(kind);
    return design;
  }

  void draft(const Design& design) {
    const std::size_t kinds = catalogue_.organelles.size();
    for (std::size_t kind = 0; kind < kinds; ++kind)
      genes_[kind]->show_value(std::int64_t{design.counts[kind]});
    genes_[kinds]->show_value(std::int64_t{design.code});
    genes_[kinds + 1]->show_value(std::int64_t{design.agent_code});
  }

  [[nodiscard]] Edit edit_for(bool has_a_species) const {
    const Design design = drafted();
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
            is_running = controller_.is_running()](const Session& session) {
      const World& world = session.world();
      const std::optional<Design> design = players_design(world);
      const bool is_alive = design.has_value();
      const QString text = is_running || design != known
                               ? "Pause for a forecast."
                               : forecast_text(world, edits[is_alive], is_alive);
      return
          [this, design, text, settings = *world.settings()] { present(design, text, settings); };
    };
  }

  void present(const std::optional<Design>& design, const QString& forecast,
               const Settings& settings) {
    difficulty_->show_values(settings);
    forecast_->setText(forecast);
    apply_->setText(design ? "Apply to your species" : "Release in every patch");
    if (std::exchange(known_, design) == design) return;
    if (design) draft(*design);
    refresh();
  }

  patches::PatchCatalogue catalogue_;
  ParameterForm* difficulty_ = nullptr;
  std::vector<ParameterControl*> genes_;  ///< One for each organelle, then the two codes.
  QLabel* forecast_ = new QLabel;
  QPushButton* apply_ = new QPushButton;
  std::optional<Design> known_;  ///< The world's, when the draft was last set to it.
};

}  // namespace

WorldUi make_patches_ui(WorldController& controller) {
  return {
      .tools = {}, .panels = {{"Player", new PlayerPanel(controller)}}, .speed = steps_a_second};
}

}  // namespace biotope::viewer
