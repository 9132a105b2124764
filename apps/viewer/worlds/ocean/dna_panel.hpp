#pragma once

#include "ocean/catalogue/catalogue.hpp"
#include "viewer/panels/live_panel.hpp"

namespace biotope::viewer {

class DnaEditor;
class GenomeForm;

/// Where a cell's genome is written, and checked against the world's own catalogue.
class DnaPanel final : public LivePanel {
 public:
  explicit DnaPanel(WorldController& controller);

  /// Gives an entry of [[founders]] this genome, as `GenomeForm::with_genome` does.
  [[nodiscard]] Edit with_genome(Edit founders) const;

 private:
  Question question() override;
  QLayout* make_releases();
  QString check(const Attachment& genome);

  ocean::Catalogue catalogue_ = ocean::standard_catalogue();  ///< The world's.
  DnaEditor* editor_;
  GenomeForm* form_;
};

}  // namespace biotope::viewer
