#pragma once

#include <QWidget>

#include "viewer/canvas.hpp"

namespace biotope::viewer {

/// Every way of writing an open world to disk, with the questions and messages around it.
class Keeper : public QObject {
 public:
  /// Dialogs appear over `canvas`.
  Keeper(Desk& desk, Canvas& canvas);

  /// Asks for a folder if it must, or if told to. False if the world was not saved.
  bool save(bool asks_for_a_folder = false);
  /// Offers to save whatever is unsaved. False if the user would rather stay, or saving failed.
  bool may_leave();
  void save_snapshot();
  void save_scenario();
  void save_picture();
  void set_filming(bool is_filming);
  /// While it waits for the disk, the world must stay open.
  [[nodiscard]] bool is_busy() const { return is_busy_; }

 private:
  std::optional<QString> await(const Simulation::Task& task);
  Status fresh_status();
  [[nodiscard]] QString ask_for_path(const QString& title, const QString& extension) const;
  void write(const QString& path,
             const std::function<void(const Session&, const std::string&)>& work);

  Desk& desk_;
  Canvas& canvas_;
  bool is_busy_ = false;
};

/// A box that shows its words as they are.
void show_fault(QWidget* parent, const QString& what_failed, const QString& cause);

}  // namespace biotope::viewer
