#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/sheet.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

/// How many there are of each kind.
Inspection tally(const std::vector<Sighting>& things) {
  std::map<std::string, std::uint64_t> counts;
  for (const Sighting& seen : things) ++counts[seen.thing.kind];
  Inspection inspection;
  inspection.title = grouped(things.size()).toStdString() + " things";
  for (const auto& [kind, count] : counts)
    inspection.facts.push_back({kind, grouped(count).toStdString()});
  return inspection;
}

class Inspector final : public LivePanel {
 public:
  explicit Inspector(Desk& desk) : LivePanel(desk, std::chrono::milliseconds(120)) {
    title_->setFont(bold(font(), 1.15));
    title_->setForegroundRole(QPalette::WindowText);
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(following("Follow", "Keeps it in the middle. (F)", Follow::chosen));
    row->addWidget(following("Descendants", "Marks and follows all that descend from it. (D)",
                             Follow::descendants));
    row->addWidget(genome_);
    genome_->setToolTip(tip("Opens its genome in the editor."));
    connect(genome_, &QPushButton::clicked, this,
            [this] { open_genome(desk_, sheet_->inspection().genome); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 4, 0);
    column->addWidget(title_);
    column->addWidget(advice_);
    column->addWidget(buttons_);
    column->addWidget(scrolling(sheet_), 1);
    connect(&desk, &Desk::choice_changed, this, &Inspector::refresh);
    present({}, std::nullopt);
  }

 private:
  QPushButton* following(const QString& name, const QString& meaning, Follow what) {
    auto* button = new QPushButton(name);
    button->setToolTip(tip(meaning));
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, this,
            [this, what](bool is_on) { desk_.follow(is_on ? what : Follow::nothing); });
    connect(&desk_, &Desk::choice_changed, button,
            [this, button, what] { button->setChecked(desk_.sight().follow == what); });
    return button;
  }

  Simulation::Question question() override {
    return [this, chosen = desk_.sight().chosen](const Session& session) -> Simulation::Reply {
      const World& world = session.world();
      std::optional<Inspection> inspection;
      if (chosen.size() == 1) inspection = world.inspect(chosen.front());
      if (chosen.size() > 1) inspection = tally(world.locate(chosen));
      return [this, chosen, inspection] { present(chosen, inspection); };
    };
  }

  void present(const std::vector<Thing>& chosen, const std::optional<Inspection>& inspection) {
    const bool is_same_thing = std::exchange(shown_, chosen) == chosen;
    QString advice;
    if (chosen.empty()) {
      advice = "Click anything in the world to look inside it.";
    } else if (!inspection) {
      advice = "It is not in the world at this step.";
    }
    advice_->setText(advice);
    advice_->setVisible(!advice.isEmpty());
    buttons_->setVisible(!chosen.empty());
    genome_->setEnabled(inspection && inspection->genome != 0);
    if (inspection || !is_same_thing) {
      title_->setText(inspection ? qt(inspection->title) : "");
    }
    if (chosen.empty()) title_->setText("Nothing is chosen");
    sheet_->show_inspection(inspection.value_or(Inspection()), is_same_thing);
  }

  QLabel* title_ = note();
  QLabel* advice_ = note();
  QWidget* buttons_ = new QWidget;
  QPushButton* genome_ = new QPushButton("Edit genome");
  Sheet* sheet_ = new Sheet;
  std::vector<Thing> shown_;
};

}  // namespace

LivePanel* make_inspector(Desk& desk) { return new Inspector(desk); }

void open_genome(Desk& desk, std::uint64_t genome) {
  desk.simulation().ask(&desk, [&desk, genome](const Session& session) {
    return [&desk, text = qt(session.world().genome_text(genome))] {
      Q_EMIT text.isEmpty() ? desk.say("That genome has died out.") : desk.open_genome(text);
    };
  });
}

}  // namespace biotope::viewer
