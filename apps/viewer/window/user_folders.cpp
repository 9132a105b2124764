#include "viewer/window/user_folders.hpp"

#include <unistd.h>

#include <QDir>
#include <QSettings>

namespace biotope::viewer {
namespace {

constexpr int most_recent = 8;

}  // namespace

AutosaveFolder users_autosave_folder() {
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

}  // namespace biotope::viewer
