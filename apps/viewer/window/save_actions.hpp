#pragma once

#include <QWidget>

#include "viewer/canvas/canvas.hpp"

namespace biotope::viewer {

/// Every way of writing an open world to disk, with the questions and messages around it.
class SaveActions : public QObject {
 public:
  /// Dialogs appear over `canvas`.
  SaveActions(WorldController& controller, Canvas& canvas);

  /// Asks for a folder if it must, or if told to. False if the world was not saved.
  bool save(bool asks_for_a_folder = false);
  /// Offers to save whatever is unsaved. False if the user would rather stay, or saving failed.
  bool may_leave();
  void save_snapshot();
  void save_scenario();
  void share_page();
  void save_picture();
  void set_filming(bool is_filming);
  /// While it waits for the disk, the world must stay open.
  [[nodiscard]] bool is_busy() const { return is_busy_; }

 private:
  std::optional<QString> await(const SimulationThread::Task& task);
  SessionStatus fresh_status();
  [[nodiscard]] QString ask_for_path(const QString& title, const QString& extension) const;
  void write(const QString& path, const std::function<void(Session&, const std::string&)>& work);

  WorldController& controller_;
  Canvas& canvas_;
  bool is_busy_ = false;
};

}  // namespace biotope::viewer
