#pragma once

#include <QWidget>

#include "viewer/library/creature_library.hpp"

class QListWidget;
class QPushButton;

namespace biotope::viewer {

/// The user's creatures, and then the built-in designs.
class LibraryList final : public QWidget {
 public:
  explicit LibraryList(WorldController& controller);

  void read_again();

  std::function<void(const CreatureCard&)> on_opened;
  std::function<void(const CreatureCard&)> on_released;

 private:
  void add_row(const LibraryEntry& entry);
  void remove_the_chosen();
  [[nodiscard]] LibraryEntry chosen() const;

  WorldController& controller_;
  QListWidget* list_;
  QList<QPushButton*> buttons_;
  std::vector<LibraryEntry> entries_;
};

}  // namespace biotope::viewer
