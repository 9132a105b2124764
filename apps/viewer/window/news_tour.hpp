#pragma once

#include <QAction>
#include <QTimer>

#include "viewer/canvas/canvas.hpp"

namespace biotope::viewer {

/// While it is checked, the world runs flat out, and slows down for a while to show each first. It
/// stops as soon as the user takes over.
class NewsTour : public QAction {
 public:
  NewsTour(WorldController& controller, Canvas& canvas, QObject* parent);

 private:
  void show_first(const ChronicleEntry& first);
  void hurry_on();
  void end_if_nothing_is_to_come();

  WorldController& controller_;
  Canvas& canvas_;
  QTimer showing_;
  std::vector<ObjectId> own_choice_;
  double speed_;
  std::uint64_t last_step_ = 0;
};

}  // namespace biotope::viewer
