
#include "viewer/panels/common_panels.hpp"
#include "viewer/widgets/inspection_view.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

/// How many there are of each kind.
Inspection tally(const std::vector<ObjectLocation>& objects) {
  std::map<std::string, std::uint64_t> counts;
  for (const ObjectLocation& seen : objects) ++counts[seen.object.kind];
  Inspection inspection;
  inspection.title = with_commas(objects.size()).toStdString() + " things";
  for (const auto& [kind, count] : counts)
    inspection.facts.push_back({kind, with_commas(count).toStdString()});
  return inspection;
}

class InspectorPanel final : public LivePanel {
 public:
  explicit InspectorPanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(120)) {
    title_->setFont(bold(font(), 1.15));
    title_->setForegroundRole(QPalette::WindowText);
    auto* row = add_layout<QHBoxLayout>(buttons_);
    row->addWidget(following("Follow", "Keeps it in the middle. (F)", Follow::chosen));
    row->addWidget(following("Descendants", "Marks and follows all that descend from it. (D)",
                             Follow::descendants));
    row->addWidget(genome_);
    genome_->setToolTip(tool_tip("Opens its genome in the editor."));
    connect(genome_, &QPushButton::clicked, this,
            [this] { open_genome(controller_, inspection_view_->inspection().genome); });
    auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 0});
    column->addWidget(title_);
    column->addWidget(hint_);
    column->addWidget(buttons_);
    column->addWidget(scrolling(inspection_view_), 1);
    connect(&controller, &WorldController::choice_changed, this, &InspectorPanel::refresh);
    present({}, std::nullopt);
  }

 private:
  QPushButton* following(const QString& name, const QString& meaning, Follow what) {
    auto* button = new QPushButton(name);
    button->setToolTip(tool_tip(meaning));
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, this,
            [this, what](bool is_on) { controller_.follow(is_on ? what : Follow::nothing); });
    connect(&controller_, &WorldController::choice_changed, button,
            [this, button, what] { button->setChecked(controller_.view_state().follow == what); });
    return button;
  }

  Question question() override {
    return [this, chosen = controller_.chosen()](const Session& session) -> Reply {
      const World& world = session.world();
      std::optional<Inspection> inspection;
      if (chosen.size() == 1) inspection = world.inspector().inspect(chosen.front());
      if (chosen.size() > 1) inspection = tally(world.inspector().locate(chosen));
      return [this, chosen, inspection] { present(chosen, inspection); };
    };
  }

  void present(const std::vector<ObjectId>& chosen, const std::optional<Inspection>& inspection) {
    const bool is_same_object = std::exchange(shown_, chosen) == chosen;
    QString hint;
    if (chosen.empty()) {
      hint = "Click anything in the world to look inside it.";
    } else if (!inspection) {
      hint = "It is not in the world at this step.";
    }
    hint_->setText(hint);
    hint_->setVisible(!hint.isEmpty());
    buttons_->setVisible(!chosen.empty());
    genome_->setEnabled(inspection && inspection->genome != 0);
    if (inspection || !is_same_object) {
      title_->setText(inspection ? qt(inspection->title) : "");
    }
    if (chosen.empty()) title_->setText("Nothing is chosen");
    inspection_view_->show_inspection(inspection.value_or(Inspection()), is_same_object);
  }

  QLabel* title_ = note_label();
  QLabel* hint_ = note_label();
  QWidget* buttons_ = new QWidget;
  QPushButton* genome_ = new QPushButton("Edit genome");
  InspectionView* inspection_view_ = new InspectionView;
  std::vector<ObjectId> shown_;
};

}  // namespace

LivePanel* make_inspector(WorldController& controller) { return new InspectorPanel(controller); }

void open_genome(WorldController& controller, std::uint64_t genome) {
  controller.simulation().ask(&controller, [&controller, genome](const Session& session) {
    return [&controller, text = qt(session.world().genealogy().genome_text(genome))] {
      Q_EMIT text.isEmpty() ? controller.inform("That genome has died out.")
                            : controller.open_genome(text);
    };
  });
}

}  // namespace biotope::viewer
