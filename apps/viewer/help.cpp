#include "viewer/help.hpp"

#include <QApplication>
#include <QDialog>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QToolBar>

#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

using Uses = QList<std::pair<QString, QString>>;

Uses uses_of(const QList<QAction*>& actions) {
  Uses uses;
  for (const QAction* action : actions) {
    if (action->shortcut().isEmpty()) continue;
    uses.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                      action->text().remove('&').section(':', 0, 0));
  }
  return uses;
}

QString table(const QString& title, const Uses& uses) {
  QString html = "<h3>" + title + "</h3><table>";
  for (const auto& [keys, use] : uses) {
    html += QString("<tr><td style='color: %1; padding-right: 12px'>%2</td><td>%3</td></tr>")
                .arg(ink::accent.name(), keys.toHtmlEscaped(), use.toHtmlEscaped());
  }
  return uses.isEmpty() ? "" : html + "</table>";
}

}  // namespace

void show_keys(QWidget* window, const QMenuBar& menus) {
  QStringList tables = {table("Mouse", {{"Wheel", "Zoom"},
                                        {"Right button", "Pan, with any tool"},
                                        {"Arrow keys", "Pan"},
                                        {"Click", "Inspect"},
                                        {"Click twice", "Follow"}})};
  if (const auto* tools = window->findChild<QToolBar*>("tools"))
    tables << table("Tools", uses_of(tools->actions()));
  for (const QAction* menu : menus.actions())
    tables << table(menu->text().remove('&'), uses_of(menu->menu()->actions()));
  tables.removeAll("");
  QString html = "<table cellpadding='8'><tr>";
  for (qsizetype i = 0; i < tables.size(); i += 2)
    html += "<td>" + tables[i] + tables.value(i + 1) + "</td>";

  QDialog dialog(window);
  dialog.setWindowTitle("Keys");
  auto* page = new QTextBrowser;
  page->setHtml(html + "</tr></table>");
  (new QHBoxLayout(&dialog))->addWidget(page);
  dialog.resize(QSize(1100, 600).boundedTo(window->size() * 0.9));
  dialog.exec();
}

void show_about(QWidget* window) {
  QMessageBox::about(
      window, "About Biotope",
      "<h3>Biotope " + QApplication::applicationVersion() +
          "</h3><p>An artificial-life laboratory. The same seed and the same edits give the same "
          "world, bit for bit.</p><p>Its code is under the MIT licence. This window uses Qt "
          "Charts, "
          "so as a built program it is under the GNU General Public License, version 3.</p>");
}

}  // namespace biotope::viewer
