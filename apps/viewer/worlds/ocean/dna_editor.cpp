#include "viewer/worlds/ocean/dna_editor.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QSyntaxHighlighter>

#include "ocean/dna/highlighting.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

QColor colour_of(ocean::Token::Kind kind) {
  switch (kind) {
    case ocean::Token::Kind::instruction:
      return theme::accent;
    case ocean::Token::Kind::keyword:
      return {0x8F, 0xB4, 0xFF};
    case ocean::Token::Kind::organelle:
      return theme::highlight;
    case ocean::Token::Kind::number:
      return theme::number;
    case ocean::Token::Kind::label:
      return theme::label;
    case ocean::Token::Kind::comment:
      return theme::comment;
    case ocean::Token::Kind::other:
      break;
  }
  return theme::text;
}

class DnaHighlighter final : public QSyntaxHighlighter {
 public:
  explicit DnaHighlighter(DnaEditor& editor)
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
    : highlighter_(new DnaHighlighter(*this)),
      words_(new QStringListModel(this)),
      completer_(new QCompleter(words_, this)) {
  completer_->setWidget(this);
  completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  completer_->setMaxVisibleItems(12);
  completer_->popup()->setFont(code_font());
  completer_->popup()->setStyleSheet(QString("QListView { background: %1; border: 1px solid %2; }")
                                         .arg(theme::panel.name(), theme::border.name()));
  connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
          &DnaEditor::complete);
}

void DnaEditor::set_catalogue(ocean::Catalogue catalogue) {
  if (catalogue.names() == catalogue_.names()) return;
  catalogue_ = std::move(catalogue);
  highlighter_->rehighlight();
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
  CodeEditor::keyPressEvent(event);
  const bool is_typing = !event->text().isEmpty() && event->text().front().isPrint();
  if (is_typing || completer_->popup()->isVisible()) {
    if (key != Qt::Key_Shift) offer_completions(false);
  }
}

}  // namespace biotope::viewer
