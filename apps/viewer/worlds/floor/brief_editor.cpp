#include "viewer/worlds/floor/brief_editor.hpp"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QShortcut>

#include "core/parameters/value_parsing.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "floor/brief/brief.hpp"
#include "floor/outline/outline.hpp"
#include "lab/exports/exports.hpp"
#include "system/files.hpp"
#include "viewer/threads/error_of.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/worlds/floor/room_table.hpp"
#include "viewer/worlds/floor/site_canvas.hpp"

namespace biotope::viewer {
namespace {

/// In the order of `SiteCanvas::Tool`, each with its hint.
constexpr std::array<std::pair<const char*, const char*>, 9> site_tools = {{
    {"Outline",
     "Click each corner of a new outline, and then the first again. A right click takes one back. "
     "Doors and party walls must then be marked again."},
    {"Move", "Drag a point to move it, or the paper to look elsewhere. The wheel zooms."},
    {"Stair",
     "Drag from one corner to the opposite one. A stair is an exit, and with no entrance also the "
     "way in."},
    {"Shaft", "Drag from one corner to the opposite one. A shaft needs no door."},
    {"Courtyard", "Drag from one corner to the opposite one."},
    {"Entrance", "Click an outer wall."},
    {"Exit", "Click an outer wall."},
    {"Party wall", "Drag along an outer wall that can have no windows."},
    {"Erase", "Click a point, to erase the corner or the thing that it belongs to."},
}};

class BriefEditor final : public QDialog {
 public:
  BriefEditor(WorldController& controller, QWidget* parent)
      : QDialog(parent), controller_(controller) {
    setObjectName("brief");
    setWindowTitle("The brief");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    resize(1180, 640);
    verdict_->setObjectName("verdict");
    verdict_->setForegroundRole(QPalette::WindowText);

    auto* left = new QVBoxLayout;
    left->addLayout(tool_row());
    left->addWidget(hint_);
    left->addWidget(canvas_, 1);
    left->addLayout(dxf_row());
    auto* right = new QVBoxLayout;
    right->addLayout(file_row());
    right->addWidget(note_label("List each kind of room. Only its name and area are needed."));
    right->addWidget(table_, 1);
    right->addWidget(verdict_);
    right->addLayout(growing_row());
    auto* row = new QHBoxLayout(this);
    row->addLayout(left, 6);
    row->addLayout(right, 5);
    // Return belongs to the table.
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    new QShortcut(QKeySequence::Undo, this, [this] { undo(); });
    load(controller.info().scenario);
    is_saved_ = true;
  }

  /// Escape and the window's own button both come here.
  void reject() override {
    const int answer =
        is_saved_ ? QMessageBox::Discard
                  : show_message(this, QMessageBox::Question, "Save the changes to this brief?",
                                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) save();
    if (answer == QMessageBox::Discard || is_saved_) QDialog::reject();
  }

 private:
  struct BriefDraft {
    Scenario scenario;
    RoomTable::Rows rooms;
  };

  QLayout* file_row() {
    auto* row = new QHBoxLayout;
    add_button(row, "Clear", "Removes the rooms, and all that stands on the outline", [this] {
      Scenario blank = scenario_;
      clear_site(blank);
      blank.lists.at("rooms").clear();
      load(std::move(blank));
    });
    add_button(row, "Undo", "Ctrl+Z", [this] { undo(); });
    row->addStretch();
    add_button(row, "Open a brief…", "Even one that does not fit yet", [this] { open_file(); });
    add_button(row, "Save the brief…", "As a scenario", [this] { save(); });
    return row;
  }

  QLayout* tool_row() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    auto* group = new QButtonGroup(this);
    for (int number = 0; const auto& [name, hint] : site_tools) {
      QPushButton* button = add_button(row, name, hint, [this, number, text = hint] {
        canvas_->set_tool(static_cast<SiteCanvas::Tool>(number));
        hint_->setText(text);
      });
      button->setCheckable(true);
      button->setMinimumWidth(button->fontMetrics().horizontalAdvance(name) + 14);
      group->addButton(button, number++);
    }
    group->button(static_cast<int>(SiteCanvas::Tool::move))->click();
    return row;
  }

  QLayout* dxf_row() {
    auto* row = new QHBoxLayout;
    auto* layer = new QLineEdit;
    layer->setPlaceholderText("The outline's layer, if the drawing holds more");
    auto* units = new QComboBox;
    for (const std::string& unit : parameter("outline.units").choices)
      units->addItem(unit == "file" ? "The file's units" : qt(unit), qt(unit));
    add_button(row, "Read a DXF…", "", [=, this] {
      const QString path = ask_for_file(this, "Read an outline", "Drawings (*.dxf *.DXF)");
      if (path.isEmpty()) return;
      const std::optional<QString> fault = error_of([&] {
        Scenario changed = scenario_;
        const std::string name = QFileInfo(path).fileName().toStdString();
        changed.files = {{name, {name, read_text_file(path.toStdString())}}};
        changed.settings.set("outline.dxf", name).set("outline.map", {});
        changed.settings.set("outline.layer", layer->text().trimmed().toStdString());
        changed.settings.set("outline.units", units->currentData().toString().toStdString());
        fit_site_to(floors::read_polygons(changed).front(), changed);
        scenario_ = std::move(changed);
      });
      fault ? show_error(this, "The outline was not read.", *fault) : reload();
    });
    row->addWidget(layer, 1);
    row->addWidget(units);
    return row;
  }

