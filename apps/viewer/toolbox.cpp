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

}  // namespace

Toolbox::Toolbox(const std::vector<Tool>& tools, Desk& desk, Canvas& canvas, QMenu& edit)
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

  add_tool("Look", icon(Glyph::look),
           "Click a thing to inspect it, or twice to follow it. Drag to pan, and scroll to zoom.",
           nullptr, new QWidget);
  const std::vector<ListSchema>& edits = desk.charter().kind->schema.hand_edits;
  if (std::ranges::count(edits, move_edit, &ListSchema::key) > 0) add_selector(desk, edit);
  for (const Tool& tool : tools) {
    auto* options = new Form(tool.options, Control::Shape::compact);
    Hand* brush = hands_.emplace_back(std::make_unique<Brush>(tool, *options, desk, canvas)).get();
    add_tool(tool.name, tool.icon, tool.hint, brush, options);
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

void Toolbox::add_tool(const QString& name, const QIcon& icon, const QString& hint, Hand* hand,
                       QWidget* options) {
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
  connect(action, &QAction::triggered, this, [this, hand, page] {
    options_->setCurrentWidget(page);
    canvas_.set_hand(hand);
    canvas_.setFocus();
  });
}

void Toolbox::add_selector(Desk& desk, QMenu& edit) {
  auto* selector = new Selector(desk, canvas_);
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
           "Frame or click things, then drag them. Shift adds; Ctrl drags a copy.", selector,
           options);
}

}  // namespace biotope::viewer
