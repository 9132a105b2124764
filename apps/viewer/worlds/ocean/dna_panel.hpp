#pragma once

#include "viewer/worlds/ocean/sea_conditions.hpp"

namespace biotope::viewer {

class DnaEditor;
class GenomeForm;

/// Where a cell's genome is written, and checked against the world's own catalogue.
class DnaPanel final : public QWidget {
 public:
  DnaPanel(WorldController& controller, SeaConditions& sea);

  /// Gives an entry of [[founders]] this genome, as `GenomeForm::with_genome` does, and its food.
  [[nodiscard]] Edit with_genome(Edit founders) const;

 private:
  QLayout* make_releases();
  QString check(const Attachment& genome);

  WorldController& controller_;
  const SeaConditions& sea_;
  DnaEditor* editor_;
  GenomeForm* form_;
};

}  // namespace biotope::viewer