  QLayout* growing_row() {
    auto* row = new QHBoxLayout;
    corridor_->setMaximumWidth(60);
    connect(corridor_, &QLineEdit::textEdited, this, [this] { note_change(); });
    row->addWidget(new QLabel("Corridors, m wide"));
    row->addWidget(corridor_);
    row->addStretch();
    add_button(row, "Grow plans", "In a new world", [this] {
      if (const auto scenario = judge())
        Q_EMIT controller_.restart(*scenario, controller_.info().seed);
    });
    return row;
  }

  [[nodiscard]] const Parameter& parameter(std::string_view key) const {
    return *std::ranges::find(schema_.parameters, key, &Parameter::key);
  }

  void load(Scenario scenario) {
    scenario_ = std::move(scenario);
    scenario_.settings.set("plan.pinned", std::string()).set("plan.choice", std::int64_t{1});
    scenario_.lists.at("founders").clear();
    scenario_.lists.at("events").clear();
    scenario_.name = scenario_.description = "My brief";
    table_->show_rooms(scenario_.lists.at("rooms"));
    corridor_->setText(qt(to_toml(scenario_.settings.value("corridor.width"))));
    reload();
  }

  void reload() {
    const std::optional<QString> fault = error_of([&] { canvas_->reload(); });
    note_change();
    if (fault) verdict_->setText(*fault);
  }

  void note_change() {
    judge();
    drafts_.push_back({scenario_, table_->rows()});
    is_saved_ = false;
  }

  void undo() {
    if (drafts_.size() < 2) return;
    drafts_.pop_back();
    scenario_ = std::move(drafts_.back().scenario);
    table_->show_rows(drafts_.back().rooms);
    corridor_->setText(qt(to_toml(scenario_.settings.value("corridor.width"))));
    drafts_.pop_back();
    reload();
  }

  void open_file() {
    const QString path = ask_for_file(this, "Open a brief", "Scenarios (*.toml)");
    if (path.isEmpty()) return;
    WorldKind lenient = controller_.kind();
    lenient.check = [](const Scenario& /*scenario*/) {};
    const std::optional<QString> fault = error_of([&] {
      load(load_scenario(path.toStdString(), {&lenient, 1}));
    });
    if (fault) show_error(this, "The brief was not opened.", *fault);
  }

  void take_fields() {
    scenario_.lists.at("rooms") = table_->rooms();
    scenario_.settings.set("corridor.width",
                           checked_value(parameter("corridor.width"),
                                         corridor_->text().replace(',', '.').toStdString(),
                                         "the corridors' width", {}));
  }

  /// Shows the sums, or what is wrong. Gives the scenario if it is sound.
  std::optional<Scenario> judge() {
    try {
      take_fields();
      if (!floors::has_brief(scenario_)) throw InputError("list at least one room.");
      Scenario sound = parse_scenario(print_scenario(scenario_, schema_), scenario_.name,
                                      {&controller_.kind(), 1});
      const floors::Brief brief = floors::read_brief(sound, floors::read_polygons(sound));
      double asked = 0;
      for (const floors::RoomKind& kind : brief.kinds) asked += kind.count * kind.area;
      verdict_->setText(
          qt(fmt::format("The rooms come to {:.0f} m² of the floor's {:.0f} m², which leaves "
                         "{:.0f}% for corridors. "
                         "About 15% suits most buildings.",
                         asked, brief.site.area, 100 * (1 - asked / brief.site.area))));
      return sound;
    } catch (const InputError& fault) {
      verdict_->setText(as_sentence(qt(fault.cause())));
      return std::nullopt;
    }
  }

  /// Also one that does not fit yet, so that no work is lost.
  void save() {
    const QString path = ask_for_new_path(this, "Save the brief", "brief", ".toml");
    if (path.isEmpty()) return;
    const std::optional<QString> fault = error_of([&] {
      take_fields();
      refuse_to_overwrite_a_run(path.toStdString());
      write_atomically(path.toStdString(), print_scenario(scenario_, schema_));
    });
    if (fault) show_error(this, "The brief was not saved.", *fault);
    is_saved_ = !fault;
  }

  WorldController& controller_;
  const Schema& schema_ = controller_.kind().schema;
  Scenario scenario_;
  std::vector<BriefDraft> drafts_;  ///< The last is the one that is shown.
  bool is_saved_ = true;
  SiteCanvas* canvas_ = new SiteCanvas(scenario_, schema_, [this] { note_change(); });
  RoomTable* table_ = new RoomTable(*std::ranges::find(schema_.lists, "rooms", &ListSchema::key),
                                    [this] { note_change(); });
  QLineEdit* corridor_ = new QLineEdit;
  QLabel* hint_ = note_label();
  QLabel* verdict_ = note_label();
};

}  // namespace

void add_brief_button(QLayout* layout, const QString& text, WorldController& controller) {
  add_button(
      layout, text, "Draw an outline, and list the rooms to plan in it",
      [layout, &controller] { (new BriefEditor(controller, layout->parentWidget()))->show(); });
}

}  // namespace biotope::viewer
