#include "viewer/help.hpp"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QToolBar>

#include "viewer/panels/live_panel.hpp"
#include "viewer/solid_canvas.hpp"
#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr qsizetype rows_in_a_column = 22;

struct Topic {
  QString title;
  QList<std::pair<QString, QString>> uses;
};

Topic topic_of(const QString& title, const QList<QAction*>& actions) {
  Topic topic{title, {}};
  for (const QAction* action : actions) {
    QStringList keys;
    for (const QKeySequence& each : action->shortcuts())
      keys << each.toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
      topic.uses.emplace_back(keys.join(" or "), action->text().remove('&').section(':', 0, 0));
  }
  return topic;
}

Topic mouse_topic(const QWidget& window) {
  Topic topic{"Mouse", {{"Wheel", "Zoom"}, {"Right button", "Pan, with any tool"}}};
  if (dynamic_cast<const SolidCanvas*>(window.findChild<QWidget*>("canvas")) != nullptr) {
    topic.uses.append(
        {{"Ctrl+drag", "Orbit, with any tool"}, {"Arrow keys", "Orbit"}, {"Shift+arrows", "Pan"}});
  } else {
    topic.uses.emplace_back("Arrow keys", "Pan");
  }
  topic.uses.append({{"Click", "Inspect"}, {"Click twice", "Follow"}});
  return topic;
}

QWidget* page_of(const QList<Topic>& topics) {
  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  grid->setContentsMargins(18, 6, 18, 18);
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
  QList<Topic> topics = {mouse_topic(*window)};
  if (const auto* tools = window->findChild<QToolBar*>("tools"))
    topics << topic_of("Tools", tools->actions());
  for (const QAction* menu : menus.actions())
    topics << topic_of(menu->text().remove('&'), menu->menu()->actions());

  QDialog dialog(window);
  dialog.setWindowTitle("Keys");
  QWidget* page = page_of(topics);
  auto* whole = new QHBoxLayout(&dialog);
  whole->setContentsMargins(0, 0, 0, 0);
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
