#include "viewer/window/gallery_card.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainterPath>
#include <QPointer>
#include <QThreadPool>

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr double picture_shape = 0.42;
constexpr int widest_picture = 720;
constexpr int lines_about = 3;
constexpr int inset = 9;
constexpr int gap = 16;
constexpr int letters_for_a_card = 37;
constexpr int most_columns = 5;

}  // namespace

GalleryCard::GalleryCard(const QString& name, QString about, const QString& picture)
    : about_(std::move(about)) {
  setText(name);
  setObjectName(name);
  setAccessibleDescription(about_);
  setCursor(Qt::PointingHandCursor);
  setAttribute(Qt::WA_Hover);
  QThreadPool::globalInstance()->start([card = QPointer(this), picture] {
    QImage image(picture);
    // A run's picture has a legend at its foot.
    if (!picture.startsWith(':'))
      image = image.copy(0, 0, image.width(), image.height() - image.width() / 30);
    if (image.width() > widest_picture)
      image = image.scaledToWidth(widest_picture, Qt::SmoothTransformation);
    QMetaObject::invokeMethod(qApp, [card, image] {
      if (card.isNull()) return;
      card->picture_ = image;
      card->update();
    });
  });
}

int GalleryCard::heightForWidth(int width) const {
  return qRound(picture_shape * width + (lines_about + 1.3) * fontMetrics().height()) + 2 * inset;
}

void GalleryCard::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    click();
  } else {
    QAbstractButton::keyPressEvent(event);
  }
}

void GalleryCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  QPainterPath outline;
  outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
  painter.fillPath(outline, theme::raised);
  const QRectF frame(0, 0, width(), picture_shape * width());
  painter.setClipPath(outline);
  painter.fillRect(frame, theme::base);
  if (!picture_.isNull()) {
    const QSizeF shown = frame.size().scaled(picture_.size(), Qt::KeepAspectRatio);
    painter.drawImage(frame, picture_, {{(picture_.width() - shown.width()) / 2, 0}, shown});
  }
  painter.setClipping(false);
  const bool is_lit = underMouse() || hasFocus();
  painter.strokePath(outline, QPen(is_lit ? theme::accent : theme::border, is_lit ? 2 : 1));

  QRectF words = QRectF(rect()).adjusted(inset, frame.bottom() + inset - 2, -inset, -inset / 2.0);
  painter.setPen(theme::text);
  painter.setFont(bold(font(), 1.1));
  painter.drawText(words, painter.fontMetrics().elidedText(text(), Qt::ElideMiddle,
                                                           static_cast<int>(words.width())));
  words.setTop(words.top() + 1.3 * fontMetrics().height());
  painter.setPen(theme::muted);
  painter.setFont(font());
  painter.drawText(words, about_);
}

void CardGrid::add(GalleryCard* card) {
  card->setParent(this);
  cards_.push_back(card);
}

void CardGrid::resizeEvent(QResizeEvent* /*event*/) {
  const int least = letters_for_a_card * fontMetrics().horizontalAdvance('0');
  const int columns = std::clamp((width() + gap) / (least + gap), 1, most_columns);
  const int wide = (width() + gap) / columns - gap;
  int bottom = 0;
  for (int i = 0; i < std::ssize(cards_); ++i) {
    const int tall = cards_[i]->heightForWidth(wide);
    cards_[i]->setGeometry(i % columns * (wide + gap), i / columns * (tall + gap), wide, tall);
    bottom = cards_[i]->geometry().bottom() + 1;
  }
  setFixedHeight(bottom);
}

}  // namespace biotope::viewer
