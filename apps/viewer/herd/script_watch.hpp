#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

#include "viewer/desk.hpp"

namespace biotope::viewer {

/// Puts a behaviour's Lua file into the world again whenever it is saved.
class ScriptWatch : public QObject {
 public:
  /// Watches those of the scenario's scripts that lie on disk.
  explicit ScriptWatch(Desk& desk);

  /// Loads a file as the behaviour of its own name, and watches it.
  void add(const QString& path);

 private:
  struct Watched {
    QString path;
    std::string text;
  };
  void watch(const std::string& behaviour, Watched file);
  void reload();

  Desk& desk_;
  QFileSystemWatcher watcher_;
  QTimer settling_;
  std::map<std::string, Watched> files_;  ///< By behaviour.
};

}  // namespace biotope::viewer
