#include "viewer/worlds/ocean/workshop/workshop.hpp"

#include <QDate>
#include <QLineEdit>
#include <QSettings>
#include <QShortcut>

#include "core/text/strings.hpp"
#include "ocean/sea/parameters.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/ocean/workshop/body_canvas.hpp"
#include "viewer/worlds/ocean/workshop/cell_form.hpp"
#include "viewer/worlds/ocean/workshop/library_list.hpp"
#include "viewer/worlds/ocean/workshop/tank_view.hpp"

namespace biotope::viewer {
namespace {

using ocean::Design;

constexpr const char* draft_setting = "ocean/design";
/// The design as it was last opened or kept. A draft that differs from it is unsaved work.
constexpr const char* kept_setting = "ocean/design-kept";

QLabel* heading_label(const QString& text) {
  auto* label = new QLabel(text);
  label->setFont(bold(label->font(), 1.15));
  return label;
}

class Workshop final : public QWidget {
 public:
  Workshop(WorldController& controller, const SeaConditions& sea)
      : controller_(controller),
        sea_(sea),
        tank_(new TankView(controller)),
        library_(new LibraryList(controller)) {
    setObjectName("workshop");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addLayout(make_library(), 20);
    columns->addLayout(make_designer(), 46);
    columns->addLayout(make_trial(), 34);
    auto* page = add_layout<QVBoxLayout>(this, {10, 6, 10, 10});
    page->addLayout(make_top_row());
    page->addLayout(columns, 1);
    new QShortcut({"Ctrl+Z"}, this, [this] { step_through(past_, future_); });
    new QShortcut({"Ctrl+Y"}, this, [this] { step_through(future_, past_); });
    new QShortcut({"Del"}, this, [this] { remove_cell(); });
    new QShortcut({"Esc"}, this, [this] { Q_EMIT controller_.show_workshop(false); });
    connect(&controller, &WorldController::open_design, this,
            [this](const QString& text) { open(text.toStdString()); });
    std::ignore = error_of([&] {
      design_ =
          ocean::parse_design({"", QSettings().value(draft_setting).toString().toStdString()});
    });
  }

 private:
  QLayout* make_top_row() {
    auto* row = new QHBoxLayout;
    add_button(row, "Back to the sea", "Your design stays here. (Esc)",
               [this] { Q_EMIT controller_.show_workshop(false); });
    row->addSpacing(12);
    name_->setObjectName("name");
    name_->setMaxLength(60);
    notes_->setObjectName("notes");
    notes_->setPlaceholderText("Notes, which go on its card");
    row->addWidget(new QLabel("Name"));
    row->addWidget(name_, 1);
    row->addWidget(notes_, 3);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& name) {
      design_.species = name.trimmed().isEmpty() ? Design().species : name.trimmed().toStdString();
      keep_draft();
    });
    connect(notes_, &QLineEdit::textEdited, this, [this](const QString& notes) {
      design_.notes = notes.trimmed().toStdString();
      keep_draft();
    });
    add_button(row, "Undo", "(Ctrl+Z, and Ctrl+Y to redo)",
               [this] { step_through(past_, future_); });
    add_button(row, "New", "Begins with one bare cell.", [this] { open(print_design(Design())); });
    return row;
  }

  QLayout* make_library() {
    library_->on_opened = [this](const CreatureCard& card) {
      if (!card.design.empty()) return open(card.design);
      show_dna(card.genome);
    };
    library_->on_released = [this](const CreatureCard& card) { release(card.name, card.genome); };
    auto* column = new QVBoxLayout;
    column->addWidget(heading_label("Your library"));
    column->addWidget(library_, 1);
    return column;
  }

  QLayout* make_designer() {
    body_->on_chosen = [this](std::size_t cell) {
      chosen_ = cell;
      present();
    };
    body_->on_added = [this](double direction) {
      change(false, [&] {
        design_.cells.push_back({chosen_, direction});
        chosen_ = design_.cells.size() - 1;
      });
    };
    body_->on_turned = [this](double direction, bool continues) {
      change(continues, [&] { design_.cells[chosen_].direction = direction; });
    };
    form_->on_edited = [this](const ocean::DesignedCell& cell, bool continues) {
      change(continues, [&] { design_.cells[chosen_] = cell; });
    };
    auto* title = new QHBoxLayout;
    title->addWidget(cell_title_, 1);
    remove_ = add_button(title, "Remove this cell", "Along with all that grow from it. (Del)",
                         [this] { remove_cell(); });
    auto* top = new QHBoxLayout;
    top->addWidget(heading_label("Body"));
    top->addWidget(
        note_label(
            "Click + to add a cell to the chosen one. Click a cell to choose it, or drag it."),
        1);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(body_, 1);
    column->addLayout(title);
    column->addWidget(form_);
    return column;
  }

  QLayout* make_trial() {
    costs_->setObjectName("costs");
    costs_->setMinimumHeight(4 * fontMetrics().height());
    costs_->setAlignment(Qt::AlignTop);
    auto* first = new QHBoxLayout;
    auto* second = new QHBoxLayout;
    needing_dna_ = {
        add_button(first, "Release into the sea",
                   "Releases ten, which are fed until they are whole.",
                   [this] { release(design_.species, dna()); }),
        add_button(second, "Save card…", "A picture that holds the creature, to hand to a friend.",
                   [this] { save_card(); }),
        add_button(second, "Show its DNA", "Opens it in the DNA panel.",
                   [this] { show_dna(dna()); })};
    needing_dna_.front()->setFont(bold(font()));
    add_button(second, "Keep", "Keeps the design in your library.",
               [this] { attempt([this] { keep(); }); });
    auto* column = new QVBoxLayout;
    column->addWidget(heading_label("Tank"));
    column->addWidget(tank_, 1);
    column->addWidget(costs_);
    column->addLayout(first);
    column->addLayout(second);
    return column;
  }

