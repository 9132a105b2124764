#pragma once

#include "ocean/catalogue/catalogue.hpp"
#include "viewer/widgets/code_editor.hpp"

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace biotope::viewer {

/// Text in the .dna language, with colours and completion.
class DnaEditor : public CodeEditor {
 public:
  DnaEditor();

  [[nodiscard]] const ocean::Catalogue& catalogue() const { return catalogue_; }
  /// The organelles whose names it colours and completes.
  void set_catalogue(ocean::Catalogue catalogue);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] QString word_before_cursor() const;
  void offer_completions(bool is_asked_for);
  void complete(const QString& word);

  ocean::Catalogue catalogue_ = ocean::standard_catalogue();
  QSyntaxHighlighter* highlighter_;
  QStringListModel* words_;
  QCompleter* completer_;
};

}  // namespace biotope::viewer
