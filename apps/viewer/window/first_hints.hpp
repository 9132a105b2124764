#pragma once

#include <QFrame>

#include "viewer/world_controller.hpp"

class QLabel;
class QPushButton;

namespace biotope::viewer {

/// A strip under the sea that leads a new user on, one hint at a time. Each gives way once it has
/// been followed, and how far the user has come is remembered.
class FirstHints final : public QFrame {
 public:
  explicit FirstHints(WorldController& controller);

  void start_again();

 private:
  void pass(int hint);
  void present();
  [[nodiscard]] const ChronicleEntry* first_predator() const;

  WorldController& controller_;
  QLabel* text_;
  QPushButton* action_;
  int hint_;
  double speed_;
};

}  // namespace biotope::viewer
