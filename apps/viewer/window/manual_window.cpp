#include "viewer/window/manual_window.hpp"

#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

QUrl address_of(const QString& page) { return {"qrc:/docs/" + page}; }

/// As Markdown's links name a heading.
QString anchor_of(const QString& heading) {
  return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

class ManualBrowser final : public QTextBrowser {
 public:
  ManualBrowser() {
    setObjectName("manual");
    document()->setDocumentMargin(18);
  }

 protected:
  QVariant loadResource(int type, const QUrl& name) override {
    QVariant found = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) return found;
    QImage picture = QImage::fromData(found.toByteArray());
    const int room = qRound((viewport()->width() - 60) * devicePixelRatioF());
    if (picture.width() > room) picture = picture.scaledToWidth(room, Qt::SmoothTransformation);
    return picture;
  }

  void doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) override {
    const QUrl page = source().resolved(name);
    // A few links lead to files of the source code, which the program does not carry.
    if (page.scheme() != "qrc" || !page.path().endsWith(".md") || !QFile::exists(":" + page.path()))
      return;
    QTextBrowser::doSetSource(page, QTextDocument::MarkdownResource);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
      if (auto* table = qobject_cast<QTextTable*>(frame)) rule(*table);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
      if (block.blockFormat().headingLevel() == 0 || anchor_of(block.text()) != page.fragment())
        continue;
      verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                    cursorRect(QTextCursor(block)).top());
    }
  }

 private:
  static void rule(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderBrush(theme::border);
    format.setCellPadding(4);
    table.setFormat(format);
  }
};

QDialog* make_manual(QWidget* window) {
  auto* dialog = new QDialog(window);
  dialog->setObjectName("manual window");
  dialog->setWindowTitle("The Biotope manual");
  auto* browser = new ManualBrowser;
  auto* row = new QHBoxLayout;
  add_button(row, "Back", "", [browser] { browser->backward(); })->setAutoDefault(false);
  add_button(row, "Contents", "", [browser] {
    browser->setSource(address_of("README.md"));
  })->setAutoDefault(false);
  auto* search = new QLineEdit;
  search->setPlaceholderText("Find on this page");
  row->addWidget(search, 1);
  QObject::connect(search, &QLineEdit::returnPressed, browser, [browser, search] {
    if (browser->find(search->text())) return;
    browser->moveCursor(QTextCursor::Start);
    browser->find(search->text());
  });
  auto* column = add_layout<QVBoxLayout>(dialog, {6, 6, 6, 6});
  column->addLayout(row);
  column->addWidget(browser, 1);
  const QSize wanted = QSize(58, 54) * dialog->fontMetrics().height();
  dialog->resize(wanted.boundedTo(window->screen()->availableSize() * 0.92));
  return dialog;
}

}  // namespace

void show_manual(QWidget* window, const QString& page) {
  auto* dialog = window->findChild<QDialog*>("manual window");
  if (dialog == nullptr) dialog = make_manual(window);
  dialog->show();
  dialog->raise();
  dialog->findChild<QTextBrowser*>()->setSource(address_of(page));
}

}  // namespace biotope::viewer
