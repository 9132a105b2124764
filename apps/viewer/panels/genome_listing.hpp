#pragma once

#include "lab/portraits/descent.hpp"
#include "viewer/threads/explanation_thread.hpp"
#include "viewer/world_controller.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace biotope::viewer {

class InspectionView;

/// A genome's lines against its parent's or its founder's, with those that never ran greyed, and
/// with what each is worth once it has been explained.
class GenomeListing : public QWidget {
 public:
  explicit GenomeListing(WorldController& controller);

  /// `has_run` is as in a `Portrait`.
  void show_genome(const Descent& descent, std::vector<bool> has_run);

 private:
  void present();
  void start_or_stop_explaining();
  void start_explaining(const Scenario& arena, const Ancestor& genome);
  void note_explaining(const QString& state);

  WorldController& controller_;
  QComboBox* against_;
  QPushButton* explain_;
  QLabel* note_;
  InspectionView* lines_;
  Descent descent_;
  std::vector<bool> has_run_;
  std::unique_ptr<ExplanationThread> explaining_;
  std::map<std::string, Explanation> explanations_;  ///< By a genome's text.
};

}  // namespace biotope::viewer