  void showEvent(QShowEvent* event) override {
    if (event->spontaneous()) return;
    library_->read_again();
    rebuild();
  }

  void attempt(const std::function<void()>& work) {
    if (const std::optional<QString> fault = error_of(work))
      Q_EMIT controller_.report_refusal(*fault);
  }

  [[nodiscard]] ocean::CompiledDesign compiled() const {
    return compile(design_, ocean::read_laws(sea_.settings()), sea_.catalogue());
  }
  [[nodiscard]] std::string dna() const { return compiled().dna; }

  void change(bool continues, const std::function<void()>& edit) {
    if (!continues) past_.push_back(design_);
    future_.clear();
    edit();
    rebuild();
  }

  void step_through(std::vector<Design>& from, std::vector<Design>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(design_, from.back()));
    from.pop_back();
    rebuild();
  }

  void remove_cell() {
    if (chosen_ == 0) return;
    change(false,
           [this] { design_.remove_cell(std::exchange(chosen_, design_.cells[chosen_].parent)); });
  }

  void keep_draft() const { QSettings().setValue(draft_setting, qt(print_design(design_))); }

  void rebuild() {
    chosen_ = std::min(chosen_, design_.cells.size() - 1);
    keep_draft();
    name_->setText(qt(design_.species));
    notes_->setText(qt(design_.notes).simplified());
    QPalette colours = palette();
    try {
      const ocean::CompiledDesign built = compiled();
      faulty_.reset();
      costs_->setText(qt(fmt::format(
          "In this sea it costs {} E (energy) to build, in about {} steps, and {:.2f} E a step to "
          "keep. A "
          "bubble holds {:.0f} E. Its DNA has {}.",
          grouped(std::llround(built.building_cost)), grouped(built.growing_steps), built.upkeep,
          sea_.settings().number("bubbles.energy"), counted(built.instructions, "instruction"))));
      tank_->grow(sea_.scenario(), {"design", print_design(design_)}, built.growing_steps);
    } catch (const ocean::DesignError& fault) {
      faulty_ = fault.cell;
      costs_->setText(as_sentence(fault.what()));
      colours.setColor(QPalette::PlaceholderText, theme::error);
      tank_->empty("This design cannot be built yet:");
    }
    costs_->setPalette(colours);
    for (QPushButton* button : needing_dna_) button->setEnabled(!faulty_);
    present();
  }

  void present() {
    cell_title_->setText(chosen_ == 0 ? "Cell 1, the head, which hatches and lays the eggs"
                                      : QString("Cell %1").arg(chosen_ + 1));
    remove_->setEnabled(chosen_ > 0);
    body_->show_design(design_, chosen_, faulty_);
    form_->show_cell(design_.cells[chosen_], chosen_ == 0);
  }

  void keep() {
    const std::string text = print_design(design_);
    keep_in_library(controller_.kind(), design_.species, design_extension, text);
    QSettings().setValue(kept_setting, qt(text));
    library_->read_again();
  }

  void open(const std::string& text) {
    attempt([&] {
      const Design opened = ocean::parse_design({"the design", text});
      if (design_ != Design() && qt(print_design(design_)) != QSettings().value(kept_setting)) {
        keep();
        Q_EMIT controller_.inform("Your unsaved design has been kept in the library.");
      }
      QSettings().setValue(kept_setting, qt(print_design(opened)));
      change(false, [&] {
        design_ = opened;
        chosen_ = 0;
      });
    });
  }

  void show_dna(const std::string& genome) {
    Q_EMIT controller_.show_workshop(false);
    Q_EMIT controller_.open_genome(qt(genome));
  }

  void release(const std::string& name, const std::string& genome) {
    attempt([&] {
      sea_.release({file_name_for(name).toStdString(), genome}, std::nullopt);
      Q_EMIT controller_.show_workshop(false);
    });
  }

  void save_card() {
    const std::string today = QDate::currentDate().toString(Qt::ISODate).toStdString();
    save_card_as(controller_, this,
                 {"ocean", dna(), design_.species, design_.notes,
                  "Designed in the workshop on " + today, print_design(design_)},
                 sea_.scenario());
  }

  WorldController& controller_;
  const SeaConditions& sea_;
  Design design_;
  std::size_t chosen_ = 0;
  std::optional<std::size_t> faulty_;
  std::vector<Design> past_;
  std::vector<Design> future_;

  QLineEdit* name_ = new QLineEdit;
  QLineEdit* notes_ = new QLineEdit;
  BodyCanvas* body_ = new BodyCanvas;
  QLabel* cell_title_ = heading_label("");
  QPushButton* remove_ = nullptr;
  CellForm* form_ = new CellForm;
  TankView* tank_;
  QLabel* costs_ = note_label();
  LibraryList* library_;
  QList<QPushButton*> needing_dna_;
};

}  // namespace

QWidget* make_workshop(WorldController& controller, const SeaConditions& sea) {
  return new Workshop(controller, sea);
}

}  // namespace biotope::viewer
