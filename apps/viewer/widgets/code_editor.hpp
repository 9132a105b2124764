#pragma once

#include <QPlainTextEdit>

namespace biotope::viewer {

/// Text with line numbers and a mark on a faulty line. A new line keeps the indent of the last.
class CodeEditor : public QPlainTextEdit {
 public:
  CodeEditor();

  /// Counted from 1; 0 for none.
  void mark_fault(int line);
  /// So that undo brings the old text back.
  void replace_text(const QString& text);

 protected:
  /// Not a file that is dropped, which is the window's to open.
  [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void paint_numbers();

  QWidget* numbers_;
  int faulty_line_ = 0;
};

}  // namespace biotope::viewer
