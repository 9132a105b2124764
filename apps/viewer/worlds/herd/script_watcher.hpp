#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

#include "viewer/world_controller.hpp"

namespace biotope::viewer {

/// Puts a behaviour's Lua file into the world again whenever it is saved.
class ScriptWatcher : public QObject {
 public:
  /// Watches those of the scenario's scripts that lie on disk.
  explicit ScriptWatcher(WorldController& controller);

  /// Loads a file as the behaviour of its own name, and watches it.
  void add(const QString& path);

 private:
  struct Watched {
    QString path;
    std::string text;
  };
  void watch(const std::string& behaviour, Watched file);
  void reload();

  WorldController& controller_;
  QFileSystemWatcher watcher_;
  QTimer settling_;
  std::map<std::string, Watched> files_;  ///< By behaviour.
};

}  // namespace biotope::viewer
