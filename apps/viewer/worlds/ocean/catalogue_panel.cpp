#include <QInputDialog>
#include <QListWidget>
#include <QRandomGenerator>

#include "ocean/catalogue/organelle_keys.hpp"
#include "ocean/catalogue/organelle_types.hpp"
#include "ocean/catalogue_editing.hpp"
#include "viewer/panels/live_panel.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/worlds/ocean/panels.hpp"

namespace biotope::viewer {
namespace {

Edit organelle_edit(Settings values) { return {"organelles", std::move(values), {}}; }

/// The log holds the values that were drawn, so a replay needs no seed.
Settings drawn_anew(const std::string& name, std::string_view type) {
  return ocean::random_organelle_entry(name, type, QRandomGenerator::global()->generate64());
}

/// New powers and prices for the same job, so that the genomes which grow it still make sense.
Edit randomised(const Settings& old) {
  Settings values = drawn_anew(old.text("name"), old.text("type"));
  if (std::ranges::count(old.keys(), "target") > 0) values.set("target", old.value("target"));
  return organelle_edit(std::move(values));
}

class CataloguePanel final : public LivePanel {
 public:
  explicit CataloguePanel(WorldController& controller)
      : LivePanel(controller, std::chrono::milliseconds(1000)) {
    list_->setObjectName("organelles");
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setSpacing(2);
    list_->setFixedHeight(7 * fontMetrics().height());
    connect(list_, &QListWidget::currentRowChanged, this, &CataloguePanel::show_entry);

    auto* buttons = new QHBoxLayout;
    add_button(buttons, "New…", "Adds an organelle, with random powers to start from.",
               [this] { add(); });
    add_button(buttons, "Randomise", "Draws new powers for this one. Its costs follow from them.",
               [this] {
                 if (const Settings* chosen = current())
                   send({randomised(*chosen)}, "Randomise " + qt(chosen->text("name")));
               });
    add_button(buttons, "Randomise all", "Does so for every organelle.", [this] {
      std::vector<Edit> edits(entries_.size());
      std::ranges::transform(entries_, edits.begin(), randomised);
      send(std::move(edits), "Randomise the catalogue");
    });

    auto* column = add_layout<QVBoxLayout>(this, {6, 6, 4, 0});
    column->addWidget(note_label("What cells can grow. A change reaches the living at once."));
    column->addWidget(list_);
    column->addLayout(buttons);
    column->addWidget(page_, 1);
  }

 private:
  [[nodiscard]] const Settings* current() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(entries_) ? &entries_[row] : nullptr;
  }

  void send(std::vector<Edit> edits, const QString& label, bool continues = false) {
    drop_answer();
    controller_.edit(std::move(edits), label, continues, continues ? label.toStdString() : "");
  }

  void add() {
    const QString name = QInputDialog::getText(this, "A new organelle", "Its name, for 'grow':");
    if (name.isEmpty()) return;
    if (!list_->findItems(name.trimmed(), Qt::MatchFixedString).isEmpty()) {
      Q_EMIT controller_.report_refusal("The catalogue has an organelle of that name already.");
      return;
    }
    send({organelle_edit(drawn_anew(name.trimmed().toStdString(), ""))}, "Add " + name);
  }

  void show_entry() {
    const Settings* chosen = current();
    if (chosen == nullptr) return;
    if (const std::string& type = chosen->text("type"); type != type_) {
      type_ = type;
      std::vector<Parameter> fields = ocean::organelle_fields(type);
      fields.insert(fields.begin(),
                    Parameter::choice("type", ocean::organelle_type_names(),
                                      "What it does. Cells shed one that changes."));
      form_ = new ParameterForm(fields, ControlStyle::explained);
      form_->layout()->setContentsMargins(0, 4, 6, 6);
      static_cast<QBoxLayout*>(form_->layout())->addStretch();
      connect(form_, &ParameterForm::edited, this, &CataloguePanel::change);
      if (QWidget* old = page_->takeWidget()) old->deleteLater();
      page_->setWidget(form_);
    }
    form_->show_values(*chosen);
  }

  void change(const Parameter& parameter, const Value& value, bool continues) {
    const Settings* chosen = current();
    if (chosen == nullptr) return;
    const std::string& name = chosen->text("name");
    send({organelle_edit(Settings().set("name", name).set(parameter.key, value))},
         "Set " + qt(parameter.key) + " of " + qt(name), continues);
  }

  Question question() override {
    return [this](const Session& session) {
      return [this, catalogue = ocean::catalogue_of(session.world())] { present(catalogue); };
    };
  }

  void present(const ocean::Catalogue& catalogue) {
    const auto count = static_cast<int>(catalogue.names().size());
    const bool has_grown = !entries_.empty() && count > std::ssize(entries_);
    entries_.clear();
    while (list_->count() > count) delete list_->takeItem(count);
    for (int row = 0; row < count; ++row) {
      entries_.push_back(ocean::organelle_entry(catalogue.name(row), catalogue.entries()[row]));
      if (row == list_->count()) list_->addItem("");
      list_->item(row)->setText(qt(catalogue.name(row)));
    }
    if (has_grown || list_->currentRow() < 0) list_->setCurrentRow(has_grown ? count - 1 : 0);
    show_entry();
  }

  QListWidget* list_ = new QListWidget;
  QScrollArea* page_ = scrolling(new QWidget);
  ParameterForm* form_ = nullptr;
  std::string type_;  ///< That the form is for.
  std::vector<Settings> entries_;
};

}  // namespace

QWidget* make_catalogue_panel(WorldController& controller) {
  return new CataloguePanel(controller);
}

}  // namespace biotope::viewer
