#include "viewer/widgets/code_editor.hpp"

#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {

CodeEditor::CodeEditor() : numbers_(new QWidget(this)) {
  setObjectName("genome");
  setFont(code_font());
  setTabStopDistance(8 * fontMetrics().horizontalAdvance(' '));
  setViewportMargins(fontMetrics().horizontalAdvance("000") + 4, 0, 0, 0);
  numbers_->installEventFilter(this);
  connect(this, &CodeEditor::updateRequest, numbers_, qOverload<>(&QWidget::update));
}

void CodeEditor::mark_fault(int line) {
  faulty_line_ = line;
  QList<QTextEdit::ExtraSelection> marks;
  if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
    QTextEdit::ExtraSelection& mark = marks.emplace_back();
    mark.cursor = QTextCursor(block);
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(theme::error.darker(450));
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(theme::error);
  }
  setExtraSelections(marks);
  numbers_->update();
}

void CodeEditor::replace_text(const QString& text) {
  selectAll();
  insertPlainText(text);
  moveCursor(QTextCursor::Start);
}

bool CodeEditor::canInsertFromMimeData(const QMimeData* source) const {
  return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
  const bool ends_line = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  static const QRegularExpression blanks("^\\s*");
  const QString indent = blanks.match(textCursor().block().text()).captured();
  const bool is_at_end = textCursor().atBlockEnd();
  QPlainTextEdit::keyPressEvent(event);
  if (ends_line && is_at_end) insertPlainText(indent);
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  numbers_->setGeometry({contentsRect().topLeft(), QSize(viewportMargins().left(), height())});
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched != numbers_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(watched, event);
  paint_numbers();
  return true;
}

void CodeEditor::paint_numbers() {
  QPainter painter(numbers_);
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
    if (line.top() > height()) break;
    const int number = block.blockNumber() + 1;
    painter.setPen(number == faulty_line_ ? theme::error : theme::border.lighter(140));
    painter.drawText(QRectF(0, line.top(), numbers_->width() - 4, line.height()), Qt::AlignRight,
                     QString::number(number));
  }
}

}  // namespace biotope::viewer
