#include "viewer/banner.hpp"

#include <QEvent>
#include <QHBoxLayout>
#include <QToolButton>

#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {

Banner::Banner(QWidget* parent) : QFrame(parent), text_(note()) {
  setObjectName("banner");
  text_->setForegroundRole(QPalette::WindowText);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* close = new QToolButton;
  close->setText("✕");
  close->setAccessibleName("Close the message");
  close->setAutoRaise(true);
  auto* row = new QHBoxLayout(this);
  row->addWidget(text_, 1);
  row->addWidget(close, 0, Qt::AlignTop);
  fading_.setSingleShot(true);
  connect(close, &QToolButton::clicked, this, &Banner::hide);
  connect(&fading_, &QTimer::timeout, this, &Banner::hide);
  parent->installEventFilter(this);
  hide();
}

void Banner::say(const QString& news) {
  present(news, ink::accent);
  fading_.start(std::chrono::seconds(4));
}

void Banner::complain(const QString& fault) {
  present(as_sentence(fault), ink::fault);
  fading_.stop();
}

void Banner::refuse(const QString& reason) {
  complain(reason);
  is_refusal_ = true;
}

void Banner::drop_refusal() {
  if (is_refusal_) hide();
}

void Banner::drop_news() {
  if (fading_.isActive()) hide();
}

void Banner::present(const QString& text, const QColor& edge) {
  setStyleSheet(QString("#banner { background: %1; border: 1px solid %2; border-radius: 5px; }")
                    .arg(ink::raised.name(), edge.name()));
  is_refusal_ = false;
  text_->setText(text);
  place();
  show();
  raise();
}

void Banner::place() {
  const int room = parentWidget()->width();
  const int wide = std::min(fontMetrics().horizontalAdvance(text_->text()) + 70, room / 2);
  setGeometry((room - wide) * 2 / 5, 7 * fontMetrics().height(), wide, heightForWidth(wide));
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) place();
  return false;
}

}  // namespace biotope::viewer
