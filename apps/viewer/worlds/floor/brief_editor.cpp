#include "viewer/worlds/floor/brief_editor.hpp"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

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
#include "viewer/worlds/floor/site_canvas.hpp"

namespace biotope::viewer {
namespace {

/// In the order of `SiteCanvas::Tool`, each with its hint.
constexpr std::array<std::pair<const char*, const char*>, 9> site_tools = {{
    {"Outline",
     "Click each corner of a new outline, and then the first again. A right click takes one back."},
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

/// A row for each kind of room, and always an empty one to add another.
class RoomTable final : public QTableWidget {
 public:
  RoomTable(const ListSchema& list, const std::vector<Settings>& rooms)
      : QTableWidget(0, static_cast<int>(list.fields.size())), fields_(list.fields) {
    setObjectName("rooms");
    for (int column = 0; const Parameter& field : fields_) {
      const bool has_unit = field.type == ValueType::number;
      auto* header = new QTableWidgetItem(as_sentence(qt(field.key).replace('_', ' ')) +
                                          (has_unit ? ", " + qt(field.unit) : ""));
      header->setToolTip(tool_tip(qt(field.meaning)));
      setHorizontalHeaderItem(column++, header);
    }
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    setEditTriggers(AllEditTriggers);
    for (const Settings& room : rooms) add_row(&room);
    add_row(nullptr);
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int /*column*/) {
      if (row + 1 == rowCount() && !item(row, 0)->text().isEmpty()) add_row(nullptr);
    });
  }

  /// A row with no name is left out. Throws `InputError`.
  [[nodiscard]] std::vector<Settings> rooms() const {
    std::vector<Settings> rooms;
    for (int row = 0; row < rowCount(); ++row) {
      const std::string name = item(row, 0)->text().trimmed().toStdString();
      if (name.empty()) continue;
      Settings& room = rooms.emplace_back(fields_);
      for (int column = 0; const Parameter& field : fields_) {
        const QTableWidgetItem& cell = *item(row, column++);
        QString text = cell.text().trimmed();
        if (field.type == ValueType::number) text.replace(',', '.');
        if (field.type == ValueType::flag) {
          room.set(field.key, cell.checkState() == Qt::Checked);
        } else if (!text.isEmpty()) {
          room.set(field.key,
                   checked_value(field, text.toStdString(), name + "'s " + field.key, {}));
        } else if (field.is_required) {
          throw InputError(fmt::format("'{}' needs its {}.", excerpt(name), field.key));
        }
      }
    }
    return rooms;
  }

 private:
  void add_row(const Settings* room) {
    const QSignalBlocker quiet(this);
    insertRow(rowCount());
    for (int column = 0; const Parameter& field : fields_) {
      auto* cell = new QTableWidgetItem;
      const Value value = room != nullptr ? room->value(field.key) : Value();
      if (field.type == ValueType::flag) {
        cell->setFlags(Qt::ItemIsUserCheckable | Qt::ItemIsEnabled);
        cell->setCheckState(value == Value(true) ? Qt::Checked : Qt::Unchecked);
      } else if (const auto* text = std::get_if<std::string>(&value)) {
        cell->setText(qt(*text));
      } else if (value != Value()) {
        cell->setText(qt(to_toml(value)));
      }
      setItem(rowCount() - 1, column++, cell);
    }
  }

  std::vector<Parameter> fields_;
};

class BriefEditor final : public QDialog {
 public:
  BriefEditor(WorldController& controller, QWidget* parent)
      : QDialog(parent), controller_(controller), scenario_(controller.info().scenario) {
    setObjectName("brief");
    setWindowTitle("The brief");
    resize(1180, 640);
    scenario_.settings.set("plan.pinned", std::string()).set("plan.choice", std::int64_t{1});
    scenario_.lists.at("founders").clear();
    scenario_.lists.at("events").clear();
    scenario_.name = scenario_.description = "My brief";
    verdict_->setObjectName("verdict");
    verdict_->setForegroundRole(QPalette::WindowText);

    auto* left = new QVBoxLayout;
    left->addLayout(tool_row());
    left->addWidget(hint_);
    left->addWidget(canvas_, 1);
    left->addLayout(dxf_row());
    auto* right = new QVBoxLayout;
    right->addWidget(note_label("List each kind of room. Only its name and area are needed."));
    right->addWidget(table_, 1);
    right->addWidget(verdict_);
    auto* buttons = new QHBoxLayout;
    add_corridor_width(buttons);
    add_button(buttons, "Save the brief…", "As a scenario", [this] { save(); });
    add_button(buttons, "Grow plans", "", [this] {
      if (const auto scenario = judge())
        Q_EMIT controller_.restart(*scenario, controller_.info().seed);
    });
    right->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->addLayout(left, 6);
    row->addLayout(right, 5);
    // Return belongs to the table.
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    connect(table_, &QTableWidget::cellChanged, this, [this] { judge(); });
    reload();
  }

 private:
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
        changed.settings.set("outline.dxf", name)
            .set("outline.map", {})
            .set("outline.entrance", {});
        changed.settings.set("outline.layer", layer->text().trimmed().toStdString());
        changed.settings.set("outline.units", units->currentData().toString().toStdString());
        for (const char* list : {"corners", "cores", "courtyards", "exits", "party_walls"})
          changed.lists.at(list).clear();
        floors::read_polygons(changed);
        scenario_ = std::move(changed);
      });
      fault ? show_error(this, "The outline was not read.", *fault) : reload();
    });
    row->addWidget(layer, 1);
    row->addWidget(units);
    return row;
  }

  void add_corridor_width(QBoxLayout* row) {
    corridor_->setText(qt(to_toml(scenario_.settings.value("corridor.width"))));
    corridor_->setMaximumWidth(60);
    connect(corridor_, &QLineEdit::textEdited, this, [this] { judge(); });
    row->addWidget(new QLabel("Corridors, m wide"));
    row->addWidget(corridor_);
    row->addStretch();
  }

  [[nodiscard]] const Parameter& parameter(std::string_view key) const {
    return *std::ranges::find(schema_.parameters, key, &Parameter::key);
  }

  void reload() {
    const std::optional<QString> fault = error_of([&] { canvas_->reload(); });
    fault ? verdict_->setText(*fault) : void(judge());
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
  }

  WorldController& controller_;
  const Schema& schema_ = controller_.kind().schema;
  Scenario scenario_;
  SiteCanvas* canvas_ = new SiteCanvas(scenario_, schema_, [this] { judge(); });
  RoomTable* table_ = new RoomTable(*std::ranges::find(schema_.lists, "rooms", &ListSchema::key),
                                    scenario_.lists.at("rooms"));
  QLineEdit* corridor_ = new QLineEdit;
  QLabel* hint_ = note_label();
  QLabel* verdict_ = note_label();
};

}  // namespace

void add_brief_button(QLayout* layout, const QString& text, WorldController& controller) {
  add_button(layout, text, "Draw an outline, and list the rooms to plan in it",
             [layout, &controller] {
               // It is kept when it is closed, with all that was drawn in it.
               QWidget* panel = layout->parentWidget();
               auto* editor = panel->findChild<QDialog*>("brief");
               if (editor == nullptr) editor = new BriefEditor(controller, panel);
               editor->show();
               editor->raise();
             });
}

}  // namespace biotope::viewer
