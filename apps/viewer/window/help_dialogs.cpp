#include "viewer/window/help_dialogs.hpp"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QToolBar>

#include "viewer/canvas/canvas_3d.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr qsizetype rows_in_a_column = 22;

struct HelpTopic {
  QString title;
  QList<std::pair<QString, QString>> uses;
};

HelpTopic topic_of(const QString& title, const QList<QAction*>& actions) {
  HelpTopic topic{title, {}};
  for (const QAction* action : actions) {
    QStringList keys;
    for (const QKeySequence& each : action->shortcuts())
      keys << each.toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
      topic.uses.emplace_back(keys.join(" or "), action->text().remove('&').section(':', 0, 0));
  }
  return topic;
}

HelpTopic mouse_topic(const QWidget& window) {
  HelpTopic topic{"Mouse", {{"Wheel", "Zoom"}, {"Right button", "Pan, with any tool"}}};
  if (dynamic_cast<const Canvas3d*>(window.findChild<QWidget*>("canvas")) != nullptr) {
    topic.uses.append(
        {{"Ctrl+drag", "Orbit, with any tool"}, {"Arrow keys", "Orbit"}, {"Shift+arrows", "Pan"}});
  } else {
    topic.uses.emplace_back("Arrow keys", "Pan");
  }
  topic.uses.append({{"Click", "Inspect"}, {"Click twice", "Follow"}});
  return topic;
}

QWidget* page_of(const QList<HelpTopic>& topics) {
  auto* page = new QWidget;
  auto* grid = add_layout<QGridLayout>(page, {18, 6, 18, 18});
  grid->setHorizontalSpacing(12);
  grid->setVerticalSpacing(4);
  int row = 0;
  int column = 0;
  for (const auto& [title, uses] : topics) {
    if (uses.isEmpty()) continue;
    if (row > 0 && row + uses.size() >= rows_in_a_column) {
      grid->setColumnMinimumWidth(column + 2, 12);
      row = 0;
      column += 3;
    }
    // A heading takes two rows, so that the rows of all columns are alike.
    auto* heading = new QLabel(title);
    heading->setFont(bold(heading->font(), 1.15));
    grid->addWidget(heading, row, column, 2, 2, Qt::AlignBottom);
    row += 2;
    for (const auto& [keys, use] : uses) {
      auto* key = new QLabel(keys);
      key->setForegroundRole(QPalette::Link);
      grid->addWidget(key, row, column);
      grid->addWidget(new QLabel(use), row++, column + 1);
    }
  }
  for (row = 0; row < grid->rowCount(); ++row)
    grid->setRowMinimumHeight(row, page->fontMetrics().height());
  return page;
}

}  // namespace

void show_keys(QWidget* window, const QMenuBar& menus) {
  QList<HelpTopic> topics = {mouse_topic(*window)};
  if (const auto* tools = window->findChild<QToolBar*>("tools"))
    topics << topic_of("Tools", tools->actions());
  for (const QAction* menu : menus.actions())
    topics << topic_of(menu->text().remove('&'), menu->menu()->actions());

  QDialog dialog(window);
  dialog.setWindowTitle("Keys");
  QWidget* page = page_of(topics);
  auto* whole = add_layout<QHBoxLayout>(&dialog);
  whole->addWidget(scrolling(page));
  dialog.resize(page->sizeHint().boundedTo(window->screen()->availableSize() * 0.95));
  dialog.exec();
}

void show_about(QWidget* window) {
  QMessageBox::about(
      window, "About Biotope",
      "<h3>Biotope " + QApplication::applicationVersion() +
          "</h3><p>An artificial-life laboratory. The same seed and the same edits give the same "
          "world, bit for bit.</p><p>Its code is under the MIT licence. This window uses Qt "
          "Charts, so as a built program it is under the GNU General Public License, version "
          "3.</p>");
}

}  // namespace biotope::viewer
