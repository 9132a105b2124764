#include <QBoxLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>

#include "viewer/control.hpp"
#include "viewer/ocean/ocean_kit.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

constexpr const char* noise_list = "place.noise";

class TerrainPanel final : public QWidget {
 public:
  explicit TerrainPanel(Desk& desk) : desk_(desk) {
    const std::vector<ListSchema>& edits = desk.charter().kind->schema.hand_edits;
    std::vector<Parameter> fields = std::ranges::find(edits, noise_list, &ListSchema::key)->fields;
    // A range that a slider can cover.
    std::ranges::find(fields, "seed", &Parameter::key)->most = most_seed;
    form_ = new Form(fields, Control::Shape::explained);
    // Not the world's own, whose rock is there already.
    form_->show_values(
        Settings().set("seed", static_cast<std::int64_t>((desk.charter().seed + 1) % most_seed)));
    form_->layout()->setContentsMargins(0, 4, 6, 6);
    static_cast<QBoxLayout*>(form_->layout())->addStretch();
    connect(form_, &Form::edited, this, [this] { preview(true); });

    preview_->setCheckable(true);
    preview_->setToolTip(tip("Shows the sea as it would be, without changing it."));
    connect(preview_, &QPushButton::clicked, this, &TerrainPanel::preview);
    auto* another = new QPushButton("Another");
    another->setToolTip(tip("Previews a new seed."));
    connect(another, &QPushButton::clicked, this, [this] {
      const std::int64_t seed = QRandomGenerator::global()->bounded(most_seed);
      form_->show_values(Settings().set("seed", seed));
      preview(true);
    });
    auto* apply = new QPushButton("Apply");
    connect(apply, &QPushButton::clicked, this, [this] { desk_.edit({edit()}, "Generate rock"); });
    // Any step or edit ends a preview.
    connect(&desk, &Desk::changed, this,
            [this] { preview_->setChecked(desk_.status().is_previewing); });

    auto* row = new QHBoxLayout;
    for (QPushButton* button : {preview_, another, apply}) row->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 4, 0);
    column->addWidget(
        note("Rock from noise. Add it to what is there, carve with it, or start "
             "afresh; then go on with the Rock brush."));
    column->addLayout(row);
    column->addWidget(scrolling(form_), 1);
  }

 private:
  static constexpr int most_seed = 99'999;

  [[nodiscard]] Edit edit() const { return {noise_list, form_->values(), {}}; }

  void preview(bool is_shown) {
    if (is_shown) desk_.set_running(false);
    desk_.simulation().preview(is_shown ? std::optional(edit()) : std::nullopt);
  }

  Desk& desk_;
  Form* form_ = nullptr;
  QPushButton* preview_ = new QPushButton("Preview");
};

}  // namespace

QWidget* make_terrain_panel(Desk& desk) { return new TerrainPanel(desk); }

}  // namespace biotope::viewer
