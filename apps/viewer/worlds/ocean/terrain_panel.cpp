#include <QRandomGenerator>

#include "viewer/panels/live_panel.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/worlds/ocean/panels.hpp"

namespace biotope::viewer {
namespace {

constexpr const char* noise_list = "place.noise";

class TerrainPanel final : public QWidget {
 public:
  explicit TerrainPanel(WorldController& controller) : controller_(controller) {
    const std::vector<ListSchema>& edits = controller.kind().schema.hand_edits;
    std::vector<Parameter> fields = std::ranges::find(edits, noise_list, &ListSchema::key)->fields;
    // A range that a slider can cover.
    std::ranges::find(fields, "seed", &Parameter::key)->most = most_seed;
    form_ = new ParameterForm(fields, ControlStyle::explained);
    // Not the world's own, whose rock is there already.
    form_->show_values(Settings().set(
        "seed", static_cast<std::int64_t>((controller.info().seed + 1) % most_seed)));
    form_->layout()->setContentsMargins(0, 4, 6, 6);
    static_cast<QBoxLayout*>(form_->layout())->addStretch();
    connect(form_, &ParameterForm::edited, this, [this] { preview(true); });

    preview_->setCheckable(true);
    preview_->setToolTip(tool_tip("Shows the sea as it would be, without changing it."));
    connect(preview_, &QPushButton::clicked, this, &TerrainPanel::preview);
    auto* row = new QHBoxLayout;
    row->addWidget(preview_);
    add_button(row, "Another", "Previews a new seed.", [this] {
      const std::int64_t seed = QRandomGenerator::global()->bounded(most_seed);
      form_->show_values(Settings().set("seed", seed));
      preview(true);
    });
    add_button(row, "Apply", "", [this] { controller_.edit({edit()}, "Generate rock"); });
    // Any step or edit ends a preview.
    connect(&controller, &WorldController::changed, this,
            [this] { preview_->setChecked(controller_.status().is_previewing); });

    auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 0});
    column->addWidget(
        note_label("Rock from noise. Add it to what is there, carve with it, or start "
                   "afresh; then go on with the Rock brush."));
    column->addLayout(row);
    column->addWidget(scrolling(form_), 1);
  }

 private:
  static constexpr int most_seed = 99'999;

  [[nodiscard]] Edit edit() const { return {noise_list, form_->values(), {}}; }

  void preview(bool is_shown) {
    if (is_shown) controller_.set_running(false);
    controller_.simulation().preview(is_shown ? std::optional(edit()) : std::nullopt);
  }

  WorldController& controller_;
  ParameterForm* form_ = nullptr;
  QPushButton* preview_ = new QPushButton("Preview");
};

}  // namespace

QWidget* make_terrain_panel(WorldController& controller) { return new TerrainPanel(controller); }

}  // namespace biotope::viewer
