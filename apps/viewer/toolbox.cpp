#include "viewer/toolbox.hpp"

#include <QActionGroup>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

#include "viewer/brush.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

constexpr int height_of_a_bare_tool = 33;

bool takes(const Desk& desk, std::string_view edit) {
  return std::ranges::count(desk.charter().kind->schema.hand_edits, edit, &ListSchema::key) > 0;
}

}  // namespace

Toolbox::Toolbox(const Kit& kit, Desk& desk, Canvas& canvas, QMenu& edit)
    : QToolBar("Tools"),
      canvas_(canvas),
      tools_(new QActionGroup(this)),
      options_bar_(new QToolBar("Options of the tool")),
      options_(new QStackedWidget) {
  setObjectName("tools");
  setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
  options_bar_->setObjectName("options");
  options_bar_->addWidget(options_);
  // A narrow window cuts a long row short, rather than hide the whole of it.
  options_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

  if (auto* solid = dynamic_cast<SolidCanvas*>(&canvas)) {
    add_tools(kit.solid_tools, desk, *solid, edit);
  } else {
    add_tools(kit.tools, desk, dynamic_cast<FlatCanvas&>(canvas), edit);
  }
  tools_->actions().front()->setChecked(true);
  connect(&desk, &Desk::take_tool, this, [this](const QString& name) {
    for (QAction* action : tools_->actions()) {
      if (action->text() == name) action->trigger();
    }
  });
}

QSize Toolbox::minimumSizeHint() const {
  return {QToolBar::minimumSizeHint().width(),
          height_of_a_bare_tool * static_cast<int>(tools_->actions().size())};
}

void Toolbox::resizeEvent(QResizeEvent* event) {
  QToolBar::resizeEvent(event);
  if (toolButtonStyle() != Qt::ToolButtonIconOnly) height_with_names_ = sizeHint().height();
  setToolButtonStyle(height() < height_with_names_ ? Qt::ToolButtonIconOnly
                                                   : Qt::ToolButtonTextUnderIcon);
}

void Toolbox::add_tool(const QString& name, const QIcon& icon, const QString& hint,
                       QWidget* options, const std::function<void()>& take_up) {
  auto* page = new QWidget;
  page->setObjectName("options of " + name);
  auto* row = new QHBoxLayout(page);
  row->setContentsMargins(6, 0, 6, 0);
  row->setSpacing(14);
  auto* title = new QLabel(name);
  title->setFont(bold(title->font()));
  QLabel* advice = note(hint);
  advice->setWordWrap(false);
  advice->setToolTip(tip(hint));
  advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  row->addWidget(title);
  row->addWidget(options);
  row->addWidget(advice, 1);
  const int number = options_->addWidget(page) + 1;

  QAction* action = tools_->addAction(addAction(icon, name));
  action->setCheckable(true);
  if (number <= 10) action->setShortcut(QString::number(number % 10));
  action->setToolTip(tip(name + " (" + action->shortcut().toString() + "). " + hint));
  widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  connect(action, &QAction::triggered, this, [this, take_up, page] {
    options_->setCurrentWidget(page);
    take_up();
    canvas_.setFocus();
  });
}

void Toolbox::add_look(const QString& hint) {
  add_tool("Look", icon(Glyph::look), "Click a thing to inspect it, or twice to follow it. " + hint,
           new QWidget, [this] { canvas_.put_down_tool(); });
}

void Toolbox::add_tools(const std::vector<Tool>& tools, Desk& desk, FlatCanvas& canvas,
                        QMenu& edit) {
  add_look("Drag to pan, and scroll to zoom.");
  if (takes(desk, move_edit)) add_selector(desk, canvas, edit);
  for (const Tool& tool : tools) {
    auto* options = new Form(tool.options, Control::Shape::compact);
    Hand* brush = hands_.emplace_back(std::make_unique<Brush>(tool, *options, desk, canvas)).get();
    add_tool(tool.name, tool.icon, tool.hint, options,
             [&canvas, brush] { canvas.set_hand(brush); });
  }
}

void Toolbox::add_tools(const std::vector<SolidTool>& tools, Desk& desk, SolidCanvas& canvas,
                        QMenu& edit) {
  add_look("Drag to orbit, with Shift to pan, and scroll to zoom.");
  for (const SolidTool& tool : tools) {
    auto* options = new Form(tool.options, Control::Shape::compact);
    SolidHand* hand = solid_hands_.emplace_back(tool.make_hand(*options)).get();
    add_tool(tool.name, tool.icon, tool.hint, options, [&canvas, hand] { canvas.set_hand(hand); });
  }
  edit.addSeparator();
  if (takes(desk, remove_edit)) {
    edit.addAction("Remove", {"Del"}, this, [&desk] {
      if (desk.sight().chosen.empty()) return;
      Edit removal{std::string(remove_edit), {}, {}};
      removal.values.set("things", things_text(desk.sight().chosen));
      desk.choose({});
      desk.edit({removal}, "Remove");
    });
  }
  edit.addAction("Select nothing", {"Esc"}, this, [&desk, &canvas] {
    canvas.cancel();
    desk.choose({});
  });
}

void Toolbox::add_selector(Desk& desk, FlatCanvas& canvas, QMenu& edit) {
  auto* selector = new Selector(desk, canvas);
  hands_.emplace_back(selector);
  auto* options = new QWidget;
  auto* row = new QHBoxLayout(options);
  row->setContentsMargins(0, 0, 0, 0);
  auto* terrain = new QCheckBox("with terrain");
  terrain->setToolTip(tip("The terrain within the rectangle is moved, copied or removed too."));
  connect(terrain, &QCheckBox::toggled, selector, &Selector::set_takes_terrain);
  row->addWidget(terrain);

  const auto add = [&](const QString& name, const QKeySequence& keys, const auto& deed) {
    auto* button = new QToolButton;
    button->setDefaultAction(edit.addAction(name, keys, selector, deed));
    row->addWidget(button);
  };
  edit.addSeparator();
  add("Duplicate", {"Ctrl+D"}, [selector] { selector->duplicate(); });
  add("Remove", {"Del"}, [selector] { selector->remove(); });
  add("Switch off", {"X"}, [selector] { selector->switch_to(false); });
  add("Switch on", {"Shift+X"}, [selector] { selector->switch_to(true); });
  edit.addAction("Select nothing", {"Esc"}, selector, [selector] { selector->let_go(); });
  add_tool("Select", icon(Glyph::select),
           "Frame or click things, then drag them. Shift adds; Ctrl drags a copy.", options,
           [&canvas, selector] { canvas.set_hand(selector); });
}

}  // namespace biotope::viewer
