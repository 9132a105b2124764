#include "viewer/places.hpp"

#include <unistd.h>

#include <QDir>
#include <QFileDialog>
#include <QSettings>

namespace biotope::viewer {
namespace {

constexpr int most_recent = 8;

QString last_folder() {
  const QString folder = QSettings().value("folder").toString();
  return !folder.isEmpty() && QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

QString remembered(const QString& path) {
  if (!path.isEmpty()) QSettings().setValue("folder", QFileInfo(path).absolutePath());
  return path;
}

}  // namespace

Workshop users_workshop() {
  const QString state = qEnvironmentVariable("XDG_STATE_HOME");
  QString folder =
      (state.isEmpty() ? QDir::homePath() + "/.local/state" : state) + "/biotope/unsaved";
  if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
    folder = QString("%1/biotope-unsaved-%2").arg(QDir::tempPath()).arg(::getuid());
  return {folder.toStdString()};
}

QStringList recent_runs() {
  QStringList runs = QSettings().value("recent").toStringList();
  for (const QFileInfo& run :
       QDir("runs").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
    runs << run.canonicalFilePath();
  runs.removeDuplicates();
  runs.removeIf([](const QString& run) { return !QFileInfo::exists(run + "/snapshots"); });
  return runs.mid(0, most_recent);
}

void note_recent_run(const QString& folder) {
  QStringList runs = QSettings().value("recent").toStringList();
  runs.prepend(QFileInfo(folder).canonicalFilePath());
  runs.removeDuplicates();
  QSettings().setValue("recent", runs.mid(0, most_recent));
}

QString ask_for_file(QWidget* parent, const QString& title, const QString& filter) {
  return remembered(
      QFileDialog::getOpenFileName(parent, title, last_folder(), filter + ";;All files (*)"));
}

QString ask_for_folder(QWidget* parent, const QString& title) {
  return remembered(QFileDialog::getExistingDirectory(parent, title, last_folder()));
}

QString ask_for_new_path(QWidget* parent, const QString& title, const QString& name,
                         const QString& extension) {
  const QDir folder(last_folder());
  QString free_name = name + extension;
  for (int copy = 2; folder.exists(free_name); ++copy)
    free_name = QString("%1-%2%3").arg(name, QString::number(copy), extension);
  QFileDialog dialog(parent, title, folder.path());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(extension);
  if (!extension.isEmpty()) dialog.setNameFilter("*" + extension);
  dialog.selectFile(free_name);
  return dialog.exec() == QDialog::Accepted ? remembered(dialog.selectedFiles().value(0)) : "";
}

}  // namespace biotope::viewer
