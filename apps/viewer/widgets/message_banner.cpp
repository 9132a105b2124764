#include "viewer/widgets/message_banner.hpp"

#include <QEvent>
#include <QHBoxLayout>
#include <QToolButton>

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {

MessageBanner::MessageBanner(QWidget* parent) : QFrame(parent), text_(note_label()) {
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
  connect(close, &QToolButton::clicked, this, &MessageBanner::hide);
  connect(&fading_, &QTimer::timeout, this, &MessageBanner::hide);
  parent->installEventFilter(this);
  hide();
}

void MessageBanner::inform(const QString& text) {
  present(text, theme::accent);
  fading_.start(std::chrono::seconds(4));
}

void MessageBanner::report_error(const QString& fault) {
  present(as_sentence(fault), theme::error);
  fading_.stop();
}

void MessageBanner::report_refusal(const QString& reason) {
  report_error(reason);
  is_refusal_ = true;
}

void MessageBanner::hide_refusal() {
  if (is_refusal_) hide();
}

void MessageBanner::hide_information() {
  if (fading_.isActive()) hide();
}

void MessageBanner::present(const QString& text, const QColor& edge) {
  setStyleSheet(QString("#banner { background: %1; border: 1px solid %2; border-radius: 5px; }")
                    .arg(theme::raised.name(), edge.name()));
  is_refusal_ = false;
  text_->setText(text);
  place();
  show();
  raise();
}

void MessageBanner::place() {
  const int room = parentWidget()->width();
  const int wide = std::min(fontMetrics().horizontalAdvance(text_->text()) + 70, room / 2);
  setGeometry((room - wide) * 2 / 5, 7 * fontMetrics().height(), wide, heightForWidth(wide));
}

bool MessageBanner::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) place();
  return false;
}

}  // namespace biotope::viewer
