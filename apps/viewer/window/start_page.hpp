#pragma once

#include <QScrollArea>

#include "core/world/world.hpp"
#include "lab/session/autosave_folder.hpp"

class QVBoxLayout;

namespace biotope::viewer {

class GalleryCard;
class CardGrid;

/// What there is to open: work that a crash left, the built-in scenarios, and recent runs.
class StartPage : public QScrollArea {
  Q_OBJECT

 public:
  StartPage(std::span<const WorldKind> kinds, AutosaveFolder autosave);

  /// Looks again. `open_world` names the one to go back to, and `sweep` a folder whose runs come
  /// first. Either may be empty.
  void rebuild(const QString& open_world, const QString& sweep);

 Q_SIGNALS:
  void chosen(const QString& scenario_or_saved);
  void browsed();
  void went_back();

 private:
  void add_head(QVBoxLayout& column);
  void add_sweep(QVBoxLayout& column);
  void add_unsaved_runs(QVBoxLayout& column);
  void add_recent_runs(QVBoxLayout& column);
  void add_builtins(QVBoxLayout& column);
  void add_card(CardGrid& grid, GalleryCard* card, const QString& subject);

  std::span<const WorldKind> kinds_;
  AutosaveFolder autosave_;
  QString open_world_;
  QString sweep_;
};

}  // namespace biotope::viewer
