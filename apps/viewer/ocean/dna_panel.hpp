#pragma once

#include "ocean/dna/catalogue.hpp"
#include "viewer/panels/live_panel.hpp"

class QLabel;

namespace biotope::viewer {

class DnaEditor;

/// Where a genome is written. Its text is kept from one window to the next.
class DnaPanel final : public LivePanel {
 public:
  explicit DnaPanel(Desk& desk);
  ~DnaPanel() override;

  /// Gives an entry of [[founders]] this genome. If that is faulty, shows the panel and throws
  /// `InputError`.
  [[nodiscard]] Edit with_genome(Edit founders) const;

 private:
  Simulation::Question question() override;
  QLayout* make_files();
  QLayout* make_releases();
  [[nodiscard]] Attachment genome() const;
  void check();
  void keep_draft() const;
  /// Shows what `work` throws.
  void attempt(const std::function<void()>& work);

  ocean::Catalogue catalogue_ = ocean::standard_catalogue();  ///< The world's.
  DnaEditor* editor_;
  QLabel* usage_;
  QLabel* verdict_;
  QTimer keeping_;
};

}  // namespace biotope::viewer
