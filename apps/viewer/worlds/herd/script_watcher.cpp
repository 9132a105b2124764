#include "viewer/worlds/herd/script_watcher.hpp"

#include <QFileInfo>

#include "core/scenario/file_finder.hpp"
#include "system/files.hpp"
#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {

ScriptWatcher::ScriptWatcher(WorldController& controller) : controller_(controller) {
  // An editor may write in several goes, or put a new file in the old one's place.
  settling_.setSingleShot(true);
  settling_.setInterval(150);
  connect(&settling_, &QTimer::timeout, this, &ScriptWatcher::reload);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settling_.start(); });
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] { settling_.start(); });

  const Scenario& scenario = controller.info().scenario;
  const QFileInfo home(qt(scenario.name));
  if (!home.isFile()) return;
  for (const Settings& entry : scenario.lists.at("behaviours")) {
    if (!entry.has("script")) continue;
    const std::string& name = entry.text("script");
    if (const auto path = find_on_disk(home.absolutePath().toStdString(), name, ".lua")) {
      // As it is now, so that a saved world keeps its own version until the file is saved again.
      error_of([&] { watch(entry.text("name"), {qt(*path), read_text_file(*path)}); });
    }
  }
}

void ScriptWatcher::add(const QString& path) {
  watch(QFileInfo(path).baseName().replace(' ', '_').toStdString(), {path, ""});
  reload();
}

void ScriptWatcher::watch(const std::string& behaviour, Watched file) {
  watcher_.addPath(QFileInfo(file.path).absolutePath());
  watcher_.addPath(file.path);
  files_[behaviour] = std::move(file);
}

void ScriptWatcher::reload() {
  for (auto& [behaviour, file] : files_) {
    const QFileInfo info(file.path);
    if (!info.isFile()) continue;
    watcher_.addPath(file.path);
    const std::string known = file.text;
    if (const auto fault =
            error_of([&it = file] { it.text = read_text_file(it.path.toStdString()); }))
      Q_EMIT controller_.report_error(*fault);
    if (file.text == known) continue;
    const std::string name = info.fileName().toStdString();
    Edit edit{"behaviours", {}, {{name, {name, file.text}}}};
    edit.values.set("name", behaviour).set("script", name);
    controller_.edit({edit}, "Load " + info.fileName());
  }
}

}  // namespace biotope::viewer
