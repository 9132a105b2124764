#include "viewer/tools/toolbox.hpp"

#include <QActionGroup>
#include <QCheckBox>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

#include "viewer/tools/brush.hpp"
#include "viewer/widgets/icons.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr int height_of_a_bare_tool = 33;

bool takes(const WorldController& controller, std::string_view edit) {
  return std::ranges::count(controller.kind().schema.hand_edits, edit, &ListSchema::key) > 0;
}

}  // namespace

Toolbox::Toolbox(const WorldUi& ui, WorldController& controller, Canvas& canvas, QMenu& edit)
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

  if (auto* solid = dynamic_cast<Canvas3d*>(&canvas)) {
    add_tools(ui.tools_3d, controller, *solid, edit);
  } else {
    add_tools(ui.tools, controller, dynamic_cast<Canvas2d&>(canvas), edit);
  }
  tools_->actions().front()->setChecked(true);
  connect(&controller, &WorldController::select_tool, this, [this](const QString& name) {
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
                       QWidget* options, const std::function<void()>& activate) {
  auto* page = new QWidget;
  page->setObjectName("options of " + name);
  auto* row = add_layout<QHBoxLayout>(page, {6, 0, 6, 0});
  row->setSpacing(14);
  auto* title = new QLabel(name);
  title->setFont(bold(title->font()));
  QLabel* advice = note_label(hint);
  advice->setWordWrap(false);
  advice->setToolTip(tool_tip(hint));
  advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  row->addWidget(title);
  row->addWidget(options);
  row->addWidget(advice, 1);
  const int number = options_->addWidget(page) + 1;

  QAction* action = tools_->addAction(addAction(icon, name));
  action->setCheckable(true);
  action->setShortcut(number <= 10 ? QString::number(number % 10) : name.left(1));
  action->setToolTip(tool_tip(name + " (" + action->shortcut().toString() + "). " + hint));
  widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  connect(action, &QAction::triggered, this, [this, activate, page] {
    options_->setCurrentWidget(page);
    activate();
    canvas_.setFocus();
  });
}

void Toolbox::add_look_tool(const QString& hint) {
  add_tool(
      "Look", icon(IconName::look),
      "Click a thing to inspect it, and a body again for one part. Double-click to follow. " + hint,
      new QWidget, [this] { canvas_.clear_tool(); });
}

void Toolbox::add_tools(const std::vector<BrushButton>& tools, WorldController& controller,
                        Canvas2d& canvas, QMenu& edit) {
  add_look_tool("Drag to pan, and scroll to zoom.");
  if (takes(controller, move_edit)) add_selection_tool(controller, canvas, edit);
  for (const auto& [tool, picture, prepare] : tools) {
    auto* options = new ParameterForm(tool.options, ControlStyle::compact);
    if (prepare) prepare(*options);
    MouseHandler2d* brush =
        handlers_2d_.emplace_back(std::make_unique<Brush>(tool, *options, controller, canvas))
            .get();
    add_tool(qt(tool.name), picture, qt(tool.hint), options,
             [&canvas, brush] { canvas.set_handler(brush); });
  }
}

void Toolbox::add_tools(const std::vector<Tool3d>& tools, WorldController& controller,
                        Canvas3d& canvas, QMenu& edit) {
  add_look_tool("Drag to orbit, with Shift to pan, and scroll to zoom.");
  for (const Tool3d& tool : tools) {
    auto* options = new ParameterForm(tool.options, ControlStyle::compact);
    MouseHandler3d* handler = handlers_3d_.emplace_back(tool.make_handler(*options)).get();
    add_tool(tool.name, tool.icon, tool.hint, options,
             [&canvas, handler] { canvas.set_handler(handler); });
  }
  edit.addSeparator();
  if (takes(controller, remove_edit)) {
    edit.addAction("Remove", {"Del"}, this, [&controller] {
      if (controller.chosen().empty()) return;
      const Settings values = Settings().set("things", objects_text(controller.chosen()));
      controller.choose({});
      controller.edit({{std::string(remove_edit), values, {}}}, "Remove");
    });
  }
  edit.addAction("Select nothing", {"Esc"}, this, [&controller, &canvas] {
    canvas.cancel();
    controller.choose({});
  });
}

void Toolbox::add_selection_tool(WorldController& controller, Canvas2d& canvas, QMenu& edit) {
  auto* selection = new SelectionTool(controller, canvas);
  handlers_2d_.emplace_back(selection);
  auto* options = new QWidget;
  auto* row = add_layout<QHBoxLayout>(options);
  auto* terrain = new QCheckBox("with terrain");
  terrain->setToolTip(
      tool_tip("The terrain within the rectangle is moved, copied or removed too."));
  connect(terrain, &QCheckBox::toggled, selection, &SelectionTool::set_takes_terrain);
  row->addWidget(terrain);

  const auto add = [&](const QString& name, const QKeySequence& keys, const auto& callback) {
    auto* button = new QToolButton;
    button->setDefaultAction(edit.addAction(name, keys, selection, callback));
    row->addWidget(button);
  };
  edit.addSeparator();
  add("Duplicate", {"Ctrl+D"}, &SelectionTool::duplicate);
  add("Remove", {"Del"}, &SelectionTool::remove);
  add("Switch off", {"X"}, [selection] { selection->switch_to(false); });
  add("Switch on", {"Shift+X"}, [selection] { selection->switch_to(true); });
  edit.addAction("Select nothing", {"Esc"}, selection, &SelectionTool::select_nothing);
  add_tool("Select", icon(IconName::select),
           "Frame or click things, then drag them. Shift adds; Ctrl drags a copy.", options,
           [&canvas, selection] { canvas.set_handler(selection); });
}

}  // namespace biotope::viewer
