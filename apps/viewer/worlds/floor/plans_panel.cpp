#include "viewer/worlds/floor/plans_panel.hpp"

#include <QComboBox>
#include <QListWidget>

#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "floor/brief/brief_world.hpp"
#include "lab/exports/exports.hpp"
#include "system/files.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/inspection_view.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/worlds/floor/brief_editor.hpp"

namespace biotope::viewer {
namespace {

class PlansPanel final : public LivePanel {
 public:
  explicit PlansPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(300)) {
    auto* column = add_layout<QVBoxLayout>(this, {0, 6, 4, 6});
    add_brief_button(column, "Edit the brief…", controller);
    plans_->setObjectName("plans");
    pins_->setObjectName("pins");
    column->addWidget(plans_);
    column->addWidget(scrolling(scores_), 3);
    column->addWidget(note_label("Tick a room to pin it. The rest is then grown again."));
    column->addWidget(pins_, 2);
    auto* exports = new QHBoxLayout;
    column->addWidget(note_label("Export"));
    column->addLayout(exports);
    add_export(exports, "SVG…", "The chosen plan, as a drawing", "svg", ".svg");
    add_export(exports, "DXF…", "The chosen plan, for CAD", "dxf", ".dxf");
    add_export(exports, "Rooms…", "The chosen plan's schedule, as CSV", "rooms", ".csv");
    add_export(exports, "Sheet…", "All the plans, as one drawing", "sheet", ".svg");

    QTimer::singleShot(0, this, [this] { Q_EMIT controller_.show_panel("Plans"); });
    connect(plans_, &QComboBox::activated, this, [this](int place) { choose(place + 1); });
    connect(pins_, &QListWidget::itemChanged, this, &PlansPanel::pin);
    connect(&controller, &WorldController::choice_changed, this, [this] {
      if (controller_.chosen().size() != 1 || controller_.chosen()[0].kind != "plan") return;
      choose(static_cast<std::int64_t>(controller_.chosen()[0].id));
      controller_.choose({});
      QTimer::singleShot(0, this, [this] { Q_EMIT controller_.show_panel("Plans"); });
    });
  }

 private:
  void set(const char* key, Value value, const QString& label) {
    const Edit edit{std::string(parameter_edit), Settings().set(key, std::move(value)), {}};
    drop_answer();
    controller_.edit({edit}, label);
  }

  /// The search stops, or the sheet would change under the choice.
  void choose(std::int64_t plan) {
    controller_.set_running(false);
    set("plan.choice", plan, "Choose a plan");
  }

  void pin() {
    std::vector<std::string> labels;
    for (int row = 0; row < pins_->count(); ++row) {
      if (pins_->item(row)->checkState() == Qt::Checked)
        labels.push_back(pins_->item(row)->text().toStdString());
    }
    set("plan.pinned", joined(labels), "Pin rooms");
    controller_.set_running(true);
  }

  void add_export(QLayout* row, const QString& text, const QString& meaning, const char* what,
                  const QString& extension) {
    QPushButton* button = add_button(row, text, meaning, [=, this] {
      controller_.set_running(false);
      const QString path =
          ask_for_new_path(this, "Export", qt(controller_.status().name()), extension);
      if (path.isEmpty()) return;
      const std::optional<QString> fault = controller_.simulation().await([&](Session& session) {
        refuse_to_overwrite_a_run(path.toStdString());
        write_atomically(path.toStdString(),
                         [&](std::ostream& out) { session.world().write_export(what, out); });
      });
      if (fault) return show_error(this, "The file was not written.", *fault);
      Q_EMIT controller_.inform("Saved " + path);
    });
    button->setMinimumWidth(40);
  }

  Question question() override {
    return [this](const Session& session) {
      const floors::PlanSearch& search = *floors::plan_search_of(session.world());
      std::vector<std::pair<QString, bool>> rooms;
      rooms.reserve(search.brief.rooms());
      for (int room = 0; room < search.brief.rooms(); ++room)
        rooms.emplace_back(qt(search.brief.label_of(room)), search.is_pinned(room));
      return [this, rooms, plans = static_cast<int>(search.sheet().size()),
              choice = static_cast<int>(search.choice()),
              scores = floors::inspection_of(search, {"plan", search.choice() + 1})] {
        while (plans_->count() > plans) plans_->removeItem(plans);
        while (plans_->count() < plans)
          plans_->addItem(QString("Plan %1").arg(plans_->count() + 1));
        plans_->setCurrentIndex(choice);
        scores_->show_inspection(scores.value_or(Inspection{}), true);
        const QSignalBlocker quiet(pins_);
        for (int row = 0; const auto& [label, is_pinned] : rooms) {
          if (row == pins_->count()) pins_->addItem(label);
          pins_->item(row++)->setCheckState(is_pinned ? Qt::Checked : Qt::Unchecked);
        }
      };
    };
  }

  QComboBox* plans_ = new QComboBox;
  InspectionView* scores_ = new InspectionView;
  QListWidget* pins_ = new QListWidget;
};

}  // namespace

QWidget* make_plans_panel(WorldController& controller) { return new PlansPanel(controller); }

}  // namespace biotope::viewer
