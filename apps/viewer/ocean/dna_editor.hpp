#pragma once

#include <QPlainTextEdit>

#include "ocean/dna/catalogue.hpp"

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace biotope::viewer {

/// Text in the .dna language, with colours, completion, line numbers and a mark on a faulty line.
class DnaEditor : public QPlainTextEdit {
 public:
  DnaEditor();

  [[nodiscard]] const ocean::Catalogue& catalogue() const { return catalogue_; }
  /// The organelles whose names it colours and completes.
  void set_catalogue(ocean::Catalogue catalogue);
  /// Counted from 1; 0 for none.
  void mark_fault(int line);
  /// So that undo brings the old text back.
  void replace_text(const QString& text);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  [[nodiscard]] QString word_before_cursor() const;
  void offer_completions(bool is_asked_for);
  void complete(const QString& word);
  void paint_numbers();

  ocean::Catalogue catalogue_ = ocean::standard_catalogue();
  QSyntaxHighlighter* highlighter_;
  QStringListModel* words_;
  QCompleter* completer_;
  QWidget* numbers_;
  int faulty_line_ = 0;
};

}  // namespace biotope::viewer
