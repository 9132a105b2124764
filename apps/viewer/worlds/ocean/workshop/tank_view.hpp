#pragma once

#include <QTimer>
#include <QWidget>

#include "viewer/world_controller.hpp"

class QLabel;

namespace biotope::viewer {

class LiveTank;

/// A small sea in which one creature grows and lives, with buttons that drop things into it. It
/// runs on the thread for portraits, and only while it can be seen.
class TankView final : public QWidget {
 public:
  explicit TankView(WorldController& controller);

  /// From an egg, in empty water with the laws and organelles of `home`.
  void grow(Scenario home, const Attachment& design, std::uint32_t growing_steps);
  void empty(const QString& why);

 private:
  void start_again();
  void drop(const std::string& entry);
  void advance();

  WorldController& controller_;
  QLabel* picture_;
  QLabel* state_;
  QTimer frames_;
  std::function<std::shared_ptr<LiveTank>()> make_tank_;
  std::shared_ptr<LiveTank> tank_;
  std::string drops_;  ///< Edits that wait for the next frame.
  bool is_busy_ = false;
};

}  // namespace biotope::viewer
