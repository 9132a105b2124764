#include "lab/portraits/descent.hpp"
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
    row->addWidget(portrait_);
    portrait_->setVisible(controller.kind().portray != nullptr);
    portrait_->setToolTip(tool_tip("Shows what its genome does, and which mutations made it so."));
    connect(portrait_, &QPushButton::clicked, this,
            [this] { controller_.show_portrait(last_genome_); });
    connect(killer_, &QPushButton::clicked, this, [this] {
      controller_.choose({*culprit_}, true);
      controller_.follow(Follow::chosen);
    });
    obituary_->setObjectName("obituary");
    obituary_->setFont(bold(font()));
    obituary_->setStyleSheet("color: " + theme::highlight.name());
    row->addWidget(genome_);
    genome_->setToolTip(tool_tip("Opens its genome in the editor."));
    connect(genome_, &QPushButton::clicked, this,
            [this] { open_genome(controller_, last_genome_.genome); });
    auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 0});
    column->addWidget(title_);
    column->addWidget(obituary_);
    column->addWidget(killer_);
    column->addWidget(hint_);
    column->addWidget(buttons_);
    column->addWidget(scrolling(inspection_view_), 1);
    connect(&controller, &WorldController::choice_changed, this, &InspectorPanel::refresh);
    present({});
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

  struct Finding {
    std::vector<ObjectId> chosen{};
    bool is_whole = false;
    std::optional<Inspection> inspection{};
    std::optional<OrganismTracker::Obituary> obituary{};
  };

  Question question() override {
    return [this, asked = Finding{controller_.chosen(), controller_.view_state().is_whole}](
               const Session& session) -> Reply {
      const World& world = session.world();
      Finding found = asked;
      const std::optional<OrganismTracker>& tracker = session.tracker();
      if (found.chosen.size() > 1) {
        found.inspection = tally(world.inspector().locate(found.chosen));
      } else if (tracker && !found.chosen.empty()) {
        // The choice has changed since, and another question is on its way.
        if (!tracker->tracks(found.chosen.front(), found.is_whole)) return [] {};
        found.inspection = tracker->inspect(world);
        found.obituary = tracker->obituary();
      }
      return [this, found] { present(found); };
    };
  }

  void present(const Finding& found) {
    const auto& [chosen, is_whole, inspection, obituary] = found;
    const bool is_same_object = chosen == shown_.chosen && is_whole == shown_.is_whole;
    const bool was_seen_alive = is_same_object && last_genome_.genome != 0;
    shown_ = {chosen, is_whole};
    QString hint;
    if (chosen.empty()) {
      hint = "Click anything in the world to look inside it.";
    } else if (!inspection && !obituary) {
      hint = "It is not in the world at this step.";
    }
    hint_->setText(hint);
    hint_->setVisible(!hint.isEmpty());
    buttons_->setVisible(!chosen.empty());
    show_obituary(obituary);
    // Its last state stays on show, since that tells more than its corpse does.
    if (obituary && was_seen_alive) {
      hint_->setText("This is how it was last seen alive.");
      return hint_->show();
    }
    if (inspection || !is_same_object) title_->setText(inspection ? qt(inspection->title) : "");
    if (chosen.empty()) title_->setText("Nothing is chosen");
    inspection_view_->show_inspection(inspection.value_or(Inspection()), is_same_object);
    const GenomeChoice genome =
        inspection ? GenomeChoice{inspection->genome, inspection->species} : GenomeChoice();
    if (genome.genome != 0 && !is_same_object) Q_EMIT controller_.genome_chosen(genome);
    last_genome_ = genome;
    for (QPushButton* button : {genome_, portrait_}) button->setEnabled(genome.genome != 0);
  }

  void show_obituary(const std::optional<OrganismTracker::Obituary>& obituary) {
    culprit_ = obituary ? obituary->death.killer : std::nullopt;
    obituary_->setVisible(obituary.has_value());
    killer_->setVisible(culprit_.has_value());
    obituary_->setText(obituary ? "Died at step " + with_commas(obituary->step) + ". " +
                                      qt(obituary->death.cause)
                                : "");
  }

  QLabel* title_ = note_label();
  QLabel* hint_ = note_label();
  QWidget* buttons_ = new QWidget;
  QPushButton* genome_ = new QPushButton("Edit genome");
  InspectionView* inspection_view_ = new InspectionView;
  QPushButton* portrait_ = new QPushButton("Portrait");
  QLabel* obituary_ = note_label();
  QPushButton* killer_ = new QPushButton("Follow its killer");
  Finding shown_;
  GenomeChoice last_genome_;
  std::optional<ObjectId> culprit_;
};

}  // namespace

LivePanel* make_inspector(WorldController& controller) { return new InspectorPanel(controller); }

void open_genome(WorldController& controller, std::uint64_t genome) {
  controller.simulation().ask_about_the_past(
      &controller, [&controller, genome](const Session& session) {
        return [&controller,
                text = qt(text_of_genome(genome, session.world(), session.branch().log()))] {
          Q_EMIT text.isEmpty() ? controller.inform("That genome has died out.")
                                : controller.open_genome(text);
        };
      });
}

}  // namespace biotope::viewer
