#include "viewer/ocean/dna_editor.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QSyntaxHighlighter>

#include "ocean/dna/highlighting.hpp"
#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

using Kind = ocean::Token::Kind;

QColor colour_of(Kind kind) {
  switch (kind) {
    case Kind::instruction:
      return ink::accent;
    case Kind::keyword:
      return {0x8F, 0xB4, 0xFF};
    case Kind::organelle:
      return ink::mark;
    case Kind::number:
      return {0xF2, 0xB5, 0xCE};
    case Kind::label:
      return {0x9B, 0xDB, 0x8C};
    case Kind::comment:
      return ink::quiet.darker(115);
    case Kind::other:
      break;
  }
  return ink::text;
}

class Highlighter final : public QSyntaxHighlighter {
 public:
  explicit Highlighter(DnaEditor& editor)
      : QSyntaxHighlighter(editor.document()), editor_(editor) {}

 private:
  void highlightBlock(const QString& text) override {
    const std::string line = text.toStdString();
    const auto letters = [&](std::size_t start, std::size_t length) {
      return static_cast<int>(qt(std::string_view(line).substr(start, length)).size());
    };
    for (const ocean::Token& token : ocean::tokens_of(line, editor_.catalogue()))
      setFormat(letters(0, token.start), letters(token.start, token.length), colour_of(token.kind));
  }

  const DnaEditor& editor_;
};

}  // namespace

DnaEditor::DnaEditor()
    : highlighter_(new Highlighter(*this)),
      words_(new QStringListModel(this)),
      completer_(new QCompleter(words_, this)),
      numbers_(new QWidget(this)) {
  setObjectName("genome");
  setFont(code_font());
  setTabStopDistance(8 * fontMetrics().horizontalAdvance(' '));
  setViewportMargins(fontMetrics().horizontalAdvance("000") + 4, 0, 0, 0);
  numbers_->installEventFilter(this);
  completer_->setWidget(this);
  completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  completer_->setMaxVisibleItems(12);
  completer_->popup()->setFont(code_font());
  completer_->popup()->setStyleSheet(QString("QListView { background: %1; border: 1px solid %2; }")
                                         .arg(ink::panel.name(), ink::rule.name()));
  connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
          &DnaEditor::complete);
  connect(this, &DnaEditor::updateRequest, numbers_, qOverload<>(&QWidget::update));
}

void DnaEditor::set_catalogue(ocean::Catalogue catalogue) {
  if (catalogue.names() == catalogue_.names()) return;
  catalogue_ = std::move(catalogue);
  highlighter_->rehighlight();
}

void DnaEditor::mark_fault(int line) {
  faulty_line_ = line;
  QList<QTextEdit::ExtraSelection> marks;
  if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
    QTextEdit::ExtraSelection& mark = marks.emplace_back();
    mark.cursor = QTextCursor(block);
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(ink::fault.darker(450));
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(ink::fault);
  }
  setExtraSelections(marks);
  numbers_->update();
}

void DnaEditor::replace_text(const QString& text) {
  selectAll();
  insertPlainText(text);
  moveCursor(QTextCursor::Start);
}

QString DnaEditor::word_before_cursor() const {
  static const QRegularExpression word("[\\w-]*$", QRegularExpression::UseUnicodePropertiesOption);
  return word.match(textCursor().block().text().left(textCursor().positionInBlock())).captured();
}

void DnaEditor::offer_completions(bool is_asked_for) {
  const QString text = toPlainText();
  QStringList words;
  const auto cursor = static_cast<std::size_t>(text.left(textCursor().position()).toUtf8().size());
  for (const std::string& word : ocean::completions(text.toStdString(), cursor, catalogue_))
    words << qt(word);
  const QString begun = word_before_cursor();
  // Over a word that is whole, Return must still end the line.
  if (words.isEmpty() ||
      (!is_asked_for && (begun.isEmpty() || words.contains(begun, Qt::CaseInsensitive)))) {
    completer_->popup()->hide();
    return;
  }
  words_->setStringList(words);
  QRect place = cursorRect().translated(viewport()->pos());
  place.moveLeft(place.left() - fontMetrics().horizontalAdvance(begun));
  place.setWidth(completer_->popup()->sizeHintForColumn(0) + 30);
  completer_->complete(place);
  completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void DnaEditor::complete(const QString& word) {
  QTextCursor cursor = textCursor();
  cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                      static_cast<int>(word_before_cursor().size()));
  cursor.insertText(word);
}

void DnaEditor::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool ends_line = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (completer_->popup()->isVisible() &&
      (ends_line || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
    event->ignore();  // They are the completer's.
    return;
  }
  if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
    offer_completions(true);
    return;
  }
  static const QRegularExpression blanks("^\\s*");
  const QString indent = blanks.match(textCursor().block().text()).captured();
  const bool is_at_end = textCursor().atBlockEnd();
  QPlainTextEdit::keyPressEvent(event);
  if (ends_line && is_at_end) insertPlainText(indent);
  const bool is_typing = !event->text().isEmpty() && event->text().front().isPrint();
  if (is_typing || completer_->popup()->isVisible()) {
    if (key != Qt::Key_Shift) offer_completions(false);
  }
}

void DnaEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  numbers_->setGeometry({contentsRect().topLeft(), QSize(viewportMargins().left(), height())});
}

bool DnaEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched != numbers_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(watched, event);
  paint_numbers();
  return true;
}

void DnaEditor::paint_numbers() {
  QPainter painter(numbers_);
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
    if (line.top() > height()) break;
    const int number = block.blockNumber() + 1;
    painter.setPen(number == faulty_line_ ? ink::fault : ink::rule.lighter(140));
    painter.drawText(QRectF(0, line.top(), numbers_->width() - 4, line.height()), Qt::AlignRight,
                     QString::number(number));
  }
}

}  // namespace biotope::viewer
